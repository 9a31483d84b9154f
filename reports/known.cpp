#include "reports/known.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "model/case_text.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "support/yaml.hpp"
#include "support/yaml_writer.hpp"

namespace arbiter {
namespace {

Case known_case(const YamlNode& node) {
  const std::vector<std::string> lines = node.texts();
  if (lines.empty()) node.fail("the case has no steps");
  try {
    return parse_case(lines);
  } catch (const BadInput& error) {
    node.fail(error.what());
  }
}

std::string optional_text(const YamlNode& entry, std::string_view key) {
  const YamlNode* node = entry.optional(key);
  return node == nullptr || node->is_empty() ? std::string() : node->text();
}

std::set<std::string> read_digests(const YamlNode& node) {
  std::set<std::string> digests;
  for (const YamlNode& line : node.items()) {
    for (const std::string& word : split_words(line.text())) {
      if (word.size() != 8 || word.find_first_not_of("0123456789abcdef") != std::string::npos)
        line.fail("'" + printable(word, 20) + "' is not a digest of eight hexadecimal digits");
      digests.insert(word);
    }
  }
  return digests;
}

Baseline read_baseline(const YamlNode& node) {
  node.allow_keys({"seed", "cases", "checksum", "capabilities", "scenarios", "wrong_answers"});
  return {node.required("seed").count(),
          node.required("cases").count(0, most_baseline_cases),
          node.required("checksum").text(),
          split_words(node.required("capabilities").text()),
          read_digests(node.required("scenarios")),
          read_digests(node.required("wrong_answers"))};
}

// Each first digit starts a line, so that a few new digests change only a few lines.
void write_digests(YAML::Emitter& out, const char* key, const std::set<std::string>& digests) {
  constexpr std::size_t digests_per_line = 12;
  std::vector<std::vector<std::string>> lines;
  for (const std::string& digest : digests) {
    if (lines.empty() || lines.back().size() == digests_per_line || lines.back().front()[0] != digest[0])
      lines.emplace_back();
    lines.back().push_back(digest);
  }
  out << key << (lines.empty() ? YAML::Flow : YAML::Block) << YAML::BeginSeq;
  for (const std::vector<std::string>& line : lines) out << YamlString{join(line, " ")};
  out << YAML::EndSeq;
}

void write_baseline(YAML::Emitter& out, const Baseline& baseline) {
  out << YAML::Newline << YAML::Newline
      << YAML::Comment(
             "Which answers were wrong. Any other wrong answer in these cases fails the run. Do not edit this.");
  out << "baseline" << YAML::BeginMap << "seed" << baseline.seed << "cases" << baseline.cases;
  out << "checksum" << YamlString{baseline.checksum} << "capabilities" << YamlString{join(baseline.capabilities, " ")};
  write_digests(out, "scenarios", baseline.scenarios);
  write_digests(out, "wrong_answers", baseline.wrong_answers);
  out << YAML::EndMap;
}

KnownFindings known_findings(const YamlNode& root) {
  const bool has_baseline = root.require_format(2) == 2;
  root.allow_keys(has_baseline ? std::vector<std::string_view>{"format", "findings", "baseline"}
                               : std::vector<std::string_view>{"format", "findings"});
  std::vector<KnownFinding> findings;
  std::map<std::string, int> line_of_id;
  for (const YamlNode& entry : root.required("findings").items()) {
    entry.allow_keys({"id", "article", "explanation", "case"});
    const YamlNode& id = entry.required("id");
    if (const auto [first, is_new] = line_of_id.emplace(id.text(), id.line()); !is_new)
      id.fail(fmt::format("the id '{}' is already on line {}", printable(id.text()), first->second));
    findings.push_back({id.text(), optional_text(entry, "article"), optional_text(entry, "explanation"),
                        known_case(entry.required("case"))});
  }
  return {findings, has_baseline ? std::optional(read_baseline(root.required("baseline"))) : std::nullopt};
}

}  // namespace

KnownFindings parse_known(std::string_view text, const std::string& file_name) {
  return known_findings(parse_yaml(text, file_name));
}

KnownFindings read_known(const std::filesystem::path& path) { return known_findings(read_yaml_file(path)); }

std::vector<KnownFinding> findings_to_accept(const Result& result) {
  std::vector<KnownFinding> accepted;
  for (const Finding& finding : result.findings)
    if (finding.known || fails_run(result, finding))
      accepted.push_back({finding.id, finding.article, finding.explanation, finding.test_case});
  return accepted;
}

std::string to_known_file(KnownFindings known) {
  std::vector<KnownFinding>& findings = known.entries;
  std::ranges::stable_sort(findings, {}, &KnownFinding::id);
  findings.erase(std::ranges::unique(findings, {}, &KnownFinding::id).begin(), findings.end());

  YAML::Emitter out;
  out << YAML::Comment("Findings that `arbiter certify --known` accepts. Remove an entry once its fault is fixed.");
  out << YAML::BeginMap << "format" << (known.baseline ? 2 : 1) << "findings"
      << (findings.empty() ? YAML::Flow : YAML::Block) << YAML::BeginSeq;
  for (const KnownFinding& finding : findings) {
    if (&finding != &findings.front()) out << YAML::Newline;
    out << YAML::BeginMap << "id" << YamlString{finding.id} << "article" << YamlString{finding.article};
    out << "explanation" << YamlString{printable(finding.explanation)} << "case" << YAML::BeginSeq;
    for (const std::string& line : to_lines(finding.test_case)) out << YamlString{line};
    out << YAML::EndSeq << YAML::EndMap;
  }
  out << YAML::EndSeq;
  if (known.baseline) write_baseline(out, *known.baseline);
  out << YAML::EndMap << YAML::Newline;
  return out.c_str();
}

std::string accept_afterwards(Result& result, const KnownFindings& known) {
  const auto cases_of = [](const Baseline& one) { return std::tie(one.seed, one.cases, one.checksum, one.scenarios); };
  const bool are_comparable =
      known.baseline && result.baseline && cases_of(*known.baseline) == cases_of(*result.baseline);
  if (are_comparable && !std::ranges::includes(known.baseline->wrong_answers, result.baseline->wrong_answers))
    return "some answers are wrong that were right when the known findings were written, so none is accepted. To see "
           "which, give --known to `certify`.";

  for (Finding& raw : result.raw_findings)
    raw.known = raw.known || (!raw.is_regression && is_listed(known.entries, raw));
  // The report of a whole run has no raw findings. There `also` holds effects, which must not excuse their cause.
  for (Finding& finding : result.findings)
    if (!finding.is_regression && std::ranges::count(known.entries, finding.id, &KnownFinding::id) > 0)
      finding.known = true;
  if (!result.raw_findings.empty()) result.findings = deduplicate(result.raw_findings);
  if (are_comparable || result.findings.empty()) return {};
  return "the run was not given the known findings, so any fault with a listed id is accepted. Give --known to "
         "`certify` as well.";
}

std::string advice_on_format(const KnownFindings& known) {
  if (known.baseline || known.entries.empty()) return {};
  return "this file has format 1, which accepts any fault with a listed id. To accept only the wrong answers of today, "
         "give it to both --known and --write-known.";
}

}  // namespace arbiter
