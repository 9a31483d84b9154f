#pragma once

#include <stdexcept>

namespace arbiter {

namespace exit_code {
inline constexpr int conforms = 0;
inline constexpr int findings = 1;
inline constexpr int bad_input = 2;
inline constexpr int cannot_drive = 3;
}  // namespace exit_code

// Bad usage or a bad file. The message names the place and the cause: "specs.yaml:12: unknown key 'titel'".
struct BadInput : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The engine would not start, or speaks nothing that we know.
struct CannotDrive : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace arbiter
