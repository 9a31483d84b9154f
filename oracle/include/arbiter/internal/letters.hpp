// The English piece letters that FEN, UCI and SAN share.
#pragma once

#include <arbiter/board.hpp>
#include <optional>
#include <string_view>

namespace arbiter {

inline constexpr std::string_view capital_letters = "PNBRQK";
inline constexpr std::string_view small_letters = "pnbrqk";

constexpr char capital_letter(Kind kind) { return capital_letters[static_cast<std::size_t>(kind)]; }
constexpr char small_letter(Kind kind) { return small_letters[static_cast<std::size_t>(kind)]; }
constexpr char fen_letter(Piece piece) {
  return piece.colour == Colour::White ? capital_letter(piece.kind) : small_letter(piece.kind);
}

constexpr std::optional<Piece> piece_of_fen_letter(char letter) {
  for (const Kind kind : kinds) {
    if (letter == capital_letter(kind)) return Piece{Colour::White, kind};
    if (letter == small_letter(kind)) return Piece{Colour::Black, kind};
  }
  return std::nullopt;
}

// The first field of a FEN, whatever pieces it holds. Throws NotationError.
Board parse_placement(std::string_view text);

}  // namespace arbiter
