#include <algorithm>
#include <arbiter/checks.hpp>

#include "adapters/in_process/driver.hpp"
#include "generators/stream.hpp"
#include "reports/terminal.hpp"
#include "runner/certify.hpp"
#include "specs/loader/loader.hpp"

namespace arbiter {
namespace {

// Each property gets as many cases as this many rounds of the stream would give it.
constexpr int rounds_per_property = 10;

std::string check_name(const Scenario& scenario) { return "scenario/" + scenario.id; }
std::string check_name(const CaseGenerator& source) { return "property/" + std::string(source.name); }

}  // namespace

std::vector<std::string> check_names() {
  std::vector<std::string> names;
  for (const Scenario& scenario : builtin_scenarios()) names.push_back(check_name(scenario));
  for (const CaseGenerator& source : case_generators()) names.push_back(check_name(source));
  return names;
}

CheckResult run_check(const std::string& name, const EngineFactory& engine, std::uint64_t seed) {
  Plan plan;
  plan.seed = seed;
  const CaseGenerator* generator = nullptr;
  for (const Scenario& scenario : builtin_scenarios())
    if (check_name(scenario) == name) plan.scenarios.push_back(&scenario);
  for (const CaseGenerator& source : case_generators())
    if (check_name(source) == name) generator = &source;
  if (plan.scenarios.empty() && generator == nullptr) throw std::invalid_argument("there is no check called " + name);
  plan.cases = generator == nullptr ? 0 : generator->share * rounds_per_property;

  plan.generate = [generator](std::uint64_t run_seed, std::uint64_t index) {
    return SourcedCase{std::string(generator->name), draw_case(*generator, run_seed, index)};
  };

  const DriverFactory drivers = in_process_drivers(engine);
  const Result result = certify(plan, drivers);
  CheckResult check{.failed = verdict(result) == Status::Fail};
  for (const Finding& finding : result.findings) check.report += to_text(finding);
  if (generator == nullptr) {
    check.tested = result.scenarios.front().status == Status::Pass || check.failed;
  } else {
    const Capabilities capabilities = drivers()->info().capabilities;
    const std::vector<Request>& aims = generator->target_requests;
    check.tested = result.positions > 0 &&
                   (aims.empty() || std::ranges::any_of(aims, [&](Request aim) { return capabilities.has(aim); }));
  }
  if (!check.tested && !check.failed) check.report += "The engine cannot be asked all that this check is about.";
  return check;
}

}  // namespace arbiter
