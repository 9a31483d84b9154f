#include "specs/loader/loader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <span>

#include "specs/loader/check.hpp"
#include "specs/loader/clauses.hpp"
#include "support/embedded.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace arbiter {

std::span<const EmbeddedFile> embedded_scenarios();
std::span<const EmbeddedFile> embedded_schema();

namespace {

std::vector<std::filesystem::path> scenario_files_under(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  std::error_code error;
  std::filesystem::recursive_directory_iterator entry(folder, error);
  for (; !error && entry != std::filesystem::recursive_directory_iterator(); entry.increment(error)) {
    const std::string extension = lower_case(entry->path().extension().string());
    std::error_code unreadable;  // Reading the file will say why.
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if ((extension == ".yaml" || extension == ".yml") && !entry->is_directory(unreadable)) {
      files.push_back(entry->path());
    }
  }
  if (error) throw BadInput(fmt::format("{}: {}", printable(folder.string()), error.message()));
  if (files.empty()) throw BadInput(fmt::format("{}: no .yaml file in this folder", printable(folder.string())));
  std::ranges::sort(files);
  return files;
}

}  // namespace

std::vector<std::filesystem::path> scenario_files(const std::vector<std::filesystem::path>& paths) {
  std::vector<std::filesystem::path> files;
  std::set<std::filesystem::path> seen;
  for (const std::filesystem::path& path : paths) {
    std::error_code error;
    for (const auto& file : is_directory(path, error) ? scenario_files_under(path) : std::vector{path}) {
      const std::filesystem::path real = canonical(file, error);
      if (seen.insert(error ? file : real).second) files.push_back(file);
    }
  }
  return files;
}

void check_unique_ids(const std::vector<Scenario>& scenarios) {
  std::map<std::string_view, const Scenario*> first_with;
  for (const Scenario& scenario : scenarios) {
    const auto [first, is_new] = first_with.emplace(scenario.id, &scenario);
    if (is_new) continue;
    throw BadInput(fmt::format("{}:{}: repeated id '{}' (first at {}:{})", printable(scenario.file), scenario.line,
                               scenario.id, printable(first->second->file), first->second->line));
  }
}

std::vector<Scenario> load_scenarios(const std::vector<std::filesystem::path>& paths, const MateTest& can_mate) {
  std::vector<Scenario> all;
  for (const std::filesystem::path& file : scenario_files(paths))
    std::ranges::move(read_scenario_file(file), std::back_inserter(all));
  check_unique_ids(all);
  std::vector<std::string> denied;
  for (const Scenario& scenario : all)
    std::ranges::move(check_scenario(scenario, can_mate).denied, std::back_inserter(denied));
  if (!denied.empty()) throw BadInput(join(denied, "\n"));
  return all;
}

const std::vector<Scenario>& builtin_scenarios() {
  static const std::vector<Scenario> builtin = [] {
    std::vector<Scenario> all;
    for (const EmbeddedFile& file : embedded_scenarios())
      std::ranges::move(parse_scenarios(file.content, std::string(file.path)), std::back_inserter(all));
    // An engine that hangs may use up the run's time, so the basic moves are tested before the rarer rules.
    std::ranges::stable_sort(all, comes_before, &Scenario::article);
    return all;
  }();
  return builtin;
}

std::string_view scenario_schema() { return embedded_schema().front().content; }

}  // namespace arbiter
