// A control is the same question in a case that differs in one way, put to a fresh process. An explanation may say
// where the engine gets an answer right only if a control showed that.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace arbiter {

// What a crash, a hang or a refusal was seen to depend on.
struct Trigger {
  std::string sentence;  // "It happens with more than 128 legal moves, and not with 128."
  std::string_view article;
};

// Each flag is true if that control was run, and got the right answer.
struct Controls {
  bool right_alone = false;       // Without the earlier games.
  bool unanswered_alone = false;  // In place of that: without them the engine gives no answer to judge.
  bool right_without_questions = false;
  bool right_without_undo = false;
  bool right_in_list = false;  // `moves` in place of `legal`.
  bool right_from_fen = false;
  bool right_with_clock_played = false;      // The half-moves on the FEN's clock are played.
  std::optional<std::string> right_after{};  // The case has only a FEN. This move led to its position in the control.
  std::optional<Trigger> trigger{};
};

}  // namespace arbiter
