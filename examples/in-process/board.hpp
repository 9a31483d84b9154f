// A small chess engine's board, standing in for yours. It knows nothing of arbiter.
#pragma once

#include <string>
#include <vector>

namespace perch {

// Squares run from 0 for a1 to 63 for h8.
struct Move {
  int from = 0;
  int to = 0;
  char promotion = '\0';  // 'q', 'r', 'b' or 'n'

  std::string uci() const;
};

class Board {
 public:
  explicit Board(const std::string& fen);

  std::vector<Move> legal_moves() const;
  Board after(Move move) const;
  bool in_check() const { return king_attacked(white_); }
  bool checkmated() const { return in_check() && legal_moves().empty(); }
  bool stalemated() const { return !in_check() && legal_moves().empty(); }
  bool fifty_moves_passed() const { return clock_ >= 100 && !checkmated(); }

 private:
  static constexpr char empty = '.';

  bool is_own(int square) const;
  std::vector<int> reach(int from, char kind, bool white) const;
  bool attacked(int square, bool by_white) const;
  bool king_attacked(bool white) const;
  void add_pawn_moves(int from, std::vector<Move>& moves) const;
  void add_castling(std::vector<Move>& moves) const;

  std::string squares_ = std::string(64, empty);  // FEN letters.
  bool white_ = true;
  std::string castling_;
  int en_passant_ = -1;
  int clock_ = 0;
};

}  // namespace perch
