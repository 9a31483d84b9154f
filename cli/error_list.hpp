// Lets a command go on past bad input, and name all of it at the end.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "support/errors.hpp"
#include "support/text.hpp"

namespace arbiter {

class ErrorList {
 public:
  void add(std::string message) { messages_.push_back(std::move(message)); }

  void attempt(const auto& work) {
    try {
      work();
    } catch (const BadInput& error) {
      add(error.what());
    }
  }

  void throw_if_any() const {
    if (!messages_.empty()) throw BadInput(join(messages_, "\n"));
  }

 private:
  std::vector<std::string> messages_;
};

}  // namespace arbiter
