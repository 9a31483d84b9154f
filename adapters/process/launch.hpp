// Starting a program under a keeper, with its three streams in our hands.
#pragma once

#include <sys/types.h>
#include <unistd.h>

#include <string>
#include <utility>
#include <vector>

#include "adapters/process/process.hpp"

namespace arbiter {

class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() { close(); }

  [[nodiscard]] int number() const { return number_; }
  [[nodiscard]] bool is_open() const { return number_ >= 0; }
  void close() {
    if (is_open()) ::close(std::exchange(number_, -1));
  }

 private:
  int number_ = -1;
};

// Our ends of the three streams never block.
struct Launched {
  pid_t supervisor = 0;
  Descriptor control;
  Descriptor input;
  Descriptor far_end_of_input;  // While we hold it too, writing to a dead engine raises no SIGPIPE.
  Descriptor output;
  Descriptor errors;
};

// Throws CannotDrive.
Launched launch(const std::vector<std::string>& command, const ProcessOptions& options, const WorkFolder& scratch);

// Returns when the engine and all its descendants are gone.
void kill_launched(Launched& launched);

}  // namespace arbiter
