#include "search/target_position.hpp"

#include <map>

#include "search/moves.hpp"
#include "search/piece_regions.hpp"

namespace arbiter::search {
namespace {

constexpr int unreachable = 40;

Bits open_squares(const FastBoard& board, Piece piece) {
  const Colour enemy = opponent(piece.colour);
  return ~board.pawns & ~(piece.kind == Kind::King ? pawn_attacks(enemy, board.pawns & board.pieces(enemy)) : 0);
}

Distances distances_from(const FastBoard& board, Piece piece, int start) {
  Distances found;
  found.fill(unreachable);
  Bits unvisited = open_squares(board, piece) & ~bit(start);
  std::uint8_t moves = 0;
  for (Bits edge = bit(start); edge != 0; ++moves) {
    Bits next = 0;
    for (const int square : Each(edge)) {
      found[square] = moves;
      next |= attacks_from(piece, square, board.pawns);
    }
    edge = next & unvisited;
    unvisited &= ~edge;
  }
  return found;
}

// Places the loser's king, a checking piece, then a guard or blocker for each flight, and keeps the nearest real mate.
class TargetBuilder {
 public:
  TargetBuilder(const FastBoard& board, Colour winner) : winner_(winner), pawns_only_(board) {
    pawns_only_.clear(~board.pawns);
    pawns_only_.castling_rooks = 0;
    pawns_only_.en_passant = 0;
    pawns_only_.to_move = opponent(winner);
    const auto add_piece = [&](Piece piece, int square) {
      pieces_.push_back({piece, flood_fill(piece, bit(square), open_squares(board, piece))});
      distances_.push_back(distances_from(board, piece, square));
    };
    for (const Colour colour : {opponent(winner), winner}) add_piece({colour, Kind::King}, board.king(colour));
    for (const Colour colour : {opponent(winner), winner}) {
      for (const int square : Each(board.pieces(colour) & ~board.pawns & ~bit(board.king(colour)))) {
        add_piece({colour, board.kind_on(square)}, square);
      }
    }
    closed_ = pawns_only_.pieces(opponent(winner)) | pawn_attacks(winner, pawns_only_.pieces(winner));
  }

  std::vector<TargetPosition> targets() {
    std::multimap<int, TargetPosition> by_cost;
    for (const int king : Each(pieces_[losing_king].region)) {
      if (!could_be_mate(
              {winner_, std::span(pieces_).subspan(first_piece), pieces_[winning_king].region, bit(king), closed_}))
        continue;
      king_ = king;
      best_cost_ = 2 * unreachable;
      best_.clear();
      work_left_ = 400;
      current_ = {{pieces_[losing_king].piece, king}};
      const Partial start{geometry.king[king] & ~closed_, bit(losing_king), bit(king), distances_[losing_king][king]};
      for (int index = first_piece; index < size(); ++index) {
        if (pieces_[index].piece.colour == winner_)
          place_on(start, index, attacks_from(pieces_[index].piece, king, pawns_only_.pawns));
      }
      if (!best_.empty()) by_cost.emplace(best_cost_, best_);
    }
    std::vector<TargetPosition> sorted;
    for (auto& [cost, target] : by_cost) sorted.push_back(std::move(target));
    return sorted;
  }

 private:
  static constexpr int losing_king = 0;
  static constexpr int winning_king = 1;
  static constexpr int first_piece = 2;

  struct Partial {
    Bits flights;
    Bits placed;  // A bit for each index into `pieces_`.
    Bits taken;   // Squares.
    int cost;
  };

  int size() const { return static_cast<int>(pieces_.size()); }

  void place_on(const Partial& partial, int index, Bits candidates) {
    const Piece piece = pieces_[index].piece;
    if (index == winning_king) candidates &= ~geometry.king[king_];
    for (const int square : Each(candidates & pieces_[index].region & ~partial.taken)) {
      const int cost = partial.cost + distances_[index][square];
      if (cost >= best_cost_ || --work_left_ < 0) continue;
      const Bits closes = piece.colour == winner_ ? attacks_from(piece, square, pawns_only_.pawns) : bit(square);
      current_.push_back({piece, square});
      complete({partial.flights & ~closes, partial.placed | bit(index), partial.taken | bit(square), cost});
      current_.pop_back();
    }
  }

  void complete(const Partial& partial) {
    if (partial.flights == 0) {
      if (is_mate(partial)) std::tie(best_, best_cost_) = std::tie(current_, partial.cost);
      return;
    }
    // Flights on the king's rank and file have the other square colour. They are hardest to close, so they go first.
    const Bits beside = partial.flights & straight_steps(bit(king_));
    const int flight = lowest(beside != 0 ? beside : partial.flights);
    for (int index = winning_king; index < size(); ++index) {
      if (has(partial.placed, index)) continue;
      const Piece piece = pieces_[index].piece;
      place_on(partial, index, piece.colour == winner_ ? attacks_from(piece, flight, pawns_only_.pawns) : bit(flight));
    }
  }

  // Pieces that have not been placed are assumed to be out of the way.
  bool is_mate(const Partial& partial) const {
    FastBoard board = pawns_only_;
    for (const Placement& placed : current_) board.put(placed.square, placed.piece.colour, placed.piece.kind);
    if (!has(partial.placed, winning_king)) {
      const Bits room = pieces_[winning_king].region & ~partial.taken & ~attacked_by(board, board.to_move);
      if (room == 0) return false;
      board.put(king_ < 32 ? highest(room) : lowest(room), winner_, Kind::King);
    }
    return is_mated(board) && attackers_of(board, board.king(winner_), board.to_move, board.occupied()) == 0;
  }

  Colour winner_;
  FastBoard pawns_only_;
  Bits closed_ = 0;
  std::vector<PieceRegion> pieces_;
  std::vector<Distances> distances_;

  int king_ = 0;
  TargetPosition current_;
  TargetPosition best_;
  int best_cost_ = 0;
  int work_left_ = 0;
};

}  // namespace

std::vector<TargetPosition> find_targets(const FastBoard& board, Colour winner) {
  return TargetBuilder(board, winner).targets();
}

TargetDistance::TargetDistance(const FastBoard& board, const TargetPosition& target) : pawns_(board.pawns) {
  for (const Placement& placed : target)
    distances_.emplace_back(placed.piece, distances_from(board, placed.piece, placed.square));
  // The check must be the last move, so the checking piece scores best one move away from its square.
  distances_[1].second[target[1].square] = 2;
}

int TargetDistance::distance(const FastBoard& board) const {
  int total = board.pawns == pawns_ ? 0 : 2;
  Bits free = all_squares;
  for (const auto& [piece, distances] : distances_) {
    int nearest = unreachable;
    Bits chosen = 0;
    for (const int square : Each(board.all(piece) & free)) {
      const int moves = distances[square];
      if (moves >= nearest) continue;
      nearest = moves;
      chosen = bit(square);
    }
    free ^= chosen;
    total += nearest;
  }
  return total;
}

}  // namespace arbiter::search
