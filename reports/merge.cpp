#include "reports/merge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "reports/wording.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

// What the shards of one run have in common. The engine's path is left out, since machines may differ in it.
std::vector<Fact> run_identity(const Result& result) {
  return {{"number of shards", std::to_string(result.shard->count)},
          {"version of arbiter", result.version},
          {"engine", result.engine.name},
          {"engine's checksum", result.engine.sha256},
          {"protocol", result.engine.protocol},
          {"engine's capabilities", join(result.engine.capabilities, " ")},
          {"seed", std::to_string(result.seed)},
          {"--strict", result.strict ? "on" : "off"},
          {"conventions", join(result.conventions, " ")},
          {"options", result.selection}};
}

void check_same_run(const NamedResult& first, const NamedResult& other) {
  const std::vector<Fact> wanted = run_identity(first.result);
  const std::vector<Fact> found = run_identity(other.result);
  for (std::size_t i = 0; i < wanted.size(); ++i)
    if (wanted[i].text != found[i].text)
      throw BadInput(printable(fmt::format("{} and {} are not shards of one run: they differ in {} ('{}' and '{}')",
                                           first.file, other.file, wanted[i].label, wanted[i].text, found[i].text)));
}

// The reports are in the order of their shards.
void check_each_shard_once(const std::vector<NamedResult>& reports) {
  const std::uint64_t count = reports.front().result.shard->count;
  std::vector<std::string> missing;
  std::uint64_t previous = 0;
  const auto note_gap_up_to = [&](std::uint64_t last) {
    if (last == previous + 1) missing.push_back(std::to_string(last));
    if (last > previous + 1) missing.push_back(fmt::format("{} to {}", previous + 1, last));
  };
  for (std::size_t i = 0; i < reports.size(); ++i) {
    const std::uint64_t index = reports[i].result.shard->index;
    if (index == previous)
      throw BadInput(printable(
          fmt::format("shard {}/{} is repeated: {} and {}", index, count, reports[i - 1].file, reports[i].file)));
    note_gap_up_to(index - 1);
    previous = index;
  }
  note_gap_up_to(count);
  if (!missing.empty())
    throw BadInput(
        fmt::format("missing shard{} {} of {}", count - reports.size() == 1 ? "" : "s", join(missing, ", "), count));
}

void add_counts(std::map<std::string, std::uint64_t>& total, const std::map<std::string, std::uint64_t>& part) {
  for (const auto& [key, count] : part) total[key] += count;
}

void add_missing(std::vector<std::string>& all, const std::vector<std::string>& part) {
  for (const std::string& word : part)
    if (std::ranges::find(all, word) == all.end()) all.push_back(word);
}

// Adds the rows that are new, and combines the others with the row of the same name.
template <typename Row, typename Combine>
void add_rows(std::vector<Row>& total, const std::vector<Row>& part, std::string Row::* key, Combine combine) {
  for (const Row& row : part) {
    const auto same = std::ranges::find(total, row.*key, key);
    if (same == total.end())
      total.push_back(row);
    else
      combine(*same, row);
  }
}

// The engine has the request, but kept failing at it.
bool gave_up_a_request(const Result& result, const AreaRecord& record) {
  return std::ranges::find_first_of(record.untested, result.engine.capabilities) != record.untested.end();
}

// Together, the shards cover as many generated cases as the one that covers the fewest.
void add_baseline(Baseline& total, const Baseline& part) {
  if (part.cases < total.cases) std::tie(total.cases, total.checksum) = std::tie(part.cases, part.checksum);
  total.scenarios.insert(part.scenarios.begin(), part.scenarios.end());
  total.wrong_answers.insert(part.wrong_answers.begin(), part.wrong_answers.end());
}

void add_shard(Result& total, const Result& part) {
  total.cases += part.cases;
  total.positions += part.positions;
  total.unreachable_taken += part.unreachable_taken;
  total.unreachable_refused += part.unreachable_refused;
  total.searches += part.searches;
  if (total.search_facts.empty()) total.search_facts = part.search_facts;
  total.seconds = std::max(total.seconds, part.seconds);
  total.unobserved += part.unobserved;
  total.out_of_time = total.out_of_time || part.out_of_time;
  if (total.cut_short.empty()) total.cut_short = part.cut_short;
  for (const auto& [area, record] : part.areas) {
    AreaRecord& sum = total.areas[area];
    sum.answers += record.answers;
    // One shard may be too small to meet every request. But if it gave one up, its share is untested.
    sum.partly_observed = (sum.partly_observed && record.partly_observed) || gave_up_a_request(total, sum) ||
                          gave_up_a_request(part, record);
    add_missing(sum.untested, record.untested);
  }
  add_counts(total.articles, part.articles);
  add_counts(total.wrong_answers, part.wrong_answers);
  add_counts(total.dropped, part.dropped);
  total.articles_in_part.insert(part.articles_in_part.begin(), part.articles_in_part.end());
  if (!part.baseline) total.baseline.reset();
  if (total.baseline) add_baseline(*total.baseline, *part.baseline);
  add_missing(total.required, part.required);
  add_missing(total.stale_known, part.stale_known);
  add_rows(total.coverage, part.coverage, &CoverageRow::situation,
           [](CoverageRow& sum, const CoverageRow& row) { add_counts(sum.cells, row.cells); });
  add_rows(total.families, part.families, &FamilyRun::name, [](FamilyRun& sum, const FamilyRun& family) {
    sum.positions += family.positions;
    sum.complete = sum.complete && family.complete;
  });
  std::ranges::copy(part.scenarios, std::back_inserter(total.scenarios));
  std::ranges::copy(part.raw_findings, std::back_inserter(total.raw_findings));
}

}  // namespace

Result merge_reports(std::vector<NamedResult> reports) {
  if (reports.empty()) throw BadInput("there is no report to merge");
  for (const NamedResult& report : reports)
    if (report.result.cut_short == unfinished_run)
      throw BadInput(printable(report.file) + ": " + report.result.cut_short);
  if (reports.size() == 1 && !reports.front().result.shard) return std::move(reports.front().result);
  for (const NamedResult& report : reports)
    if (!report.result.shard)
      throw BadInput(printable(report.file) + " is the report of a whole run, not of a shard: give it alone");
  for (const NamedResult& report : reports) check_same_run(reports.front(), report);
  std::ranges::stable_sort(reports, {}, [](const NamedResult& report) { return report.result.shard->index; });
  check_each_shard_once(reports);

  Result total = reports.front().result;
  for (std::size_t i = 1; i < reports.size(); ++i) add_shard(total, reports[i].result);
  // A shard that stopped before it came to a family leaves its share of the proof undone.
  for (FamilyRun& family : total.families)
    for (const NamedResult& report : reports)
      if (std::ranges::count(report.result.families, family.name, &FamilyRun::name) == 0) family.complete = false;
  total.shard.reset();
  total.findings = deduplicate(total.raw_findings);
  if (total.findings.empty()) total.baseline.reset();
  return total;
}

}  // namespace arbiter
