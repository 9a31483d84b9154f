// Real chess libraries, put where a user would have them. scripts/test fetches the JavaScript ones.
#pragma once

#include "adapters/process/find_program.hpp"
#include "tests/adapters/support.hpp"

namespace arbiter {

class WithLibraries : public InUserFolder {
 protected:
  static fs::path package_folder(const std::string& package) {
    return fs::path(ARBITER_SOURCE_DIR) / "tests" / "node_modules" / package;
  }

  // Several versions of one library lie side by side under aliases; `package` names one. False if it is not there.
  [[nodiscard]] bool install(const std::string& library, const std::string& package) const {
    if (library == "python-chess") {
      return find_program("python3") && run_to_end({"python3", "-c", "import chess"}).status == 0;
    }
    if (!find_program("node") || !fs::exists(package_folder(package))) return false;
    fs::create_directories(folder() / "node_modules");
    fs::create_directory_symlink(package_folder(package), folder() / "node_modules" / library);
    return true;
  }
};

inline constexpr std::string_view how_to_get_libraries =
    "needs `npm ci` in tests/, and a python3 with python-chess on the PATH";

}  // namespace arbiter
