#include "adapters/in_process/engine_responder.hpp"
#include "adapters/native/serve.hpp"
#include "cli/commands.hpp"
#include "cli/oracle_responder.hpp"

namespace arbiter {

void add_serve_command(CLI::App& app, Invocation& invocation) {
  CLI::App* command = app.add_subcommand("serve", "Answer the adapter protocol on standard input, as an engine");
  command->footer(R"(Example:
  printf 'position 7k/8/8/KPp4r/8/8/8/8 w - c6 0 2\nmoves\nlegal b5c6\n' | arbiter serve)");
  command->callback([&invocation] {
    const std::unique_ptr<Engine> engine = invocation.engine ? create_engine(invocation.engine) : nullptr;
    std::unique_ptr<Responder> responder = std::make_unique<OracleResponder>();
    if (engine) responder = std::make_unique<EngineResponder>(*engine);
    serve(*responder);
  });
}

}  // namespace arbiter
