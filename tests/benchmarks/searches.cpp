// How many faults of the zoo's UCI face are caught, and whether its lawful styles are left alone. docs/detection.md has
// the method and the figures.
//
//   search_benchmark faults [SEED]      each fault that a search could show, in the default budget
//   search_benchmark styles [SECONDS]   all lawful styles at once, for 300 seconds
#include <iostream>

#include "model/case_text.hpp"
#include "support/text.hpp"
#include "tests/benchmarks/measure_each.hpp"
#include "tests/runner/zoo_search_run.hpp"

namespace arbiter {
namespace {

using Flags = std::vector<std::string>;

// The faults in the zoo's tests for mate and draws, as their witnesses show them in standard chess with no `undo`. Dead
// material that is missed is left out, since a search may give any score to a position.
bool could_show_in_a_search(const zoo::Fault& fault) {
  constexpr std::array<std::string_view, 7> hidden{
      "double-check-mate-called-stalemate",  // A search tests for mate first.
      "repetition-window-100",               // The fifty-move rule draws first.
      "threefold-survives-position",         // Only at the root, where a search must move anyway.
      "threefold-on-second-when-in-check",   // A search may take a second occurrence for a draw.
      "fifty-survives-pawn-move",            // Only where a draw can be claimed already.
      "material-cache-omits-bishop-colour",  // These two are in the code for requests, which the UCI face does not use.
      "position-skipped-when-key-matches"};
  if (std::ranges::count(hidden, fault.name) > 0) return false;
  const auto is_no_move = [](const std::string& line) {
    return !line.starts_with("position") && !line.starts_with("play");
  };
  const std::string& question = fault.witness.back();
  const auto is_other_request = [&](const std::string& line) { return is_no_move(line) && line != question; };
  if (std::ranges::any_of(fault.witness, is_other_request)) return false;
  if (question == "fen") return fault.articles.front() == "9.3";
  if (question == "insufficient") return !is_dead_by_material(game_after(parse_case(fault.witness))->position());
  return question == "threefold" || question == "fifty" || question == "checkmate" || question == "stalemate";
}

Plan default_plan(std::uint64_t seed) {
  Plan plan = plan_of(0, true);
  plan.cases = std::nullopt;
  plan.clock = &real_clock;
  plan.seed = seed;
  return plan;
}

enum class Caught : std::uint8_t { Not, BySearches, ByTheRest };

// The searches of a default run are tried alone first, which saves time.
Caught how_caught(const Flags& flags, std::uint64_t seed) {
  Plan plan = plan_of_searches(std::nullopt);
  plan.time = Plan().search_time();
  plan.seed = seed;
  Result result = certify_zoo_search(flags, plan);
  const bool by_searches = !result.findings.empty();
  if (!by_searches) result = certify_zoo_search(flags, default_plan(seed));
  std::cerr << flags.back() + ": " + (result.findings.empty() ? "MISSED" : result.findings.front().id) + "\n";
  return result.findings.empty() ? Caught::Not : by_searches ? Caught::BySearches : Caught::ByTheRest;
}

bool print_faults(std::uint64_t seed) {
  std::vector<Flags> faults;
  for (const zoo::Fault& fault : zoo::faults())
    if (could_show_in_a_search(fault)) faults.push_back({"--fault", fault.name});
  for (const zoo::Convention& fault : zoo::search_faults())
    faults.push_back({"--search-fault", std::string(fault.name)});
  // One at a time, since a run with one job makes its cases on a second core.
  const std::vector<Caught> caught =
      measure_each(faults, [&](const Flags& flags) { return how_caught(flags, seed); }, 1);
  const auto found = std::ssize(caught) - std::ranges::count(caught, Caught::Not);
  std::cout << "seed " << seed << ": " << found << " of " << caught.size() << " caught, "
            << std::ranges::count(caught, Caught::BySearches) << " by the searches alone\n";
  return found * 100 >= std::ssize(caught) * 95;
}

bool print_styles(std::chrono::seconds time) {
  const std::vector<int> findings = measure_each(
      zoo::search_styles(),
      [&](const zoo::Convention& style) {
        Plan plan = plan_of_searches(std::nullopt);
        plan.time = time;
        const Result result = certify_zoo_search({"--search-style", std::string(style.name)}, plan);
        std::string line = std::string(style.name) + ": " + with_commas(result.searches) + " searches";
        for (const Finding& finding : result.findings)
          line += "; " + finding.id + " in " + join(to_lines(finding.test_case), "; ");
        std::cout << line + "\n" << std::flush;
        return static_cast<int>(result.findings.size());
      },
      zoo::search_styles().size());
  return std::ranges::max(findings) == 0;
}

int run_search_benchmark(const std::vector<std::string>& arguments) {
  const std::string part = arguments.empty() ? "" : arguments.front();
  const std::optional<std::uint64_t> number = arguments.size() > 1 ? parse_count(arguments[1]) : std::nullopt;
  if (part == "faults") return print_faults(number.value_or(1)) ? 0 : 1;
  if (part == "styles") return print_styles(std::chrono::seconds(number.value_or(300))) ? 0 : 1;
  std::cerr << "usage: search_benchmark faults [SEED] | styles [SECONDS]\n";
  return 2;
}

}  // namespace
}  // namespace arbiter

int main(int argc, char** argv) {
  try {
    return arbiter::run_search_benchmark({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
