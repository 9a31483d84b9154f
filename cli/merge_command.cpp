#include <iostream>
#include <memory>

#include "cli/arguments.hpp"
#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "reports/known.hpp"
#include "reports/merge.hpp"
#include "reports/requirements.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

namespace arbiter {

void add_merge_command(CLI::App& app, Invocation& invocation) {
  struct Options : OutputOptions {
    std::vector<std::string> files;
    std::vector<std::string> require;
    std::optional<std::string> known;
  };
  const auto options = std::make_shared<Options>();
  CLI::App* command = app.add_subcommand("merge", "Join the JSON reports of shards, or write one in other formats");
  command->add_option("REPORT", options->files, "The JSON report of every shard, or of one whole run")->required();
  command->add_option("--require", options->require, "An area or an article that the run must have tested in full")
      ->type_name("WHAT")
      ->allow_extra_args(false);
  command->add_option("--known", options->known, "Accept the findings in this file")->type_name("FILE");
  command->add_option("--write-known", options->write_known, "Write the findings as a known-findings file")
      ->type_name("FILE");
  command->add_option("--save-specs", options->save_specs, "Write each finding as a scenario file")->type_name("DIR");
  options->reports.add_to(*command);
  command->footer(
      "Examples:\n"
      "  arbiter merge --json all.json shard-*.json\n"
      "  arbiter merge --html report.html --badge badge.svg report.json\n\n"
      "It exits as `certify` would have.");

  command->callback([options, &invocation] {
    withdraw_earlier_reports(*options, options->files);
    check_requirement_names(split_at_commas(options->require));
    check_outputs(*options, {options->files.begin(), options->files.end()}, options->known);
    std::vector<NamedResult> reports;
    reports.reserve(options->files.size());
    for (const std::string& file : options->files) reports.push_back({file, read_report(file)});
    Result result = merge_reports(std::move(reports));
    const KnownFindings known = options->known ? read_known(*options->known) : KnownFindings();
    // A run that was given known findings has accepted them already, and by a stricter test.
    if (options->known && !contains(result.selection, "--known "))
      if (const std::string warning = accept_afterwards(result, known); !warning.empty())
        std::cerr << "arbiter: " << warning << '\n';
    apply_requirements(result, split_at_commas(options->require));
    if (options->save_specs) make_writable_folder(*options->save_specs);
    publish(*options, result, known.entries);
    invocation.exit_code = exit_code_of(result);
  });
}

}  // namespace arbiter
