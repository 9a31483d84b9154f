#include "adapters/native/libraries.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>
#include <span>

#include "adapters/process/launch.hpp"
#include "support/embedded.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace arbiter {

std::span<const EmbeddedFile> embedded_shims();

namespace {

// The file of each library's shim.
constexpr auto library_shims = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"chess.js", "chess.js.mjs"},
    {"chessops", "chessops.mjs"},
    {"kokopu", "kokopu.mjs"},
    {"js-chess-engine", "js-chess-engine.mjs"},
    {"python-chess", "python_chess.py"},
});

std::string shim_text(std::string_view file) {
  return std::string(std::ranges::find(embedded_shims(), file, &EmbeddedFile::path)->content);
}

std::string first_program_of(const std::vector<std::string>& candidates, std::string_view library,
                             std::string_view language) {
  for (const std::string& candidate : candidates)
    if (const auto program = find_program(candidate)) return program->string();
  throw CannotDrive(std::string(library) + " needs " + std::string(language) + ", which is not on the PATH");
}

// Prefers the active virtual environment, and then one in the user's folder.
std::vector<std::string> python_candidates(const std::filesystem::path& folder) {
  if (std::getenv("VIRTUAL_ENV") != nullptr) return {"python3", "python"};
  return {folder / ".venv/bin/python", folder / "venv/bin/python", "python3", "python"};
}

}  // namespace

std::string library_names() {
  std::string names;
  for (const auto& [name, file] : library_shims) names.append(names.empty() ? "" : ", ").append(name);
  return names;
}

std::vector<std::string> library_command(std::string_view wanted) {
  const std::string name = lower_case(wanted);
  const auto* shim = std::ranges::find(library_shims, name, [](const auto& row) { return row.first; });
  if (shim == library_shims.end())
    throw BadInput("--library: there is no shim for '" + printable(wanted, 60) + "'. There are shims for " +
                   library_names() + "; for another library, copy one from examples/shims");
  std::error_code error;
  const std::filesystem::path folder = std::filesystem::current_path(error);
  if (error) throw CannotDrive("cannot look for the library in the current folder: " + error.message());

  if (shim->second.ends_with(".py"))
    return {first_program_of(python_candidates(folder), name, "Python 3"), "-c", shim_text(shim->second), folder};
  const std::string script =
      shim_text("serve.mjs") + shim_text(shim->second) + "await serve(process.argv[1], process.argv[2], connect);\n";
  return {first_program_of({"node", "nodejs"}, name, "Node.js"), "--input-type=module", "--eval", script, name, folder};
}

}  // namespace arbiter
