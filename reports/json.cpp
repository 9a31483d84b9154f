#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "model/case_text.hpp"
#include "reports/formats.hpp"
#include "reports/json_reader.hpp"
#include "reports/wording.hpp"

namespace arbiter {
namespace {

using Json = nlohmann::ordered_json;

template <typename Range, typename Convert>
Json json_list(const Range& items, Convert convert) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(convert(item));
  return list;
}

Json finding_json(const Finding& finding) {
  const Game game = game_after(finding.test_case).value_or(Game());
  return {{"id", finding.id},
          {"severity", name(finding.severity)},
          {"area", name(finding.area)},
          {"article", finding.article},
          {"variant", name(game.start().variant)},
          {"fen", fen_of(finding)},
          {"moves", json_list(game.moves(), to_uci)},
          {"expected", finding.expected},
          {"actual", finding.actual},
          {"explanation", finding.explanation},
          {"transcript", finding.transcript},
          {"case", to_lines(finding.test_case)},
          {"log", finding.log},
          {"move", finding.move ? Json(to_uci(*finding.move)) : Json()},
          {"attacks", json_list(finding.attacks, to_uci)},
          {"source", finding.source},
          {"command", finding.command},
          {"repeats", finding.repeats},
          {"known", finding.known},
          {"also", finding.also},
          {"symptom", finding.symptom},
          {"cause", finding.cause},
          {"follows_from", finding.follows_from},
          {"order", finding.order}};
}

Json spec_json(const SpecOutcome& spec) {
  return {{"id", spec.id}, {"article", spec.article}, {"status", name(spec.status)}};
}

Json coverage_json(const CoverageRow& row) { return {{"situation", row.situation}, {"cells", row.cells}}; }

Json family_json(const FamilyRun& family) {
  return {{"name", family.name},
          {"description", family.description},
          {"positions", family.positions},
          {"complete", family.complete}};
}

}  // namespace

std::string to_json(const Result& result) {
  Json statuses;
  Json details;
  for (const Area area : areas) {
    const AreaRecord record = result.areas.contains(area) ? result.areas.at(area) : AreaRecord();
    statuses[std::string(name(area))] = name(status(result, area));
    details[std::string(name(area))] = {
        {"answers", record.answers}, {"seen_in_part", record.seen_in_part}, {"untested", record.untested}};
  }
  // In an order that does not depend on how the run was divided.
  std::vector<SpecOutcome> specs = result.specs;
  std::ranges::stable_sort(specs, {}, &SpecOutcome::id);
  std::vector<std::string> stale_known = result.stale_known;
  std::ranges::sort(stale_known);

  Json report{{"format", report_format},
              {"arbiter", result.version},
              {"engine",
               {{"name", result.engine.name},
                {"protocol", result.engine.protocol},
                {"capabilities", result.engine.capabilities},
                {"command", result.engine.command},
                {"sha256", result.engine.sha256}}},
              {"seed", result.seed},
              {"cases", result.cases},
              {"positions", result.positions},
              {"seconds", std::round(result.seconds * 1000) / 1000},
              {"verdict", name(verdict(result))},
              {"incomplete", !result.cut_short.empty()},
              {"cut_short", result.cut_short},
              {"strict", result.strict},
              {"selection", result.selection},
              {"shard", result.shard ? Json{{"index", result.shard->index}, {"count", result.shard->count}} : Json()},
              {"areas", statuses},
              {"findings", json_list(result.findings, finding_json)},
              {"stale_known", stale_known},
              {"area_details", details},
              {"articles", result.articles},
              {"unobserved", result.unobserved},
              {"exhaustive", json_list(result.exhaustive, family_json)},
              {"specs", json_list(specs, spec_json)},
              {"coverage", json_list(result.coverage, coverage_json)}};
  if (result.shard) report["leads"] = json_list(result.raw_findings, finding_json);
  // ASCII only, so that no control character of an engine's reaches a terminal through this file.
  return report.dump(2, ' ', true, Json::error_handler_t::replace) + '\n';
}

}  // namespace arbiter
