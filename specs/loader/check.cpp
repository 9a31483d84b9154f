#include "specs/loader/check.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "specs/loader/expectations.hpp"
#include "specs/loader/mirrors.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

std::string difference_of_sets(const Position& position, const std::string& expected, const std::string& answer) {
  const std::vector<std::string> listed = split_words(expected);
  const std::vector<std::string> right = split_words(answer);
  std::vector<std::string> missing;
  std::vector<std::string> extra;
  std::ranges::set_difference(right, listed, std::back_inserter(missing));
  std::ranges::set_difference(listed, right, std::back_inserter(extra));
  std::string cause = missing.empty() ? "the list " : "the list lacks " + join(missing, " ");
  if (!extra.empty()) cause += (missing.empty() ? "wrongly has " : ", and wrongly has ") + join(extra, " ");
  const auto move = extra.empty() ? std::nullopt : parse_uci(extra.front());
  if (move && !is_legal(position, *move)) cause += ". " + explain(position, *move).text;
  return cause;
}

std::string cause_of_denial(const ScenarioState& state, const Expectation& expectation, const std::string& answer) {
  const auto& [key, argument, value, line] = expectation;
  const std::string subject =
      argument.empty() ? fmt::format("'{}'", key->name) : fmt::format("'{}' of {}", key->name, argument);
  if (key->value == Term::MoveSet || key->value == Term::SquareSet)
    return fmt::format("{}: {}", subject, difference_of_sets(state.position(), value, answer));
  if (key->argument == Term::Move) {
    const Explanation why = explain(state.position(), *parse_uci(argument));
    const std::string verdict = key->value == Term::Truth ? "is illegal, not legal"
                                : answer == "false"       ? "is legal, not illegal"
                                                          : fmt::format("is illegal as {}, not as {}", answer, value);
    return fmt::format("{} {} (Article {}). {}", argument, verdict, why.article, why.text);
  }
  std::string cause = fmt::format("{} is {}, not {}", subject, answer, value);
  if (key->needs == Needs::Ruling) cause += ". " + state.last_ruling()->text;
  return cause;
}

// In either variant: an engine that reads a Chess960 FEN unasked has done nothing wrong.
bool is_accepted_fen(const std::string& text) {
  try {
    parse_fen(text);
    return true;
  } catch (const NotationError&) {
    return false;
  }
}

ScenarioCheck check_one_form(const Scenario& scenario, const std::string& label, const MateTest& can_mate) {
  ScenarioCheck check;
  bool left_open = false;
  ScenarioState state(scenario.setting, [&](const Position& position, Colour player) {
    const CanMate answer = can_mate(position, player);
    left_open = left_open || answer == CanMate::Undecided;
    return answer;
  });
  const auto report = [&](std::vector<std::string>& list, int line, const std::string& cause) {
    list.push_back(printable(fmt::format("{}:{}: {}: {}", scenario.file, line, label, cause), 2000));
  };

  for (const Stage& stage : scenario.stages) {
    if (stage.refused_fen) {
      if (is_accepted_fen(*stage.refused_fen)) report(check.denied, stage.expectations[0].line, "the FEN is valid");
      continue;
    }
    if (const auto problem = state.follow(stage)) {
      report(check.denied, stage.line, *problem);
      break;
    }
    for (const Expectation& expectation : stage.expectations) {
      const std::string answer = expectation.key->answer(state, expectation);
      if (agrees(expectation, answer)) continue;
      if (left_open && expectation.key->needs >= Needs::Search)
        report(check.undecided, expectation.line,
               fmt::format("'{}' depends on whether a mate is possible, which was not decided", expectation.key->name));
      else
        report(check.denied, expectation.line, cause_of_denial(state, expectation, answer));
    }
  }
  return check;
}

}  // namespace

ScenarioCheck check_scenario(const Scenario& scenario, const MateTest& can_mate) {
  ScenarioCheck check = check_one_form(scenario, scenario.id, can_mate);
  for (const MirroredScenario& mirror : mirrors_of(scenario))
    if (check.denied.empty() && check.undecided.empty())
      check = check_one_form(mirror.scenario, fmt::format("{} ({})", scenario.id, mirror.name), can_mate);
  return check;
}

}  // namespace arbiter
