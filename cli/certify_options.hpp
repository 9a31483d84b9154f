// The options of `certify`, as typed.
#pragma once

#include <CLI/CLI.hpp>
#include <optional>
#include <string>
#include <vector>

#include "cli/outputs.hpp"

namespace arbiter {

struct CertifyOptions : OutputOptions {
  std::vector<std::string> engine;
  std::string library;
  std::string protocol;
  std::string profile;
  std::vector<std::string> conventions;

  std::optional<std::string> time;
  std::optional<std::string> max_time;
  std::optional<std::string> cases;
  std::string seed = "1";
  std::optional<std::string> jobs;
  std::optional<std::string> timeout;
  std::optional<std::string> shard;

  std::vector<std::string> only;
  std::vector<std::string> skip;
  std::vector<std::string> require;
  std::vector<std::string> specs;
  std::vector<std::string> games;
  std::vector<std::string> exhaustive;
  std::vector<std::string> given_cases;
  bool no_builtin_specs = false;
  bool unreachable = false;
  bool fail_fast = false;
  bool strict = false;

  std::optional<std::string> known;
};

// The options must stay where they are until the command has run.
void add_certify_options(CLI::App& command, CertifyOptions& options);

}  // namespace arbiter
