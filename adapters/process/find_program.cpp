#include "adapters/process/find_program.hpp"

#include <cstdlib>
#include <vector>

#include "support/system.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

std::vector<std::string> program_folders() {
  const char* path = std::getenv("PATH");
  if (is_windows) return split(replace_all(path != nullptr ? path : "", "\"", "") + ";.", ';');
  return split(std::string(path != nullptr ? path : "/usr/bin:/bin") + ":/usr/local/games:/usr/games", ':');
}

std::optional<std::filesystem::path> program_at(const std::filesystem::path& file) {
  if (is_program(file)) return file;
  if (!is_windows) return std::nullopt;
  for (const std::string_view extension : program_extensions) {
    std::filesystem::path longer = std::filesystem::path(file).concat(extension);
    if (is_program(longer)) return longer;
  }
  return std::nullopt;
}

}  // namespace

bool is_program(const std::filesystem::path& file) {
  std::error_code error;
  return std::filesystem::is_regular_file(file, error) && may_execute(file);
}

bool names_a_folder_too(const std::string& word) { return std::filesystem::path(word).has_parent_path(); }

std::optional<std::filesystem::path> find_program(const std::string& word) {
  std::error_code error;
  if (names_a_folder_too(word)) {
    if (auto program = program_at(word)) return program;
    // Starting it will tell what is wrong with it.
    return std::filesystem::exists(word, error) ? std::optional<std::filesystem::path>(word) : std::nullopt;
  }
  for (const std::filesystem::path folder : program_folders())
    if (auto program = program_at(std::filesystem::absolute(folder / word, error))) return program;
  return std::nullopt;
}

std::string why_not_found(const std::string& word) {
  if (contains(word, " "))
    return "no such program. No shell is used, so give the program and its arguments as separate words";
  if (names_a_folder_too(word)) return "no such file";
  std::error_code error;
  if (!std::filesystem::is_regular_file(word, error)) return "no such program on the PATH";
  if (is_windows) return std::string(not_a_windows_program);
  return "no such program on the PATH. For the file in this folder, write ./" + printable(word);
}

}  // namespace arbiter
