#include "search/abstract_game.hpp"

#include <algorithm>

#include "search/moves.hpp"

namespace arbiter::search {
namespace {

// A piece that can reach no more squares than this stays exact. Any number is sound.
constexpr int largest_exact_region = 4;

Bits obstacles_of(const FastBoard& board) { return board.pawns | board.knights | board.diagonal | board.straight; }

bool can_move_without_check(const FastBoard& board, Piece piece, int from) {
  for (const int to : Each(attacks_from(piece, from, board.occupied()) & ~board.occupied()))
    if (!in_check(after(board, fast_move(piece.kind, from, to), piece.colour))) return true;
  return false;
}

// Turns exact pieces with enough room into free ones, and recomputes each region around the obstacles that remain.
void update_regions(AbstractPosition& abstract, Abstraction rules) {
  FastBoard& board = abstract.exact;
  // Any choice is sound. But a check may end the game, which only exact pieces show. So none is set free during a
  // check, nor one whose every move would give check.
  Bits held = board.pawns | (rules.scope == FreePieces::Losers ? board.pieces(rules.winner) : 0);
  const bool is_check = in_check(board);
  if (is_check) held = all_squares;
  for (Bits obstacles = 0; obstacles != obstacles_of(board);) {
    obstacles = obstacles_of(board);
    for (const int square : Each(obstacles & ~held)) {
      const Piece piece{has(board.pieces(Colour::White), square) ? Colour::White : Colour::Black,
                        board.kind_on(square)};
      const Bits region = flood_fill(piece, bit(square), ~obstacles);
      if (count(region) <= largest_exact_region || !can_move_without_check(board, piece, square)) continue;
      board.clear(bit(square));
      abstract.free_pieces.push_back({piece, region});
    }
  }
  const Bits open = ~obstacles_of(board);
  for (PieceRegion& entry : abstract.free_pieces) {
    entry.region &= open;
    // A piece of the loser cannot enter the line of a check that was just uncovered until the winner has replied.
    const bool waits = is_check && board.to_move == rules.winner && entry.piece.colour != rules.winner;
    if (!waits) entry.region = flood_fill(entry.piece, entry.region, open);
  }
  std::erase_if(abstract.free_pieces, [](const PieceRegion& entry) { return entry.region == 0; });
  std::ranges::sort(abstract.free_pieces);
}

Bits possible_blockers(const AbstractPosition& abstract) {
  Bits blockers = abstract.exact.occupied();
  for (const PieceRegion& entry : abstract.free_pieces) blockers |= entry.region;
  return blockers;
}

class AbstractMoves {
 public:
  AbstractMoves(const AbstractPosition& abstract, Abstraction rules,
                const std::function<void(const AbstractPosition&)>& reach)
      : now_(abstract), board_(abstract.exact), us_(board_.to_move), rules_(rules), reach_(reach) {}

  // Pawn moves come last, so a depth-first search tries them first and soon finds any promotion.
  bool any_may_mate() { return free_piece_moves() || exact_piece_moves() || pawn_moves(); }

 private:
  Bits victims() const { return board_.pieces(opponent(us_)) & obstacles_of(board_); }

  bool free_piece_moves() {
    bool can_wait = false;
    for (std::size_t i = 0; i < now_.free_pieces.size(); ++i) {
      const PieceRegion& entry = now_.free_pieces[i];
      if (entry.piece.colour != us_) continue;
      can_wait |= several(entry.region);
      for (const int victim : Each(step_attacks(entry.piece, entry.region) & victims())) {
        pass_turn();
        next_.exact.clear(bit(victim));
        next_.free_pieces[i].region = bit(victim);
        if (finish(std::nullopt)) return true;
      }
    }
    if (!can_wait) return false;
    pass_turn();
    return finish(std::nullopt);
  }

  // A free piece stays in the list even if this move might capture it. That can only allow more moves, so it is sound.
  bool exact_piece_moves() {
    for (const int from : Each(board_.pieces(us_) & ~board_.pawns)) {
      const Kind kind = board_.kind_on(from);
      for (const int to : Each(attacks_from({us_, kind}, from, board_.occupied()) & (~board_.occupied() | victims()))) {
        if (play(fast_move(kind, from, to))) return true;
      }
    }
    return false;
  }

  bool pawn_moves() {
    const Bits empty = ~board_.occupied();
    for (const int from : Each(board_.pieces(us_) & board_.pawns)) {
      const Bits step = ahead(us_, bit(from)) & empty;
      const Bits attacks = pawn_attacks(us_, bit(from));
      for (const int to : Each(step | (attacks & victims()))) {
        if (play_pawn(from, to)) return true;
      }
      for (const int to : Each(ahead(us_, step & nth_rank(us_, 3)) & empty)) {
        if (play(fast_move(Kind::Pawn, from, to, MoveType::DoubleStep))) return true;
      }
      const int target = board_.en_passant;
      if (target != 0 && has(attacks, target) && play(fast_move(Kind::Pawn, from, target, MoveType::EnPassant)))
        return true;
      for (std::size_t i = 0; i < now_.free_pieces.size(); ++i) {
        if (now_.free_pieces[i].piece.colour == us_) continue;
        for (const int to : Each(attacks & now_.free_pieces[i].region & empty)) {
          if (play_pawn(from, to, i)) return true;
        }
      }
    }
    return false;
  }

  bool play_pawn(int from, int to, std::optional<std::size_t> victim = std::nullopt) {
    if (!has(rank_1 | rank_8, to)) return play(fast_move(Kind::Pawn, from, to), victim);
    for (const MoveType action : {MoveType::ToQueen, MoveType::ToKnight, MoveType::ToRook, MoveType::ToBishop}) {
      if (play(fast_move(Kind::Pawn, from, to, action), victim)) return true;
    }
    return false;
  }

  bool play(FastMove move, std::optional<std::size_t> victim = std::nullopt) {
    next_.exact = after(board_, move);
    next_.free_pieces = now_.free_pieces;
    if (victim) next_.free_pieces.erase(next_.free_pieces.begin() + static_cast<std::ptrdiff_t>(*victim));
    return finish(move);
  }

  void pass_turn() {
    next_ = now_;
    next_.exact.to_move = opponent(us_);
    next_.exact.en_passant = 0;
  }

  // `move` is empty if a free piece has moved.
  bool finish(std::optional<FastMove> move) {
    // A move is illegal only if an exact piece attacks the king and no free piece could be blocking it.
    const FastBoard& board = next_.exact;
    if (attackers_of(board, board.king(us_), opponent(us_), possible_blockers(next_)) != 0) return false;

    const bool may_mate = us_ == rules_.winner && (!move || (may_check(*move) && !is_surely_captured(move->to)));
    if (obstacles_of(board) != obstacles_of(board_) || was_check_) update_regions(next_, rules_);
    if (may_mate) {
      // Free pieces could only shorten the attacks of the exact ones, so it is sound to ignore them here.
      const Bits attacked = attacked_by(board, us_);
      const Bits king = bit(board.king(opponent(us_)));
      if (could_be_mate({us_, next_.free_pieces, 0, king, attacked | board.pieces(opponent(us_)), attacked}))
        return true;
    }
    reach_(next_);
    return false;
  }

  // The other king was not in check before the move, so a check is by an exact piece or along a line just opened.
  bool may_check(FastMove move) const {
    const FastBoard& board = next_.exact;
    if (move.action == MoveType::EnPassant || in_check(board)) return true;
    const int king = board.king(board.to_move);
    const bool diagonal = has(PortableSliders::bishop(king, board.occupied()), move.from);
    if (!diagonal && !has(PortableSliders::rook(king, board.occupied()), move.from)) return false;
    Bits behind = 0;
    for (const int square : Each(geometry.king[move.from])) {
      if (has(geometry.between[king][square], move.from)) behind = bit(square);
    }
    // A slider further back could step up to that square, so its region holds it.
    return std::ranges::any_of(next_.free_pieces, [&](const PieceRegion& entry) {
      const bool slides = entry.piece.kind == Kind::Queen || entry.piece.kind == (diagonal ? Kind::Bishop : Kind::Rook);
      return entry.piece.colour == us_ && slides && (entry.region & behind) != 0;
    });
  }

  // Can the loser take the piece on this square, wherever the free pieces stand? Then there is a legal move, and no
  // mate.
  bool is_surely_captured(int square) const {
    const FastBoard& board = next_.exact;
    const Colour loser = board.to_move;
    for (const int from : Each(attackers_of(board, square, loser, possible_blockers(next_)))) {
      const FastBoard taken = after(board, fast_move(board.kind_on(from), from, square));
      const int king = taken.king(loser);
      const auto may_attack_king = [&](const PieceRegion& entry) {
        return entry.piece.colour == us_ && (attacks_from(entry.piece, king, taken.occupied()) & entry.region) != 0;
      };
      if (attackers_of(taken, king, us_, taken.occupied()) == 0 &&
          std::ranges::none_of(next_.free_pieces, may_attack_king))
        return true;
    }
    return false;
  }

  const AbstractPosition& now_;
  const FastBoard& board_;
  Colour us_;
  Abstraction rules_;
  const std::function<void(const AbstractPosition&)>& reach_;
  AbstractPosition next_;
  bool was_check_ = in_check(board_);  // Then `update_regions` has left something undone.
};

}  // namespace

AbstractPosition to_abstract(const FastBoard& board, Abstraction rules) {
  AbstractPosition abstract{board, {}};
  update_regions(abstract, rules);
  return abstract;
}

bool may_mate_in_one(const AbstractPosition& abstract, Abstraction rules,
                     const std::function<void(const AbstractPosition&)>& reach) {
  return AbstractMoves(abstract, rules, reach).any_may_mate();
}

}  // namespace arbiter::search
