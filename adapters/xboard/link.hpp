// The mechanics of the xboard protocol (CECP): features, synchronisation, and the words for positions and moves.
#pragma once

#include <map>

#include "adapters/dialects/conversation.hpp"

namespace arbiter {

// No piece moves so. Its refusal stands in for `pong` with an engine that has no `ping`.
inline constexpr std::string_view impossible_move = "a1h7";

class XboardLink {
 public:
  using Lines = std::vector<std::string>;

  explicit XboardLink(Conversation& conversation) : conversation_(conversation) {}

  void shake_hands(Deadline deadline);
  // Some engines answer each `ping` more than once, and are done only at the last.
  void expect_pongs(int count) { pongs_ = count; }

  [[nodiscard]] std::string engine_name() const;
  [[nodiscard]] bool has_setboard() const { return feature("setboard") == "1"; }
  [[nodiscard]] bool plays_chess960() const;

  // `mark` sends a ping, and `until_mark` returns the lines before the next pong.
  void mark();
  Lines until_mark();
  // `mark` and `until_mark`, and then a wait for any extra pongs.
  Lines finish();
  // The lines of the wait that is under way, or that a failure ended.
  [[nodiscard]] const Lines& lines_so_far() const { return lines_; }

  [[nodiscard]] static Lines new_game_commands(Variant variant);
  // Empty if `edit` cannot express the position. It can never set the counters.
  [[nodiscard]] std::optional<Lines> set_up_commands(const Position& position) const;
  [[nodiscard]] std::string move_command(const Position& position, Move move) const;

 private:
  [[nodiscard]] std::string feature(const std::string& name) const;
  void read_features(std::string_view line);
  [[nodiscard]] bool is_mark(std::string_view line, int number) const;
  void read_until(int number);

  Conversation& conversation_;
  std::map<std::string, std::string> features_;
  std::string banner_;
  bool has_ping_ = false;
  int pongs_ = 1;
  int marks_sent_ = 0;
  int marks_read_ = 0;
  Lines lines_;
};

}  // namespace arbiter
