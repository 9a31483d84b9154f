// Faults in keeping and losing castling rights.
#pragma once

#include <array>

#include "tests/zoo/fault_row.hpp"

namespace arbiter::zoo {

inline constexpr auto castling_rights_faults = std::to_array<FaultRow>({
    {"king-capture-keeps-rights", 2, "3.8.2.1", "A king that captures keeps its rights.",
     "4k3/8/8/8/8/8/4n3/4K2R w K -; play e1e2; fen"},
    {"black-long-castling-keeps-short-right", 3, "3.8.2.1", "Black keeps the short right after castling long.",
     "r3k2r/8/8/8/8/8/8/4K3 b kq -; play e8c8; fen"},
    {"rook-move-loses-both-rights", 2, "3.8.2.1", "Moving one rook loses the right with the other.",
     "4k3/8/8/8/8/8/8/R3K2R w KQ -; play a1a2; fen"},
    {"second-rook-on-file-loses-right", 3, "3.8.2.1",
     "Another rook that moves from the castling rook's file loses its right.",
     "4k3/8/8/8/R7/8/8/R3K3 w Q -; play a4b4; fen"},
    {"rook-along-rank-keeps-long-right", 3, "3.8.2.1", "The queen's rook keeps its right when it moves along the rank.",
     "4k3/8/8/8/8/8/8/R3K3 w Q -; play a1b1; fen"},
    {"returning-rook-regains-right", 3, "3.8.2.1", "A rook that returns to its corner may castle again.",
     "4k3/8/8/8/8/8/8/4K2R w K -; play h1h2 e8e7 h2h1 e7e8; moves"},
    {"blocked-check-loses-rights", 3, "3.8.2.1", "Blocking a check loses the castling rights.",
     "k3r3/8/8/8/8/8/3R4/4K2R w K -; play d2e2; fen"},
    {"king-takes-rook-keeps-right", 2, "3.8.2.1", "The right survives when the king takes the rook.",
     "8/8/8/8/8/7P/1k6/R3K2R b KQ -; play b2a1; fen"},
    {"promotion-takes-rook-keeps-right", 3, "3.8.2.1", "The right survives when a promoting pawn takes the rook.",
     "r3k3/1P6/7p/8/8/8/8/4K3 w q -; play b7a8n; fen"},
    {"rook-takes-rook-keeps-right", 3, "3.8.2.1", "The victim's right survives when one castling rook takes another.",
     "r3k3/8/7p/8/8/8/8/R3K3 w Qq -; play a1a8; fen"},
    {"capture-on-a8-loses-both-rights", 3, "3.8.2.1", "Taking the rook on a8 also ends Black's short right.",
     "r3k2r/8/7p/8/8/8/6B1/4K3 w kq -; play g2a8; fen"},
    {"capture-of-spare-rook-on-file-loses-right", 3, "3.8.2.1 3.8.2",
     "Taking another rook on the castling rook's file ends the right.",
     "r3k3/8/8/r7/8/8/3B4/4K3 w q -; play d2a5; fen"},
    {"white-long-castling-ends-black-long-right", 3, "3.8.2.1 3.8.2",
     "White's long castling also ends Black's long right.", "r3k3/8/8/8/8/8/8/R3K3 w Qq -; play e1c1; fen"},
    {"recapturing-rook-inherits-right", 3, "3.8.2.1 3.8.2",
     "A rook that at once retakes on the square of a captured castling rook gets its right.",
     "4k3/8/8/8/8/7R/6b1/4K2R b K -; play g2h1 h3h1; fen"},
    {"promotion-on-rook-ends-own-right", 3, "3.8.2.1",
     "A pawn that promotes by taking a rook ends its own side's right on that file.",
     "r3k3/1P6/8/8/8/8/8/R3K3 w Qq -; play b7a8q; fen"},
});

}  // namespace arbiter::zoo
