// How many of the zoo's faults are caught, and by what. docs/detection.md has the method and the figures.
//
//   detection_benchmark seeds           the default run on seeds 1 to 5, then generated cases alone
//   detection_benchmark findings        how many findings one fault gives
//   detection_benchmark games           100 games of uniformly random moves
//   detection_benchmark perft FILE...   perft suites
#include <atomic>
#include <future>
#include <iostream>
#include <thread>

#include "games/cases.hpp"
#include "generators/candidates.hpp"
#include "generators/script.hpp"
#include "model/text.hpp"
#include "runner/prepare.hpp"
#include "runner/referee.hpp"
#include "search/perft.hpp"
#include "tests/runner/zoo_run.hpp"

namespace arbiter {
namespace {

constexpr std::uint64_t most_leaves_in_a_suite = 2'000;

template <typename Measure>
auto for_each_fault(const Measure& measure) {
  std::vector<decltype(measure(zoo::faults().front()))> results(zoo::faults().size());
  std::atomic<std::size_t> next = 0;
  std::vector<std::future<void>> threads(std::max(1U, std::thread::hardware_concurrency()));
  for (std::future<void>& thread : threads)
    thread = std::async(std::launch::async, [&] {
      for (std::size_t i = next++; i < results.size(); i = next++) results[i] = measure(zoo::faults()[i]);
    });
  for (std::future<void>& thread : threads) thread.get();
  return results;
}

struct Catch {
  int men = 0;  // 0 if it was missed.
  bool right_article = false;
  std::uint64_t cases = 0;
};

void print_catches(std::uint64_t seed, bool with_scenarios) {
  Plan plan = plan_of(0, with_scenarios);
  plan.cases = std::nullopt;
  plan.seed = seed;
  plan.fail_fast = true;
  const std::vector<Catch> catches = for_each_fault([&](const zoo::Fault& fault) {
    const Result result = certify_zoo({.faults = {fault.name}}, plan);
    const auto first = std::ranges::find(result.findings, Severity::Error, &Finding::severity);
    if (first == result.findings.end()) {
      std::cerr << "missed on seed " + std::to_string(seed) + ": " + fault.name + "\n";
      return Catch();
    }
    const bool is_generated = origin_of(first->order) == Origin::Generators;
    return Catch{men_in(*first), has_right_article(*first, fault),
                 is_generated ? first->order - first_order_of(Origin::Generators) + 1 : 0};
  });
  std::vector<int> men;
  for (const Catch& one : catches)
    if (one.men > 0) men.push_back(one.men);
  std::ranges::sort(men);
  std::cout << "seed " << seed << (with_scenarios ? ", default run: " : ", generated alone: ") << men.size() << " of "
            << catches.size() << " caught, the last at case " << std::ranges::max(catches, {}, &Catch::cases).cases
            << "; median " << men.at(men.size() / 2) << " men; right article for "
            << std::ranges::count(catches, true, &Catch::right_article) << '\n'
            << std::flush;
}

void print_findings_per_fault() {
  const Plan plan = plan_of(1'000, true);
  std::map<std::size_t, int> faults_with;
  for (const std::size_t count : for_each_fault(
           [&](const zoo::Fault& fault) { return certify_zoo({.faults = {fault.name}}, plan).findings.size(); }))
    ++faults_with[count];
  for (const auto& [findings, faults] : faults_with)
    std::cout << faults << " faults give " << findings << " findings\n";
}

void print_baseline(const std::string& title, const std::vector<Case>& cases) {
  const std::vector<int> caught = for_each_fault([&](const zoo::Fault& fault) {
    const auto driver = in_process_drivers([&] { return zoo::make_engine({.faults = {fault.name}}); })();
    const auto shows_it = [&](const Case& one) {
      return !review(one, driver->run({&one, 1}).front()).mismatches.empty();
    };
    return std::ranges::any_of(cases, shows_it) ? 1 : 0;
  });
  std::cout << cases.size() << ' ' << title << ": " << std::ranges::count(caught, 1) << " of " << caught.size()
            << " caught\n";
}

// Every question after every move, as `certify` would put them.
std::vector<Case> random_games() {
  const Preparation preparation{in_process_drivers([] { return zoo::make_engine(); })()->info().capabilities,
                                Scrutiny::Thorough};
  std::vector<Case> games;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Dice dice(seed);
    CaseScript script(dice);
    script.set_up(initial_position());
    while (script.line().moves().size() < 200 && script.play(random_move(script.position(), dice, taste::any)))
      script.examine();
    games.push_back(prepare(script.finish(), preparation, seed).test_case);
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
      while (depth < 6 && fast_perft(start.position, depth + 1) <= most_leaves_in_a_suite) ++depth;
      cases.push_back({{start, Step::perft(depth)}});
    }
  }
  return cases;
}

int run_benchmark(const std::vector<std::string>& arguments) {
  const std::string part = arguments.empty() ? "" : arguments.front();
  if (part == "seeds") {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) print_catches(seed, true);
    print_catches(1, false);
  } else if (part == "findings") {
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
