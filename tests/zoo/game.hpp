// A board and its history: repetitions, the move clock and claims.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "tests/zoo/board.hpp"

namespace arbiter::zoo {

class Game {
 public:
  explicit Game(const Switches& switches) : board_(switches), first_board_(switches), keys_(1) {}

  const Board& board() const { return board_; }
  // The position that `undo` has just left; used only by faults.
  const std::optional<Board>& taken_back() const { return taken_back_; }
  void forget_ep() { board_.ep = no_square; }
  void forget_clock() { board_.clock = 0; }
  void forget_history() { std::fill(keys_.begin(), keys_.end() - 1, 0); }
  void forget_victim() {
    if (!undos_.empty()) undos_.back().captured = Empty;
  }
  // Counts the position after a move that was only tried.
  void count_trial(Move move);

  void start(const Board& board);
  void play(Move move);
  void pass();
  void undo();

  const Board& first_board() const { return first_board_; }
  std::vector<Move> moves() const;

  std::uint64_t key() const { return keys_.back(); }
  int occurrences() const { return occurrences(board_, keys_.size() - 1); }
  bool has_occurred_within(int plies) const { return std::count(keys_.end() - 1 - plies, keys_.end(), key()) > 1; }
  bool threefold() const;
  bool fivefold() const;
  bool fifty() const;
  bool seventyfive() const;
  bool claimable() const;

 private:
  // How often `board` has occurred, itself included, if it follows the first `earlier` keys.
  int occurrences(const Board& board, std::size_t earlier) const;
  bool may_claim_by(Move move) const;
  bool repeats_by_blocked_move() const;
  bool repeats_in_equal_cycles() const;

  Board board_;
  Board first_board_;
  std::vector<Undo> undos_;
  std::vector<std::uint64_t> keys_;        // Never empty: the last is the current position's.
  std::vector<std::uint64_t> trial_keys_;  // Used only by faults.
  std::optional<Board> taken_back_;
  bool was_threefold_ = false;
  bool undid_fivefold_ = false;  // Used only by faults.
};

}  // namespace arbiter::zoo
