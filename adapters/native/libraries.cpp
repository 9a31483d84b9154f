#include "adapters/native/libraries.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>
#include <span>

#include "adapters/process/find_program.hpp"
#include "support/embedded.hpp"
#include "support/errors.hpp"
#include "support/system.hpp"
#include "support/text.hpp"

namespace arbiter {

std::span<const EmbeddedFile> embedded_shims();

namespace {

struct LibraryShim {
  std::string_view name;
  std::string_view file;
  std::string_view conventions{};  // docs/libraries.md gives the reason for each.
};

constexpr auto library_shims = std::to_array<LibraryShim>({
    {"chess.js", "chess.js.mjs", "claims=end-game"},
    {"chessops", "chessops.mjs", "outcome=no-history"},
    {"kokopu", "kokopu.mjs"},
    {"js-chess-engine", "js-chess-engine.mjs"},
    {"python-chess", "python_chess.py", "hash-en-passant=adjacent"},
});

const LibraryShim& shim_of(std::string_view wanted) {
  const auto* shim = std::ranges::find(library_shims, lower_case(wanted), &LibraryShim::name);
  if (shim == library_shims.end())
    throw BadInput("--library: there is no shim for '" + printable(wanted, 60) + "'. There are shims for " +
                   library_names() + "; for another library, copy one from examples/shims");
  return *shim;
}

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
  std::vector<std::string> candidates;
  if (std::getenv("VIRTUAL_ENV") == nullptr)
    for (const char* const name : {".venv", "venv"})
      candidates.push_back((folder / name / (is_windows ? "Scripts" : "bin") / "python").string());
  // On Windows, "python3" is often only a link to the Store.
  candidates.insert(candidates.end(), {is_windows ? "python" : "python3", is_windows ? "py" : "python"});
  return candidates;
}

}  // namespace

std::string library_names() {
  std::string names;
  for (const LibraryShim& shim : library_shims) names.append(names.empty() ? "" : ", ").append(shim.name);
  return names;
}

DeclaredConventions library_conventions(std::string_view wanted) {
  return parse_conventions(split_words(shim_of(wanted).conventions));
}

std::vector<std::string> library_command(std::string_view wanted) {
  const LibraryShim& shim = shim_of(wanted);
  const std::string name(shim.name);
  std::error_code error;
  const std::filesystem::path folder = std::filesystem::current_path(error);
  if (error) throw CannotDrive("cannot look for the library in the current folder: " + error.message());

  if (shim.file.ends_with(".py"))
    return {first_program_of(python_candidates(folder), name, "Python 3"), "-c", shim_text(shim.file), folder.string()};
  const std::string script =
      shim_text("serve.mjs") + shim_text(shim.file) + "await serve(process.argv[1], process.argv[2], connect);\n";
  return {first_program_of({"node", "nodejs"}, name, "Node.js"),
          "--input-type=module",
          "--eval",
          script,
          name,
          folder.string()};
}

}  // namespace arbiter
