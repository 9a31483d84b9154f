#include "cli/specs_export.hpp"

#include <nlohmann/json.hpp>

#include "model/case_text.hpp"
#include "specs/loader/expectations.hpp"
#include "specs/loader/mirrors.hpp"
#include "specs/loader/terms.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

using ExportJson = nlohmann::ordered_json;

ExportJson exported_value(Term term, const std::string& text) {
  switch (term) {
    case Term::Truth:
    case Term::Count:
    case Term::Points: return ExportJson::parse(text);
    case Term::Line: return text == "refused" ? ExportJson(text) : ExportJson(split_words(text));
    case Term::Traits:
    case Term::MoveSet:
    case Term::SquareSet: return split_words(text);
    default: return text;
  }
}

ExportJson exported_expectations(const Stage& stage) {
  ExportJson expect = ExportJson::object();
  for (const auto& [key, argument, value, line] : stage.expectations) {
    const std::string word(key->name);
    if (key->argument == Term::Move) {
      expect[word].push_back(argument);
      if (const auto refusal = why_illegal(stage.position, *parse_uci(argument)))
        expect["reasons"][argument] = {{"reason", name(*refusal)}, {"article", article(*refusal)}};
    } else if (key->argument == Term::None) {
      expect[word] = exported_value(key->value, value);
    } else {
      expect[word][argument] = exported_value(key->value, value);
    }
  }
  return expect;
}

ExportJson exported_event(const ScenarioEvent& event) {
  ExportJson json{{"name", event.key}};
  if (!event.value.empty()) json["value"] = event.value;
  if (event.move) json["move"] = to_uci(*event.move);
  if (event.by) json["by"] = name(*event.by);
  return json;
}

ExportJson exported_step(const Stage& stage) {
  if (stage.refused_fen) return {{"fen", *stage.refused_fen}, {"expect", exported_expectations(stage)}};
  ExportJson json = ExportJson::object();
  if (stage.set_up) json = {{"variant", name(stage.set_up->variant)}, {"fen", to_fen(*stage.set_up)}};
  if (stage.undo > 0) json["undo"] = stage.undo;
  if (stage.passes) json["pass"] = true;
  json["moves"] = split_words(to_uci_list(stage.moves));
  if (stage.event) json["event"] = exported_event(*stage.event);
  json["position"] = to_fen(stage.position);
  if (is_valid(stage.position)) json["legal_moves"] = split_words(move_set(legal_moves(stage.position)));
  json["expect"] = exported_expectations(stage);
  return json;
}

ExportJson exported_scenario(const Scenario& scenario, const std::string& mirror) {
  ExportJson json{{"id", scenario.id},
                  {"title", scenario.title},
                  {"article", scenario.article},
                  {"also", scenario.also},
                  {"why", scenario.why}};
  if (!mirror.empty()) json["twin"] = mirror;
  const GameSetting& setting = scenario.setting;
  if (setting.base_seconds + setting.increment_seconds > 0)
    json["time_control"] = std::to_string(setting.base_seconds) + '+' + std::to_string(setting.increment_seconds);
  if (!setting.supervised) json["supervised"] = false;
  if (setting.no_draw_offers_before > 0) json["no_offers_before"] = setting.no_draw_offers_before;
  for (const Stage& stage : scenario.stages) json["steps"].push_back(exported_step(stage));
  return json;
}

}  // namespace

std::string export_scenarios(const std::vector<Scenario>& scenarios, bool with_mirrors) {
  ExportJson json{{"format", 1}, {"arbiter", ARBITER_VERSION}, {"scenarios", ExportJson::array()}};
  for (const Scenario& scenario : scenarios) {
    json["scenarios"].push_back(exported_scenario(scenario, {}));
    if (!with_mirrors) continue;
    for (const MirroredScenario& mirror : mirrors_of(scenario))
      json["scenarios"].push_back(exported_scenario(mirror.scenario, mirror.name));
  }
  return json.dump(1, ' ', true, ExportJson::error_handler_t::replace) + '\n';
}

}  // namespace arbiter
