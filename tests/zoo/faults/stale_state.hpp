// Faults in which state left by an earlier position or request changes a later answer.
#pragma once

#include <array>

#include "tests/zoo/fault_row.hpp"

namespace arbiter::zoo {

inline constexpr auto stale_state_faults = std::to_array<FaultRow>({
    {"rights-survive-position", 3, "3.8.2.1", "A FEN with no rights inherits those of the last position.",
     "4k3/8/8/8/8/8/8/4K2R w K -; 4k3/8/8/8/8/8/8/4K2R w - -; moves"},
    {"ep-survives-position", 3, "3.7.3.2", "A FEN with no en passant square inherits that of the last position.",
     "4k3/8/8/1Pp5/8/8/8/4K3 w - c6; 4k3/8/8/1Pp5/8/8/8/4K3 w - -; moves"},
    {"move-cache-omits-rights-and-ep", 3, "3.8.2.1 3.7.3.1 3.7.3.2",
     "The last move list is reused if the men and the turn are the same.",
     "4k3/8/8/8/8/8/8/4K2R w K -; moves; 4k3/8/8/8/8/8/8/4K2R w - -; moves"},
    {"history-survives-position", 2, "9.2 9.2.2", "Positions of earlier games count as occurrences.",
     "7k/pp6/8/8/8/8/6PP/K7 w - -; shuffle 4; 7k/pp6/8/8/8/8/6PP/K7 w - -; threefold"},
    {"threefold-survives-position", 2, "9.2 9.2.2",
     "A threefold repetition is still reported after a new position is set.",
     "7k/pp6/8/8/8/8/6PP/K7 w - -; shuffle 8; 4k3/8/8/8/8/8/8/R3K3 w - -; threefold"},
    {"mate-survives-position", 2, "5.1.1 3.10.1", "After a mate is played, the next position has no moves.",
     "7k/8/6K1/8/8/8/8/R7 w - -; play a1a8; 4k3/8/8/8/8/8/8/R3K3 w - -; moves"},
    {"960-mode-sticks", 2, "3.8.2 II.3", "Chess960 cannot be switched off after a position with castling rights.",
     "chess960 true; 4k3/8/8/8/8/8/8/4K2R w H -; chess960 false; 4k3/8/8/8/8/8/8/4K2R w K -; moves"},
    {"960-rook-squares-survive-position", 3, "3.8.2.1 II.3",
     "A move from where a castling rook stood in the last position ends that wing's right.",
     "chess960 true; 4k3/8/8/8/8/8/8/1R2K3 w B -; 4k3/8/8/8/8/8/8/RN2K3 w A -; play b1c3; fen"},
    {"position-skipped-when-key-matches", 2, "PGN.16.1 9.3 9.2 9.6.2 9.6.1",
     "A FEN of the position on the board is not loaded, so the old counters and history stay.",
     "7k/8/8/8/8/8/4P3/K7 w - -; 7k/8/8/8/8/8/4P3/K7 w - - 100 90; fifty"},
    {"san-leaves-position-counted", 3, "9.2 9.2.2 9.2.1 9.6.1",
     "Writing a move in SAN tries it, and the position after it stays counted as an occurrence.",
     "7k/8/8/8/8/8/4P3/K7 w - -; shuffle 3; san g8h8; play g8h8; threefold"},
    {"960-castling-path-survives-position", 3, "II.3 3.8.2.2 3.8.2",
     "The mask of squares that must be empty is not cleared, so the rook's path of the last position must be free too.",
     "chess960 true; 4k3/8/8/8/8/8/8/R3K3 w A -; 4k3/8/8/8/8/8/8/1N1RK3 w D -; moves"},
    {"ep-key-survives-position", 3, "9.2.2 9.2.3",
     "The last game's en passant square stays in the set-up position's key, which then differs from its repeats.",
     "7k/8/8/1Pp5/8/8/8/K7 w - c6; 7k/7p/8/8/8/8/P7/K7 w - -; shuffle 8; threefold"},
    {"san-trial-resets-clock", 3, "9.3",
     "Writing a check in SAN tries the move and does not restore the clock that a capture or pawn move resets.",
     "n6k/8/8/8/8/8/8/R3K3 w - - 30 60; san a1a8; fen"},
    {"clock-survives-position", 2, "9.3 PGN.16.1",
     "A clock of 0 in the FEN is taken for a missing field, so the last position's clock stays.",
     "7k/7p/8/8/8/8/P7/K7 w - - 30 60; 7k/8/7p/8/8/8/P7/K7 w - -; fen"},
});

}  // namespace arbiter::zoo
