// Faults in hash keys and in the null move.
#pragma once

#include <array>

#include "tests/zoo/fault_row.hpp"

namespace arbiter::zoo {

inline constexpr auto keys_faults = std::to_array<FaultRow>({
    {"hash-omits-ep-after-move", 2, "9.2.3", "Only a FEN puts the en passant square into the key.",
     "4k3/8/8/8/3p4/8/4P3/4K3 w - -; play e2e4; hash"},
    {"hash-keeps-castled-rook", 2, "9.2.3", "The rook of a castling stays in the key on its old square.",
     "4k3/8/8/8/8/8/8/4K2R w K -; play e1g1; hash"},
    {"hash-keeps-promoted-pawn", 2, "9.2.3", "The pawn of a promotion stays in the key.",
     "8/P7/7k/8/8/8/8/4K3 w - -; play a7a8q; hash"},
    {"hash-omits-rights", 1, "9.2.3", "The key leaves out the castling rights.", "4k3/8/8/8/8/8/8/4K2R w K -; hash"},
    {"null-keeps-ep-in-key", 3, "9.2.3", "A null move leaves the en passant square in the key.",
     "4k3/8/8/1Pp5/8/8/8/4K3 w - c6; null; hash"},
    {"null-keeps-ep", 2, "3.7.3.2", "A null move leaves the en passant square.",
     "4k3/8/8/1Pp5/8/8/8/4K3 w - c6; null; fen"},
    {"null-undo-keeps-turn", 2, "1.2", "Taking a null move back leaves the other side to move.",
     "4k3/8/8/8/8/8/P7/4K3 w - -; null; undo; fen"},
    {"null-undo-loses-ep", 3, "3.7.3.1", "Taking a null move back does not restore the en passant square.",
     "4k3/8/8/1Pp5/8/8/8/4K3 w - c6; null; undo; moves"},
});

}  // namespace arbiter::zoo
