#include "search/piece_regions.hpp"

namespace arbiter::search {
namespace {

// Assigns a different piece of the loser to each flight: a bipartite matching, found by augmenting paths.
class BlockerMatching {
 public:
  explicit BlockerMatching(const MateSetting& setting) : setting_(setting) {}

  bool block(int flight) {
    Bits visited = 0;
    return find_blocker(flight, visited);
  }

 private:
  bool find_blocker(int flight, Bits& visited) {
    for (int i = 0; i < std::ssize(setting_.pieces); ++i) {
      const PieceRegion& entry = setting_.pieces[i];
      if (entry.piece.colour == setting_.winner || !has(entry.region, flight) || has(visited, i)) continue;
      visited |= bit(i);
      if (has(busy_, i) && !find_blocker(assigned_[i], visited)) continue;
      busy_ |= bit(i);
      assigned_[i] = flight;
      return true;
    }
    return false;
  }

  const MateSetting& setting_;
  Bits busy_ = 0;  // A bit for each index into the list of pieces. `assigned_` has the same indices.
  std::array<int, 64> assigned_;
};

bool can_block(const MateSetting& setting, Bits flights) {
  BlockerMatching matching(setting);
  for (const int flight : Each(flights)) {
    if (!matching.block(flight)) return false;
  }
  return true;
}

// Whether all flights can be closed. The winner's king guards from one square, which is not next to the other king.
bool can_close(const MateSetting& setting, int king, Bits flights, Bits taken) {
  if (can_block(setting, flights)) return true;
  const Bits candidates = setting.winning_king & king_steps(flights) & ~geometry.king[king] & ~bit(king) & ~taken;
  for (const int square : Each(candidates)) {
    if (can_block(setting, flights & ~geometry.king[square])) return true;
  }
  return false;
}

// What a piece attacks from one square on an empty board.
Bits empty_board_attacks(Piece piece, int from) {
  switch (piece.kind) {
    case Kind::Bishop: return geometry.diagonals[from];
    case Kind::Rook: return geometry.straights[from];
    case Kind::Queen: return geometry.diagonals[from] | geometry.straights[from];
    default: return step_attacks(piece, bit(from));
  }
}

Bits covered_without(const MateSetting& setting, const PieceRegion* absent) {
  Bits covered = setting.closed;
  for (const PieceRegion& entry : setting.pieces) {
    if (entry.piece.colour == setting.winner && &entry != absent) covered |= step_attacks(entry.piece, entry.region);
  }
  return covered;
}

// The checking piece stands on one square. The winner's other pieces count as attacking from all their squares at once.
bool could_mate_with(const MateSetting& setting, const PieceRegion& checker) {
  const Bits reach = step_attacks(checker.piece, checker.region);
  if ((reach & setting.losing_king) == 0) return false;
  const Bits covered = covered_without(setting, &checker);
  const Piece mirror{opponent(setting.winner), checker.piece.kind};
  for (const int king : Each(reach & setting.losing_king)) {
    const Bits flights = geometry.king[king] & ~covered;
    if (!can_close(setting, king, flights & ~reach, 0)) continue;
    for (const int from : Each(empty_board_attacks(mirror, king) & checker.region)) {
      if ((geometry.between[king][from] & ~checker.region) != 0) continue;
      const Bits left = flights & ~(empty_board_attacks(checker.piece, from) & reach);
      if (can_close(setting, king, left, bit(from))) return true;
    }
  }
  return false;
}

}  // namespace

bool could_be_mate(const MateSetting& setting) {
  for (const int king : Each(setting.losing_king & setting.checked)) {
    if (can_close(setting, king, geometry.king[king] & ~covered_without(setting, nullptr), 0)) return true;
  }
  for (const PieceRegion& entry : setting.pieces) {
    if (entry.piece.colour == setting.winner && could_mate_with(setting, entry)) return true;
  }
  return false;
}

}  // namespace arbiter::search
