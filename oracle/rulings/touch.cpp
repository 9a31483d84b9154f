#include <algorithm>
#include <arbiter/internal/castling.hpp>
#include <arbiter/internal/touch.hpp>
#include <iterator>
#include <utility>

namespace arbiter {
namespace {

// En passant takes a pawn that does not stand on the target square.
bool captures_piece_on(const Position& position, Move move, Square victim) {
  if (is_en_passant(position, move)) return victim == Square(move.to.file(), move.from.rank());
  return is_capture(position, move) && move.to == victim;
}

// A demand binds only if some move that is still allowed meets it (Article 4.5).
template <class Demand>
bool bind_if_possible(Obligation& obligation, std::string_view article, Demand demand) {
  std::vector<Move> meeting;
  std::ranges::copy_if(obligation.moves, std::back_inserter(meeting), demand);
  if (meeting.empty()) return false;
  obligation = {std::move(meeting), article};
  return true;
}

std::vector<Square> distinct_pieces(const Board& board, std::span<const Square> touched) {
  std::vector<Square> pieces;
  for (const Square square : touched)
    if (board.is_occupied(square) && std::ranges::count(pieces, square) == 0) pieces.push_back(square);
  return pieces;
}

}  // namespace

std::optional<Wing> wing_of_castling_rook(const Position& position, Square rook) {
  const Colour player = position.to_move;
  const Square king = position.board.king(player);
  const int home = own_rank(player, 1);
  if (!position.board.holds(rook, Piece{player, Kind::Rook}) || king.rank() != home || rook.rank() != home)
    return std::nullopt;

  const Wing wing = rook.file() > king.file() ? Wing::Kingside : Wing::Queenside;
  const bool in_place = position.variant == Variant::Standard
                            ? king.file() == 4 && (rook.file() == 0 || rook.file() == 7)
                            : !position.castling.has(player, wing) || position.castling.rook(player, wing) == rook;
  return in_place ? std::optional(wing) : std::nullopt;
}

std::optional<Square> rook_of_attempted_castling(const Position& position, Move move) {
  const std::optional<Wing> wing = castling_wing(position, move);
  if (!wing) return std::nullopt;
  const Square corner(wing == Wing::Kingside ? 7 : 0, move.from.rank());
  const Square rook = position.variant == Variant::Standard ? corner : move.to;
  return wing_of_castling_rook(position, rook) ? std::optional(rook) : std::nullopt;
}

// Each touch can only narrow what the earlier ones left.
Obligation obligation_after_touching(const Position& position, std::span<const Square> touched) {
  const Square king = position.board.king(position.to_move);
  Obligation obligation{legal_moves(position), "4.5"};
  std::optional<Square> first_own;
  std::optional<Square> first_opposing;
  std::vector<Wing> rooks_before_king;
  bool king_touched = false;
  bool bound = false;

  for (const Square square : distinct_pieces(position.board, touched)) {
    const std::optional<Wing> wing = wing_of_castling_rook(position, square);
    if (wing && king_touched) {
      // Article 4.4.1: king, then rook, must castle on that side. Article 4.4.3: if that is illegal, the king must
      // move if it can, and the rook is not bound.
      const auto castles = [&](Move move) { return castling_wing(position, move) == wing; };
      bind_if_possible(obligation, "4.4.1", castles);
      if (obligation.article != "4.4.1" && first_own == king && !first_opposing) obligation.article = "4.4.3";
      continue;
    }

    // Article 4.4.2: rook, then king, may not castle on that side. So that castling cannot bind the king either.
    for (const Wing barred : square == king ? rooks_before_king : std::vector<Wing>())
      bind_if_possible(obligation, "4.4.2", [&](Move move) { return castling_wing(position, move) != barred; });

    const bool own = position.board.holds(square, position.to_move);
    std::optional<Square>& first_of_its_colour = own ? first_own : first_opposing;
    const bool brings_a_colour = !first_of_its_colour;
    if (brings_a_colour) first_of_its_colour = square;
    const bool both_colours = first_own && first_opposing;

    // Article 4.3.3: with both colours touched, the first own piece must take the first opposing one.
    const auto first_takes_first = [&](Move move) {
      return move.from == first_own && captures_piece_on(position, move, *first_opposing);
    };
    if (both_colours && brings_a_colour && bind_if_possible(obligation, "4.3.3", first_takes_first)) bound = true;

    // Articles 4.3.1 to 4.3.3: otherwise the first piece touched that can be moved, or captured, must be.
    const auto moves_or_captures_it = [&](Move move) {
      return own ? move.from == square : captures_piece_on(position, move, square);
    };
    if (!bound) bound = bind_if_possible(obligation, own ? "4.3.1" : "4.3.2", moves_or_captures_it);
    if (bound && both_colours && obligation.article.starts_with("4.3")) obligation.article = "4.3.3";

    if (wing) rooks_before_king.push_back(*wing);
    if (square != king) continue;
    king_touched = true;
    if (!rooks_before_king.empty()) obligation.article = "4.4.2";
  }
  return obligation;
}

std::vector<Move> moves_after_touching(const Position& position, std::span<const Square> touched) {
  return obligation_after_touching(position, touched).moves;
}

bool readings_agree_on_touching(const Position& position, std::span<const Square> touched) {
  const Colour player = position.to_move;
  const Square king = position.board.king(player);
  const std::vector<Square> pieces = distinct_pieces(position.board, touched);
  const auto is_touched = [&](Square square) { return std::ranges::count(pieces, square) > 0; };

  // Guideline II.3.2.4: where only the rook moves, castling may be taken for a move of either piece.
  for (const Wing wing : wings) {
    if (why_castling_is_refused(position, wing)) continue;
    const CastlingSquares at = castling_squares(position, wing);
    if (at.king_from == at.king_to && is_touched(king) != is_touched(at.rook_from)) return false;
  }

  const auto is_own_rook = [&](Square square) { return position.board.holds(square, Piece{player, Kind::Rook}); };
  if (!is_touched(king) || std::ranges::none_of(pieces, is_own_rook)) return true;
  // Article 4.4 speaks of a king and a rook alone.
  if (pieces.size() > 2) return false;
  // Article 4.4.2 cannot bar the only legal move.
  if (pieces.front() != king && legal_moves(position).size() == 1) return false;
  // Article 4.4.3 frees the rook only if the player meant to castle.
  const std::optional<Wing> wing = wing_of_castling_rook(position, pieces.back());
  return pieces.front() != king || (wing && position.castling.has(player, *wing)) ||
         std::ranges::count(legal_moves(position), king, &Move::from) > 0;
}

}  // namespace arbiter
