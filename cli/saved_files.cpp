#include "cli/saved_files.hpp"

#include <algorithm>
#include <fstream>
#include <iterator>

#include "reports/known.hpp"
#include "search/can_mate.hpp"
#include "specs/loader/writer.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

bool file_holds(const std::filesystem::path& path, const std::string& text) {
  std::ifstream file(path, std::ios::binary);
  return std::string(std::istreambuf_iterator<char>(file), {}) == text;
}

}  // namespace

std::string write_known_file(const std::filesystem::path& path, const Result& result,
                             const std::vector<KnownFinding>& given) {
  const std::string file = printable(path.string());
  if (result.cut_short == "interrupted") return "The run was interrupted, so " + file + " was not written.\n";
  std::vector<KnownFinding> entries;
  for (const KnownFinding& entry : given)
    if (std::ranges::count(result.stale_known, entry.id) == 0) entries.push_back(entry);
  for (const KnownFinding& entry : findings_to_accept(result))
    if (std::ranges::count(entries, entry.id, &KnownFinding::id) == 0) entries.push_back(entry);
  write_file(path, to_known_file(entries));
  return "Wrote " + std::to_string(entries.size()) + " known finding" + (entries.size() == 1 ? "" : "s") + " to " +
         file + ".\n";
}

std::string save_scenarios(const std::filesystem::path& folder, const Result& result) {
  std::string remarks;
  for (const Finding& finding : result.findings) {
    // A finding that comes from a scenario in this folder is saved already.
    if (finding.source == "found/" + finding.id && std::filesystem::exists(folder / scenario_file_name(finding)))
      continue;
    Finding numbered = finding;
    for (int copy = 2; true; numbered.id = finding.id + "-" + std::to_string(copy++)) {
      const std::filesystem::path path = folder / scenario_file_name(numbered);
      const std::string text = to_scenario_file(numbered, mate_test(mate_budget::quick));
      if (file_holds(path, text)) break;
      if (std::filesystem::exists(path)) continue;
      write_file(path, text);
      remarks += "Saved " + printable(path.string()) + ".\n";
      break;
    }
  }
  return remarks.empty() ? "No new scenario to save.\n" : remarks;
}

}  // namespace arbiter
