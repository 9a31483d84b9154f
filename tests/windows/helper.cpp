// helper TASK [ARGUMENT...]: the child processes that the tests on Linux get from the shell.
#include <windows.h>

#include <iostream>

#include "adapters/in_process/engine_responder.hpp"
#include "adapters/native/serve.hpp"
#include "adapters/process/process.hpp"
#include "support/system.hpp"
#include "tests/adapters/plain_engine.hpp"

namespace {

// It inherits our streams, and leaves our console and process group. Returns its id.
DWORD start_detached(const std::string& program, const std::string& task) {
  std::string line = '"' + program + "\" " + task;
  STARTUPINFOA startup{.cb = sizeof startup,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
  PROCESS_INFORMATION started{};
  CreateProcessA(nullptr, line.data(), nullptr, nullptr, TRUE, DETACHED_PROCESS | CREATE_NEW_PROCESS_GROUP, nullptr,
                 nullptr, &startup, &started);
  return started.dwProcessId;
}

// Ends by itself in the end, should a test fail to kill it.
void linger() { Sleep(120'000); }

void serve_plain_engine() {
  arbiter::prepare_standard_streams();
  arbiter::PlainEngine engine;
  arbiter::EngineResponder responder(engine);
  arbiter::serve(responder);
}

// Prints the id of a grandchild. At the end of its input it dies with no clean-up, as a killed `arbiter` would.
void supervise(const std::string& program) {
  arbiter::Process child({program, "leave-a-child"});
  std::cout << child.read_line(arbiter::Deadline::max()).text << std::endl;
  std::cin.get();
  TerminateProcess(GetCurrentProcess(), 0);
}

void wait_for_control_c() {
  arbiter::install_interrupt_handlers();
  GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
  for (int round = 0; round < 3'000 && !arbiter::interrupted(); ++round) Sleep(10);
  std::cout << (arbiter::interrupted() ? "interrupted\n" : "nothing came\n");
}

}  // namespace

// The streams are in text mode, so lines end in CRLF.
int main(int count, char** words) {
  const std::string task = count > 1 ? words[1] : "";
  if (task == "echo")
    for (int i = 2; i < count; ++i) std::cout << '<' << words[i] << ">\n";
  if (task == "cat")
    for (std::string line; std::getline(std::cin, line);) std::cout << line << std::endl;
  if (task == "fail") {
    std::cout << "a\nb" << std::flush;
    std::cerr << "why\n";
    return 7;
  }
  if (task == "crash") RaiseException(EXCEPTION_ACCESS_VIOLATION, EXCEPTION_NONCONTINUABLE, 0, nullptr);
  if (task == "hand-over") start_detached(words[0], "cat");
  if (task == "leave-a-child") std::cout << start_detached(words[0], "linger") << std::endl;
  if (task == "leave-a-child" || task == "linger") linger();
  if (task == "serve") serve_plain_engine();
  if (task == "supervise") supervise(words[0]);
  if (task == "control-c") wait_for_control_c();
}
