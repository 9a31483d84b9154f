#include <arbiter/cli.hpp>
#include <arbiter/notation.hpp>
#include <iostream>

#include "cli/commands.hpp"
#include "support/errors.hpp"
#include "support/system.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

int complain(std::string_view message, int code) {
  std::cout.flush();
  std::string_view prefix = "arbiter: ";
  for (const std::string& line : split(message, '\n'))
    std::cerr << std::exchange(prefix, "") << printable(line) << '\n';
  return code;
}

}  // namespace

int run_command_line(int argc, const char* const* argv, EngineFactory engine) {
  prepare_standard_streams();
  Invocation invocation{.program = argc > 0 ? argv[0] : "arbiter", .engine = std::move(engine)};
  CLI::App app("Certifies chess programs against the FIDE Laws.", "arbiter");
  app.set_version_flag("--version", "arbiter " ARBITER_VERSION);
  app.require_subcommand(0, 1);
  app.footer(R"(Examples:
  arbiter certify -- stockfish             test an engine for 10 seconds
  arbiter certify --library chess.js       test the copy of a library installed here
  arbiter why --fen '4k3/8/8/8/8/8/5r2/4K2R w K - 0 1' O-O
  arbiter judge games.pgn                  rule on recorded games
  arbiter certify --help                   the options of one command

Exit codes: 0 conforms, 1 findings, 2 bad usage or input, 3 the engine could not be tested.)");

  add_certify_command(app, invocation);
  add_doctor_command(app, invocation);
  add_judge_command(app, invocation);
  add_why_command(app, invocation);
  add_perft_command(app, invocation);
  add_generate_command(app, invocation);
  add_specs_command(app, invocation);
  add_rulebook_command(app, invocation);
  add_merge_command(app, invocation);
  add_serve_command(app, invocation);

  try {
    app.parse(argc, argv);
    if (app.get_subcommands().empty()) {
      std::cerr << app.help();
      return exit_code::bad_input;
    }
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::Error& error) {
    return complain(std::string(error.what()) + "\nRun with --help for the usage.", exit_code::bad_input);
  } catch (const BadInput& error) {
    return complain(error.what(), exit_code::bad_input);
  } catch (const NotationError& error) {
    return complain(error.what(), exit_code::bad_input);
  } catch (const std::exception& error) {
    return complain(error.what(), exit_code::cannot_drive);
  }
  if (!std::cout.flush()) return complain("cannot write to standard output", exit_code::bad_input);
  return invocation.exit_code;
}

}  // namespace arbiter
