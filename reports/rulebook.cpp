#include "reports/rulebook.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <span>

#include "reports/articles.hpp"
#include "reports/diagram.hpp"
#include "reports/page.hpp"
#include "specs/loader/clauses.hpp"
#include "specs/loader/expectations.hpp"
#include "specs/loader/terms.hpp"
#include "support/errors.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

using Scenarios = std::span<const Scenario>;

// Within a clause, the file with the most scenarios for it comes first, since that one has the basic cases.
std::vector<Scenario> in_book_order(std::vector<Scenario> scenarios) {
  std::map<std::pair<std::string, std::string>, int> counts;
  for (const Scenario& scenario : scenarios) ++counts[{scenario.article, scenario.file}];
  std::ranges::stable_sort(scenarios, std::greater(),
                           [&](const Scenario& one) { return counts[{one.article, one.file}]; });
  std::ranges::stable_sort(scenarios, comes_before, &Scenario::article);
  return scenarios;
}

std::string book_document(std::string title, bool is_index, std::string main) {
  constexpr std::string_view current = R"( aria-current="page")";
  return to_document(
      {.kind = "rulebook",
       .title = std::move(title),
       .assets = {"rulebook.css", "search.js"},
       .navigation = fmt::format(R"(<a href="index.html"{}>Rulebook</a><a href="coverage.html"{}>Coverage</a>)",
                                 is_index ? current : "", is_index ? "" : current),
       .main = std::move(main),
       .footer = "Written by arbiter, which is not affiliated with FIDE. The rules are paraphrased from the "
                 "Laws of Chess of 2023: FIDE's own text is the authority."});
}

// The moves that a stage calls legal or illegal, and the pieces that it touches.
Marks marks_of(const Stage& stage) {
  Marks marks;
  std::string legal;
  for (const auto& [key, argument, value, line] : stage.expectations) {
    if (key->name == "illegal") marks.illegal.push_back(*parse_uci(argument));
    if (key->name == "legal" || key->name == "san") legal += ' ' + argument;
    if (key->name == "reach") legal += replace_all(' ' + value, " ", ' ' + argument);
    // No arrows are drawn if every legal move is allowed.
    const bool is_limited = key->value == Term::MoveSet && value != move_set(legal_moves(stage.position));
    if (key->name == "only" || key->name == "parse" || is_limited) legal += ' ' + value;
  }
  marks.legal = moves_named(legal);
  if (marks.illegal.size() <= 4)  // More would hide the pieces.
    for (const Move move : marks.illegal)
      std::ranges::copy(explain(stage.position, move).attacks, std::back_inserter(marks.attacks));
  if (stage.event && stage.event->key == "touch") marks.touched = squares_named(stage.event->value);
  return marks;
}

std::string stage_diagram(const Stage& stage) {
  if (stage.refused_fen) return diagram({{Step::validate(*stage.refused_fen)}}, {});
  Case steps{{Step::set_up(stage.before)}};
  for (const Move move : stage.moves) steps.steps.push_back(Step::play(move));
  // An event may have changed the board after the moves.
  if (game_after(steps)->position() != stage.position) steps.steps.push_back(Step::set_up(stage.position));
  return diagram(steps, marks_of(stage));
}

std::string expectation_item(const Stage& stage, const Expectation& expectation) {
  const std::string sentence = escaped(describe(stage, expectation));
  if (const std::optional<Move> move = parse_uci(expectation.argument); move && expectation.key->name == "illegal")
    return fmt::format("<li class=\"illegal\">{} <span class=\"soft\">{}</span></li>\n", sentence,
                       escaped(explain(stage.position, *move).text));
  const bool legal = expectation.key->name == "legal" || expectation.key->name == "only";
  return fmt::format("<li{}>{}</li>\n", legal ? R"( class="legal")" : "", sentence);
}

std::string stage_text(const Stage& stage) {
  std::string html;
  if (const std::string events = describe(stage); !events.empty())
    html += fmt::format("<p class=\"event\">{}</p>\n", escaped(printable(events, 600)));
  const std::string items =
      join_each(stage.expectations, "", [&](const auto& one) { return expectation_item(stage, one); });
  if (!items.empty()) html += fmt::format("<ul class=\"holds\">\n{}</ul>\n", items);
  if (std::ranges::count(stage.expectations, &expectation_key("fen"), &Expectation::key) > 0) return html;
  return html + fmt::format("<p class=\"soft\"><code>{}</code>{}</p>\n",
                            escaped(stage.refused_fen ? *stage.refused_fen : to_fen(stage.position)),
                            !stage.refused_fen && stage.position.variant == Variant::Chess960 ? " (Chess960)" : "");
}

std::string scenario_heading(const Scenario& scenario) {
  std::string citations = cited(scenario.article);
  if (!scenario.also.empty()) citations += ", with " + join(scenario.also, ", ");
  return fmt::format(
      "<p class=\"eyebrow\">{0}</p>\n<h4>{1}</h4>\n<a class=\"permalink\" "
      "href=\"#{2}\"><code>{2}</code></a>\n<p>{3}</p>\n",
      escaped(citations), escaped(scenario.title), escaped(scenario.id), escaped(join(split_words(scenario.why), " ")));
}

std::string scenario_html(const Scenario& scenario) {
  std::string stages;
  for (const Stage& stage : scenario.stages) {
    const std::string board = stage_diagram(stage);
    const char* later = stage.set_up || stage.refused_fen ? "Another position" : "Then";
    const std::string heading =
        stages.empty() ? scenario_heading(scenario) : fmt::format("<p class=\"eyebrow\">{}</p>\n", later);
    stages += fmt::format("<div class=\"stage{}\"><div>{}{}</div>\n{}</div>\n", board.empty() ? "" : " shown", heading,
                          stage_text(stage), board);
  }
  return fmt::format("<article class=\"card scenario\" id=\"{}\" data-articles=\"{} {}\">\n{}</article>\n",
                     escaped(scenario.id), escaped(scenario.article), escaped(join(scenario.also, " ")), stages);
}

std::string clause_section(Scenarios scenarios) {
  const std::string& article = scenarios.front().article;
  const Clause* clause = find_clause(article);
  return fmt::format(
      "<section class=\"clause\" id=\"article:{0}\"><h3><a href=\"#article:{0}\">{0}</a> {1}</h3>\n"
      "{2}</section>\n",
      escaped(article), clause == nullptr ? "" : escaped(clause->summary), join_each(scenarios, "", scenario_html));
}

std::string scenario_links(const Clause& clause, Scenarios scenarios) {
  std::vector<std::string> links;
  for (const Scenario& scenario : scenarios)
    if (shows(scenario, clause))
      links.push_back(
          fmt::format(R"(<li><a href="index.html#{}">{}</a></li>)", escaped(scenario.id), escaped(scenario.title)));
  if (links.empty()) return {};
  return fmt::format(R"(<details{}><summary>{}</summary><ul class="links">{}</ul></details>)",
                     links.size() <= 3 ? " open" : "", pill(Status::Pass, counted(links.size(), "scenario")),
                     join(links, ""));
}

void check_replaceable(const std::filesystem::path& path) {
  check_writable(path);
  std::error_code error;
  if (!std::filesystem::exists(path, error)) return;
  std::string start(400, '\0');
  if (std::filesystem::is_regular_file(path, error))
    std::ifstream(path, std::ios::binary).read(start.data(), static_cast<std::streamsize>(start.size()));
  if (!contains(start, page_signature("rulebook")))
    throw BadInput(printable(path.string()) +
                   " is not a page of an earlier rulebook: move it, or choose another folder");
}

}  // namespace

std::string rulebook_page(const std::vector<Scenario>& scenarios) {
  const std::vector<Scenario> ordered = in_book_order(scenarios);

  std::string contents;
  std::string chapters;
  for (const Scenarios chapter : runs_of(ordered, [](const Scenario& one) { return chapter_of(one.article); })) {
    const std::string& article = chapter.front().article;
    const std::string anchor = "chapter:" + escaped(article.substr(0, article.find('.')));
    const std::string heading = escaped(chapter_of(article));
    contents += fmt::format("<a href=\"#{}\">{} <small>{}</small></a>\n", anchor, heading, chapter.size());
    chapters += fmt::format("<section class=\"part\" id=\"{}\"><h2>{}</h2>\n", anchor, heading);
    chapters += join_each(runs_of(chapter, &Scenario::article), "", clause_section) + "</section>\n";
  }
  return book_document("The Laws of Chess, on the board", true,
                       fmt::format(R"html(<div class="intro">
<h1>The Laws of Chess, on the board</h1>
<p class="soft">{} in the order of the FIDE Laws. Each is also a test, which arbiter runs on its own rules and, as far as
an engine can be asked, on yours.</p></div>
<div class="book"><nav class="contents" aria-label="Contents">
{}</nav><div>
<form class="search" role="search" hidden><input type="search" aria-label="Search the scenarios"
 placeholder="Search: en passant, 3.8.2, O-O-O"><output aria-live="polite"></output></form>
{}</div></div>
)html",
                                   counted(scenarios.size(), "scenario"), contents, chapters));
}

std::string clause_coverage_page(const std::vector<Scenario>& scenarios) {
  const std::vector<Scenario> ordered = in_book_order(scenarios);
  std::map<Status, std::uint64_t> totals;
  std::string chapters;
  for (const std::span<const Clause> chapter : runs_of(clauses(), &Clause::chapter)) {
    std::string rows;
    for (const Clause& clause : chapter) {
      std::string evidence = scenario_links(clause, ordered);
      const Status status = !evidence.empty()           ? Status::Pass
                            : clause.untestable.empty() ? Status::Fail
                                                        : Status::Untested;
      if (status == Status::Fail) evidence = pill(status, "no scenario");
      if (status == Status::Untested) evidence = pill(status, "not testable") + ' ' + escaped(clause.untestable);
      rows +=
          fmt::format("<tr id=\"article:{0}\"><th scope=\"row\">{0}</th><td class=\"wide\">{1}</td><td>{2}</td></tr>\n",
                      escaped(clause.article), escaped(clause.summary), evidence);
      ++totals[status];
    }
    chapters += fmt::format("<h2>{}</h2>\n<div class=\"card\">{}</div>\n", escaped(chapter.front().chapter),
                            table("clauses", {"Clause", "Rule", "Scenarios"}, rows));
  }
  return book_document(
      "Coverage of the Laws of Chess", false,
      fmt::format(
          "<div class=\"intro\"><h1>Coverage of the Laws</h1>\n<p class=\"soft\">Of {}, {} are shown by scenarios, "
          "{} cannot be tested by a program, and {} have neither a scenario nor a reason.</p></div>\n{}",
          counted(clauses().size(), "clause"), totals[Status::Pass], totals[Status::Untested], totals[Status::Fail],
          chapters));
}

void write_rulebook(const std::vector<Scenario>& scenarios, const std::filesystem::path& folder) {
  make_writable_folder(folder);
  for (const char* page : {"index.html", "coverage.html"}) check_replaceable(folder / page);
  write_file(folder / "index.html", rulebook_page(scenarios));
  write_file(folder / "coverage.html", clause_coverage_page(scenarios));
}

}  // namespace arbiter
