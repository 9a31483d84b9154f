#include "cli/judge_run.hpp"

#include <iostream>
#include <utility>

#include "games/record_reader.hpp"
#include "model/plausibility.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

// Some thirty games: enough to be worth a thread, and few enough to stay in the processor's cache.
constexpr std::size_t bytes_in_a_batch = 400'000;

// Roughly, once it has been judged.
std::size_t bytes_of(const GameRecord& record) {
  std::size_t bytes = 2'000 + record.moves.size() * (sizeof(RecordedMove) + sizeof(Position));
  for (const auto& tag : record.tags) bytes += tag.value.size();
  return bytes;
}

// Article 3.10.3. Composers set up such positions on purpose, so it is no fault.
void remark_if_unreachable(Judgement& judgement) {
  if (!judgement.game) return;
  Position start = judgement.game->start();
  start.castling = {};
  if (!has_plausible_material(start.board))
    judgement.remarks.emplace_back("No game can reach these pieces and pawn files (Article 3.10.3).");
  else if (is_in_check(start) && !is_dead_by_material(start) && !made_plausible(start))
    judgement.remarks.emplace_back("No last move was found that could have given this check (Article 3.10.3).");
}

}  // namespace

JudgeRun::JudgeRun(const JudgeOptions& options, JudgePrinting printing, std::size_t jobs)
    : options_(options), printing_(printing), tasks_(jobs, [this](const Batch& batch) { print(batch); }) {}

void JudgeRun::judge(std::string file, std::uint64_t number, GameRecord record) {
  waiting_bytes_ += bytes_of(record);
  waiting_.push_back({std::move(file), number, std::move(record)});
  if (waiting_bytes_ >= bytes_in_a_batch) start_batch();
}

void JudgeRun::judge_entry(Entry& entry) const {
  Judgement& judgement = entry.judgement = judge_record(entry.record, options_);
  remark_if_unreachable(judgement);
  if (judgement.is_unreadable()) entry.exit_code = exit_code::bad_input;
  if (judgement.breaks_the_laws() || (printing_.strict && judgement.moves_after_end > 0))
    entry.exit_code = exit_code::findings;
  if (printing_.only_summary || (printing_.only_faults && entry.exit_code == exit_code::conforms)) return;
  const JudgedRecord judged{entry.file, entry.number, entry.record, judgement};
  entry.text = printing_.json ? judgement_as_json(judged) : judgement_as_text(judged);
}

void JudgeRun::start_batch() {
  waiting_bytes_ = 0;
  tasks_.add([this, batch = std::exchange(waiting_, {})]() mutable {
    for (Entry& entry : batch) judge_entry(entry);
    return std::move(batch);
  });
}

void JudgeRun::print(const Batch& batch) {
  for (const Entry& entry : batch) {
    summary_.add({entry.file, entry.number, entry.record, entry.judgement});
    if (entry.exit_code == exit_code::findings || exit_code_ == exit_code::conforms) exit_code_ = entry.exit_code;
    std::cout << entry.text;
    printed_any_ = printed_any_ || !entry.text.empty();
  }
}

void JudgeRun::print_all() {
  if (!waiting_.empty()) start_batch();
  tasks_.finish();
}

void JudgeRun::judge_file(const std::string& path) {
  constexpr std::uint64_t skipped_lines_named = 5;
  std::uint64_t skipped = 0;
  try {
    RecordReader reader(open_records(path), options_.reading.language,
                        [&](const PlaceInFile& place, std::string_view text) {
                          if (++skipped <= skipped_lines_named)
                            warn(place.file + ":" + std::to_string(place.line) +
                                 ": skipped, as part of no game: " + printable(text, 60));
                        });
    for (std::uint64_t number = 1; auto record = std::cout ? reader.next() : std::nullopt; ++number)
      judge(reader.name(), number, std::move(*record));
    if (skipped > skipped_lines_named) warn(reader.name() + ": " + with_commas(skipped) + " lines skipped in all");
  } catch (const BadInput& error) {
    warn(error.what());
    a_file_failed_ = true;
  }
}

int JudgeRun::finish() {
  print_all();
  const bool wants_summary = summary_.records() > 1 || printing_.only_summary || printing_.only_faults;
  if (!printing_.json && wants_summary && summary_.records() > 0)
    std::cout << (printed_any_ ? "\n" : "") << summary_.text();
  return a_file_failed_ ? exit_code::bad_input : exit_code_;
}

// After the records that came before its cause.
void JudgeRun::warn(std::string_view message) {
  print_all();
  std::cout.flush();
  std::cerr << "arbiter: " << message << '\n';
}

}  // namespace arbiter
