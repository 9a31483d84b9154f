// The fuzz targets without libFuzzer: on their samples, and on seeded mutations of them.
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <iterator>
#include <random>
#include <set>

#include "support/text.hpp"
#include "tests/fuzz/targets.hpp"

namespace arbiter::fuzz {
namespace {

constexpr int mutations_of_each_sample = 100;

std::set<std::string> samples_of(const Target& target) {
  std::set<std::string> samples;
  const auto folder = std::filesystem::path(ARBITER_SOURCE_DIR "/tests/fuzz/samples") / target.name;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    std::ifstream file(entry.path(), std::ios::binary);
    samples.emplace(std::istreambuf_iterator<char>(file), std::istreambuf_iterator<char>());
  }
  return samples;
}

std::string mutated(std::string bytes, std::mt19937& random) {
  for (auto edits = 1 + random() % 3; edits > 0 && !bytes.empty(); --edits) {
    const std::size_t place = random() % bytes.size();
    const std::size_t length = 1 + random() % 8;
    const std::string piece = bytes.substr(random() % bytes.size(), length);
    switch (random() % 4) {
      case 0: bytes[place] = static_cast<char>(random()); break;
      case 1: bytes[place] = piece.front(); break;
      case 2: bytes.erase(place, length); break;
      default: bytes.insert(place, piece);
    }
  }
  return bytes;
}

class FuzzTarget : public testing::TestWithParam<std::size_t> {};

TEST_P(FuzzTarget, KeepsItsPromises) {
  const Target& target = targets.at(GetParam());
  const std::set<std::string> samples = samples_of(target);
  ASSERT_FALSE(samples.empty());
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): the same inputs on every run.
  for (const std::string& sample : samples) {
    for (int i = 0; i <= mutations_of_each_sample; ++i) {
      const std::string input = i == 0 ? sample : mutated(sample, random);
      ASSERT_NO_THROW(target.run(input)) << printable(input);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Each, FuzzTarget, testing::Range<std::size_t>(0, targets.size()),
                         [](const auto& each) { return std::string(targets.at(each.param).name); });

}  // namespace
}  // namespace arbiter::fuzz
