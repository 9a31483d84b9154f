#include "adapters/process/interrupt.hpp"

#include <csignal>

namespace arbiter {

void install_interrupt_handlers() {
  struct sigaction action{};
  action.sa_handler = [](int number) {
    if (record_interrupt()) return;
    std::signal(number, SIG_DFL);
    std::raise(number);
  };
  action.sa_flags = SA_RESTART;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);

  struct sigaction hangup{};
  sigaction(SIGHUP, nullptr, &hangup);
  const bool under_nohup = hangup.sa_handler == SIG_IGN;
  if (!under_nohup) sigaction(SIGHUP, &action, nullptr);
}

}  // namespace arbiter
