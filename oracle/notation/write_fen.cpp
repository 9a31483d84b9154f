// Forsyth-Edwards Notation (PGN 16.1), written.
#include <arbiter/internal/letters.hpp>
#include <arbiter/notation.hpp>

namespace arbiter {
namespace {

void write_placement(std::string& text, const Board& board) {
  for (int rank = 7; rank >= 0; --rank) {
    for (int file = 0; file < 8; ++file) {
      if (const auto piece = board.at({file, rank}))
        text += fen_letter(*piece);
      else if (file > 0 && !board.is_occupied({file - 1, rank}))
        ++text.back();  // The run of empty squares grows by one.
      else
        text += '1';
    }
    if (rank > 0) text += '/';
  }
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
  text += ' ' + std::to_string(position.halfmove_clock) + ' ' + std::to_string(position.move_number);
  return text;
}

}  // namespace arbiter
