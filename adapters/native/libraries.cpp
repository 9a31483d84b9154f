#include "adapters/native/libraries.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>
#include <span>

#include "adapters/process/process.hpp"
#include "support/embedded.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace arbiter {

std::span<const EmbeddedFile> embedded_shims();

namespace {

struct LibraryShim {
  std::string_view name;
  std::string_view file;
};

constexpr std::array library_shims{
    LibraryShim{"chess.js", "chess.js.mjs"},
    LibraryShim{"chessops", "chessops.mjs"},
    LibraryShim{"kokopu", "kokopu.mjs"},
    LibraryShim{"js-chess-engine", "js-chess-engine.mjs"},
    LibraryShim{"python-chess", "python_chess.py"},
};

std::string shim_text(std::string_view file) {
  return std::string(std::ranges::find(embedded_shims(), file, &EmbeddedFile::path)->content);
}

std::string first_program_of(const std::vector<std::string>& candidates, std::string_view library,
                             std::string_view language) {
  for (const std::string& candidate : candidates) {
    if (const auto program = find_program(candidate)) return program->string();
  }
  throw CannotDrive(std::string(library) + " needs " + std::string(language) + ", which is not on the PATH");
}

// An active environment is on the PATH already. Failing that, one that lies in the user's folder is theirs too.
std::vector<std::string> python_candidates(const std::filesystem::path& folder) {
  if (std::getenv("VIRTUAL_ENV") != nullptr) return {"python3", "python"};
  return {folder / ".venv/bin/python", folder / "venv/bin/python", "python3", "python"};
}

}  // namespace

std::vector<std::string> library_names() {
  std::vector<std::string> names;
  names.reserve(library_shims.size());
  for (const LibraryShim& shim : library_shims) names.emplace_back(shim.name);
  return names;
}

std::vector<std::string> library_command(std::string_view name) {
  const auto* shim = std::ranges::find(library_shims, lower_case(name), &LibraryShim::name);
  if (shim == library_shims.end()) {
    throw BadInput("--library: there is no shim for '" + printable(name, 60) + "'. There are shims for " +
                   join(library_names(), ", ") + "; for another library, copy one from examples/shims");
  }
  std::error_code error;
  const std::filesystem::path folder = std::filesystem::current_path(error);
  if (error) throw CannotDrive("cannot look for the library in the current folder: " + error.message());

  if (shim->file.ends_with(".py")) {
    return {first_program_of(python_candidates(folder), shim->name, "Python 3"), "-c", shim_text(shim->file), folder};
  }
  const std::string batch =
      shim_text("serve.mjs") + shim_text(shim->file) + "await serve(process.argv[1], process.argv[2], connect);\n";
  return {first_program_of({"node", "nodejs"}, shim->name, "Node.js"),
          "--input-type=module",
          "--eval",
          batch,
          std::string(shim->name),
          folder};
}

}  // namespace arbiter
