#include <unistd.h>

#include <algorithm>
#include <future>
#include <iostream>
#include <thread>

#include "adapters/connect.hpp"
#include "adapters/in_process/driver.hpp"
#include "adapters/process/interrupt.hpp"
#include "adapters/process/process.hpp"
#include "cli/arguments.hpp"
#include "cli/certify_options.hpp"
#include "cli/commands.hpp"
#include "games/cases.hpp"
#include "model/case_text.hpp"
#include "reports/known.hpp"
#include "reports/terminal.hpp"
#include "runner/certify.hpp"
#include "search/can_mate.hpp"
#include "specs/loader/loader.hpp"
#include "support/errors.hpp"
#include "support/output.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

std::vector<std::string> split_at_commas(const std::vector<std::string>& lists) {
  std::vector<std::string> words;
  for (const std::string& list : lists)
    for (const std::string& word : split(list, ',')) words.emplace_back(trim(word));
  return words;
}

// Machines that run shards may keep a file in different folders.
std::string name_and_checksum(const std::filesystem::path& path) {
  return shell_quote(path.filename().string()) + " (" + sha256_of_file(path).substr(0, 8) + ")";
}

class Certification {
 public:
  Certification(const CertifyOptions& options, const Invocation& invocation)
      : options_(options), invocation_(invocation) {}

  int run() {
    if (is_in_process() && !invocation_.engine)
      throw BadInput(
          "name the engine to test, as in: arbiter certify -- stockfish, or arbiter certify --library chess.js");
    read_budget();
    read_sources();
    check_outputs(options_, input_files(), options_.known);
    if (options_.save_specs) make_writable_folder(*options_.save_specs);

    install_interrupt_handlers();
    ProgressLine line(STDERR_FILENO);
    plan_.progress = [&](std::string_view stage, std::uint64_t done, double fraction, std::size_t raw_findings) {
      line.update({stage, done, fraction, raw_findings});
    };
    plan_.warn = [&](const std::string& text) {
      line.clear();
      std::cerr << "arbiter: " + printable(text, 400) + "\n";
    };
    if (plan_.shard && !plan_.cases)
      plan_.warn("shards that run for a time cannot be repeated as one run: give --cases for that");
    line.update({"starting the engine"});
    // In the background, because an engine that embeds a neural network is tens of megabytes.
    std::future<std::string> checksum =
        std::async(std::launch::async, [file = engine_file()] { return file ? sha256_of_file(*file) : ""; });
    Result result = certify(plan_, is_in_process() ? in_process_drivers(invocation_.engine)
                                                   : connect({options_.engine, options_.protocol, options_.library,
                                                              options_.profile, plan_.timeout}));
    line.clear();
    result.engine.sha256 = checksum.get();
    describe_run(result);
    publish(options_, result, plan_.known);
    return exit_code_of(result);
  }

 private:
  [[nodiscard]] bool is_in_process() const { return options_.engine.empty() && options_.library.empty(); }

  void read_budget() {
    plan_.seed = number_argument("--seed", options_.seed, 0);
    if (options_.cases) plan_.cases = number_argument("--cases", *options_.cases, 0, std::uint64_t{1} << 47U);
    if (options_.time) plan_.time = duration_argument("--time", *options_.time);
    if (plan_.time.count() == 0 || !options_.given_cases.empty()) plan_.cases = 0;
    if (options_.timeout) plan_.timeout = duration_argument("--timeout", *options_.timeout);
    if (plan_.timeout.count() == 0) throw BadInput("--timeout: no engine can answer in no time");
    if (options_.shard) plan_.shard = shard_argument(*options_.shard);
    // An engine in our own process may have global state.
    const unsigned usual_jobs =
        is_in_process() || !options_.given_cases.empty() ? 1 : std::clamp(std::thread::hardware_concurrency(), 1U, 4U);
    plan_.jobs = static_cast<int>(options_.jobs ? number_argument("--jobs", *options_.jobs, 1, 256) : usual_jobs);
    plan_.fail_fast = options_.fail_fast;
    plan_.strict = options_.strict;
  }

  void read_sources() {
    for (const std::string& text : options_.given_cases) {
      try {
        plan_.given_cases.push_back(parse_case(split(text, ';')));
      } catch (const BadInput& error) {
        throw BadInput(std::string("--case: ") + error.what());
      }
    }
    own_scenarios_ = load_scenarios({options_.specs.begin(), options_.specs.end()}, mate_test());
    for (const Scenario& scenario : own_scenarios_) plan_.scenarios.push_back(&scenario);
    if (options_.given_cases.empty() && !options_.no_builtin_specs)
      for (const Scenario& scenario : builtin_scenarios())
        if (std::ranges::count(own_scenarios_, scenario.id, &Scenario::id) == 0) plan_.scenarios.push_back(&scenario);
    plan_.selection = Selection(split_at_commas(options_.only), split_at_commas(options_.skip), plan_.scenarios);

    plan_.games.assign(options_.games.begin(), options_.games.end());
    // An unreadable file is refused before the engine starts. A pipe can be read only once.
    for (const std::filesystem::path& path : plan_.games)
      if (path != "-" && (std::filesystem::is_regular_file(path) || !std::filesystem::exists(path)))
        GameCases(path).next();
    for (const std::string& family : split_at_commas(options_.exhaustive))
      if (std::ranges::count(plan_.families, family, &Family::name) == 0)
        plan_.families.push_back(family_named(family));
    if (options_.known) plan_.known = read_known(*options_.known);
  }

  [[nodiscard]] std::vector<std::filesystem::path> input_files() const {
    std::vector<std::filesystem::path> inputs = plan_.games;
    for (const Scenario& scenario : own_scenarios_) inputs.emplace_back(scenario.file);
    if (!options_.profile.empty()) inputs.emplace_back(options_.profile);
    if (const std::optional<std::filesystem::path> file = engine_file()) inputs.push_back(*file);
    return inputs;
  }

  // The file whose checksum identifies the engine. If the program is an interpreter, that is its script.
  [[nodiscard]] std::optional<std::filesystem::path> engine_file() const {
    if (is_in_process()) return "/proc/self/exe";
    if (options_.engine.empty()) return std::nullopt;
    const std::string program = std::filesystem::path(options_.engine.front()).filename();
    const auto interpreters = {"python", "pypy", "node", "deno", "bun",    "java", "ruby", "perl",
                               "php",    "lua",  "bash", "sh",   "dotnet", "mono", "env"};
    const auto names_it = [&](std::string_view stem) {
      return program.starts_with(stem) && program.find_first_not_of("0123456789.", stem.size()) == std::string::npos;
    };
    if (std::ranges::none_of(interpreters, names_it)) return find_program(options_.engine.front());
    std::error_code ignored;
    for (const std::string& word : std::span(options_.engine).subspan(1))
      if (std::filesystem::is_regular_file(word, ignored)) return word;
    return std::nullopt;
  }

  [[nodiscard]] std::string engine_arguments() const {
    std::string text;
    if (options_.strict) text += " --strict";
    if (options_.timeout) text += " --timeout " + shell_quote(*options_.timeout);
    if (!options_.protocol.empty()) text += " --protocol " + shell_quote(options_.protocol);
    if (!options_.profile.empty()) text += " --profile " + shell_quote(options_.profile);
    if (!options_.library.empty()) text += " --library " + shell_quote(options_.library);
    if (!options_.engine.empty()) text += " --";
    for (const std::string& word : options_.engine) text += " " + shell_quote(word);
    return text;
  }

  [[nodiscard]] std::string command_that_repeats(const Finding& finding) const {
    const std::string steps = join(to_lines(finding.test_case), "; ");
    const std::string start = shell_quote(invocation_.program) + " certify ";
    // The system limits one argument to 128 kB.
    if (steps.size() < 100'000) return start + "--case " + shell_quote(steps) + engine_arguments();
    const bool is_generated = finding.first_case.kind == SourceKind::Generators;
    const std::uint64_t cases = is_generated ? finding.first_case.index + 1 : 0;
    return start + "--jobs 1 --fail-fast --seed " + std::to_string(plan_.seed) + " --cases " + std::to_string(cases) +
           engine_arguments();
  }

  void describe_run(Result& result) const {
    result.engine.command =
        options_.library.empty() ? options_.engine : std::vector<std::string>{"--library", options_.library};
    for (std::vector<Finding>* findings : {&result.findings, &result.raw_findings})
      for (Finding& finding : *findings) finding.command = command_that_repeats(finding);

    std::vector<std::string> words;
    if (plan_.cases && options_.given_cases.empty()) words.push_back("--cases " + std::to_string(*plan_.cases));
    if (!options_.given_cases.empty()) words.emplace_back("--case");
    if (options_.no_builtin_specs) words.emplace_back("--no-builtin-specs");
    for (const auto& [option, values] :
         {std::pair{"--only", &options_.only}, {"--skip", &options_.skip}, {"--exhaustive", &options_.exhaustive}})
      for (const std::string& value : *values) words.push_back(std::string(option) + " " + shell_quote(value));

    for (const std::filesystem::path& path : plan_.games) words.push_back("--games " + name_and_checksum(path));
    for (const std::filesystem::path& path : scenario_files({options_.specs.begin(), options_.specs.end()}))
      words.push_back("--specs " + name_and_checksum(path));
    if (options_.known) words.push_back("--known " + name_and_checksum(*options_.known));
    result.selection = join(words, " ");
  }

  const CertifyOptions& options_;
  const Invocation& invocation_;
  std::vector<Scenario> own_scenarios_;
  Plan plan_;
};

}  // namespace

void add_certify_command(CLI::App& app, Invocation& invocation) {
  const auto options = std::make_shared<CertifyOptions>();
  CLI::App* const command = app.add_subcommand("certify", "Test an engine against the Laws");
  add_certify_options(*command, *options);
  command->footer(R"(Examples:
  arbiter certify -- stockfish
  arbiter certify --library chess.js --html report.html
  arbiter certify --only 3.8.2 --time 1m -- python3 shim.py
  arbiter certify --cases 100000 --known known.yaml --junit junit.xml -- ./engine

Exit codes: 0 conforms in all that was tested, 1 findings, 2 bad usage or input, 3 the engine could not be tested.)");
  command->callback([options, &invocation] { invocation.exit_code = Certification(*options, invocation).run(); });
}

}  // namespace arbiter
