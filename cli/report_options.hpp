// The options that write reports, for every command that has a result.
#pragma once

#include <CLI/CLI.hpp>
#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "model/result.hpp"
#include "reports/formats.hpp"

namespace arbiter {

class ReportOptions {
 public:
  // Adds --json, --junit and the rest. This object must stay where it is until the command has run.
  void add_to(CLI::App& command);

  // Before the run. Throws BadInput if a file cannot be written, is named twice, or would replace one of `inputs`.
  // `other_outputs` are files that the command writes itself, and are checked in the same way.
  void check(const std::vector<std::filesystem::path>& inputs = {},
             std::vector<std::filesystem::path> other_outputs = {}) const;

  // Writes the files and prints the terminal report, on standard error if a file takes standard output.
  // If some cannot be written it still writes the rest, and then throws BadInput.
  void publish(const Result& result) const;

 private:
  std::array<std::optional<std::string>, report_formats.size()> paths_;
};

}  // namespace arbiter
