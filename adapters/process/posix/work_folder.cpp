#include "adapters/process/work_folder.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <system_error>

#include "support/errors.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

// Links cost time at each start, so there is a limit, and a lower one for the folders that ".." leads to.
constexpr std::size_t most_links_here = 2000;
constexpr std::size_t most_links_above = 64;
constexpr std::size_t levels_above = 2;  // From "build/release" to the top of a project.
constexpr std::string_view root_prefix = "arbiter-scratch-";

std::filesystem::path make_temporary_root() {
  std::error_code error;
  std::filesystem::path temporary = std::filesystem::temp_directory_path(error);
  if (error) temporary = "/tmp";
  std::string pattern = (std::filesystem::absolute(temporary, error) / root_prefix).string() + "XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) {
    throw CannotDrive("cannot make a working folder for the engine in " + printable(temporary.string()) + ": " +
                      std::generic_category().message(errno) + " (TMPDIR chooses another place)");
  }
  return pattern;
}

void link_entry(const std::filesystem::path& entry, const std::filesystem::path& mirror) {
  std::error_code already_there;
  std::filesystem::create_symlink(entry, mirror / entry.filename(), already_there);
}

void link_entries(const std::filesystem::path& folder, const std::filesystem::path& mirror, std::size_t limit) {
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    if (entry->path().filename().string().starts_with(root_prefix)) continue;
    if (limit-- == 0) break;
    link_entry(entry->path(), mirror);
  }
}

// A relative path, as far as its first name: "../lib/engine.jar" is one level up, and then "lib".
struct NamedEntry {
  std::size_t levels_up = 0;
  std::filesystem::path name;
};

// Paths also hide in words such as "--book=x.bin", "a.jar:b.jar" and "./engine -x".
std::vector<NamedEntry> entries_named_by(const std::vector<std::string>& command) {
  std::vector<std::string> paths = command;
  for (std::string word : command) {
    std::ranges::replace_if(word, [](char c) { return contains("=:,;'\"", {&c, 1}); }, ' ');
    for (std::string& part : split_words(word)) paths.push_back(std::move(part));
  }
  std::vector<NamedEntry> entries;
  for (const std::filesystem::path path : paths) {
    if (path.is_absolute()) continue;
    const std::filesystem::path normal = path.lexically_normal();
    const auto name = std::find_if(normal.begin(), normal.end(), [](const auto& part) { return part != ".."; });
    entries.push_back(
        {static_cast<std::size_t>(std::distance(normal.begin(), name)), name == normal.end() ? "" : *name});
  }
  return entries;
}

}  // namespace

WorkFolder::WorkFolder(const std::vector<std::string>& command, bool is_users_own)
    : root_(make_temporary_root()), working_folder_(root_) {
  std::error_code error;
  std::vector<std::filesystem::path> folders{std::filesystem::current_path(error)};
  if (error) return;
  if (is_users_own) {
    working_folder_ = folders.front();
    return;
  }

  const std::vector<NamedEntry> named = entries_named_by(command);
  std::size_t levels = levels_above;
  for (const NamedEntry& entry : named) levels = std::max(levels, entry.levels_up);
  while (folders.size() <= levels) folders.push_back(folders.back().parent_path());

  for (std::size_t up = levels + 1; up-- > 0;) {
    const std::filesystem::path mirror = working_folder_;
    if (up > 0) {
      // The folder below goes in first, so that no link takes its name.
      working_folder_ /= folders[up - 1].has_filename() ? folders[up - 1].filename() : "top";
      std::filesystem::create_directory(working_folder_, error);
    }
    link_entries(folders[up], mirror, up == 0 ? most_links_here : most_links_above);
    for (const NamedEntry& entry : named) {
      const std::filesystem::path path = folders[up] / entry.name;
      if (entry.levels_up == up && std::filesystem::exists(path, error)) link_entry(path, mirror);
    }
  }
}

WorkFolder::~WorkFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(root_, ignored);  // Removes links, never what they lead to.
}

}  // namespace arbiter
