// Faults in deciding whether a draw can be claimed.
#pragma once

#include <array>

#include "tests/zoo/fault_row.hpp"

namespace arbiter::zoo {

inline constexpr auto claims_faults = std::to_array<FaultRow>({
    {"claim-in-mate", 2, "5.1.1 9.3", "A mated player may claim fifty moves.",
     "7k/8/6K1/8/8/8/8/R7 w - - 99 90; play a1a8; claimable"},
    {"claim-misses-announced-fiftieth", 1, "9.3.1 9.3", "The fiftieth move cannot be announced.",
     "4k3/8/8/8/8/8/8/R3K3 w - - 99 90; claimable"},
    {"claim-misses-announced-repetition", 1, "9.2.1", "A third occurrence cannot be announced.",
     "7k/pp6/8/8/8/8/6PP/K7 w - -; shuffle 7; claimable"},
    {"claim-misses-present-repetition", 2, "9.2.2 9.2",
     "A third occurrence on the board is no claim unless the next move repeats too.",
     "7k/pp6/8/8/8/8/6PP/K7 w - -; shuffle 4; play a1a2 h8h7 a2a1 h7h8; claimable"},
    {"claim-at-98", 1, "9.3.1 9.3", "The claim by announcing comes a half-move early.",
     "4k3/8/8/8/8/8/8/R3K3 w - - 98 90; claimable"},
    {"claim-at-99-by-any-move", 2, "9.3.1 9.3", "At 99 half-moves a capture or pawn move may be announced.",
     "7k/p4K2/6P1/8/8/8/8/8 b - - 99 90; claimable"},
    {"claim-by-illegal-move", 3, "9.3.1 9.3", "At 99 half-moves an illegal quiet move may be announced.",
     "7k/p4K2/6P1/8/8/8/8/8 b - - 99 90; claimable"},
    {"claim-not-by-checking-move", 3, "9.2.1 9.3.1", "A move that gives check cannot be announced.",
     "7k/8/8/8/8/8/8/K6R b - -; play h8g8 h1g1 g8h8 g1h1 h8g8 h1g1 g8h8; claimable"},
    {"claim-only-by-moving-back", 3, "9.2.1 9.2",
     "A third occurrence can be announced only by reversing the player's last move.",
     "7k/8/8/8/8/8/7P/K7 w - -; play a1b1 h8g8 b1a2 g8h7 a2a1 h7h8 a1b1 h8g8 b1a2 g8h7 a2a1; claimable"},
    {"claim-misses-repetition-by-evasion", 3, "9.2.1 9.2", "A player in check cannot announce a third occurrence.",
     "r6k/8/8/8/8/8/8/1K6 b - -; play a8b8 b1a1 b8a8 a1b1 a8b8 b1a1 b8a8; claimable"},
    {"claim-at-99-by-promotion", 3, "9.3.1 9.3",
     "The mover's kind is read after the move, so at 99 half-moves a quiet promotion may be announced.",
     "7K/P4k2/8/8/8/3b4/8/8 w - - 99 90; claimable"},
    {"claim-by-blocked-move", 3, "9.2.1 9.2 3.5",
     "A third occurrence may be announced by a line piece's move over another man.",
     "7k/8/8/8/8/R7/P7/4K3 b - -; play h8g8 a3b3 g8h8 b3a3 h8g8 a3b3 g8h7 b3b1 h7g7 b1a1 g7h8; claimable"},
    {"claim-scans-back-by-old-clock", 3, "9.2.1",
     "An announced move is compared as far back as the clock before it, which misses the first position since a reset.",
     "7k/7p/8/8/8/8/P7/K7 w - -; shuffle 7; claimable"},
});

}  // namespace arbiter::zoo
