#include "runner/schedule/case_source.hpp"

#include <algorithm>
#include <memory>

#include "games/cases.hpp"
#include "generators/rng.hpp"
#include "specs/loader/cases.hpp"
#include "specs/loader/loader.hpp"

namespace arbiter {
namespace {

CaseSource scenario_source(const Plan& plan) {
  const auto cases = std::make_shared<std::vector<std::vector<Case>>>();
  for (const Scenario* scenario : plan.scenarios) {
    std::vector<Case>& cases_of_one =
        cases->emplace_back(plan.selection.includes(*scenario) ? cases_of(*scenario) : std::vector<Case>());
    // Cases beyond the slots of a scenario are joined onto the last one.
    for (; cases_of_one.size() > slots_per_scenario; cases_of_one.pop_back()) {
      std::vector<Step>& steps = cases_of_one[cases_of_one.size() - 2].steps;
      steps.insert(steps.end(), cases_of_one.back().steps.begin(), cases_of_one.back().steps.end());
    }
  }
  return {
      "scenarios",
      SourceKind::Scenarios,
      0,
      cases->size() * slots_per_scenario,
      QuestionDensity::Thorough,
      [cases, &plan](std::uint64_t index) -> std::optional<SourcedCase> {
        const std::vector<Case>& cases_of_one = (*cases)[index / slots_per_scenario];
        if (index % slots_per_scenario >= cases_of_one.size()) return SourcedCase();
        return SourcedCase{plan.scenarios[index / slots_per_scenario]->id, cases_of_one[index % slots_per_scenario]};
      },
      [&plan](std::uint64_t index) {
        // By its place among the built-in ones, so that a scenario of the user's changes the questions of no other.
        const std::vector<Scenario>& builtin = builtin_scenarios();
        const auto place =
            std::ranges::find(builtin, plan.scenarios[index / slots_per_scenario]->id, &Scenario::id) - builtin.begin();
        return seed_of_case(0, place * slots_per_scenario + index % slots_per_scenario);
      }};
}

CaseSource game_source(const Plan& plan, std::size_t file) {
  struct Reader {
    GameCases cases;
    std::uint64_t read = 0;
  };
  const auto reader = std::make_shared<Reader>(Reader{GameCases(plan.games[file])});
  return {"games",
          SourceKind::Games,
          file,
          UINT64_MAX,
          QuestionDensity::Sampled,
          [reader, &plan](std::uint64_t index) -> std::optional<SourcedCase> {
            std::optional<SourcedCase> record;
            // The records of other shards are passed over.
            for (; reader->read <= index; ++reader->read)
              if (record = reader->cases.next(); !record) return std::nullopt;
            if (!record->problem.empty()) plan.warn(record->problem);
            return record;
          }};
}

CaseSource family_source(const Family& family, std::size_t number) {
  return {"every position: " + family.name,
          SourceKind::Families,
          number,
          family.size,
          QuestionDensity::Thorough,
          [&family](std::uint64_t index) { return SourcedCase{family.name, family.member(index)}; }};
}

CaseSource generated_source(const Plan& plan, SourceKind kind, std::uint64_t seed, std::uint64_t size) {
  return {kind == SourceKind::Baseline ? "the cases of the known findings" : "generated cases",
          kind,
          0,
          size,
          QuestionDensity::Sampled,
          [&plan, seed](std::uint64_t index) { return plan.generate(seed, index); },
          [seed](std::uint64_t index) { return seed_of_case(seed, index); }};
}

}  // namespace

std::uint64_t seed_of_case(std::uint64_t seed_of_run, std::uint64_t index) {
  // Any large odd number spreads the indexes over the seeds.
  return Rng(seed_of_run).next() + index * 0x632be59bd9b4e019U;
}

PreparedCase CaseSource::prepare_case(std::uint64_t index, const Case& test_case, PrepareOptions preparation) const {
  preparation.density = density;
  preparation.skips_plausibility_check = kind != SourceKind::Scenarios && kind != SourceKind::Games;
  preparation.lists_dropped = kind == SourceKind::Given || kind == SourceKind::Games;
  return test_case.steps.empty() ? PreparedCase() : prepare(test_case, preparation, seed_of(index));
}

std::vector<CaseSource> case_sources(const Plan& plan) {
  std::vector<CaseSource> sources;
  if (!plan.given_cases.empty())
    sources.push_back({"the given case", SourceKind::Given, 0, plan.given_cases.size(), QuestionDensity::Thorough,
                       [&plan](std::uint64_t index) { return SourcedCase{"--case", plan.given_cases[index]}; }});
  if (!plan.scenarios.empty()) sources.push_back(scenario_source(plan));
  for (std::size_t i = 0; i < plan.games.size(); ++i) sources.push_back(game_source(plan, i));
  for (std::size_t i = 0; i < plan.families.size(); ++i) sources.push_back(family_source(plan.families[i], i));
  if (!plan.selection.includes_generated_cases() || plan.cases == 0) return sources;
  sources.push_back(generated_source(plan, SourceKind::Generators, plan.seed, plan.cases.value_or(UINT64_MAX)));
  if (plan.baseline && plan.baseline->seed != plan.seed)
    sources.push_back(generated_source(plan, SourceKind::Baseline, plan.baseline->seed, plan.baseline->cases));
  return sources;
}

Case case_at(const std::vector<CaseSource>& sources, CaseId id, const PrepareOptions& preparation) {
  const auto source =
      std::ranges::find_if(sources, [&](const CaseSource& one) { return one.kind == id.kind && one.part == id.part; });
  if (source->is_a_file()) return {};
  return source->prepare_case(id.index, source->make(id.index)->test_case, preparation).test_case;
}

}  // namespace arbiter
