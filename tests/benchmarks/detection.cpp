// How many of the zoo's faults are caught, and by what. docs/detection.md has the method and the figures.
//
//   detection_benchmark seeds           the default run on seeds 1 to 5
//   detection_benchmark findings        how many findings one fault gives
//   detection_benchmark games           300 games of uniformly random moves
//   detection_benchmark perft FILE...   perft suites
#include <iostream>

#include "games/cases.hpp"
#include "generators/games/case_builder.hpp"
#include "generators/random_move.hpp"
#include "runner/check/case_checker.hpp"
#include "runner/schedule/prepare.hpp"
#include "search/perft.hpp"
#include "support/text.hpp"
#include "tests/benchmarks/measure_each.hpp"
#include "tests/runner/zoo_run.hpp"

namespace arbiter {
namespace {

constexpr std::uint64_t most_leaves_in_a_suite = 20'000;
// A slow engine may not get this far in a default run.
constexpr std::uint64_t late_case = 8'000;

auto for_each_fault(const auto& measure) { return measure_each(zoo::faults(), measure); }

struct Catch {
  int pieces = 0;  // 0 if it was missed.
  bool right_article = false;
  std::uint64_t cases = 0;  // 0 if a scenario caught it.
};

Catch first_catch(const zoo::Fault& fault, Plan plan) {
  plan.fail_fast = true;
  plan.strict = fault.gives_note();
  const Result result = certify_zoo({.faults = {fault.name}}, plan);
  const auto first = std::ranges::find_if(result.findings, [&](const Finding& one) { return fails_run(result, one); });
  if (first == result.findings.end()) {
    std::cerr << "missed on seed " + std::to_string(plan.seed) + ": " + fault.name + "\n";
    return {};
  }
  const std::uint64_t cases = is_generated(first->first_case.kind) ? first->first_case.index + 1 : 0;
  if (cases > late_case)
    std::cerr << "late on seed " + std::to_string(plan.seed) + ": " + fault.name + ", case " + std::to_string(cases) +
                     "\n";
  return {pieces_in(*first), has_right_article(*first, fault), cases};
}

// True if the targets are met: all caught, a median of 5 men at most, and 90% of the articles right.
bool print_default_run(std::uint64_t seed) {
  Plan plan = plan_of(0, true);
  plan.cases = std::nullopt;
  plan.seed = seed;
  std::vector<Catch> caught = for_each_fault([&](const zoo::Fault& fault) { return first_catch(fault, plan); });
  std::erase_if(caught, [](const Catch& one) { return one.pieces == 0; });
  std::ranges::sort(caught, {}, &Catch::pieces);
  const auto within = [&](std::uint64_t cases) {
    return std::ranges::count_if(caught, [&](const Catch& one) { return one.cases <= cases; });
  };
  const int median = caught.at(caught.size() / 2).pieces;
  const auto right = static_cast<std::size_t>(std::ranges::count(caught, true, &Catch::right_article));
  std::cout << "seed " << seed << ": " << caught.size() << " of " << zoo::faults().size() << " caught (" << within(0)
            << " by scenarios, " << within(1'000) << " within 1,000 cases, the last at case "
            << std::ranges::max(caught, {}, &Catch::cases).cases << "); median " << median << " men; right article for "
            << right << '\n'
            << std::flush;
  return caught.size() == zoo::faults().size() && median <= 5 && right * 10 >= caught.size() * 9;
}

void print_findings_per_fault() {
  const auto count_findings = [](const zoo::Fault& fault) {
    const std::size_t early = certify_zoo({.faults = {fault.name}}, plan_of(4'000, true)).findings.size();
    return early > 0 ? early : certify_zoo({.faults = {fault.name}}, plan_of(60'000, true)).findings.size();
  };
  std::map<std::size_t, int> faults_with;
  for (const std::size_t count : for_each_fault(count_findings)) ++faults_with[count];
  for (const auto& [findings, faults] : faults_with)
    std::cout << faults << " faults give " << findings << " findings\n";
}

void print_baseline(const std::string& title, const std::vector<Case>& cases) {
  const std::vector<Exchange> faultless = in_process_drivers([] { return zoo::make_engine(); })()->run(cases);
  const std::vector<int> caught = for_each_fault([&](const zoo::Fault& fault) {
    const auto driver = in_process_drivers([&] { return zoo::make_engine({.faults = {fault.name}}); })();
    for (std::size_t i = 0; i < cases.size(); ++i) {
      const Exchange exchange = std::move(driver->run({&cases[i], 1}).front());
      // Judging takes longer than answering, and what the plain zoo answers too is right.
      if (exchange.replies == faultless[i].replies) continue;
      if (!check_case(cases[i], exchange).mismatches.empty()) return 1;
    }
    return 0;
  });
  std::cout << cases.size() << ' ' << title << ": " << std::ranges::count(caught, 1) << " of " << caught.size()
            << " caught\n";
}

// Every question after every move, as `certify` would put them.
std::vector<Case> random_games() {
  const PrepareOptions preparation{in_process_drivers([] { return zoo::make_engine(); })()->info().capabilities,
                                   QuestionDensity::Thorough};
  std::vector<Case> games;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    Rng rng(seed);
    CaseBuilder builder(initial_position(), rng);
    while (builder.game().moves().size() < 400 && builder.play_random(move_weight::any)) builder.ask_all();
    games.push_back(prepare(builder.finish(), preparation, seed).test_case);
  }
  return games;
}

std::vector<Case> perft_suites(std::span<const std::string> files) {
  std::vector<Case> cases;
  for (const std::string& file : files) {
    GameCases suite(file);
    while (const std::optional<SourcedCase> record = suite.next()) {
      if (record->test_case.steps.empty()) continue;
      const Step& start = record->test_case.steps.front();
      int depth = 1;
      while (depth < 6 && fast_perft(start.position(), depth + 1) <= most_leaves_in_a_suite) ++depth;
      cases.push_back({{start, Step::perft(depth)}});
    }
  }
  return cases;
}

int run_benchmark(const std::vector<std::string>& arguments) {
  const std::string part = arguments.empty() ? "" : arguments.front();
  if (part == "seeds") {
    bool is_met = true;
    for (std::uint64_t seed = 1; seed <= 5; ++seed) is_met = print_default_run(seed) && is_met;
    return is_met ? 0 : 1;
  }
  if (part == "findings") {
    print_findings_per_fault();
  } else if (part == "games") {
    print_baseline("random games", random_games());
  } else if (part == "perft" && arguments.size() > 1) {
    print_baseline("perft positions", perft_suites(std::span(arguments).subspan(1)));
  } else {
    std::cerr << "usage: detection_benchmark seeds | findings | games | perft FILE...\n";
    return 2;
  }
  return 0;
}

}  // namespace
}  // namespace arbiter

int main(int argc, char** argv) {
  try {
    return arbiter::run_benchmark({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
