#include "search/mating_picture.hpp"

namespace arbiter::search {
namespace {

// Gives each flight a different man of the loser: a bipartite matching, by augmenting paths.
class SelfBlocks {
 public:
  explicit SelfBlocks(const Picture& picture) : picture_(picture) {}

  bool fill(int flight) {
    Bits asked = 0;
    return find_man(flight, asked);
  }

 private:
  bool find_man(int flight, Bits& asked) {
    for (int i = 0; i < std::ssize(picture_.men); ++i) {
      const RoamingMan& man = picture_.men[i];
      if (man.piece.colour == picture_.winner || !has(man.region, flight) || has(asked, i)) continue;
      asked |= bit(i);
      if (has(busy_, i) && !find_man(posts_[i], asked)) continue;
      busy_ |= bit(i);
      posts_[i] = flight;
      return true;
    }
    return false;
  }

  const Picture& picture_;
  Bits busy_ = 0;  // By place in the list of men, as are the posts.
  std::array<int, 64> posts_;
};

bool can_fill(const Picture& picture, Bits flights) {
  SelfBlocks blocks(picture);
  for (const int flight : Each(flights)) {
    if (!blocks.fill(flight)) return false;
  }
  return true;
}

// The winner's king guards from one square only, and keeps its distance.
bool can_close(const Picture& picture, int king, Bits flights, Bits taken) {
  if (can_fill(picture, flights)) return true;
  const Bits posts = picture.winning_king & king_steps(flights) & ~geometry.king[king] & ~bit(king) & ~taken;
  for (const int post : Each(posts)) {
    if (can_fill(picture, flights & ~geometry.king[post])) return true;
  }
  return false;
}

// What a man attacks from one square, with nothing in the way.
Bits open_attacks(Piece piece, int from) {
  switch (piece.kind) {
    case Kind::Bishop: return geometry.diagonals[from];
    case Kind::Rook: return geometry.straights[from];
    case Kind::Queen: return geometry.diagonals[from] | geometry.straights[from];
    default: return contact_attacks(piece, bit(from));
  }
}

Bits covered_without(const Picture& picture, const RoamingMan* absent) {
  Bits covered = picture.closed;
  for (const RoamingMan& man : picture.men) {
    if (man.piece.colour == picture.winner && &man != absent) covered |= contact_attacks(man.piece, man.region);
  }
  return covered;
}

// The checking man stands on one square. The winner's other men are allowed all that they attack from anywhere.
bool could_mate_with(const Picture& picture, const RoamingMan& checker) {
  const Bits reach = contact_attacks(checker.piece, checker.region);
  if ((reach & picture.losing_king) == 0) return false;
  const Bits covered = covered_without(picture, &checker);
  const Piece mirror{opponent(picture.winner), checker.piece.kind};
  for (const int king : Each(reach & picture.losing_king)) {
    const Bits flights = geometry.king[king] & ~covered;
    if (!can_close(picture, king, flights & ~reach, 0)) continue;
    for (const int from : Each(open_attacks(mirror, king) & checker.region)) {
      if ((geometry.between[king][from] & ~checker.region) != 0) continue;
      const Bits left = flights & ~(open_attacks(checker.piece, from) & reach);
      if (can_close(picture, king, left, bit(from))) return true;
    }
  }
  return false;
}

}  // namespace

bool could_be_mate(const Picture& picture) {
  for (const int king : Each(picture.losing_king & picture.checked)) {
    if (can_close(picture, king, geometry.king[king] & ~covered_without(picture, nullptr), 0)) return true;
  }
  for (const RoamingMan& man : picture.men) {
    if (man.piece.colour == picture.winner && could_mate_with(picture, man)) return true;
  }
  return false;
}

}  // namespace arbiter::search
