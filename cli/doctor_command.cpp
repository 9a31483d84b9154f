#include <iostream>
#include <memory>

#include "adapters/in_process/engine_responder.hpp"
#include "adapters/native/libraries.hpp"
#include "adapters/process/interrupt.hpp"
#include "cli/arguments.hpp"
#include "cli/commands.hpp"
#include "cli/doctor/doctor.hpp"
#include "support/errors.hpp"

namespace arbiter {

void add_doctor_command(CLI::App& app, Invocation& invocation) {
  struct Options {
    std::vector<std::string> engine;
    std::string library;
    std::string timeout = "5s";
  };
  const auto options = std::make_shared<Options>();

  CLI::App* command = app.add_subcommand("doctor", "Walk a shim through each request, and say what is wrong");
  CLI::Option* engine = command->add_option("ENGINE", options->engine, "The shim and its arguments, after --");
  command->add_option("--library", options->library, "Check a built-in shim on the copy of this library installed here")
      ->excludes(engine);
  command->add_option("--timeout", options->timeout, "The wait for one reply (default: 5s)");
  command->footer(R"(Examples:
  arbiter doctor -- python3 shim.py
  arbiter doctor -- ./my-engine --protocol arbiter

Exit codes: 0 all is well, 1 a check failed, 3 no answer to `hello`.)");

  command->callback([options, &invocation] {
    const std::chrono::milliseconds timeout = duration_argument("--timeout", options->timeout);
    if (timeout.count() == 0) throw BadInput("--timeout: no shim can answer in no time");
    if (!options->library.empty()) options->engine = library_command(options->library);
    if (!options->engine.empty()) {
      install_interrupt_handlers();
      invocation.exit_code = run_doctor({.command = options->engine, .timeout = timeout}, std::cout);
    } else if (invocation.engine) {
      const std::unique_ptr<Engine> linked = create_engine(invocation.engine);
      EngineResponder responder(*linked);
      invocation.exit_code = run_doctor({}, std::cout, &responder);
    } else {
      throw BadInput("name the shim to check, as in: arbiter doctor -- python3 shim.py");
    }
  });
}

}  // namespace arbiter
