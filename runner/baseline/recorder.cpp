#include "runner/baseline/recorder.hpp"

#include <algorithm>

namespace arbiter {
namespace {

// Keeps the file to some 50 kB beyond what the scenarios give.
constexpr std::size_t most_generated_digests = 5'000;

std::vector<std::string> digests_of(const std::string& name, const Case& test_case,
                                    const std::vector<Mismatch>& mismatches) {
  const auto ends_the_game = [](const Mismatch& mismatch) {
    return mismatch.is(MismatchType::EngineFailure) || !is_question(mismatch.request);
  };
  if (std::ranges::any_of(mismatches, ends_the_game)) return {digest_of_case(name)};
  const std::vector<std::string> keys = step_keys(test_case);
  std::vector<std::string> digests;
  digests.reserve(mismatches.size());
  for (const Mismatch& mismatch : mismatches) digests.push_back(digest_of_answer(name, keys[mismatch.step], mismatch));
  return digests;
}

}  // namespace

BaselineRecorder::BaselineRecorder(const Plan& plan, const std::vector<CaseSource>& sources,
                                   const Capabilities& capabilities)
    : plan_(plan),
      cases_(plan, sources, capabilities),
      capabilities_(capabilities),
      limit_{{SourceKind::Scenarios, UINT64_MAX}, {SourceKind::Generators, most_baseline_cases}} {}

void BaselineRecorder::record(CaseId id, const Case& test_case, const std::vector<Mismatch>& mismatches,
                              bool is_usual) {
  if (!plan_.records_baseline || (mismatches.empty() && is_usual)) return;
  const std::scoped_lock lock(mutex_);
  const auto limit = limit_.find(id.kind);
  if (limit == limit_.end() || id.index >= limit->second) return;
  if (!is_usual) {
    limit->second = id.index;
    return;
  }
  const std::size_t added = (digests_[id] = digests_of(cases_.name_of(id), test_case, mismatches)).size();
  if (id.kind != SourceKind::Generators) return;
  generated_digests_ += added;
  while (generated_digests_ > most_generated_digests / plan_.shard.value_or(Shard()).count) {
    const auto last = digests_.extract(std::prev(digests_.end()));
    generated_digests_ -= last.mapped().size();
    limit->second = std::min(limit->second, last.key().index);
  }
}

Baseline BaselineRecorder::baseline(const std::function<bool(std::size_t scenario)>& was_run) const {
  Baseline baseline{.seed = plan_.seed, .cases = std::min(generated_, limit_.at(SourceKind::Generators))};
  baseline.checksum = cases_.checksum_of_first(baseline.cases, SourceKind::Generators);
  for (const RequestInfo& row : request_table)
    if (capabilities_.has(row.request)) baseline.capabilities.emplace_back(row.name);
  std::ranges::copy(names_of_flags(capabilities_), std::back_inserter(baseline.capabilities));

  const Shard shard = plan_.shard.value_or(Shard());
  const std::size_t end =
      std::min<std::uint64_t>(plan_.scenarios.size(), limit_.at(SourceKind::Scenarios) / slots_per_scenario);
  for (std::size_t i = shard.index - 1; i < end; i += shard.count)
    if (was_run(i) && plan_.selection.includes(*plan_.scenarios[i]))
      baseline.scenarios.insert(cases_.checksum_of_scenario(i));
  for (const auto& [id, digests] : digests_) baseline.wrong_answers.insert(digests.begin(), digests.end());
  return baseline;
}

}  // namespace arbiter
