// What `arbiter doctor` asks, and how it reads a reply that is wrong.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "adapters/native/reply_line.hpp"

namespace arbiter {

// So simple that a wrong reply is more likely the shim's doing than the engine's.
struct SmokeCheck {
  std::string_view title;
  std::vector<std::string> needs;     // Capabilities.
  std::vector<std::string> requests;  // All but the last call for a bare "=".
  std::string_view expected;          // The last reply, whole. "?" stands for any refusal.
  std::string_view rule;              // Said when the reply is another.
};

std::vector<SmokeCheck> smoke_checks();

// Empty if the last reply is right, within the tolerances of docs/protocol.md.
std::string fault_in_reply(const SmokeCheck& smoke_check, const ReplyLine& reply);

}  // namespace arbiter
