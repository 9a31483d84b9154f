// Standard algebraic notation, as the PGN standard (8.2.3) writes it.
#include <arbiter/game.hpp>
#include <arbiter/internal/letters.hpp>
#include <arbiter/notation.hpp>

namespace arbiter {
namespace {

// Article C.10 and PGN 8.2.3.4: tell the piece from others like it that can legally reach the square, by its file if
// that is enough, else by its rank, else by both.
std::string san_origin(const Position& position, Move move) {
  bool has_rival = false;
  bool file_is_shared = false;
  bool rank_is_shared = false;
  for (const Square rival : squares) {
    if (rival == move.from || !position.board.holds(rival, position.board.piece_on(move.from))) continue;
    if (!is_legal(position, {rival, move.to})) continue;
    has_rival = true;
    file_is_shared = file_is_shared || rival.file() == move.from.file();
    rank_is_shared = rank_is_shared || rival.rank() == move.from.rank();
  }
  std::string origin = name(move.from);
  if (!has_rival) return "";
  if (!file_is_shared) return origin.substr(0, 1);
  if (!rank_is_shared) return origin.substr(1, 1);
  return origin;
}

std::string san_without_mark(const Position& position, Move move) {
  if (const auto wing = castling_wing(position, move)) return wing == Wing::Kingside ? "O-O" : "O-O-O";
  const Kind kind = position.board.piece_on(move.from).kind;
  const bool captures = is_capture(position, move);
  std::string text;
  // Articles C.4 and C.9.3: a pawn has no letter, and names its file when it captures.
  if (kind != Kind::Pawn) text = capital_letter(kind) + san_origin(position, move);
  if (kind == Kind::Pawn && captures) text = name(move.from).substr(0, 1);
  if (captures) text += 'x';
  text += name(move.to);
  if (move.promotion) text += {'=', capital_letter(*move.promotion)};
  return text;
}

}  // namespace

std::string to_san(const Position& position, Move move) {
  std::string text = san_without_mark(position, move);
  const Position next = play(position, move);
  if (is_in_check(next)) text += has_legal_move(next) ? '+' : '#';
  return text;
}

}  // namespace arbiter
