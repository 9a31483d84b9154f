// Lets a command go on past bad input, and name all of it at the end.
#pragma once

#include <string>
#include <vector>

#include "support/errors.hpp"
#include "support/text.hpp"

namespace arbiter {

struct ErrorList {
  std::vector<std::string> messages;

  void attempt(const auto& work) {
    try {
      work();
    } catch (const BadInput& error) {
      messages.emplace_back(error.what());
    }
  }

  void throw_if_any() const {
    if (!messages.empty()) throw BadInput(join(messages, "\n"));
  }
};

}  // namespace arbiter
