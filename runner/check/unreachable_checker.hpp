// Judges the answers that follow a FEN which no game reaches. The oracle has none there, so they are held against the
// board and against each other.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/unreachable.hpp"
#include "runner/check/position_checker.hpp"

namespace arbiter {

// An engine need not validate. But one that refuses the plainest flaw of a group probably means to refuse the others.
std::optional<Mismatch> gap_in_validation(const std::string& accepted_fen, const std::vector<Flaw>& refused);

class UnreachableChecker {
 public:
  // The engine has accepted this FEN.
  explicit UnreachableChecker(const std::string& fen);

  // A step that changes the position counts as right only if the engine has surely followed it.
  Outcome judge(const Step& step, const Answer& answer, Mismatches& found);

 private:
  // What the engine has said about one position.
  struct Said {
    std::optional<std::vector<Move>> moves;  // Sorted.
    std::size_t castling_rights = SIZE_MAX;  // By its FEN, once it has given one.
    std::vector<std::string> fen;            // Its fields.
    std::optional<bool> check;
  };

  Outcome judge_change(const Step& step, const Answer& answer, Mismatches& found);
  [[nodiscard]] std::optional<Mismatch> fault_of_allowing(Move move) const;
  [[nodiscard]] std::optional<Mismatch> flaw_kept_in(const Fen& fen) const;
  // These give a sentence on the contradiction, or nothing.
  [[nodiscard]] std::string contradiction_in(const Step& step, const Answer& answer);
  [[nodiscard]] std::string contradiction_in(const Fen& fen);
  [[nodiscard]] std::string contradiction_with_moves(const Step& step, const Answer& answer) const;

  std::vector<std::string> given_;  // The fields of the FEN.
  std::optional<Flaw> flaw_;
  std::optional<Position> cleaned_;
  Board board_;
  Colour player_;
  std::optional<Square> en_passant_target_;
  std::vector<Said> said_{1};  // The first is for the FEN itself, and one follows for each move that stands.
};

}  // namespace arbiter
