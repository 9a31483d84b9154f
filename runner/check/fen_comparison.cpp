#include <algorithm>

#include "runner/check/comparisons.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

// A letter of the castling field, in standard FEN, X-FEN or Shredder-FEN, as the square of its rook.
std::optional<Square> rook_named(const Position& position, char letter) {
  const Colour colour = letter < 'a' ? Colour::White : Colour::Black;
  const char small = lower_case({&letter, 1})[0];
  const int rank = own_rank(colour, 1);
  if (small >= 'a' && small <= 'h') return Square(small - 'a', rank);
  if (small != 'k' && small != 'q') return std::nullopt;
  const Square corner(small == 'k' ? 7 : 0, rank);
  if (position.variant == Variant::Standard) return corner;
  for (Square square = corner; square.is_on_board() && !position.board.holds(square, {colour, Kind::King});
       square = square + Direction{small == 'k' ? -1 : 1, 0})
    if (position.board.holds(square, {colour, Kind::Rook})) return square;
  return corner;
}

std::string with_rook_files(const Position& position, std::string field) {
  for (char& letter : field) {
    const std::size_t index = std::string_view("KQkq").find(letter);
    if (index == std::string_view::npos || !position.castling.has(colours.at(index / 2), wings.at(index % 2))) continue;
    letter = static_cast<char>((index < 2 ? 'A' : 'a') +
                               position.castling.rook(colours.at(index / 2), wings.at(index % 2)).file());
  }
  return field;
}

Mismatch wrong_field(Slip slip, std::string kind, std::string_view field, const std::string& ours,
                     const std::string& theirs) {
  const auto in_words = [&](const std::string& value) {
    return value == "-" ? "no " + std::string(field) : std::string(field) + " " + printable(value, 80);
  };
  return {slip, std::move(kind), in_words(ours), in_words(theirs)};
}

std::optional<Mismatch> compare_rights(const Position& position, const std::string& ours, const std::string& theirs) {
  const auto wrong = [&](Slip slip, std::string kind, std::optional<Square> rook) {
    Mismatch mismatch = wrong_field(slip, std::move(kind), "castling rights", ours, theirs);
    if (rook) mismatch.move = Move{position.board.king(rook->rank() == 0 ? Colour::White : Colour::Black), *rook};
    return mismatch;
  };
  const auto rooks_in = [&](const std::string& field) {
    std::vector<std::optional<Square>> rooks;
    if (field != "-")
      for (const char letter : field) rooks.push_back(rook_named(position, letter));
    return rooks;
  };
  const auto expected = rooks_in(ours);
  const auto actual = rooks_in(theirs);
  if (std::ranges::count(actual, std::optional<Square>()) == 0) {
    for (const auto rook : expected)
      if (std::ranges::count(actual, rook) == 0) return wrong(Slip::RightLost, "castling/right-lost", rook);
    for (const auto rook : actual)
      if (std::ranges::count(expected, rook) == 0) return wrong(Slip::RightKept, "castling/right-kept", rook);
    if (position.variant == Variant::Chess960 && actual.size() == expected.size()) return std::nullopt;
  }
  return wrong(Slip::CastlingForm, "fen/castling-field", std::nullopt);
}

std::optional<Mismatch> compare_target(const Position& position, const std::string& ours, const std::string& theirs) {
  if (theirs != "-")
    return wrong_field(Slip::EnPassantKept, "en-passant/false-square", "en passant square", ours, theirs);
  if (!legal_en_passant_target(position)) return std::nullopt;
  return wrong_field(Slip::EnPassantLost, "en-passant/square-lost", "en passant square", ours, theirs);
}

std::optional<Mismatch> compare_field(const Position& position, std::size_t field, const std::string& ours,
                                      const std::string& theirs) {
  switch (field) {
    case 0: return wrong_field(Slip::Board, "fen/wrong-board", "board", ours, theirs);
    case 1: return wrong_field(Slip::Turn, "fen/wrong-turn", "side to move", ours, theirs);
    case 2: return compare_rights(position, ours, theirs);
    case 3: return compare_target(position, ours, theirs);
    case 4: {
      const char* const kind = ours == "0"     ? "clock/not-reset"
                               : theirs == "0" ? "clock/wrongly-reset"
                                               : "clock/miscounted";
      return wrong_field(Slip::Clock, kind, "half-move clock", ours, theirs);
    }
    default: return wrong_field(Slip::MoveNumber, "fen/move-number", "move number", ours, theirs);
  }
}

}  // namespace

Differences compare_fen(const Position& position, std::string_view fen, bool is_display) {
  const std::string expected = to_fen(position);
  if (fen == expected) return {};
  const std::vector<std::string> ours = split_words(expected);
  std::vector<std::string> theirs = split_words(fen);
  if (theirs.size() != 4 && theirs.size() != 6) return {senseless(Request::Fen, fen, expected)};
  if (is_display && position.variant == Variant::Chess960) theirs[2] = with_rook_files(position, theirs[2]);
  Differences differences;
  for (std::size_t field = 0; field < theirs.size(); ++field) {
    // A driver writes "*" for a field that it cannot see.
    if (theirs[field] == ours[field] || theirs[field] == "*") continue;
    if (auto mismatch = compare_field(position, field, ours[field], theirs[field])) differences.push_back(*mismatch);
  }
  return differences;
}

}  // namespace arbiter
