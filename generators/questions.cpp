#include "generators/questions.hpp"

#include <algorithm>
#include <arbiter/internal/castling.hpp>
#include <arbiter/internal/geometry.hpp>
#include <arbiter/internal/letters.hpp>
#include <bitset>

#include "generators/positions/position_builder.hpp"
#include "generators/random_move.hpp"
#include "model/fairness.hpp"
#include "model/move_kinds.hpp"

namespace arbiter {
namespace {

void add_castling_attempts(const Position& position, std::vector<Move>& moves) {
  const Square king = position.board.king(position.to_move);
  for (int file = 0; file < 8; ++file)
    if (const Move move{king, {file, king.rank()}}; castling_wing(position, move)) moves.push_back(move);
}

void add_pawn_attempts(const Position& position, Square from, Rng& rng, std::vector<Move>& nearly_legal,
                       std::vector<Move>& others) {
  const Board& board = position.board;
  const int ahead = forward(position.to_move);
  const bool is_unmoved = from.rank() == own_rank(position.to_move, 2);
  for (const Direction step : {Direction{0, ahead}, {0, 2 * ahead}, {-1, ahead}, {1, ahead}}) {
    Move move{from, from + step};
    if (!move.to.is_on_board()) continue;
    if (reaches_last_rank(position, move)) {
      nearly_legal.push_back(
          {move.from, move.to, rng.pick<std::optional<Kind>>({std::nullopt, std::nullopt, Kind::King, Kind::Pawn})});
      move.promotion = rng.minor_or_major();
    }
    // What only the king's safety forbids is among the candidate moves.
    const bool is_clear = !board.is_occupied(move.to) && !board.is_occupied(from + Direction{0, ahead});
    if (step.files == 0 && is_clear && (step.ranks == ahead || is_unmoved)) continue;
    const std::optional<Refusal> refusal = why_illegal(position, move);
    if (!refusal) continue;
    const bool is_close = refusal == Refusal::EnPassantNotAvailable || refusal == Refusal::DoubleStepBlocked ||
                          refusal == Refusal::PawnBlocked || (step.files == 0 && is_unmoved);
    (is_close ? nearly_legal : others).push_back(move);
  }
  // Backwards, sideways, and round the edge of the board.
  const int rank = from.rank() + rng.between(-1, 1);
  others.push_back({from, {(from.file() + rng.between(-1, 1) + 8) % 8, rank}});
  // The other player's double step.
  if (from.rank() == own_rank(position.to_move, 7)) others.push_back({from, from + Direction{0, -2 * ahead}});
  // Closer to a legal move where there is a piece to take.
  for (int ranks = -1; ranks <= 2; ++ranks)
    for (const int side : {-1, 1})
      if (const Square to((from.file() + side + 8) % 8, from.rank() + ranks * ahead);
          to.is_on_board() && board.holds(to, opponent(position.to_move)) && (ranks != 1 || files_apart(from, to) > 1))
        nearly_legal.push_back({from, to});
}

// One square past a piece that a line piece could take.
void add_overshoots(const Position& position, std::span<const Move> legal, std::vector<Move>& moves) {
  for (const Move move : legal)
    if (position.board.is_occupied(move.to) && is_line_piece(position.board.piece_on(move.from).kind))
      moves.push_back({move.from, move.to + step_towards(move.from, move.to)});
}

// Through or onto another piece, as another piece would move, or by the wrong player.
Move wrong_piece_move(const Position& position, Square from, Rng& rng) {
  const Kind own = position.board.piece_on(from).kind;
  const Kind kind = own == Kind::Pawn || rng.one_in(4) ? rng.minor_or_major() : own;
  const Direction step = rng.pick(steps_of(kind));
  const int distance = kind == Kind::Knight ? 1 : rng.between(1, kind == Kind::King ? 2 : 7);
  const Square to = from + distance * step;
  return {from, {(to.file() + 8) % 8, to.rank()}};
}

}  // namespace

std::vector<Move> near_misses(const Position& position, std::span<const Move> legal, Rng& rng, std::size_t most) {
  std::array<std::bitset<64>, 64> reaches;
  for (const Move move : legal) reaches[move.from.index()][move.to.index()] = true;
  std::vector<Move> special;
  std::vector<Move> nearly_legal;
  std::vector<Move> others;
  nearly_legal.reserve(32);
  others.reserve(48);
  add_castling_attempts(position, special);
  for (const Wing wing : wings)
    if (position.variant == Variant::Standard && position.castling.has(opponent(position.to_move), wing))
      others.push_back(castling_move(with_turn_passed(position), wing));
  for (const Move move : candidate_moves(position))
    if (!reaches[move.from.index()][move.to.index()] && !castling_wing(position, move))
      (is_en_passant(position, move) ? special : nearly_legal).push_back(move);
  add_overshoots(position, legal, nearly_legal);
  for (const Square from : squares) {
    if (!position.board.is_occupied(from)) continue;
    if (position.board.holds(from, {position.to_move, Kind::Pawn}))
      add_pawn_attempts(position, from, rng, nearly_legal, others);
    if (position.board.holds(from, position.to_move) || rng.one_in(4))
      others.push_back(wrong_piece_move(position, from, rng));
  }
  // Onto a piece of its own that it defends.
  const Square defended = rng.pick(others).from;
  if (position.board.holds(defended, position.to_move))
    for (const Square from : attackers(position.board, defended, position.to_move)) others.push_back({from, defended});
  others.push_back({rng.square(), rng.square()});

  std::vector<Move> chosen;
  const auto choose = [&](std::vector<Move>& moves, std::size_t until) {
    while (!moves.empty() && chosen.size() < until) {
      std::swap(moves[rng.below(moves.size())], moves.back());
      const Move move = moves.back();
      moves.pop_back();
      if (move.to.is_on_board() && may_ask_if_legal(position, move) && !is_legal(position, move))
        chosen.push_back(move);
    }
  };
  choose(special, most);
  choose(nearly_legal, most - (most + 3) / 4);
  choose(others, std::min(most, chosen.size() + (most + 1) / 2));
  return chosen;
}

std::vector<Move> tricky_moves(const Position& position, std::span<const Move> legal, Rng& rng, std::size_t most) {
  const std::vector<Move> candidates = candidate_moves(position);
  std::array<std::uint8_t, 64> arrivals{};
  for (const Move move : candidates) ++arrivals[move.to.index()];
  const Square other_king = position.board.king(opponent(position.to_move));

  // The fast board lists moves in an order of its own, so the random score depends on the move, not its index.
  const std::uint64_t salt = rng.next();
  std::vector<std::pair<int, Move>> scored;
  scored.reserve(legal.size());
  for (const Move move : legal) {
    int score = rng_of_move(salt, move).below(100);
    if (is_special(position, move)) score += move.promotion ? 60 : 150;
    if (arrivals[move.to.index()] > 1 && has_rival(position, move, candidates))
      score += 30 + 20 * arrivals[move.to.index()];
    if (position.board.is_occupied(move.to)) score += 25;
    if (is_pawn_move(position, move)) score += 20;
    if (share_line(move.from, other_king) || share_line(move.to, other_king)) score += 10;
    scored.emplace_back(-score, move);
  }
  const std::size_t count = std::min(most, scored.size());
  std::ranges::partial_sort(scored, scored.begin() + count);
  std::vector<Move> chosen(count);
  for (std::size_t i = 0; i < count; ++i) chosen[i] = scored[i].second;
  return chosen;
}

std::optional<std::string> ambiguous_san(const Position& position, Move move, Rng& rng) {
  const Piece piece = position.board.piece_on(move.from);
  if (piece.kind == Kind::Pawn || piece.kind == Kind::King) return std::nullopt;
  for (const Square from : squares) {
    if (from == move.from || !position.board.holds(from, piece) || !is_legal(position, {from, move.to})) continue;
    std::string san(1, capital_letter(piece.kind));
    if (from.file() == move.from.file() && rng.one_in(2)) san += name(from)[0];
    if (from.rank() == move.from.rank() && rng.one_in(2)) san += name(from)[1];
    // From the capture sign on, with the check mark. A reader could tell rivals apart by differing marks.
    const auto tail = [&](Move whole) {
      const std::string text = to_san(position, whole);
      return text.substr(text.rfind(name(move.to)) - (is_capture(position, move) ? 1 : 0));
    };
    if (const std::string own = tail(move); own == tail({from, move.to})) return san + own;
  }
  return std::nullopt;
}

std::vector<Square> squares_to_touch(const Position& position, std::span<const Move> legal, Rng& rng) {
  std::vector<Square> occupied;
  for (const Square square : squares)
    if (position.board.is_occupied(square)) occupied.push_back(square);
  rng.shuffle(occupied);
  std::vector<Square> touched;
  // The pieces of one move, in either order: king and rook, or captor and victim.
  const auto moves = rng.one_in(2) ? tricky_moves(position, legal, rng, 1) : near_misses(position, legal, rng, 1);
  if (!moves.empty() && rng.percent(70)) {
    const Move move = moves.front();
    Square other = is_en_passant(position, move) ? en_passant_victim(move) : move.to;
    if (castling_wing(position, move) && position.variant == Variant::Standard)
      other = {move.to.file() > move.from.file() ? 7 : 0, move.to.rank()};
    touched = {move.from, other};
    rng.shuffle(touched);
    if (rng.one_in(4)) touched.pop_back();
  }
  for (int more = touched.empty() ? rng.between(1, 3) : rng.pick({0, 0, 0, 1}); more > 0 && !occupied.empty(); --more) {
    touched.insert(touched.begin() + rng.below(touched.size() + 1), occupied.back());
    occupied.pop_back();
  }
  std::vector<Square> pieces;
  for (const Square square : touched)
    if (position.board.is_occupied(square) && std::ranges::count(pieces, square) == 0) pieces.push_back(square);
  return is_fair_question(position, Step::touch(pieces)) ? pieces : std::vector<Square>();
}

}  // namespace arbiter
