#include <algorithm>
#include <arbiter/chess960.hpp>
#include <arbiter/notation.hpp>
#include <thread>

#include "cli/arguments.hpp"
#include "cli/commands.hpp"
#include "cli/judge_run.hpp"
#include "cli/position_options.hpp"
#include "games/pgn_reader.hpp"
#include "games/prose.hpp"
#include "support/errors.hpp"
#include "support/system.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

struct JudgeArguments {
  std::vector<std::string> files;
  std::optional<std::string> fen;
  std::optional<std::string> moves;
  std::optional<std::string> start960;
  std::string budget = std::to_string(JudgeOptions().mate_budget);
  std::string language = "en";
  VariantFlags variant;
  std::optional<std::string> jobs;
  JudgePrinting printing;
};

std::string language_codes() { return join_each(languages(), " ", &Language::code); }

JudgeOptions judge_options_from(const JudgeArguments& arguments) {
  const std::optional<Language> language = find_language(arguments.language);
  if (!language)
    throw BadInput("--language: '" + printable(arguments.language, 40) + "' is not one of " + language_codes());
  return {{*language, arguments.start960 ? Variant::Chess960 : arguments.variant.chosen()},
          number_argument("--budget", arguments.budget, 0)};
}

GameRecord record_from_arguments(const JudgeArguments& arguments) {
  std::string fen = arguments.fen.value_or(to_fen(initial_position()));
  if (arguments.start960)
    fen = to_fen(chess960_position(
        static_cast<int>(number_argument("--start960", *arguments.start960, 0, chess960_positions - 1))));
  GameRecord record{.is_position = true, .tags = {{"FEN", fen}}};
  read_movetext(arguments.moves.value_or(""), record);
  return record;
}

int run_judge(const JudgeArguments& arguments) {
  const std::size_t jobs = arguments.jobs ? number_argument("--jobs", *arguments.jobs, 1, 256)
                                          : std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
  JudgeRun run(judge_options_from(arguments), arguments.printing, jobs);
  if (arguments.fen || arguments.moves || arguments.start960) {
    run.judge("command line", 1, record_from_arguments(arguments));
  } else if (arguments.files.empty()) {
    if (is_terminal(standard_input)) throw BadInput("judge needs a file, --fen or --moves; '-' reads standard input");
    run.judge_file("-");
  }
  for (const std::string& path : arguments.files) run.judge_file(path);
  return run.finish();
}

}  // namespace

void add_judge_command(CLI::App& app, Invocation& invocation) {
  auto arguments = std::make_shared<JudgeArguments>();
  CLI::App* command = app.add_subcommand("judge", "Rule on PGN games, and on FEN or EPD positions");
  const auto add = [&](const char* option, auto& value, const char* type, const std::string& help) {
    return command->add_option(option, value, help)->type_name(type);
  };
  CLI::Option* files =
      add("FILE", arguments->files, "", "PGN, EPD or FEN, packed or not; '-' or none for standard input");
  CLI::Option* fen = add("--fen", arguments->fen, "FEN", "One position, in place of files")->excludes(files);
  add("--moves", arguments->moves, "MOVES", "Moves from that position, or from the initial one")->excludes(files);
  add("--start960", arguments->start960, "N", "Start from the Chess960 position of this number, 0 to 959")
      ->excludes(files, fen);
  arguments->variant.add_to(*command);
  add("--language", arguments->language, "CODE", "The piece letters: " + language_codes());
  CLI::Option* json =
      command->add_flag("--json", arguments->printing.json, "Print one JSON object a line for each game");
  command->add_flag("--faults", arguments->printing.only_faults,
                    "Print only games that break the Laws or cannot be read");
  command->add_flag("--summary", arguments->printing.only_summary, "Print only the summary")->excludes(json);
  command->add_flag("--strict", arguments->printing.strict, "Also exit 1 for moves played after the end of a game");
  add("--budget", arguments->budget, "N",
      "Positions that one search for a possible mate may visit (default " + arguments->budget + ")");
  add("--jobs", arguments->jobs, "N", "Threads (default: one for each core, and at most 8)");
  command->footer(R"(Examples:
  arbiter judge games.pgn
  arbiter judge --faults lichess.pgn.zst
  arbiter judge --language de --moves '1.e4 e5 2.Sf3 Sc6'
  arbiter judge --fen '7k/6pP/6P1/5K2/8/8/8/8 w - -'

Exits 1 if a game breaks the Laws, and otherwise 2 if a game cannot be read. A file that cannot be read exits 2.)");
  command->callback([arguments, &invocation] { invocation.exit_code = run_judge(*arguments); });
}

}  // namespace arbiter
