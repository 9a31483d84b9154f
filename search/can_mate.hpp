// Articles 5.2.2 and 6.9: can any series of legal moves end in mate by this player?
// Clock and repetitions are ignored. Every function is deterministic and may be called from many threads.
#pragma once

#include <arbiter/game.hpp>
#include <arbiter/position.hpp>
#include <cstdint>
#include <string_view>
#include <vector>

namespace arbiter {

// Why a player can never mate.
enum class MateProof : std::uint8_t {
  None,        // The answer is not `No`.
  GameOver,    // Stalemate, or the player is mated.
  Material,    // No mate can be built from these pieces.
  Blockade,    // No mate can be built on the squares that the pieces can ever reach.
  Exhaustion,  // Every line was followed until it repeated or met one of the above.
};

struct MateVerdict {
  CanMate answer = CanMate::Undecided;
  std::vector<Move> line;  // With `Yes`: a mate that the oracle replayed. Rarely the shortest; empty if already mate.
  MateProof proof = MateProof::None;
  std::uint64_t nodes = 0;  // How much of the budget was used.
};

// A budget counts positions. Time and memory follow the positions used, not the budget.
namespace mate_budget {
inline constexpr std::uint64_t none = 0;              // Material and blockade alone: microseconds.
inline constexpr std::uint64_t quick = 20'000;        // Positions from games: some 50 ms and 2 MB at worst.
inline constexpr std::uint64_t standard = 1'500'000;  // Composed positions: seconds and some 140 MB at worst.
}  // namespace mate_budget

// A player who can mate from a position could do so from every earlier one. So to find where a game became dead, ask
// about its last position first and go backwards.
MateVerdict can_mate(const Position& position, Colour player, std::uint64_t budget = mate_budget::standard);

// Wraps `can_mate` as the callback that the oracle's rules take.
MateTest mate_test(std::uint64_t budget = mate_budget::standard);

// Might the position be dead although the material does not show it? This heuristic errs towards yes and takes under a
// microsecond. It chooses the positions that are worth a call to `can_mate`, and proves nothing either way.
bool might_be_dead(const Position& position);

std::string_view name(MateProof proof);  // "blockade"

}  // namespace arbiter
