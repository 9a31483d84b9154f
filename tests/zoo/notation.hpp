// FEN, SAN and movetext.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tests/zoo/board.hpp"

namespace arbiter::zoo {

inline constexpr std::string_view initial_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

struct Setup {
  Board board;
  bool plausible;  // False only where it is sure that no game reaches the position.
};

// Empty for what `validate` promises to refuse. Some faults carry state over from `previous`.
std::optional<Setup> read_fen(std::string_view fen, bool chess960, const Board& previous);
std::string write_fen(const Board& board);

std::string write_san(const Board& board, Move move);
std::optional<Move> read_san(const Board& board, std::string_view san);
// Also by its squares, with zeros for castling, and with no equals sign.
std::optional<Move> read_loose_move(const Board& board, std::string text);

// The main line in UCI notation.
std::optional<std::vector<std::string>> read_movetext(Board board, std::string_view text);
std::string write_movetext(Board board, const std::vector<Move>& moves);

}  // namespace arbiter::zoo
