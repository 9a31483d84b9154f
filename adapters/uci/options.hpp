// What a UCI engine says of itself before `uciok`.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace arbiter {

class UciOptions {
 public:
  // True at `uciok`.
  bool read(std::string_view line);

  [[nodiscard]] const std::string& engine_name() const { return engine_name_; }
  [[nodiscard]] bool has(std::string_view option) const { return find(option) != nullptr; }
  // The highest MultiPV worth asking for, or 1.
  [[nodiscard]] std::size_t most_variations() const;
  // Commands for standard chess on one thread with no book, where the defaults differ.
  [[nodiscard]] std::vector<std::string> quiet_settings() const;

 private:
  struct Option {
    std::string default_value;
    std::uint64_t least = 0;
    std::uint64_t most = 0;
  };
  [[nodiscard]] const Option* find(std::string_view option) const;

  std::string engine_name_;
  std::map<std::string, Option> options_;  // By their names in lower case.
};

}  // namespace arbiter
