#include <memory>

#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "reports/merge.hpp"
#include "support/output.hpp"

namespace arbiter {

void add_merge_command(CLI::App& app, Invocation& invocation) {
  struct Options : OutputOptions {
    std::vector<std::string> files;
  };
  const auto options = std::make_shared<Options>();
  CLI::App* command = app.add_subcommand("merge", "Join the JSON reports of shards, or write one in other formats");
  command->add_option("REPORT", options->files, "The JSON report of every shard, or of one whole run")->required();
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
    check_outputs(*options, {options->files.begin(), options->files.end()});
    std::vector<NamedResult> reports;
    reports.reserve(options->files.size());
    for (const std::string& file : options->files) reports.push_back({file, read_report(file)});
    const Result result = merge_reports(std::move(reports));
    if (options->save_specs) make_writable_folder(*options->save_specs);
    publish(*options, result);
    invocation.exit_code = exit_code_of(result);
  });
}

}  // namespace arbiter
