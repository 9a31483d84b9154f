// Which case of a run is meant. Cases run in the order of their ids.
#pragma once

#include <compare>
#include <cstdint>

namespace arbiter {

// `Baseline` is the generated cases that a known-findings file covers, where the run has another seed.
enum class SourceKind : std::uint8_t {
  Known,
  Given,
  Scenarios,
  Games,
  Families,
  Generators,
  Baseline,
  Searches,
  Unreachable
};

constexpr bool is_generated(SourceKind kind) { return kind >= SourceKind::Generators && kind <= SourceKind::Searches; }

struct CaseId {
  SourceKind kind = SourceKind::Known;
  std::uint64_t part = 0;  // Which file of games, or which family.
  std::uint64_t index = 0;

  auto operator<=>(const CaseId&) const = default;
};

}  // namespace arbiter
