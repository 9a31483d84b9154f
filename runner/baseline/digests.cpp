#include "runner/baseline/digests.hpp"

#include "model/case_text.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

std::string digest_of(const std::string& text) { return sha256_of_text(text).substr(0, 8); }

std::string chained(const std::string& checksum, const Case& test_case) {
  return digest_of(checksum + join(to_lines(test_case), ";"));
}

}  // namespace

std::string BaselineCases::name_of(CaseId id) const {
  if (is_generated(id.kind)) return std::to_string(id.index);
  return plan_.scenarios[id.index / slots_per_scenario]->id + " " + std::to_string(id.index % slots_per_scenario);
}

std::string BaselineCases::checksum_of_scenario(std::size_t index) const {
  std::string checksum = digest_of(plan_.scenarios[index]->id);
  for (std::uint64_t slot = 0; slot < slots_per_scenario; ++slot)
    checksum = chained(checksum, at({SourceKind::Scenarios, 0, index * slots_per_scenario + slot}));
  return checksum;
}

std::string BaselineCases::checksum_of_first(std::uint64_t cases, SourceKind kind) const {
  std::string checksum = digest_of("");
  for (std::uint64_t index = 0; index < cases; ++index) checksum = chained(checksum, at({kind, 0, index}));
  return checksum;
}

std::vector<std::string> step_keys(const Case& test_case) {
  std::vector<std::string> keys;
  keys.reserve(test_case.steps.size());
  std::string game;
  for (const Step& step : test_case.steps) {
    keys.push_back((starts_game(step.request) ? "" : game + " ") + to_line(step));
    if (!is_question(step.request)) game = digest_of(keys.back());
  }
  return keys;
}

std::string digest_of_answer(const std::string& case_name, const std::string& step_key, const Mismatch& mismatch) {
  const std::string_view field = mismatch.is(MismatchType::FenField) ? name(mismatch.state_field()) : "";
  return digest_of(case_name + " " + step_key + " " + std::string(field));
}

std::string digest_of_case(const std::string& case_name) { return digest_of(case_name); }

}  // namespace arbiter
