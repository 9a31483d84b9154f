// Does a known-findings file accept the fault that it was written for, and no other? docs/detection.md has the method
// and the figures.
//
//   known_benchmark [PAIRS [SEED]]   so many pairs of faults that share an id (500), drawn by that seed (1)
#include <iostream>

#include "generators/rng.hpp"
#include "reports/known.hpp"
#include "runner/check/case_checker.hpp"
#include "runner/schedule/case_source.hpp"
#include "support/text.hpp"
#include "tests/benchmarks/measure_each.hpp"
#include "tests/runner/zoo_run.hpp"

namespace arbiter {
namespace {

constexpr std::uint64_t cases_of_a_run = 2'000;

struct Accepted {
  std::string fault;
  KnownFindings known;
};

Accepted accept(const zoo::Fault& fault) {
  Plan plan = plan_of(cases_of_a_run, true);
  plan.records_baseline = true;
  const Result result = certify_zoo({.faults = {fault.name}}, plan);
  return {fault.name, parse_known(to_known_file({findings_to_accept(result), result.baseline}), fault.name)};
}

// With another seed and another number of jobs than the file was written with.
Result run_with(const KnownFindings& known, const std::vector<std::string>& faults) {
  Plan plan = plan_of(cases_of_a_run, true);
  plan.seed = 2;
  plan.jobs = 2;
  plan.known = known.entries;
  plan.baseline = known.baseline;
  return certify_zoo({.faults = faults}, plan);
}

// An entry that has gone stale makes a run red too, but says nothing of the new fault.
bool has_new_finding(const Result& result) {
  return std::ranges::any_of(result.findings, [&](const Finding& finding) { return fails_run(result, finding); });
}

// The scenarios, and the generated cases of both seeds.
std::vector<Case> cases_of_both_runs() {
  const PrepareOptions preparation{in_process_drivers([] { return zoo::make_engine(); })()->info().capabilities};
  Plan plan = plan_of(cases_of_a_run, true);
  plan.baseline = Baseline{.seed = 2, .cases = cases_of_a_run};
  const std::vector<CaseSource> sources = case_sources(plan);
  std::vector<Case> cases;
  for (const CaseSource& source : sources)
    for (std::uint64_t index = 0; index < source.size; ++index)
      if (Case made = case_at(sources, {source.kind, 0, index}, preparation); !made.steps.empty())
        cases.push_back(std::move(made));
  return cases;
}

// Is any answer wrong with both faults that the first alone does not give? This makes no use of baselines.
bool gives_new_wrong_answer(const std::vector<Case>& cases, const std::string& first, const std::string& second) {
  const auto answers = [&](const std::vector<std::string>& faults) {
    return in_process_drivers([&] { return zoo::make_engine({.faults = faults}); })()->run(cases);
  };
  const std::vector<Exchange> before = answers({first});
  const std::vector<Exchange> after = answers({first, second});
  for (std::size_t i = 0; i < cases.size(); ++i) {
    if (before[i].replies == after[i].replies) continue;
    for (const Mismatch& mismatch : check_case(cases[i], after[i]).mismatches)
      if (before[i].replies[mismatch.step] != after[i].replies[mismatch.step]) return true;
  }
  return false;
}

bool share_an_id(const Accepted& a, const Accepted& b) {
  return std::ranges::find_first_of(a.known.entries, b.known.entries, {}, &KnownFinding::id, &KnownFinding::id) !=
         a.known.entries.end();
}

void print_false_alarms(const std::vector<Accepted>& all) {
  const std::vector<int> red = measure_each(all, [](const Accepted& one) {
    const Result result = run_with(one.known, {one.fault});
    if (verdict(result) != Status::Fail) return 0;
    std::string line = "red with no change: " + one.fault;
    for (const Finding& finding : result.findings)
      if (fails_run(result, finding)) line += " " + finding.id + (finding.is_regression ? " (regression)" : "");
    std::cerr << line + "\n";
    return 1;
  });
  std::cout << std::ranges::count(red, 1) << " of " << all.size() << " faults turn the run red with their own file\n"
            << std::flush;
}

struct PairOutcome {
  bool is_new = false;
  bool is_red = false;
  bool is_red_by_id = false;
};

bool print_pairs(const std::vector<Accepted>& all, std::size_t wanted, std::uint64_t seed) {
  std::vector<std::pair<const Accepted*, const Accepted*>> pairs;
  for (const Accepted& first : all)
    for (const Accepted& second : all)
      if (&first != &second && share_an_id(first, second)) pairs.emplace_back(&first, &second);
  const std::size_t population = pairs.size();
  Rng(seed).shuffle(pairs);
  pairs.resize(std::min(population, wanted));

  const std::vector<Case> cases = cases_of_both_runs();
  const std::vector<PairOutcome> outcomes = measure_each(pairs, [&](const auto& pair) {
    const auto [first, second] = pair;
    if (!gives_new_wrong_answer(cases, first->fault, second->fault)) return PairOutcome();
    const bool is_red = has_new_finding(run_with(first->known, {first->fault, second->fault}));
    if (!is_red) std::cerr << "hidden: " + second->fault + " behind " + first->fault + "\n";
    return PairOutcome{true, is_red, has_new_finding(run_with({first->known.entries}, {first->fault, second->fault}))};
  });
  const auto count = [&](bool PairOutcome::* flag) { return std::ranges::count(outcomes, true, flag); };
  std::cout << pairs.size() << " of " << population << " pairs drawn; " << count(&PairOutcome::is_new)
            << " give a new wrong answer; red in " << count(&PairOutcome::is_red) << ", and by id alone in "
            << count(&PairOutcome::is_red_by_id) << '\n';
  return count(&PairOutcome::is_red) * 100 >= count(&PairOutcome::is_new) * 95;
}

}  // namespace
}  // namespace arbiter

int main(int argc, char** argv) try {
  using namespace arbiter;
  const auto argument = [&](int index, std::uint64_t usual) {
    return index < argc ? parse_count(argv[index]).value() : usual;
  };
  std::vector<Accepted> all = measure_each(zoo::faults(), accept);
  std::erase_if(all, [](const Accepted& one) { return one.known.entries.empty(); });
  print_false_alarms(all);
  return print_pairs(all, argument(1, 500), argument(2, 1)) ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
