#pragma once

#include <string_view>

namespace arbiter {

// A file built into the program by `arbiter_embed` in CMake.
struct EmbeddedFile {
  std::string_view path;
  std::string_view content;
};

}  // namespace arbiter
