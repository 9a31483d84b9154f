// Public perft suites, games and labelled positions, which are not ours to ship.
#pragma once

#include <gtest/gtest.h>

#include <filesystem>

// scripts/count-tests knows this reason, and allows it even in CI. A folder that lacks a file makes the test fail.
#define SKIP_WITHOUT_PUBLIC_DATA() \
  if (!std::filesystem::exists(ARBITER_TEST_DATA)) GTEST_SKIP() << "no public test data in " ARBITER_TEST_DATA
