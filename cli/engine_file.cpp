#include "cli/engine_file.hpp"

#include <algorithm>
#include <vector>

#include "adapters/process/find_program.hpp"
#include "support/system.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

using Words = std::span<const std::string>;
using std::filesystem::path;

// Each runs the first program among its arguments.
constexpr std::string_view wrappers =
    "chrt env ionice nice nohup numactl prlimit setsid stdbuf taskset time timeout unbuffer valgrind";
// Each runs the first file among its arguments.
constexpr std::string_view interpreters =
    "bash bun dash deno dotnet java julia lua luajit mono node nodejs perl php py pypy python ruby sh wine zsh";
// Each builds the engine, fetches it, or runs it somewhere else.
constexpr std::string_view launchers =
    "busybox cabal cargo cmd conda docker flatpak go gradle make micromamba mvn npm npx pipenv pnpm podman poetry "
    "script snap socat ssh stack sudo swift uv uvx wsl yarn zig";

// A version may follow the name, as in "python3.12".
bool is_one_of(std::string_view names, const std::string& word) {
  const std::string program = is_windows ? lower_case(path(word).stem().string()) : path(word).filename().string();
  return std::ranges::count(split_words(names), program.substr(0, program.find_last_not_of("0123456789.") + 1)) > 0;
}

bool is_file(const path& file) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(file, ignored);
}

std::optional<path> program_named(const std::string& word, const path& folder) {
  const std::optional<path> found = find_program(names_a_folder_too(word) ? (folder / word).string() : word);
  return found && is_program(*found) ? found : std::nullopt;
}

std::optional<path> script_among(Words arguments, const path& folder) {
  const auto names_a_file = [&](const std::string& word) { return is_file(folder / word); };
  const auto script = std::ranges::find_if(arguments, names_a_file);
  if (script == arguments.end()) return std::nullopt;
  // After these, the code is on the command line or in a module, and a file is only its input.
  const auto gives_code = [](const std::string& word) { return word == "-c" || word == "-m" || word == "-e"; };
  // The first of two files may be the value of an option.
  const bool may_be_a_value = script != arguments.begin() && script[-1].starts_with('-') && script[-1] != "-jar" &&
                              std::any_of(script + 1, arguments.end(), names_a_file);
  if (may_be_a_value || std::any_of(arguments.begin(), script, gives_code)) return std::nullopt;
  return folder / *script;
}

// The arguments of a wrapper, from the program that it runs. `env` may change the folder on the way.
Words wrapped_command(Words arguments, path& folder) {
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const std::string& word = arguments[i];
    if ((word == "-C" || word == "--chdir") && i + 1 < arguments.size())
      folder /= arguments[++i];
    else if (word.starts_with("--chdir=") || word.starts_with("-C"))
      folder /= word.substr(word.starts_with("-C") ? 2 : word.find('=') + 1);
    else if (word.starts_with("PATH=") || word.starts_with("-S") || word.starts_with("--split"))
      break;
    else if (program_named(word, folder))
      return arguments.subspan(i);
  }
  return {};
}

}  // namespace

std::optional<std::filesystem::path> engine_file(std::span<const std::string> command) {
  path folder;
  while (!command.empty() && is_one_of(wrappers, command.front()))
    command = wrapped_command(command.subspan(1), folder);
  if (command.empty() || is_one_of(launchers, command.front())) return std::nullopt;
  const Words arguments = command.subspan(1);
  if (is_one_of(interpreters, command.front())) return script_among(arguments, folder);
  // A program that is given another program may be a wrapper that we do not know.
  if (std::ranges::any_of(arguments, [&](const std::string& word) { return program_named(word, folder).has_value(); }))
    return std::nullopt;
  return program_named(command.front(), folder);
}

}  // namespace arbiter
