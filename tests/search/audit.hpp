// Checks the mate search against a search that prunes nothing.
#pragma once

#include <arbiter/position.hpp>
#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "generators/rng.hpp"
#include "search/can_mate.hpp"

namespace arbiter::test {

// Whether the oracle finds every move legal, and the player's mate at the end.
bool ends_in_mate(Position position, Colour player, const std::vector<Move>& line);

struct Audit {
  // Walks through up to `limit` positions from this one, and checks every proof against the mates that it finds.
  // Returns whether a player was proved unable to mate, by more than material or the end of the game.
  bool examine(const Position& position, std::size_t limit);
  // Examines one alteration after another, keeping those that are still locked. The others are barely open, which
  // is where a bad proof would show.
  void examine_around(Position position, int alterations, std::size_t limit, Rng& rng);
  // No position on the way to this mate may be called unwinnable.
  void examine_line(Position position, Colour player, const std::vector<Move>& line);
  // Along a random game, every piece must stay in the region that the blockade proof gave it at the start.
  void examine_regions(const Position& position, int plies, Rng& rng);
  // Along a random game, every legal move must have its match in the abstract game, and a mate must be seen.
  void examine_abstract_moves(Position position, int plies, Rng& rng);

  // The same two, for every move and not a random one: up to `limit` positions, and to this depth.
  void examine_all_regions(const Position& position, std::size_t limit);
  void examine_all_abstract_moves(Position position, int depth);
  // Where this is mate, the test for a possible mate must see it in regions that are as small as they may be.
  void examine_mate(const Position& position);
  // All of the above that need no random numbers.
  void examine_closely(const Position& position);

  std::vector<std::string> faults;

  // What was put to the test, so that a test can tell that it tested something.
  std::map<MateProof, int> proofs;
  int abstract_proofs = 0;
  int matched_moves = 0;
  int mates = 0;
  int exhausted = 0;  // Positions from which the walk met all that can arise.
  int winnable = 0;   // Positions known to lead to mate, on which the proofs were tried.
};

}  // namespace arbiter::test
