#include "runner/schedule/case_source.hpp"

#include <memory>

#include "games/cases.hpp"
#include "specs/loader/cases.hpp"

namespace arbiter {
namespace {

CaseSource scenario_feed(const Plan& plan) {
  const auto cases = std::make_shared<std::vector<std::vector<Case>>>();
  for (const Scenario* scenario : plan.scenarios) {
    std::vector<Case>& own =
        cases->emplace_back(plan.selection.includes(*scenario) ? cases_of(*scenario) : std::vector<Case>());
    for (; own.size() > places_per_scenario; own.pop_back()) {
      std::vector<Step>& steps = own[own.size() - 2].steps;
      steps.insert(steps.end(), own.back().steps.begin(), own.back().steps.end());
    }
  }
  return {"scenarios",
          Origin::Scenarios,
          first_order_of(Origin::Scenarios),
          cases->size() * places_per_scenario,
          QuestionDensity::Thorough,
          [cases, &plan](std::uint64_t index) -> std::optional<SourcedCase> {
            const std::vector<Case>& own = (*cases)[index / places_per_scenario];
            if (index % places_per_scenario >= own.size()) return SourcedCase();
            return SourcedCase{plan.scenarios[index / places_per_scenario]->id, own[index % places_per_scenario]};
          }};
}

CaseSource game_feed(const Plan& plan, std::size_t file) {
  struct Reader {
    GameCases cases;
    std::uint64_t read = 0;
  };
  const auto reader = std::make_shared<Reader>(Reader{GameCases(plan.games[file])});
  return {"games",
          Origin::Games,
          first_order_of(Origin::Games) + (file << 36U),
          UINT64_MAX,
          QuestionDensity::Sampled,
          [reader, &plan](std::uint64_t index) -> std::optional<SourcedCase> {
            std::optional<SourcedCase> record;
            // The records of other shards are passed over.
            for (; reader->read <= index; ++reader->read)
              if (record = reader->cases.next(); !record) return std::nullopt;
            if (!record->problem.empty()) plan.warn(record->problem);
            return SourcedCase{record->source, std::move(record->test_case)};
          }};
}

CaseSource family_feed(const Family& family, std::size_t number) {
  return {"every position: " + family.name,
          Origin::Families,
          first_order_of(Origin::Families) + (number << 40U),
          family.size,
          QuestionDensity::Thorough,
          [&family](std::uint64_t index) { return SourcedCase{family.name, family.member(index)}; }};
}

CaseSource generated_feed(const Plan& plan) {
  return {"generated cases",
          Origin::Generators,
          first_order_of(Origin::Generators),
          plan.cases.value_or(UINT64_MAX),
          QuestionDensity::Sampled,
          [&plan](std::uint64_t index) {
            const CaseGenerator& source =
                plan.only_generator != nullptr ? *plan.only_generator : generator_of_case(index);
            return SourcedCase{std::string(source.name),
                               index < plan.drawn.size() ? plan.drawn[index] : draw_case(source, plan.seed, index)};
          }};
}

}  // namespace

std::vector<CaseSource> feeds_of(const Plan& plan) {
  std::vector<CaseSource> feeds;
  if (!plan.given_cases.empty())
    feeds.push_back({"the given case", Origin::Given, first_order_of(Origin::Given), plan.given_cases.size(),
                     QuestionDensity::Thorough,
                     [&plan](std::uint64_t index) { return SourcedCase{"--case", plan.given_cases[index]}; }});
  if (!plan.scenarios.empty()) feeds.push_back(scenario_feed(plan));
  for (std::size_t i = 0; i < plan.games.size(); ++i) feeds.push_back(game_feed(plan, i));
  for (std::size_t i = 0; i < plan.families.size(); ++i) feeds.push_back(family_feed(plan.families[i], i));
  if (plan.selection.includes_generated_cases() && plan.cases != 0) feeds.push_back(generated_feed(plan));
  return feeds;
}

}  // namespace arbiter
