#include "search/mating_picture.hpp"

namespace arbiter::search {
namespace {

// Can different men of the loser fill all these flights? `busy` marks those already used, by their place in the list.
bool can_fill(const Picture& picture, Bits flights, Bits busy = 0) {
  if (flights == 0) return true;
  const int flight = lowest(flights);
  Bits tried = 0;
  for (int i = 0; i < static_cast<int>(picture.men.size()); ++i) {
    const RoamingMan& man = picture.men[i];
    if (man.piece.colour == picture.winner || has(busy, i) || !has(man.region, flight)) continue;
    if ((man.region & flights) == tried) continue;  // No better than the man before it.
    tried = man.region & flights;
    if (can_fill(picture, flights ^ bit(flight), busy | bit(i))) return true;
  }
  return false;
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

// The checking man stands on one square. The winner's other men are allowed all that they attack from anywhere.
bool could_mate_with(const Picture& picture, const RoamingMan& checker) {
  const Bits reach = contact_attacks(checker.piece, checker.region);
  if ((reach & picture.losing_king) == 0) return false;
  Bits covered = picture.closed;
  for (const RoamingMan& man : picture.men) {
    if (man.piece.colour == picture.winner && &man != &checker) covered |= contact_attacks(man.piece, man.region);
  }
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
  for (const RoamingMan& man : picture.men) {
    if (man.piece.colour == picture.winner && could_mate_with(picture, man)) return true;
  }
  return false;
}

}  // namespace arbiter::search
