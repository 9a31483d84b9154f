#include "search/bits.hpp"

namespace arbiter::search {
namespace {

// Up to and including the first occupied square.
constexpr Bits ray(int from, Direction step, Bits occupied) {
  Bits reached = 0;
  for (Square square = squares[from] + step; square.is_on_board(); square = square + step) {
    reached |= Bits{1} << square.index();
    if ((reached & occupied) != 0) break;
  }
  return reached;
}

constexpr Bits both_ways(int from, Direction step, Bits occupied = 0) {
  return ray(from, step, occupied) | ray(from, {-step.files, -step.ranks}, occupied);
}

constexpr void add_lines(Geometry& made, int from) {
  made.rising[from] = both_ways(from, {1, 1});
  made.falling[from] = both_ways(from, {1, -1});
  made.diagonals[from] = made.rising[from] | made.falling[from];
  made.straights[from] = both_ways(from, {1, 0}) | both_ways(from, {0, 1});
  for (const int neighbour : Each(king_steps(bit(from)))) {
    const Direction step{file_of(neighbour) - file_of(from), rank_of(neighbour) - rank_of(from)};
    Bits passed = 0;
    for (Square to = squares[neighbour]; to.is_on_board(); to = to + step) {
      made.between[from][to.index()] = passed;
      passed |= Bits{1} << to.index();
    }
  }
}

constexpr void add_slides(Geometry& made, Bits occupancy) {
  Bits on_file = 0;
  for (const int inner : Each(occupancy)) on_file |= bit(8 * (inner + 1));
  for (int place = 0; place < 8; ++place) {
    made.along_rank[place][occupancy] = both_ways(place, {1, 0}, occupancy << 1) * file_a;
    made.along_file[place][PortableSliders::inner_ranks(on_file)] = both_ways(8 * place, {0, 1}, on_file);
  }
}

constexpr BySquare<std::uint8_t> distances(int from, Bits (*step)(Bits)) {
  BySquare<std::uint8_t> found{};
  Bits reached = bit(from);
  for (std::uint8_t steps = 1; reached != all_squares; ++steps) {
    for (const int to : Each(step(reached) & ~reached)) found[to] = steps;
    reached |= step(reached);
  }
  return found;
}

constexpr Geometry make_geometry() {
  Geometry made{};
  for (int from = 0; from < 64; ++from) {
    made.king[from] = king_steps(bit(from));
    made.knight[from] = knight_steps(bit(from));
    add_lines(made, from);
    made.king_distance[from] = distances(from, king_steps);
    made.knight_distance[from] = distances(from, knight_steps);
  }
  for (Bits occupancy = 0; occupancy < 64; ++occupancy) add_slides(made, occupancy);
  return made;
}

}  // namespace

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): the compiler runs it.
constinit const Geometry geometry = make_geometry();

}  // namespace arbiter::search
