// The RapidCheck generators, and the one seeded stream in which they take turns.
#pragma once

#include <rapidcheck.h>

#include <cstdint>
#include <string_view>
#include <vector>

#include "model/case.hpp"

namespace arbiter {

struct CaseGenerator {
  std::string_view name;
  int share;  // Its turns in each round of the stream.
  rc::Gen<Case> generator;
  std::vector<Request> target_requests{};  // An engine that has none of these is not tested on the generator's subject.
};

// The most revealing first.
const std::vector<CaseGenerator>& case_generators();

// The stream begins with this many cases in which each generator has its share.
inline constexpr std::uint64_t cases_of_every_kind = 24'000;
const CaseGenerator& generator_of_case(std::uint64_t index);

// Depends on its arguments alone.
Case draw_case(const CaseGenerator& from, std::uint64_t seed, std::uint64_t index);

SourcedCase case_of_stream(std::uint64_t seed, std::uint64_t index);

// In its place, for an engine that cannot be given a position.
SourcedCase case_from_the_start(std::uint64_t seed, std::uint64_t index);

// How RapidCheck prints a counterexample.
void showValue(const Case& test_case, std::ostream& out);

}  // namespace arbiter
