#include "search/blueprint.hpp"

#include <map>

#include "search/mating_picture.hpp"
#include "search/moves.hpp"

namespace arbiter::search {
namespace {

constexpr int out_of_reach = 40;

Bits open_squares(const FastBoard& board, Piece piece) {
  const Colour enemy = opponent(piece.colour);
  return ~board.pawns & ~(piece.kind == Kind::King ? pawn_attacks(enemy, board.pawns & board.men(enemy)) : 0);
}

Distances distances_from(const FastBoard& board, Piece piece, int start) {
  Distances found;
  found.fill(out_of_reach);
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

// Places the loser's king, then a check, then something for each flight, and keeps the cheapest real mate.
class Architect {
 public:
  Architect(const FastBoard& board, Colour winner) : winner_(winner), pawns_only_(board) {
    pawns_only_.clear(~board.pawns);
    pawns_only_.castling_rooks = 0;
    pawns_only_.en_passant = 0;
    pawns_only_.to_move = opponent(winner);
    const auto enrol = [&](Piece piece, int square) {
      men_.push_back({piece, spread(piece, bit(square), open_squares(board, piece))});
      distances_.push_back(distances_from(board, piece, square));
    };
    for (const Colour colour : {opponent(winner), winner}) enrol({colour, Kind::King}, board.king(colour));
    for (const Colour colour : {opponent(winner), winner}) {
      for (const int square : Each(board.men(colour) & ~board.pawns & ~bit(board.king(colour)))) {
        enrol({colour, board.kind_on(square)}, square);
      }
    }
    closed_ = pawns_only_.men(opponent(winner)) | pawn_attacks(winner, pawns_only_.men(winner));
  }

  std::vector<Blueprint> blueprints() {
    std::multimap<int, Blueprint> by_cost;
    for (const int king : Each(men_[losing_king].region)) {
      if (!could_be_mate(
              {winner_, std::span(men_).subspan(first_piece), men_[winning_king].region, bit(king), closed_}))
        continue;
      king_ = king;
      best_cost_ = 2 * out_of_reach;
      best_.clear();
      work_left_ = 400;
      plan_ = {{men_[losing_king].piece, king}};
      const Draft bare{geometry.king[king] & ~closed_, bit(losing_king), bit(king), distances_[losing_king][king]};
      for (int man = first_piece; man < size(); ++man) {
        if (men_[man].piece.colour == winner_)
          try_posts(bare, man, attacks_from(men_[man].piece, king, pawns_only_.pawns));
      }
      if (!best_.empty()) by_cost.emplace(best_cost_, best_);
    }
    std::vector<Blueprint> sorted;
    for (auto& [cost, blueprint] : by_cost) sorted.push_back(std::move(blueprint));
    return sorted;
  }

 private:
  static constexpr int losing_king = 0;
  static constexpr int winning_king = 1;
  static constexpr int first_piece = 2;

  struct Draft {
    Bits flights;
    Bits placed;  // By place in the list of men.
    Bits taken;   // Squares.
    int cost;
  };

  int size() const { return static_cast<int>(men_.size()); }

  void try_posts(const Draft& draft, int man, Bits posts) {
    const Piece piece = men_[man].piece;
    if (man == winning_king) posts &= ~geometry.king[king_];
    for (const int post : Each(posts & men_[man].region & ~draft.taken)) {
      const int cost = draft.cost + distances_[man][post];
      if (cost >= best_cost_ || --work_left_ < 0) continue;
      const Bits closes = piece.colour == winner_ ? attacks_from(piece, post, pawns_only_.pawns) : bit(post);
      plan_.push_back({piece, post});
      complete({draft.flights & ~closes, draft.placed | bit(man), draft.taken | bit(post), cost});
      plan_.pop_back();
    }
  }

  void complete(const Draft& draft) {
    if (draft.flights == 0) {
      if (is_mate(draft)) std::tie(best_, best_cost_) = std::tie(plan_, draft.cost);
      return;
    }
    // Flights beside the king have the other colour, so they are the hardest to close and fail soonest.
    const Bits beside = draft.flights & straight_steps(bit(king_));
    const int flight = lowest(beside != 0 ? beside : draft.flights);
    for (int man = winning_king; man < size(); ++man) {
      if (has(draft.placed, man)) continue;
      const Piece piece = men_[man].piece;
      try_posts(draft, man, piece.colour == winner_ ? attacks_from(piece, flight, pawns_only_.pawns) : bit(flight));
    }
  }

  // The pieces without a post are taken to be out of the way.
  bool is_mate(const Draft& draft) const {
    FastBoard board = pawns_only_;
    for (const Post& post : plan_) board.put(post.square, post.piece.colour, post.piece.kind);
    if (!has(draft.placed, winning_king)) {
      const Bits room = men_[winning_king].region & ~draft.taken & ~attacked_by(board, board.to_move);
      if (room == 0) return false;
      board.put(king_ < 32 ? highest(room) : lowest(room), winner_, Kind::King);
    }
    return is_mated(board) && attackers_of(board, board.king(winner_), board.to_move, board.occupied()) == 0;
  }

  Colour winner_;
  FastBoard pawns_only_;
  Bits closed_ = 0;
  std::vector<RoamingMan> men_;
  std::vector<Distances> distances_;

  int king_ = 0;
  Blueprint plan_;
  Blueprint best_;
  int best_cost_ = 0;
  int work_left_ = 0;
};

}  // namespace

std::vector<Blueprint> find_blueprints(const FastBoard& board, Colour winner) {
  return Architect(board, winner).blueprints();
}

BlueprintGauge::BlueprintGauge(const FastBoard& board, const Blueprint& blueprint) : pawns_(board.pawns) {
  for (const Post& post : blueprint) posts_.emplace_back(post.piece, distances_from(board, post.piece, post.square));
  // The check must come last, so its piece does best to wait a move away.
  posts_[1].second[blueprint[1].square] = 2;
}

int BlueprintGauge::distance(const FastBoard& board) const {
  int total = board.pawns == pawns_ ? 0 : 2;
  Bits free = all_squares;
  for (const auto& [piece, distances] : posts_) {
    int nearest = out_of_reach;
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
