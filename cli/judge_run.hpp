// One run of `arbiter judge`: judges records on several threads, prints them in their order, and keeps the totals.
#pragma once

#include "games/judge_output.hpp"
#include "support/errors.hpp"
#include "support/ordered_tasks.hpp"

namespace arbiter {

struct JudgePrinting {
  bool json = false;
  bool only_faults = false;
  bool only_summary = false;
  bool strict = false;  // Moves after the end of a game are a fault.
};

class JudgeRun {
 public:
  JudgeRun(const JudgeOptions& options, JudgePrinting printing, std::size_t jobs);

  void judge(std::string file, std::uint64_t number, GameRecord record);
  // A file that cannot be read does not stop the others.
  void judge_file(const std::string& path);
  // Returns the exit code.
  int finish();

 private:
  struct Entry {
    std::string file;
    std::uint64_t number;
    GameRecord record;
    Judgement judgement{};
    int exit_code = exit_code::conforms;
    std::string text{};  // Empty if it is not to be printed.
  };
  using Batch = std::vector<Entry>;

  // On any thread.
  void judge_entry(Entry& entry) const;
  void start_batch();
  void print(const Batch& batch);
  void print_all();
  void warn(std::string_view message);

  const JudgeOptions options_;
  const JudgePrinting printing_;
  Batch waiting_;
  std::size_t waiting_bytes_ = 0;
  JudgeSummary summary_;
  int exit_code_ = exit_code::conforms;  // A game that breaks the Laws outranks one that cannot be read.
  bool printed_any_ = false;
  bool a_file_failed_ = false;
  OrderedTasks<Batch> tasks_;
};

}  // namespace arbiter
