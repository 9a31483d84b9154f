// An open file descriptor, closed with this object.
#pragma once

#include <utility>

#include "support/system.hpp"

namespace arbiter {

class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() { close(); }

  [[nodiscard]] int number() const { return number_; }
  [[nodiscard]] bool is_open() const { return number_ >= 0; }
  void close() {
    if (is_open()) close_descriptor(std::exchange(number_, -1));
  }

 private:
  int number_;
};

}  // namespace arbiter
