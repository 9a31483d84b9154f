// File descriptors.
#pragma once

#include <span>
#include <string_view>
#include <utility>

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
  void close();

 private:
  int number_;
};

// Both wait, even on a descriptor that does not block. They return nothing, or false, once the other side has gone.
std::string_view read_some(int descriptor, std::span<char> buffer);
bool write_all(int descriptor, std::string_view bytes);

}  // namespace arbiter
