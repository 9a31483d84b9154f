#include "runner/selection.hpp"

#include <algorithm>

#include "model/fault.hpp"
#include "specs/loader/clauses.hpp"
#include "support/errors.hpp"
#include "support/glob.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

// "castling" also stands for everything under "castling/".
bool selects_id(const std::string& glob, const std::string& id) {
  return matches_glob(glob, id) || id.starts_with(glob + "/");
}

}  // namespace

Area area_of_article(std::string_view article) {
  const auto within = [&](std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, [&](std::string_view part) { return is_within(article, part); });
  };
  if (within({"II"})) return Area::Chess960;
  if (within({"PGN.16", "3.10.3"})) return Area::State;  // FEN, and illegal positions.
  if (within({"C", "PGN"})) return Area::Notation;
  if (within({"5.2.2", "1.5", "6", "9"})) return Area::Draws;          // Dead positions, flag falls and other draws.
  return within({"5", "1.4", "3.9.1"}) ? Area::Endings : Area::Moves;  // Mate, stalemate and check.
}

bool Selection::Filter::has(Area area) const { return std::ranges::count(areas, area) > 0; }

bool Selection::Filter::has_article(std::string_view article) const {
  return std::ranges::any_of(articles, [&](const std::string& clause) { return is_within(article, clause); });
}

bool Selection::Filter::has_id(const std::string& id) const {
  return std::ranges::any_of(globs, [&](const std::string& glob) { return selects_id(glob, id); });
}

Selection::Filter Selection::read(const char* option, const std::vector<std::string>& words,
                                  const std::vector<const Scenario*>& scenarios) {
  Filter filter;
  filter.words = words;
  for (const std::string& word : words) {
    const auto names_scenario = [&](const Scenario* scenario) { return selects_id(word, scenario->id); };
    if (const std::optional<Area> area = parse_area(word)) {
      filter.areas.push_back(*area);
    } else if (word == name(Request::Search)) {
      filter.searches = true;
    } else if (names_a_clause(word)) {
      filter.articles.push_back(word);
    } else if (std::ranges::any_of(scenarios, names_scenario)) {
      filter.globs.push_back(word);
    } else {
      throw BadInput(std::string(option) + ": '" + printable(word, 60) + "' is no area (" + area_names() +
                     "), no article, not `search`, and matches no scenario. "
                     "`arbiter specs list` shows their ids.");
    }
  }
  return filter;
}

Selection::Selection(const std::vector<std::string>& only, const std::vector<std::string>& skip,
                     const std::vector<const Scenario*>& scenarios)
    : only_(read("--only", only, scenarios)), skip_(read("--skip", skip, scenarios)) {}

bool Selection::includes(const Scenario& scenario) const {
  if (skip_.has_article(scenario.article) || skip_.has_id(scenario.id)) return false;
  // A scenario asks questions of every area, so choosing an area narrows the questions and not the scenarios.
  return only_.empty() || !only_.areas.empty() || only_.has_id(scenario.id) ||
         std::ranges::any_of(scenario.articles(), [&](const std::string& each) { return only_.has_article(each); });
}

bool Selection::includes(const Finding& finding) const {
  if (skip_.has(finding.area) || skip_.has_article(finding.article) || skip_.has_id(finding.id)) return false;
  const bool is_of_searches = is_about_the_search(finding) || finding.first_case.kind == SourceKind::Searches;
  if (is_of_searches && (only_.searches || skip_.searches)) return !skip_.searches;
  // A scenario that was chosen counts, whatever its failure is traced to. So does a crash, which hides everything.
  const bool from_chosen_scenario =
      only_.areas.empty() && finding.first_case.kind <= SourceKind::Scenarios && !only_.globs.empty();
  return only_.empty() || only_.has(finding.area) || only_.has_article(finding.article) || from_chosen_scenario ||
         finding.group == name(Group::EngineFailure);
}

bool Selection::includes_generated_cases() const {
  return only_.empty() || !only_.areas.empty() || !only_.articles.empty() || only_.searches;
}

bool Selection::may_include(Area area) const {
  return !skip_.has(area) &&
         (only_.areas.empty() || only_.has(area) || !only_.articles.empty() || !only_.globs.empty());
}

Capabilities Selection::without_unselected(Capabilities capabilities) const {
  capabilities.chess960 = capabilities.chess960 && may_include(Area::Chess960);
  const bool wants_chess960 = only_.has(Area::Chess960) && capabilities.chess960;
  for (const RequestInfo& row : request_table) {
    const Request request = row.request;
    // A fault in the engine's state may show only in its moves.
    const bool shows_state = request == Request::Moves && may_include(Area::State);
    const bool is_needed = request == Request::Position || request == Request::Play || shows_state ||
                           (wants_chess960 && !skip_.has(area_of(request)));
    const bool is_chosen = request == Request::Search
                               ? may_include(Area::Moves) || may_include(Area::Endings) || may_include(Area::Draws)
                               : is_needed || may_include(area_of(request));
    // The keys that a UCI or xboard engine prints are compared along with its searches.
    const bool is_of_searches =
        request == Request::Search || (request == Request::Hash && capabilities.is_partly_observable(request));
    if (is_of_searches ? skip_.searches || !(is_chosen || only_.searches) : !is_chosen) capabilities.remove(request);
  }
  return capabilities;
}

void Selection::mark_what_was_left_out(Result& result, const std::vector<const Scenario*>& scenarios) const {
  result.left_out = skip_.words;
  if (!only_.empty()) result.left_out.insert(result.left_out.begin(), "all but " + join(only_.words, " and "));

  const bool chosen_case_was_tested = (only_.searches && result.searches > 0) ||
                                      std::ranges::any_of(result.scenarios, [&](const ScenarioOutcome& outcome) {
                                        return only_.has_id(outcome.id) && outcome.status != Status::Untested;
                                      });
  const auto is_chosen_whole = [&](Area area) { return only_.empty() || only_.has(area); };
  std::erase_if(result.articles, [&](const auto& entry) {
    const Area area = area_of_article(entry.first);
    const bool is_chosen = is_chosen_whole(area) || only_.has_article(entry.first) || chosen_case_was_tested;
    return !is_chosen || skip_.has(area) || skip_.has_article(entry.first);
  });

  // Another shard may have tested it.
  for (const std::string& word : only_.words.size() > 1 && !result.shard ? only_.articles : std::vector<std::string>())
    if (std::ranges::none_of(result.articles, [&](const auto& entry) { return is_within(entry.first, word); }))
      result.left_out.push_back(word + " (nothing of it could be tested)");

  for (auto& [area, record] : result.areas) {
    const auto falls_here = [&](const std::string& article) { return area_of_article(article) == area; };
    const bool is_tested =
        is_chosen_whole(area) || chosen_case_was_tested ||
        std::ranges::any_of(result.articles, [&](const auto& entry) { return falls_here(entry.first); });
    if (!may_include(area) || !is_tested) record.answers = 0;
    if (!is_chosen_whole(area) || std::ranges::any_of(skip_.articles, falls_here)) record.partly_observed = true;
  }

  for (const Scenario* scenario : scenarios) {
    if (includes(*scenario)) continue;
    result.areas[area_of_article(scenario->article)].partly_observed = true;
    result.articles_in_part.insert(scenario->article);
  }
  for (const auto& [article, answers] : result.articles) {
    const auto is_part_of_it = [&](const std::string& skipped) { return is_within(skipped, article); };
    const bool is_chosen = is_chosen_whole(area_of_article(article)) || only_.has_article(article);
    if (!is_chosen || std::ranges::any_of(skip_.articles, is_part_of_it)) result.articles_in_part.insert(article);
  }
}

}  // namespace arbiter
