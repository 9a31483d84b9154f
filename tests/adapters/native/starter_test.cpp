// Each starter shim is filled in as a user would fill it in. Its engine looks the oracle's moves up in a file.
#include "adapters/process/find_program.hpp"
#include "tests/adapters/support.hpp"

namespace arbiter {
namespace {

struct Starter {
  std::string language;
  std::string file;
  std::vector<std::string> build;
  std::vector<std::string> run;
  std::string engine;  // Reads "moves.txt", where each FEN is followed by a line of its moves.
};

std::vector<Starter> starters() {
  return {{"C", "shim.c", {"cc", "-std=c99", "-Wall", "-Wextra", "-Werror", "-o", "shim", "shim.c"}, {"./shim"}, R"(
static char list[4096];
static int set_position(const char *fen) {
  FILE *file = fopen("moves.txt", "r");
  while (fgets(list, sizeof list, file) && strncmp(list, fen, strlen(fen)) != 0) continue;
  const int found = fgets(list, sizeof list, file) != NULL;
  fclose(file);
  return found;
}
static int legal_moves(char moves[MOST_MOVES][6]) {
  int count = 0;
  for (char *move = strtok(list, " \n"); move; move = strtok(NULL, " \n")) strcpy(moves[count++], move);
  return count;
}
)"},
          {"Cpp", "shim.cpp", {"c++", "-Wall", "-Wextra", "-Werror", "-o", "shim", "shim.cpp"}, {"./shim"}, R"(
#include <fstream>
static std::string list;
static bool set_position(const std::string& fen) {
  std::ifstream file("moves.txt");
  while (std::getline(file, list) && list != fen) continue;
  return static_cast<bool>(std::getline(file, list));
}
static std::vector<std::string> legal_moves() { return {list}; }
)"},
          {"Python", "shim.py", {}, {"python3", "shim.py"}, R"(
lines = open("moves.txt").read().split("\n")
def set_position(fen):
    global found
    found = lines[lines.index(fen) + 1] if fen in lines else None
    return found is not None
def legal_moves():
    return found.split()
)"},
          {"JavaScript", "shim.mjs", {}, {"node", "shim.mjs"}, R"(
import { readFileSync } from "node:fs";
const lines = readFileSync("moves.txt", "utf8").split("\n");
let at;
const setPosition = (fen) => (at = lines.indexOf(fen)) >= 0;
const legalMoves = () => lines[at + 1].split(" ");
)"},
          {"Rust", "shim.rs", {"rustc", "-D", "warnings", "shim.rs"}, {"./shim"}, R"(
#[derive(Default)]
struct Engine { list: Option<String> }
impl Engine {
    fn set_position(&mut self, fen: &str) -> bool {
        let text = std::fs::read_to_string("moves.txt").unwrap();
        self.list = text.lines().skip_while(|line| *line != fen).nth(1).map(String::from);
        self.list.is_some()
    }
    fn legal_moves(&self) -> Vec<String> { self.list.iter().cloned().collect() }
}
)"},
          {"Go", "shim.go", {"go", "build", "shim.go"}, {"./shim"}, R"(
var list string
func setPosition(fen string) bool {
	text, _ := os.ReadFile("moves.txt")
	_, after, found := strings.Cut(string(text), fen+"\n")
	list, _, _ = strings.Cut(after, "\n")
	return found
}
func legalMoves() []string { return strings.Fields(list) }
)"},
          {"CSharp", "Shim.cs", {"mcs", "-warnaserror", "Shim.cs"}, {"mono", "Shim.exe"}, R"(
    static readonly string[] lines = System.IO.File.ReadAllLines("moves.txt");
    static int at;
    static bool SetPosition(string fen) => (at = Array.IndexOf(lines, fen)) >= 0;
    static IEnumerable<string> LegalMoves() => lines[at + 1].Split(' ');
)"},
          {"Java", "Shim.java", {"javac", "-Werror", "Shim.java"}, {"java", "Shim"}, R"(
  static List<String> lines;
  static int at;
  static boolean setPosition(String fen) {
    try {
      lines = java.nio.file.Files.readAllLines(java.nio.file.Path.of("moves.txt"));
    } catch (IOException error) {
      throw new java.io.UncheckedIOException(error);
    }
    return (at = lines.indexOf(fen)) >= 0;
  }
  static List<String> legalMoves() { return List.of(lines.get(at + 1).split(" ")); }
)"}};
}

std::string with_engine(std::string source, const std::string& engine) {
  const std::size_t begin = source.find('\n', source.find("BEGIN your engine"));
  const std::size_t end = source.rfind('\n', source.find("END your engine"));
  return source.replace(begin, end - begin, engine);
}

class StarterShim : public InUserFolder, public testing::WithParamInterface<Starter> {};

TEST_P(StarterShim, CarriesItsEnginesAnswers) {
  const Starter& starter = GetParam();
  const std::string& tool = (starter.build.empty() ? starter.run : starter.build).front();
  if (!find_program(tool)) GTEST_SKIP() << tool << " is not installed";

  write(starter.file,
        with_engine(file_text(fs::path(ARBITER_SOURCE_DIR) / "examples/shims" / starter.file), starter.engine));
  if (!starter.build.empty()) {
    // In the folder itself, so that what it makes is kept.
    std::vector<std::string> build{"env", "-C", folder()};
    build.insert(build.end(), starter.build.begin(), starter.build.end());
    const Finished built = run_to_end(build);
    ASSERT_EQ(built.status, 0) << built.output;
  }

  std::vector<Case> cases;
  std::vector<std::string> lists;
  std::string table;
  for (const char* fen : {"R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1", "R5k1/5ppp/8/8/8/8/8/4K3 b - - 1 40",
                          "8/P7/8/8/8/8/8/k6K w - - 0 1"}) {
    std::vector<std::string> moves;
    for (const Move move : legal_moves(parse_fen(fen))) moves.push_back(to_uci(move));
    lists.push_back(join(moves, " "));
    table += std::string(fen) + "\n" + lists.back() + "\n";
    cases.push_back({{Step::set_up(parse_fen(fen)), Step::ask(Request::Moves)}});
  }
  write("moves.txt", table);

  const auto driver = native_driver({.command = starter.run, .timeout = patience});
  EXPECT_THAT(driver->info().name, testing::StartsWith("My "));
  const std::vector<Exchange> exchanges = driver->run(cases);
  ASSERT_EQ(exchanges.size(), cases.size());
  for (std::size_t i = 0; i < cases.size(); ++i) EXPECT_EQ(to_text(exchanges[i].replies.at(1).answer), lists[i]);
  EXPECT_TRUE(is<Refused>(driver->run({{Case{{Step::set_up(initial_position())}}}}).at(0).replies.at(0).answer));
}

INSTANTIATE_TEST_SUITE_P(Examples, StarterShim, testing::ValuesIn(starters()),
                         [](const auto& test) { return test.param.language; });

}  // namespace
}  // namespace arbiter
