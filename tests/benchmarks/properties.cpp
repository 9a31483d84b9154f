// How many faults of the zoo the public properties catch. docs/detection.md has the method and the figures.
//
//   property_benchmark built-in [COUNT [SEED]]   those of ARBITER_GTEST, with 10,000 tests each
//   property_benchmark header [COUNT [SEED]]     agrees_with_oracle and check_commands, with 1,000 games
#include <arbiter/checks.hpp>
#include <cstdlib>
#include <iostream>

#include "support/text.hpp"
#include "tests/properties/support.hpp"
#include "tests/zoo/zoo.hpp"

namespace arbiter {
namespace {

// A lower count runs the first tests of a higher one, so trying it first only saves time.
bool fails_a_built_in_property(const EngineFactory& engine, int count, std::uint64_t seed) {
  for (const int tests : {count / 1000, count / 100, count / 10, count}) {
    setenv("RC_PARAMS", ("noshrink=1 max_success=" + std::to_string(tests)).c_str(), 1);
    for (const std::string& name : check_names())
      if (name.starts_with("property/") && run_property(name, engine, seed).failed) return true;
  }
  return false;
}

bool fails_a_property_of_the_header(const EngineFactory& engine, int count, std::uint64_t seed) {
  const auto fails = [&](int tests, const auto& property) {
    return outcome_of(property, {.seed = seed, .maxSuccess = tests, .disableShrinking = true})
        .starts_with("Falsifiable");
  };
  return fails(count, [&](const Game& game) { RC_ASSERT(agrees_with_oracle(*engine(), game)); }) ||
         fails(count / 4, [&] { RC_ASSERT(agrees_with_oracle(*engine(), *gen::game("chess960"))); }) ||
         fails(count / 20, [&] { check_commands(*engine()); });
}

int run_property_benchmark(const std::vector<std::string>& arguments) {
  const auto number = [&](std::size_t i) { return i < arguments.size() ? parse_count(arguments[i]) : std::nullopt; };
  const bool is_built_in = !arguments.empty() && arguments.front() == "built-in";
  if (!is_built_in && (arguments.empty() || arguments.front() != "header")) {
    std::cerr << "usage: property_benchmark built-in|header [COUNT [SEED]]\n";
    return 2;
  }
  const auto count = static_cast<int>(number(1).value_or(is_built_in ? 10'000 : 1'000));
  const std::uint64_t seed = number(2).value_or(1);
  std::size_t caught = 0;
  for (const zoo::Fault& fault : zoo::faults()) {
    const EngineFactory engine = [&] { return zoo::make_engine({.faults = {fault.name}}); };
    if ((is_built_in ? fails_a_built_in_property : fails_a_property_of_the_header)(engine, count, seed))
      ++caught;
    else
      std::cout << "missed: " << fault.name << '\n' << std::flush;
  }
  std::cout << caught << " of " << zoo::faults().size() << " caught\n";
  return 0;
}

}  // namespace
}  // namespace arbiter

int main(int argc, char** argv) {
  try {
    return arbiter::run_property_benchmark({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
