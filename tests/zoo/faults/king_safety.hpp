// Faults in keeping the king out of check and in answering a check.
#pragma once

#include <array>

#include "tests/zoo/fault_row.hpp"

namespace arbiter::zoo {

inline constexpr auto king_safety_faults = std::to_array<FaultRow>({
    {"king-retreats-along-ray", 1, "3.9.2", "The king may step back along the line of a check.",
     "7k/8/8/8/r3K3/8/8/8 w - -; moves"},
    {"king-retreats-along-diagonal-in-double-check", 3, "3.9.2",
     "In double check the king may step back along a checking diagonal.", "4r2k/8/8/3b4/4K3/8/8/8 w - -; moves"},
    {"king-ignores-pinned-attackers", 2, "3.1.3 3.9.1 3.9.2", "The king may step where only a pinned man attacks.",
     "4k3/8/8/4n3/8/2K5/8/4R3 w - -; moves"},
    {"king-takes-man-guarded-by-king", 2, "3.9.2", "The king may take a man that only the enemy king guards.",
     "8/8/8/8/8/4k3/4p3/4K3 w - -; moves"},
    {"cornered-king-approaches-king", 2, "3.9.2", "A king in a corner may step next to the enemy king.",
     "8/7p/8/8/8/8/8/K1k5 w - -; moves"},
    {"white-king-ignores-h-pawn", 3, "3.9.2", "The white king may step where a black pawn on the h-file attacks.",
     "k7/8/8/8/7p/8/6K1/8 w - -; moves"},
    {"king-ignores-promoted-knight", 3, "3.9.2 3.7.3.5", "The king may step where a knight made in play attacks.",
     "8/P6p/3k4/8/8/8/8/4K3 w - -; play a7a8n; moves"},
    {"king-fears-pawn-push", 2, "3.8.1 3.1.2", "The king may not step in front of an enemy pawn.",
     "k7/8/8/8/4p3/8/4K3/8 w - -; moves"},
    {"double-check-met-by-capture", 2, "3.9.2", "Taking one checker answers a double check.",
     "4k3/6b1/5N2/8/8/8/8/4R1K1 b - -; moves"},
    {"double-check-by-sliders-blocked", 3, "3.9.2", "Blocking one line answers a double check by two line pieces.",
     "4k3/r7/8/1B6/8/8/8/4R1K1 b - -; moves"},
    {"double-step-cannot-block", 2, "3.7.2", "A double step cannot block a check.",
     "7k/8/8/8/K6r/8/3P4/8 w - -; moves"},
    {"white-king-fears-a-pawn-round-edge", 3, "3.8.1 3.1.2 3.7.3 3.9.1",
     "A black pawn on the a-file keeps the white king off the h-file.", "k7/8/8/p7/8/8/6K1/8 w - -; moves"},
    {"king-ignores-third-knight", 3, "3.9.2 3.9.1 3.8.1 3.7.3.4",
     "The king may step where only a side's third knight attacks.", "7k/8/8/8/4n3/8/8/nn2K3 w - -; moves"},
    {"checking-pawn-casts-a-ray", 3, "3.8.1 3.9.1 3.9.2 3.7.3 3.1.2",
     "The king may not step straight back from a checking pawn, as if it were a bishop.",
     "7k/8/8/3p4/4K3/8/8/8 w - -; moves"},
    {"king-cannot-take-slider-in-double-check", 3, "3.8.1 3.9.2 3.9.1 3.1.1",
     "In double check the king may not take an unguarded line piece that checks it.",
     "7k/8/8/b7/8/8/4r3/4K3 w - -; moves"},
    {"promotion-cannot-take-checking-knight", 3, "3.7.3.3 3.7.3 3.9.2 3.1.1",
     "A knight's check cannot be answered by a capture that promotes.", "3n3k/2P5/4K3/8/8/8/8/8 w - -; moves"},
    {"check-by-new-piece-cannot-be-blocked", 3, "3.9.2 3.9.1 3.7.3.5 3.1.1 3.2 3.3 3.4 3.6 3.7.1 3.7.2 5.1.1",
     "The check of a piece just promoted counts as a pawn's, so nothing may be put in between.",
     "7k/P5pp/8/8/8/8/2r5/K7 w - -; play a7a8q; moves"},
    {"between-table-lacks-b6", 3, "3.9.2 3.9.1 3.5",
     "The table of squares between g1 and a7 lacks b6, so that check cannot be blocked there.",
     "7k/b7/8/8/8/8/1R6/6K1 w - -; moves"},
    {"attack-table-lacks-queen-h1-a8", 3, "3.9.2 3.9.1 3.8.1 3.4",
     "The attack table's entry for h1 to a8 has the bishop but not the queen, so the king may step there.",
     "8/k7/8/8/8/8/8/2K4Q b - -; moves"},
    {"attack-count-wraps-at-four", 2, "3.9.2 3.9.1 3.8.1",
     "A square's attackers are counted in two bits, so the king may step where exactly four men attack.",
     "3r3k/8/8/b7/2n5/8/7r/4K3 w - -; moves"},
    {"check-line-found-by-remainder", 3, "3.9.2 3.9.1 3.5",
     "Squares a multiple of seven apart are taken to share a diagonal, so most checks from edge to edge cannot be "
     "blocked.",
     "7k/8/8/8/8/3R4/8/r6K w - -; moves"},
    {"promoted-pawn-leaves-its-attacks", 3, "3.8.1 3.7.3.3",
     "Straight after a promotion, the king may not step where the pawn attacked from its seventh rank.",
     "8/1P1k4/8/8/8/8/7P/K7 w - -; play b7b8n; moves"},
    {"king-ignores-promoting-pawn", 2, "3.9.2 3.8.1",
     "Pawns about to promote are left out of the attacks, so the king may step where one attacks.",
     "7k/8/8/8/8/8/4p3/2K5 w - -; moves"},
});

}  // namespace arbiter::zoo
