#include "cli/report_options.hpp"

#include <unistd.h>

#include <algorithm>
#include <iostream>

#include "reports/terminal.hpp"
#include "support/errors.hpp"
#include "support/output.hpp"
#include "support/text.hpp"

namespace arbiter {

void ReportOptions::add_to(CLI::App& command) {
  for (std::size_t i = 0; i < paths_.size(); ++i) {
    const ReportFormat& format = report_formats.at(i);
    command
        .add_option_function<std::string>(
            std::string(format.option), [this, i](const std::string& path) { paths_.at(i) = path; },
            std::string(format.description))
        ->type_name("FILE")
        ->group("Reports (- is standard output)");
  }
}

void ReportOptions::check(const std::vector<std::filesystem::path>& inputs,
                          std::vector<std::filesystem::path> other_outputs) const {
  const auto refuse_any_of = [](const std::vector<std::filesystem::path>& others, const std::string& path,
                                std::string_view option, std::string_view cause) {
    if (std::ranges::any_of(others, [&](const auto& other) { return is_same_file(path, other); }))
      throw BadInput(std::string(option) + " " + shell_quote(printable(path)) + ": " + std::string(cause));
  };
  for (const std::filesystem::path& path : other_outputs) check_writable(path);
  for (std::size_t i = 0; i < paths_.size(); ++i) {
    if (!paths_.at(i)) continue;
    const std::string& path = *paths_.at(i);
    const std::string_view option = report_formats.at(i).option;
    // `--json --html x` would otherwise make a file called "--html".
    if (path.starts_with("--")) throw BadInput(std::string(option) + " needs a file name, not " + printable(path));
    check_writable(path);
    refuse_any_of(inputs, path, option, "the report would replace a file that this command reads");
    refuse_any_of(other_outputs, path, option, "another option writes to the same file");
    other_outputs.emplace_back(path);
  }
}

void ReportOptions::publish(const Result& result) const {
  // The files come first: they must not be lost to a closed pipe on standard output.
  std::vector<std::string> failures;
  bool takes_standard_output = false;
  for (const bool standard_output : {false, true}) {
    for (std::size_t i = 0; i < paths_.size(); ++i) {
      if (!paths_.at(i) || is_standard_output(*paths_.at(i)) != standard_output) continue;
      takes_standard_output = standard_output;
      try {
        write_file(*paths_.at(i), report_formats.at(i).render(result));
      } catch (const BadInput& error) {
        failures.emplace_back(error.what());
      }
    }
  }
  (takes_standard_output ? std::cerr : std::cout)
      << to_terminal(result, terminal_style(takes_standard_output ? STDERR_FILENO : STDOUT_FILENO)) << std::flush;
  if (!failures.empty()) throw BadInput(join(failures, "; "));
}

}  // namespace arbiter
