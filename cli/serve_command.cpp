#include <unistd.h>

#include "adapters/native/serve.hpp"
#include "cli/commands.hpp"
#include "cli/reference_engine.hpp"

namespace arbiter {

void add_serve_command(CLI::App& app, Invocation& invocation) {
  CLI::App* command = app.add_subcommand("serve", "Answer the adapter protocol on standard input, as an engine");
  command->footer(R"(Example:
  printf 'position 7k/8/8/KPp4r/8/8/8/8 w - c6 0 2\nmoves\nlegal b5c6\n' | arbiter serve)");
  command->callback([&invocation] {
    const std::unique_ptr<Engine> engine = invocation.engine ? invocation.engine() : make_reference_engine();
    serve(*engine, STDIN_FILENO, STDOUT_FILENO);
  });
}

}  // namespace arbiter
