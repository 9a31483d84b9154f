#include "cli/properties/built_in.hpp"

#include <fmt/format.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <arbiter/rapidcheck.hpp>
#include <cstdlib>
#include <map>
#include <sstream>

#include "adapters/in_process/driver.hpp"
#include "generators/samples/samples.hpp"
#include "reports/terminal.hpp"
#include "runner/comparison.hpp"
#include "support/quoting.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

constexpr const char* not_sent = "not sent to this engine";

// RapidCheck would put a string in quotes.
struct Tag {
  std::string name;
};

void showValue(const Tag& tag, std::ostream& out) { out << tag.name; }

struct SeededCase {
  Case test_case;
  std::uint64_t seed;  // Of the questions that are sampled.
};

void showValue(const SeededCase& seeded, std::ostream& out) { showValue(seeded.test_case, out); }

rc::Gen<SeededCase> seeded_cases(const CaseGenerator& source) {
  return [&source](rc::Random random, int size) {
    const std::uint64_t seed = random.split().next();
    return rc::shrinkable::map(source.generator(random, size),
                               [seed](Case test_case) { return SeededCase{std::move(test_case), seed}; });
  };
}

// What RC_PARAMS leaves open is the same in every run, unlike RapidCheck's own default.
rc::detail::Configuration configuration_of(const CaseGenerator& source, std::optional<std::uint64_t> seed) {
  rc::detail::Configuration configuration;
  configuration.testParams = {.seed = 1, .maxSuccess = cases_of_property(source)};
  if (const char* const text = std::getenv("RC_PARAMS"))
    configuration = rc::detail::configFromString(text, configuration);
  if (seed) configuration.testParams.seed = *seed;
  return configuration;
}

// RapidCheck would print a line for each combination of tags.
std::map<std::string, int> count_of_each_tag(const rc::detail::Distribution& distribution) {
  std::map<std::string, int> counts;
  for (const auto& [tags, count] : distribution)
    for (const std::string& tag : tags) counts[tag] += count;
  return counts;
}

CheckResult result_of_success(const rc::detail::SuccessResult& success, std::uint64_t seed) {
  if (success.numSuccess == 0) return {.report = "RC_PARAMS asks for no case of this property."};
  const std::map<std::string, int> counts = count_of_each_tag(success.distribution);
  const auto unsent = counts.find(not_sent);
  if (unsent != counts.end() && unsent->second == success.numSuccess) return {.report = std::string(cannot_be_asked)};
  std::vector<std::string> shares;
  shares.reserve(counts.size());
  for (const auto& [tag, count] : counts) shares.push_back(fmt::format("{} {}", tag, count));
  return {.tested = true,
          .report = fmt::format("OK, passed {} tests with seed {}. Reached: {}", success.numSuccess, seed,
                                join(shares, ", "))};
}

}  // namespace

CheckResult run_with_rapidcheck(const std::string& name, const CaseGenerator& source, const EngineFactory& engine,
                                std::optional<std::uint64_t> seed) {
  Comparison comparison(in_process_drivers(engine)());
  std::string last_finding;
  const auto agrees = [&] {
    const SeededCase seeded = *seeded_cases(source).as("Case");
    const Comparison::Outcome outcome =
        comparison.run(seeded.test_case, QuestionDensity::Sampled, seeded.seed, PrepareOptions().max_perft_leaves);
    if (outcome.error) return last_finding = to_text(*outcome.error);
    if (!outcome.is_tested) RC_TAG(Tag{not_sent});
    if (outcome.is_tested)
      for (const std::string& situation : situations_in(longest_game_in(seeded.test_case))) RC_TAG(Tag{situation});
    return std::string();
  };
  const rc::detail::Configuration configuration = configuration_of(source, seed);
  rc::detail::TestListenerAdapter quiet;
  const rc::detail::TestResult result = rc::detail::checkTestable(
      agrees, rc::detail::TestMetadata{name, name}, configuration.testParams, quiet, configuration.reproduce);

  if (result.is<rc::detail::SuccessResult>()) {
    if (!is_aimed_at(source, comparison.capabilities())) return {.report = std::string(cannot_be_asked)};
    return result_of_success(result.get<rc::detail::SuccessResult>(), configuration.testParams.seed);
  }
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  // A fault that needs the cases before it does not show when RapidCheck runs its case once more.
  if (!contains(report.str(), last_finding)) report << '\n' << last_finding;
  if (result.is<rc::detail::FailureResult>()) {
    const rc::detail::Configuration again{.reproduce = {{name, result.get<rc::detail::FailureResult>().reproduce}}};
    report << "\nTo run just this case again: RC_PARAMS=" << shell_quote(rc::detail::configToMinimalString(again))
           << '\n';
  }
  return {.tested = true, .failed = true, .report = report.str()};
}

}  // namespace arbiter
