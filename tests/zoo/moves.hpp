// Move generation, and the requests that rest on it alone.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tests/zoo/board.hpp"

namespace arbiter::zoo {

class MoveList {
 public:
  void add(Move move) {
    if (size_ < moves_.size()) moves_[size_++] = move;
  }
  void truncate(std::size_t size) { size_ = std::min(size_, size); }
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  const Move* begin() const { return moves_.data(); }
  const Move* end() const { return moves_.data() + size_; }

  template <typename Test>
  bool any(Test test) const {
    return std::any_of(begin(), end(), test);
  }
  template <typename Test>
  bool all(Test test) const {
    return std::all_of(begin(), end(), test);
  }
  template <typename Test>
  MoveList where(Test test) const {
    MoveList kept;
    for (const Move move : *this)
      if (test(move)) kept.add(move);
    return kept;
  }

 private:
  std::array<Move, 320> moves_;
  std::size_t size_ = 0;
};

// Moves of the pieces on `from` that may still leave the king attacked. Castling is not among them.
MoveList candidate_moves(const Board& board, Bits from = everywhere);
// The pieces that would attack the mover's king after a candidate move.
Bits threats_after(const Board& board, Move move);
bool keeps_king_safe(const Board& board, Move move);
void add_castling(const Board& board, MoveList& moves);
// Whether the king's and the rook's paths are free of other pieces.
bool castling_path_is_clear(const Board& board, Move move);
MoveList legal_moves(const Board& board, Bits from = everywhere);

// The pawns that stand ready to capture en passant, and whether one may.
Bits ep_capturers(const Board& board);
bool ep_is_legal(const Board& board);

std::string square_name(int square);
std::optional<int> read_square(std::string_view text);
std::string write_uci(const Board& board, Move move);
std::optional<Move> find_legal(const Board& board, std::string_view uci);

bool validate_move(const Board& board, std::string_view uci);
std::uint64_t count_leaves(Board board, int depth);
MoveList moves_after_touch(const Board& board, std::vector<int> touched);

}  // namespace arbiter::zoo
