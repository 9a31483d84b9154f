#include <algorithm>
#include <future>
#include <iostream>
#include <thread>

#include "adapters/connect.hpp"
#include "adapters/in_process/driver.hpp"
#include "adapters/process/find_program.hpp"
#include "adapters/process/interrupt.hpp"
#include "adapters/process/traffic_log.hpp"
#include "cli/arguments.hpp"
#include "cli/certify_options.hpp"
#include "cli/commands.hpp"
#include "cli/engine_file.hpp"
#include "cli/given_case.hpp"
#include "cli/scenario_warnings.hpp"
#include "games/cases.hpp"
#include "model/case_text.hpp"
#include "reports/known.hpp"
#include "reports/requirements.hpp"
#include "reports/terminal.hpp"
#include "runner/second_protocol.hpp"
#include "search/can_mate.hpp"
#include "specs/loader/loader.hpp"
#include "support/errors.hpp"
#include "support/output.hpp"
#include "support/quoting.hpp"
#include "support/sha256.hpp"
#include "support/system.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

// Machines that run shards may keep a file in different folders. A large one is known by its start and its size, so
// that a run which is told to stop need not read on.
std::string name_and_checksum(const std::filesystem::path& path) {
  constexpr std::uint64_t most_bytes = std::uint64_t{16} << 20U;
  std::string mark = sha256_of_file(path, most_bytes).substr(0, 8);
  std::error_code error;
  if (const std::uint64_t size = std::filesystem::file_size(path, error); !error && size > most_bytes)
    mark += ", " + std::to_string(size) + " bytes";
  return posix_quote(path.filename().string()) + " (" + mark + ")";
}

class Certification {
 public:
  Certification(const CertifyOptions& options, const Invocation& invocation)
      : options_(options), invocation_(invocation) {}

  int run() {
    withdraw_earlier_reports(options_);
    if (is_in_process() && !invocation_.engine)
      throw BadInput(
          "name the engine to test, as in: arbiter certify -- stockfish, or arbiter certify --library chess.js");
    read_budget();
    read_conventions();
    check_requirement_names(split_at_commas(options_.require));
    check_outputs(options_, input_files(), options_.known);
    read_sources();
    if (options_.save_specs) make_writable_folder(*options_.save_specs);

    install_interrupt_handlers();
    ProgressLine line(standard_error);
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
        std::async(std::launch::async, [file = tested_file()] { return file ? sha256_of_file(*file) : ""; });
    std::optional<TrafficLog> log;
    if (options_.log) log.emplace(*options_.log);
    Result result =
        is_in_process() ? certify(plan_, in_process_drivers(invocation_.engine, declared_)) : certify_command();
    line.clear();
    result.engine.sha256 = checksum.get();
    describe_run(result);
    apply_requirements(result, split_at_commas(options_.require));
    publish(options_, result, plan_.known);
    if (log) log->check_written();
    return exit_code_of(result);
  }

 private:
  [[nodiscard]] bool is_in_process() const { return options_.engine.empty() && options_.library.empty(); }

  [[nodiscard]] Result certify_command() const {
    EngineConfig config{options_.engine, options_.protocol, options_.library, options_.profile, plan_.timeout};
    config.declared = declared_;
    DriverFactory drivers = connect_in_time(config);
    std::unique_ptr<Driver> first = drivers();
    const bool tests_both = options_.protocol.empty() && (options_.profile.empty() || options_.profile == no_profile) &&
                            options_.given_cases.empty();
    EngineConfig second = config;
    second.protocol = tests_both ? other_protocol_of(config, first->info().protocol) : "";
    drivers = first_then_others(std::move(first), drivers);

    Result result = second.protocol.empty()
                        ? certify(plan_, drivers)
                        : certify_by_both(plan_, drivers, second.protocol, [&] { return connect_in_time(second); });
    for (std::string& sentence : describe(*config.habits)) result.observed.push_back(std::move(sentence));
    return result;
  }

  [[nodiscard]] DriverFactory connect_in_time(EngineConfig config) const try {
    const Deadline now = real_clock.now();
    if (plan_.end != Deadline::max()) config.stop_probing_at = now + (plan_.end - now) * 2 / 5;
    const ScopedDeadline limit(real_clock, plan_.end);
    return connect(config);
  } catch (const OutOfTime&) {
    throw CannotDrive("the time ran out before the engine could be asked anything. --max-time allows more.");
  }

  void read_max_time() {
    using namespace std::chrono_literals;
    const bool has_a_size = options_.cases || options_.time || !options_.games.empty() || !options_.exhaustive.empty();
    if (!options_.max_time && has_a_size) return;
    const std::chrono::milliseconds time =
        options_.max_time ? duration_argument("--max-time", *options_.max_time) : 60s;
    if (time.count() == 0) throw BadInput("--max-time: no run can end in no time");
    // The last moments are for stopping the engines and writing the reports.
    plan_.end = real_clock.deadline_in(time - std::min<std::chrono::milliseconds>(time / 10, 3s));
  }

  void read_budget() {
    read_max_time();
    plan_.seed = number_argument("--seed", options_.seed, 0);
    if (options_.cases) plan_.cases = number_argument("--cases", *options_.cases, 0, std::uint64_t{1} << 47U);
    if (options_.time) plan_.time = duration_argument("--time", *options_.time);
    if (!options_.time) plan_.fewest_cases = 2'000;  // By then each generator has had a turn, and most have had dozens.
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
    // `merge` can write known findings from a JSON report, and JSON is the first of the formats.
    plan_.records_baseline = options_.write_known || options_.reports.paths.front();
  }

  void read_conventions() try {
    declared_ = parse_conventions(split_at_commas(options_.conventions));
  } catch (const BadInput& error) {
    throw BadInput(std::string("--convention: ") + error.what());
  }

  void read_sources() {
    plan_.has_unreachable = options_.unreachable;
    for (const std::string& text : options_.given_cases) {
      try {
        const GivenCase given = read_given_case(text);
        plan_.given_cases.push_back(given.test_case);
        for (const std::string& remark : given.remarks) std::cerr << "arbiter: --case: " << remark << '\n';
      } catch (const BadInput& error) {
        throw BadInput(std::string("--case: ") + error.what());
      }
    }
    own_scenarios_ = load_scenarios({options_.specs.begin(), options_.specs.end()}, mate_test());
    print_warnings(own_scenarios_);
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
    if (options_.known) read_known_file();
  }

  void read_known_file() {
    const KnownFindings known = read_known(*options_.known);
    plan_.known = known.entries;
    // A file that accepts nothing has no use for its baseline.
    if (!known.entries.empty()) plan_.baseline = known.baseline;
    if (const std::string advice = advice_on_format(known); !advice.empty() && !options_.write_known)
      std::cerr << "arbiter: " << printable(*options_.known) << ": " << advice << '\n';
  }

  [[nodiscard]] std::vector<std::filesystem::path> input_files() const {
    std::vector<std::filesystem::path> inputs = own_scenario_files();
    inputs.insert(inputs.end(), options_.games.begin(), options_.games.end());
    if (!options_.profile.empty()) inputs.emplace_back(options_.profile);
    if (!options_.engine.empty() && names_a_folder_too(options_.engine.front()))
      inputs.emplace_back(options_.engine.front());
    if (const std::optional<std::filesystem::path> file = tested_file()) inputs.push_back(*file);
    return inputs;
  }

  [[nodiscard]] std::vector<std::filesystem::path> own_scenario_files() const {
    return scenario_files({options_.specs.begin(), options_.specs.end()});
  }

  [[nodiscard]] std::optional<std::filesystem::path> tested_file() const {
    if (!is_in_process()) return engine_file(options_.engine);
    const std::optional<std::filesystem::path> running = running_program();
    return running ? running : find_program(invocation_.program);
  }

  [[nodiscard]] std::string engine_arguments(const std::string& protocol) const {
    std::string text;
    if (options_.strict) text += " --strict";
    for (const std::string& convention : declared_.texts()) text += " --convention " + convention;
    if (options_.timeout) text += " --timeout " + shell_quote(*options_.timeout);
    if (!protocol.empty()) text += " --protocol " + shell_quote(protocol);
    if (!options_.profile.empty()) text += " --profile " + shell_quote(options_.profile);
    if (!options_.library.empty()) text += " --library " + shell_quote(options_.library);
    if (!options_.engine.empty()) text += " --";
    for (const std::string& word : options_.engine) text += " " + shell_quote(word);
    return text;
  }

  // Empty unless the command would send the very case that a fresh process has just failed on.
  [[nodiscard]] std::string command_that_repeats(const Finding& finding) const try {
    const std::string steps = join(to_lines(finding.test_case), "; ");
    std::string command = shell_quote(invocation_.program) + " certify --case " + shell_quote(steps) +
                          engine_arguments(finding.protocol.value_or(options_.protocol));
    const bool repeats_it = finding.reproducible && command.size() < longest_shell_command &&
                            read_given_case(steps).test_case == finding.test_case;
    return repeats_it ? command : std::string();
  } catch (const BadInput&) {
    return {};
  }

  void describe_run(Result& result) const {
    result.engine.command =
        options_.library.empty() ? options_.engine : std::vector<std::string>{"--library", options_.library};
    for (std::vector<Finding>* findings : {&result.findings, &result.raw_findings})
      for (Finding& finding : *findings) finding.command = command_that_repeats(finding);

    // Quoted alike on every system, since `merge` compares this text.
    std::vector<std::string> words;
    if (plan_.cases && options_.given_cases.empty()) words.push_back("--cases " + std::to_string(*plan_.cases));
    if (!options_.given_cases.empty()) words.emplace_back("--case");
    if (options_.unreachable) words.emplace_back("--unreachable");
    if (options_.no_builtin_specs) words.emplace_back("--no-builtin-specs");
    for (const auto& [option, values] :
         {std::pair{"--only", &options_.only}, {"--skip", &options_.skip}, {"--exhaustive", &options_.exhaustive}})
      for (const std::string& value : *values) words.push_back(std::string(option) + " " + posix_quote(value));

    for (const std::filesystem::path& path : plan_.games) words.push_back("--games " + name_and_checksum(path));
    for (const std::filesystem::path& path : own_scenario_files())
      words.push_back("--specs " + name_and_checksum(path));
    if (options_.known) words.push_back("--known " + name_and_checksum(*options_.known));
    result.selection = join(words, " ");
  }

  const CertifyOptions& options_;
  const Invocation& invocation_;
  std::vector<Scenario> own_scenarios_;
  DeclaredConventions declared_;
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
  arbiter certify --cases 10000 --known known.yaml --junit junit.xml -- ./engine

Exit codes: 0 conforms in all that was tested, 1 findings, 2 bad usage or input, 3 the engine could not be tested.)");
  command->callback([options, &invocation] { invocation.exit_code = Certification(*options, invocation).run(); });
}

}  // namespace arbiter
