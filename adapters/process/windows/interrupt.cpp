#include "adapters/process/interrupt.hpp"

#include <windows.h>

namespace arbiter {
namespace {

BOOL WINAPI on_console_event(DWORD event) {
  if (!record_interrupt()) return FALSE;
  // When the console is closing, Windows ends us as soon as this returns, and otherwise after five seconds.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
  return TRUE;
}

}  // namespace

void install_interrupt_handlers() { SetConsoleCtrlHandler(on_console_event, TRUE); }

}  // namespace arbiter
