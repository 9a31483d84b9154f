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

std::vector<KnownFinding> known_findings(const YamlNode& root) {
  root.require_format();
  root.allow_keys({"format", "findings"});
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
  return findings;
}

}  // namespace

std::vector<KnownFinding> parse_known(std::string_view text, const std::string& file_name) {
  return known_findings(parse_yaml(text, file_name));
}

std::vector<KnownFinding> read_known(const std::filesystem::path& path) { return known_findings(read_yaml_file(path)); }

std::vector<KnownFinding> findings_to_accept(const Result& result) {
  std::vector<KnownFinding> accepted;
  for (const Finding& finding : result.findings)
    if (finding.known || fails_run(result, finding))
      accepted.push_back({finding.id, finding.article, finding.explanation, finding.test_case});
  return accepted;
}

std::string to_known_file(std::vector<KnownFinding> findings) {
  std::ranges::stable_sort(findings, {}, &KnownFinding::id);
  findings.erase(std::ranges::unique(findings, {}, &KnownFinding::id).begin(), findings.end());

  YAML::Emitter out;
  out << YAML::Comment("Findings that `arbiter certify --known` accepts. Remove an entry once its fault is fixed.");
  out << YAML::BeginMap << "format" << 1 << "findings" << (findings.empty() ? YAML::Flow : YAML::Block)
      << YAML::BeginSeq;
  for (const KnownFinding& finding : findings) {
    if (&finding != &findings.front()) out << YAML::Newline;
    out << YAML::BeginMap << "id" << YamlString{finding.id} << "article" << YamlString{finding.article};
    out << "explanation" << YamlString{printable(finding.explanation)} << "case" << YAML::BeginSeq;
    for (const std::string& line : to_lines(finding.test_case)) out << YamlString{line};
    out << YAML::EndSeq << YAML::EndMap;
  }
  out << YAML::EndSeq << YAML::EndMap << YAML::Newline;
  return out.c_str();
}

}  // namespace arbiter
