// Forsyth-Edwards Notation (PGN 16.1), written.
#include <arbiter/internal/letters.hpp>
#include <arbiter/notation.hpp>
#include <array>
#include <utility>

namespace arbiter {
namespace {

void write_placement(std::string& text, const Board& board) {
  std::array<char, 64 + 8> letters{};
  std::size_t size = 0;
  for (int rank = 7; rank >= 0; --rank) {
    char empty_squares = '0';
    for (int file = 0; file < 8; ++file) {
      if (board.is_occupied({file, rank})) {
        if (empty_squares != '0') letters[size++] = std::exchange(empty_squares, '0');
        letters[size++] = fen_letter(board.piece_on({file, rank}));
      } else {
        ++empty_squares;
      }
    }
    if (empty_squares != '0') letters[size++] = empty_squares;
    letters[size++] = '/';
  }
  text.append(letters.data(), size - 1);
}

void write_castling(std::string& text, const Position& position) {
  if (!position.castling.any()) text += '-';
  for (const Colour colour : colours) {
    for (const Wing wing : wings) {
      if (!position.castling.has(colour, wing)) continue;
      if (position.variant == Variant::Chess960)
        text += static_cast<char>((colour == Colour::White ? 'A' : 'a') + position.castling.rook(colour, wing).file());
      else
        text += fen_letter({colour, wing == Wing::Kingside ? Kind::King : Kind::Queen});
    }
  }
}

bool shows_en_passant_target(const Position& position, EnPassantStyle style) {
  if (!position.en_passant_target) return false;
  if (style == EnPassantStyle::AfterEveryDoubleStep) return true;
  if (style == EnPassantStyle::WhenCaptureIsLegal) return legal_en_passant_target(position).has_value();
  for (const int side : {-1, 1}) {
    const Square beside = *position.en_passant_target + Direction{side, -forward(position.to_move)};
    if (beside.is_on_board() && position.board.holds(beside, {position.to_move, Kind::Pawn})) return true;
  }
  return false;
}

}  // namespace

std::string to_fen(const Position& position, EnPassantStyle style) {
  std::string text;
  text.reserve(96);
  write_placement(text, position.board);
  text += position.to_move == Colour::White ? " w " : " b ";
  write_castling(text, position);
  text += ' ';
  text += shows_en_passant_target(position, style) ? name(*position.en_passant_target) : "-";
  for (const int counter : {position.halfmove_clock, position.move_number}) (text += ' ') += std::to_string(counter);
  return text;
}

}  // namespace arbiter
