// Faults in the ordinary moves of pawns and pieces, and in the lists that hold them.
#pragma once

#include <array>

#include "tests/zoo/fault_row.hpp"

namespace arbiter::zoo {

inline constexpr auto piece_moves_faults = std::to_array<FaultRow>({
    {"white-a-pawn-captures-round-edge", 3, "3.7.3", "A white pawn on the a-file captures on the h-file.",
     "4k3/8/8/8/P6n/8/8/4K3 w - -; moves"},
    {"black-double-step-jumps-enemy", 3, "3.7.2", "A black pawn's double step jumps a white man.",
     "4k3/p7/N7/8/8/8/8/4K3 b - -; moves"},
    {"set-up-pawn-double-steps", 2, "3.7.2", "A pawn set up on its third rank counts as unmoved.",
     "4k3/8/8/8/8/P7/8/4K3 w - -; moves"},
    {"knight-wraps-from-g-file", 2, "3.6", "A knight on the g-file jumps round the edge to the a-file.",
     "4k3/p7/8/8/8/8/8/4K1N1 w - -; moves"},
    {"knight-misses-b6-a8", 3, "3.6", "The knight's table lacks the jump from b6 to a8.",
     "4k3/7p/1N6/8/8/8/8/4K3 w - -; moves"},
    {"black-king-wraps-from-h-file", 3, "3.8.1", "The black king steps from the h-file to the a-file.",
     "8/4p3/8/7k/8/8/8/4K3 b - -; moves"},
    {"bishop-stops-after-six", 2, "3.2", "A bishop cannot run from corner to corner.",
     "4k3/p7/8/8/8/8/8/B3K3 w - -; moves"},
    {"rook-table-collision", 3, "3.5", "A rook on e5 with a man on d5 jumps a man on e6.",
     "k7/8/4p3/3pR3/8/8/8/4K3 w - -; moves"},
    {"piece-list-holds-nine", 2, "3.7.3.4 3.10.1 3.2 3.3 3.6",
     "The tenth knight, bishop or rook of a side cannot move.", "7k/7p/8/8/8/8/NNNNN3/NNNNN2K w - -; moves"},
    {"queen-list-holds-four", 2, "3.4 3.7.3.4", "The fifth queen of a side cannot move.",
     "7k/6pp/8/8/8/8/8/QQQQQ2K w - -; moves"},
    {"move-list-holds-128", 1, "3.10.1 3.2 3.3 3.4 3.6 3.8.1", "The move list is cut off after 128 moves.",
     "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 120; moves"},
    {"move-list-holds-200", 1, "3.10.1 3.2 3.3 3.4 3.6 3.8.1", "The move list is cut off after 200 moves.",
     "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 120; moves"},
    {"piece-list-loses-last-of-three", 3, "3.10.1 3.2 3.3 3.4 3.6 3.7.3.4 3.1.1",
     "Straight after one of three or more like pieces is taken, the last in the list has no moves.",
     "7k/8/8/8/8/n7/8/R2nn2K w - -; play a1a3; moves"},
    {"capture-list-holds-32", 2, "3.10.1 3.1.1 3.7.3.3 3.7.3",
     "Captures have a list of their own, which is cut off after 32.", "rnbqnbr1/PPPPPP2/8/7k/8/8/8/7K w - -; moves"},
});

}  // namespace arbiter::zoo
