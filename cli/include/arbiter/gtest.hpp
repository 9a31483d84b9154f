// A GoogleTest test for each scenario and each property, on an engine in your own process.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <arbiter/checks.hpp>
#include <cctype>
#include <memory>
#include <string>

namespace arbiter::detail {

inline std::string gtest_name(const ::testing::TestParamInfo<std::string>& check) {
  std::string name;
  for (const char c : check.param)
    name += c == '/' ? "__" : std::isalnum(static_cast<unsigned char>(c)) != 0 ? std::string(1, c) : "_";
  return name;
}

// What the engine cannot be asked is skipped, and so never passes. --gtest_random_seed=N chooses other cases.
inline void run_gtest(const std::string& name, const EngineFactory& engine) {
  const CheckResult result = run_check(name, engine, std::max(::testing::GTEST_FLAG(random_seed), 1));
  if (result.failed) FAIL() << result.report;
  if (!result.tested) GTEST_SKIP() << result.report;
}

}  // namespace arbiter::detail

// For a class derived from arbiter::Engine. Use the second form to test several engines in one program.
#define ARBITER_GTEST(EngineType) ARBITER_GTEST_NAMED(Laws, EngineType)
#define ARBITER_GTEST_NAMED(Suite, EngineType)                                               \
  using Suite = ::testing::TestWithParam<std::string>;                                       \
  TEST_P(Suite, Hold) {                                                                      \
    ::arbiter::detail::run_gtest(GetParam(), [] { return std::make_unique<EngineType>(); }); \
  }                                                                                          \
  INSTANTIATE_TEST_SUITE_P(Arbiter, Suite, ::testing::ValuesIn(::arbiter::check_names()),    \
                           ::arbiter::detail::gtest_name);
