#include <fmt/format.h>

#include <algorithm>
#include <arbiter/internal/phrases.hpp>
#include <span>

#include "reports/articles.hpp"
#include "reports/diagram.hpp"
#include "reports/formats.hpp"
#include "reports/page.hpp"
#include "support/quoting.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

std::string certificate_html(const Result& result) {
  std::vector<Fact> engine{{"Protocol", result.engine.protocol}};
  if (!result.engine.command.empty())
    engine.push_back({"Command", join_each(result.engine.command, " ", shell_quote), true});
  const bool has_checksum = !result.engine.sha256.empty();
  engine.push_back({"SHA-256", has_checksum ? result.engine.sha256 : "not known", has_checksum});
  engine.push_back({"Tested by", "arbiter " + result.version});
  if (!result.selection.empty()) engine.push_back({"Options", result.selection, true});

  // A run may pass with known errors or with partly observed areas, but it is not shown as a full pass.
  const bool flawed = !areas_with(result, Status::Fail).empty() || !areas_with(result, Status::Partial).empty();
  const Status tone = verdict(result) == Status::Pass && (flawed || is_one_of_several_shards(result)) ? Status::Partial
                                                                                                      : verdict(result);
  return fmt::format(R"html(<section class="card certificate {}" id="verdict">
<div class="headline"><div><p class="eyebrow">Tested against the FIDE Laws of Chess (2023)</p>
<h1>{}</h1><p>{}.</p></div><strong class="seal">{}</strong></div>
<div class="particulars">{}{}</div>
</section>
)html",
                     name(tone), escaped(engine_name(result)), escaped(capitalised(verdict_remark(result))),
                     name(verdict(result)), fact_list(engine), fact_list(run_facts(result)));
}

std::string areas_html(const Result& result) {
  constexpr std::array subjects{"Which moves are legal",        "The position after a move",
                                "Check, mate and stalemate",    "Claimed and automatic draws",
                                "Reading and writing notation", "Chess960 castling"};
  static_assert(subjects.size() == areas.size());
  std::string items;
  for (const Area area : areas) {
    const Status outcome = status(result, area);
    items += fmt::format("<li class=\"card {}\">{}<strong>{}</strong><p>{}</p><p class=\"soft\">{}</p></li>\n",
                         name(outcome), pill(outcome, name(outcome)), capitalised(std::string(name(area))),
                         subjects.at(static_cast<std::size_t>(area)), escaped(capitalised(area_remark(result, area))));
  }
  return fmt::format("<ul class=\"areas\" aria-label=\"Areas\">\n{}</ul>\n", items);
}

std::string folded_lines(std::string_view title, const std::vector<std::string>& lines) {
  if (lines.empty()) return {};
  return fmt::format("<details><summary>{}</summary><pre>{}\n</pre></details>\n", title,
                     join_each(lines, "\n", escaped));
}

Marks marks_of(const Finding& finding) {
  Marks marks{.attacks = finding.attacks};
  if (const std::vector<Step>& steps = finding.test_case.steps;
      !steps.empty() && steps.back().request == Request::Touch)
    marks.touched = steps.back().touched();
  // There the move is an attack, which need not be a move at all.
  if (finding.test_case.holds(Request::Attackers)) return marks;
  if (const std::optional<Game> game = game_after(finding.test_case); finding.move && game)
    (is_legal(game->position(), *finding.move) ? marks.at_issue : marks.illegal).push_back(*finding.move);
  return marks;
}

std::string finding_html(const Result& result, std::size_t place) {
  const Finding& finding = result.findings[place];
  const std::string board = diagram(finding.test_case, marks_of(finding));
  std::string records = folded_lines("Lines sent to the engine", finding.transcript) +
                        folded_lines("End of the engine's log", log_tail(finding));
  if (finding.control)
    records += fmt::format("<div class=\"control\">{}<div>{}{}</div></div>\n", diagram(finding.control->test_case, {}),
                           fact_list(control_facts(*finding.control)),
                           folded_lines("Lines sent for the control", finding.control->transcript));
  if (!finding.command.empty())
    records += fmt::format(
        "<div class=\"repeat\"><p class=\"eyebrow\">To repeat it</p><button type=\"button\" hidden>Copy the "
        "command</button>"
        "<output aria-live=\"polite\"></output><pre class=\"command\">{}</pre></div>\n",
        escaped(finding.command));
  return fmt::format(R"html(<article class="card finding{}" id="finding:{}">
{}<div>{} <a href="#article:{}">{}</a>
<h3>{}</h3><p>{}</p>
{}{}</div></article>
)html",
                     board.empty() ? "" : " shown", place + 1, board,
                     pill(fails_run(result, finding) ? Status::Fail : Status::Partial, finding_label(finding)),
                     escaped(finding.article), escaped(cited(finding.article)), escaped(finding.id),
                     escaped(finding.explanation), fact_list(finding_facts(finding)), records);
}

std::string findings_html(const Result& result) {
  if (result.findings.empty()) return {};
  std::string html = "<h2 id=\"findings\">Findings</h2>\n";
  for (const bool failing : {true, false})
    for (std::size_t place = 0; place < result.findings.size(); ++place)
      if (fails_run(result, result.findings[place]) == failing) html += finding_html(result, place);
  return html;
}

std::string article_row(const Result& result, const ArticleOutcome& outcome) {
  std::vector<std::string> evidence;
  evidence.reserve(outcome.findings.size() + 3);
  for (const std::size_t place : outcome.findings)
    evidence.push_back(fmt::format(R"(<a href="#finding:{}">{}</a>)", place + 1, escaped(result.findings[place].id)));
  if (!outcome.untestable.empty()) evidence.push_back(escaped(outcome.untestable));
  if (outcome.answers > 0) evidence.push_back(counted(outcome.answers, "answer"));
  if (const auto wrong = result.wrong_answers.find(outcome.article); wrong != result.wrong_answers.end())
    evidence.push_back(counted(wrong->second, "wrong answer"));
  if (!outcome.scenarios.empty()) evidence.push_back("scenarios: " + scenarios_remark(outcome.scenarios));
  return fmt::format(
      "<tr id=\"article:{0}\"><th scope=\"row\">{0}</th><td>{1}</td><td class=\"wide\">{2}</td><td "
      "class=\"soft\">{3}</td></tr>\n",
      escaped(outcome.article), pill(outcome.status, outcome.status_name()), escaped(outcome.summary),
      join(evidence, "<br>"));
}

// It starts folded if none of it was tested.
std::string chapter_html(const Result& result, std::span<const ArticleOutcome> outcomes) {
  std::string totals;
  for (const std::string_view wanted : {"fail", "pass", "partial", "untested", "untestable"})
    if (const auto count = std::ranges::count(outcomes, wanted, &ArticleOutcome::status_name); count > 0)
      totals += ' ' + pill(std::ranges::find(outcomes, wanted, &ArticleOutcome::status_name)->status,
                           fmt::format("{} {}", count, wanted));
  const std::string rows = join_each(outcomes, "", [&](const auto& outcome) { return article_row(result, outcome); });
  const bool tested =
      std::ranges::any_of(outcomes, [](const ArticleOutcome& row) { return row.status != Status::Untested; });
  return fmt::format("<details class=\"card chapter\"{}><summary>{}{}</summary>\n{}</details>\n", tested ? " open" : "",
                     escaped(outcomes.front().chapter), totals,
                     table("clauses", {"Clause", "Result", "Rule", "Evidence"}, rows));
}

std::string articles_html(const Result& result) {
  std::string html =
      "<h2 id=\"articles\">Article by article</h2>\n<p class=\"soft\">A clause is untested if no answer of this run "
      "was about it. It is partial if some of it could not be asked or was left out, or if a fault elsewhere spoilt an "
      "answer. No program can be tested on an untestable clause.</p>\n";
  const std::vector<ArticleOutcome> outcomes = by_article(result);
  for (const auto chapter : runs_of(outcomes, &ArticleOutcome::chapter)) html += chapter_html(result, chapter);
  return html;
}

std::string families_html(const Result& result) {
  if (result.families.empty()) return {};
  const std::string done =
      is_one_of_several_shards(result) ? pill(Status::Partial, "one shard") : pill(Status::Pass, "complete");
  std::string rows;
  for (const FamilyRun& family : result.families)
    rows += fmt::format("<tr><th scope=\"row\">{}</th><td>{}</td><td class=\"wide\">{}</td><td>{}</td></tr>\n",
                        escaped(family.name), family.complete ? done : pill(Status::Partial, "unfinished"),
                        escaped(family.description), counted(family.positions, "position"));
  return fmt::format("<h2>Exhaustive families</h2>\n<div class=\"card\">{}</div>\n",
                     table("families", {"Family", "Run", "Holds", "Tested"}, rows));
}

std::string coverage_row(const CoverageRow& row) {
  std::string cells;
  std::uint64_t reached = 0;
  std::uint64_t times = 0;
  for (const auto& [cell, count] : row.cells) {
    reached += count > 0 ? 1 : 0;
    times += count;
    cells += "<li>" + pill(count > 0 ? Status::Pass : Status::Untested, cell + ": " + with_commas(count)) + "</li>";
  }
  return fmt::format(
      R"(<tr><th scope="row">{0}</th><td>{1}</td><td><details><summary><meter value="{2}" max="{3}" aria-hidden="true">)"
      "</meter>{2} of {3}</summary><ul class=\"cells\">{4}</ul></details></td></tr>\n",
      escaped(row.situation), counted(times, "time"), reached, row.cells.size(), cells);
}

std::string coverage_html(const std::vector<CoverageRow>& coverage) {
  if (coverage.empty()) return {};
  return fmt::format(
      "<h2 id=\"coverage\">Coverage</h2>\n<p class=\"soft\">How often the cases reached each rule situation. A cell is "
      "one form of it, by colour, file or piece.</p>\n<div class=\"card\">{}</div>\n",
      table("coverage", {"Situation", "Reached", "Cells"}, join_each(coverage, "", coverage_row)));
}

}  // namespace

std::string to_html(const Result& result) {
  return to_document(
      {.kind = "report",
       .title = fmt::format("{}: {} (FIDE Laws of Chess)", engine_name(result), name(verdict(result))),
       .assets = {"report.css", "copy.js"},
       .navigation = fmt::format(R"({}<a href="#articles">Articles</a>{})",
                                 result.findings.empty() ? "" : R"(<a href="#findings">Findings</a>)",
                                 result.coverage.empty() ? "" : R"(<a href="#coverage">Coverage</a>)"),
       .main = certificate_html(result) + areas_html(result) + findings_html(result) + articles_html(result) +
               families_html(result) + coverage_html(result.coverage),
       .footer = fmt::format("Written by arbiter {}, which is not affiliated with FIDE. The rules are paraphrased. "
                             "What is untested has neither passed nor failed.",
                             escaped(result.version))});
}

}  // namespace arbiter
