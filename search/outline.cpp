#include "search/outline.hpp"

#include <algorithm>

#include "search/moves.hpp"

namespace arbiter::search {
namespace {

// A piece with no more squares than this stays exact. Any number is sound.
constexpr int largest_cage = 4;

Bits walls_of(const FastBoard& board) { return board.pawns | board.knights | board.diagonal | board.straight; }

// Frees the pieces that have room, and fits every region to the walls.
void settle(Outline& outline, OutlineRules rules) {
  FastBoard& board = outline.exact;
  const Bits held = board.pawns | (rules.roamers == Roamers::Losers ? board.men(rules.winner) : 0);
  for (Bits walls = 0; walls != walls_of(board);) {
    walls = walls_of(board);
    for (const int square : Each(walls & ~held)) {
      const Piece piece{has(board.men(Colour::White), square) ? Colour::White : Colour::Black, board.kind_on(square)};
      const Bits region = spread(piece, bit(square), ~walls);
      if (count(region) <= largest_cage) continue;
      board.clear(bit(square));
      outline.roaming.push_back({piece, region});
    }
  }
  const Bits open = ~walls_of(board);
  for (RoamingMan& man : outline.roaming) man.region = spread(man.piece, man.region & open, open);
  std::erase_if(outline.roaming, [](const RoamingMan& man) { return man.region == 0; });
  std::ranges::sort(outline.roaming);
}

class OutlineMoves {
 public:
  OutlineMoves(const Outline& outline, OutlineRules rules, const std::function<void(const Outline&)>& reach)
      : now_(outline), board_(outline.exact), us_(board_.to_move), rules_(rules), reach_(reach) {}

  // Pawn moves come last, so a depth-first search tries them first and soon finds any promotion.
  bool any_may_mate() { return roaming_moves() || piece_moves() || pawn_moves(); }

 private:
  Bits prey() const { return board_.men(opponent(us_)) & walls_of(board_); }

  bool roaming_moves() {
    bool can_wait = false;
    for (std::size_t i = 0; i < now_.roaming.size(); ++i) {
      const RoamingMan& man = now_.roaming[i];
      if (man.piece.colour != us_) continue;
      can_wait |= several(man.region);
      for (const int victim : Each(contact_attacks(man.piece, man.region) & prey())) {
        hand_over_turn();
        next_.exact.clear(bit(victim));
        next_.roaming[i].region = bit(victim);
        if (finish(std::nullopt)) return true;
      }
    }
    if (!can_wait) return false;
    hand_over_turn();
    return finish(std::nullopt);
  }

  // A roaming man that a piece or king takes stays in the list: it can only allow more.
  bool piece_moves() {
    for (const int from : Each(board_.men(us_) & ~board_.pawns)) {
      const Kind kind = board_.kind_on(from);
      for (const int to : Each(attacks_from({us_, kind}, from, board_.occupied()) & (~board_.occupied() | prey()))) {
        if (play(fast_move(kind, from, to))) return true;
      }
    }
    return false;
  }

  bool pawn_moves() {
    const Bits empty = ~board_.occupied();
    for (const int from : Each(board_.men(us_) & board_.pawns)) {
      const Bits step = ahead(us_, bit(from)) & empty;
      const Bits attacks = pawn_attacks(us_, bit(from));
      for (const int to : Each(step | (attacks & prey()))) {
        if (play_pawn(from, to)) return true;
      }
      for (const int to : Each(ahead(us_, step & nth_rank(us_, 3)) & empty)) {
        if (play(fast_move(Kind::Pawn, from, to, Action::DoubleStep))) return true;
      }
      const int target = board_.en_passant;
      if (target != 0 && has(attacks, target) && play(fast_move(Kind::Pawn, from, target, Action::EnPassant)))
        return true;
      for (std::size_t i = 0; i < now_.roaming.size(); ++i) {
        if (now_.roaming[i].piece.colour == us_) continue;
        for (const int to : Each(attacks & now_.roaming[i].region & empty)) {
          if (play_pawn(from, to, i)) return true;
        }
      }
    }
    return false;
  }

  bool play_pawn(int from, int to, std::optional<std::size_t> victim = std::nullopt) {
    if (!has(rank_1 | rank_8, to)) return play(fast_move(Kind::Pawn, from, to), victim);
    for (const Action action : {Action::ToQueen, Action::ToKnight, Action::ToRook, Action::ToBishop}) {
      if (play(fast_move(Kind::Pawn, from, to, action), victim)) return true;
    }
    return false;
  }

  bool play(FastMove move, std::optional<std::size_t> victim = std::nullopt) {
    next_.exact = after(board_, move);
    next_.roaming = now_.roaming;
    if (victim) next_.roaming.erase(next_.roaming.begin() + static_cast<std::ptrdiff_t>(*victim));
    return finish(move);
  }

  void hand_over_turn() {
    next_ = now_;
    next_.exact.to_move = opponent(us_);
    next_.exact.en_passant = 0;
  }

  // `move` is empty if a roaming man has moved.
  bool finish(std::optional<FastMove> move) {
    // A move is refused only for an attack by an exact man that no roaming one could be blocking.
    const FastBoard& board = next_.exact;
    Bits shields = board.occupied();
    for (const RoamingMan& man : next_.roaming) shields |= man.region;
    if (attackers_of(board, board.king(us_), opponent(us_), shields) != 0) return false;

    const bool checks = us_ == rules_.winner && (!move || may_check(*move));
    if (walls_of(board) != walls_of(board_) || board.pawns != board_.pawns) settle(next_, rules_);
    if (checks) {
      // Roaming men could only shorten the attacks of the exact ones.
      const Bits attacked = attacked_by(board, us_);
      const Bits king = bit(board.king(opponent(us_)));
      if (could_be_mate({us_, next_.roaming, 0, king, attacked | board.men(opponent(us_)), attacked})) return true;
    }
    reach_(next_);
    return false;
  }

  // The other king was not in check before the move. So an exact man checks now, or a line has opened.
  bool may_check(FastMove move) const {
    const FastBoard& board = next_.exact;
    if (move.action == Action::EnPassant || in_check(board)) return true;
    const int king = board.king(board.to_move);
    const bool diagonal = has(PortableSliders::bishop(king, board.occupied()), move.from);
    if (!diagonal && !has(PortableSliders::rook(king, board.occupied()), move.from)) return false;
    Bits behind = 0;
    for (const int square : Each(geometry.king[move.from])) {
      if (has(geometry.between[king][square], move.from)) behind = bit(square);
    }
    // A slider further back could step up to that square, so its region holds it.
    return std::ranges::any_of(next_.roaming, [&](const RoamingMan& man) {
      const bool slides = man.piece.kind == Kind::Queen || man.piece.kind == (diagonal ? Kind::Bishop : Kind::Rook);
      return man.piece.colour == us_ && slides && (man.region & behind) != 0;
    });
  }

  const Outline& now_;
  const FastBoard& board_;
  Colour us_;
  OutlineRules rules_;
  const std::function<void(const Outline&)>& reach_;
  Outline next_;
};

}  // namespace

Outline outline_of(const FastBoard& board, OutlineRules rules) {
  Outline outline{board, {}};
  settle(outline, rules);
  return outline;
}

bool may_mate_in_one(const Outline& outline, OutlineRules rules, const std::function<void(const Outline&)>& reach) {
  return OutlineMoves(outline, rules, reach).any_may_mate();
}

}  // namespace arbiter::search
