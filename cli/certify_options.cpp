#include "cli/certify_options.hpp"

#include "adapters/native/libraries.hpp"
#include "adapters/protocols.hpp"

namespace arbiter {

void add_certify_options(CLI::App& command, CertifyOptions& options) {
  std::string group;
  const auto add = [&](const char* option, auto& value, const char* type, const std::string& help) {
    return command.add_option(option, value, help)->type_name(type)->group(group)->allow_extra_args(false);
  };
  CLI::Option* const engine =
      command.add_option("ENGINE", options.engine, "The engine and its arguments, after --")->type_name("");

  group = "The engine";
  CLI::Option* const library =
      add("--library", options.library, "NAME", "Test the copy installed here of " + library_names())->excludes(engine);
  add("--protocol", options.protocol, "NAME", protocol_names() + " (default: detected)")->excludes(library);
  add("--profile", options.profile, "FILE", "The engine's own dialect of UCI or xboard")->excludes(library);
  add("--convention", options.conventions, "NAME=VALUE",
      "A design of the engine, such as en-passant=legal. Repeatable");
  add("--timeout", options.timeout, "TIME", "The wait for one reply (default: 5s). More lengthens every wait");
  add("--log", options.log, "FILE", "Write every line that goes to or comes from the engine");

  group = "What to test";
  CLI::Option* const time = add("--time", options.time, "TIME", "The budget for generated cases (default: 10s)");
  add("--cases", options.cases, "N", "So many generated cases instead, for a run that can be repeated")->excludes(time);
  add("--seed", options.seed, "N", "Chooses the generated cases (default: 1)");
  add("--only", options.only, "WHAT", "An area, an article or a glob of scenario ids. Repeatable");
  add("--skip", options.skip, "WHAT", "The same, to leave out");
  add("--require", options.require, "WHAT", "An area or an article that must be tested in full, or the exit code is 3");
  add("--specs", options.specs, "PATH", "Your own scenario files, or a folder of them, as well");
  command.add_flag("--no-builtin-specs", options.no_builtin_specs, "Leave out the built-in scenarios")->group(group);
  add("--games", options.games, "FILE", "PGN games, EPD positions or a perft suite as well");
  add("--exhaustive", options.exhaustive, "FAMILY",
      "All of three-men, four-men, castling, en-passant or a material like KPvKR");
  command
      .add_flag("--unreachable", options.unreachable, "Positions that no game reaches, but editors produce, as well")
      ->group(group);
  add("--case", options.given_cases, "STEPS", "Just this case: protocol requests, with ';' between them");

  group = "How to run";
  add("--max-time", options.max_time, "TIME", "End the whole run by then (default: 60s, unless you set its size)");
  add("--jobs", options.jobs, "N", "Engine processes at once (default: one a core, up to 4)");
  add("--shard", options.shard, "I/N", "Only the I-th of N parts, which `merge` joins");
  command.add_flag("--fail-fast", options.fail_fast, "Stop at the first finding")->group(group);
  command.add_flag("--strict", options.strict, "Let notes fail the run too")->group(group);

  group = "Regression testing";
  add("--known", options.known, "FILE", "Accept the findings in this file");
  add("--write-known", options.write_known, "FILE", "Write this run's findings as such a file");
  add("--save-specs", options.save_specs, "DIR", "Write each finding as a scenario file");
  options.reports.add_to(command);
}

}  // namespace arbiter
