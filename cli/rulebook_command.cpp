#include <iostream>
#include <memory>

#include "cli/commands.hpp"
#include "games/prose.hpp"
#include "reports/rulebook.hpp"
#include "search/can_mate.hpp"
#include "specs/loader/loader.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

// A user's scenario takes the place of a built-in one with its id.
std::vector<Scenario> scenarios_for_book(const std::vector<std::string>& paths) {
  std::vector<Scenario> scenarios = builtin_scenarios();
  for (Scenario& own : load_scenarios({paths.begin(), paths.end()}, mate_test())) {
    std::erase_if(scenarios, [&](const Scenario& other) { return other.id == own.id; });
    scenarios.push_back(std::move(own));
  }
  return scenarios;
}

}  // namespace

void add_rulebook_command(CLI::App& app, Invocation& /*invocation*/) {
  struct Options {
    std::string folder;
    std::vector<std::string> specs;
  };
  const auto options = std::make_shared<Options>();
  CLI::App* command = app.add_subcommand("rulebook", "Write the scenarios as a book for the browser");
  command->add_option("--out", options->folder, "Where index.html and coverage.html go")->type_name("DIR")->required();
  command->add_option("--specs", options->specs, "Add your own scenario file or folder")->type_name("PATH");
  command->footer(
      "Examples:\n"
      "  arbiter rulebook --out book\n"
      "  arbiter rulebook --out book --specs tests/rules");

  command->callback([options] {
    const std::vector<Scenario> scenarios = scenarios_for_book(options->specs);
    const std::filesystem::path folder = options->folder;
    write_rulebook(scenarios, folder);
    std::cout << "Wrote " << counted(scenarios.size(), "scenario") << " to "
              << printable((folder / "index.html").string()) << '\n';
  });
}

}  // namespace arbiter
