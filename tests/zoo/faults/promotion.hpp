// Faults in promotion.
#pragma once

#include <array>

#include "tests/zoo/fault_row.hpp"

namespace arbiter::zoo {

inline constexpr auto promotion_faults = std::to_array<FaultRow>({
    {"promotion-queen-only", 1, "3.7.3.3", "A pawn promotes only to a queen.", "7k/P7/8/8/8/8/8/4K3 w - -; moves"},
    {"no-underpromotion-on-capture", 2, "3.7.3.3", "A capturing pawn promotes only to a queen.",
     "1n5k/P7/8/8/8/8/8/4K3 w - -; moves"},
    {"no-black-bishop-promotion-on-h1", 3, "3.7.3.3", "Black cannot promote to a bishop on h1.",
     "7k/8/8/8/8/8/7p/K7 b - -; moves"},
    {"no-third-rook-by-promotion", 2, "3.7.3.4 3.7.3.3", "A side with two rooks cannot promote to a third.",
     "7k/P7/8/8/8/8/8/RR2K3 w - -; moves"},
    {"no-underpromotion-to-block", 3, "3.7.3.3", "A pawn that blocks a check promotes only to a queen.",
     "K6r/2P5/8/8/8/8/8/7k w - -; moves"},
    {"promotion-may-be-declined", 2, "3.7.3.3", "A pawn that captures on the last rank may stay a pawn.",
     "1n5k/P7/8/8/8/8/8/4K3 w - -; moves"},
    {"promotion-captures-straight-ahead", 2, "3.7.1 3.7.3", "A promoting pawn takes the man in front of it.",
     "n6k/P7/8/8/8/8/8/4K3 w - -; moves"},
    {"promoted-queen-moves-as-rook", 2, "3.4 3.7.3.5 3.7.3.3", "A queen made in play has no diagonal moves.",
     "8/P7/7k/8/8/8/8/4K3 w - -; play a7a8q h6h5; moves"},
    {"black-capture-underpromotion-queens", 3, "3.7.3.3", "Black gets a queen for any promotion that captures.",
     "4k3/7p/8/8/8/8/p6K/1N6 b - -; play a2b1n; fen"},
    {"second-pawn-cannot-promote-on-same-victim", 3, "3.7.3.3 3.7.3",
     "Of two pawns that may take one man on the last rank, only one can.", "3r3k/2P1P3/8/8/8/8/8/K7 w - -; moves"},
    {"promotion-overwrites-list-slot", 3, "3.7.3.3 3.7.3.5 3.6 3.3 3.2 3.4",
     "A capture leaves a gap in a piece list, so a later promotion to that kind overwrites a piece, which then has no "
     "moves.",
     "7k/P7/8/8/8/4K3/1r6/1N4N1 b - -; play b2b1 a7a8n h8h7; moves"},
    {"blocking-promotion-listed-twice", 3, "3.10.1 3.7.3.3",
     "A promotion to a queen that blocks a check is listed once as a promotion and once as a block.",
     "K6r/2P5/8/8/8/8/8/7k w - -; moves"},
});

}  // namespace arbiter::zoo
