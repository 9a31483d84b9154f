// Faults in the moves of pinned pieces.
#pragma once

#include <array>

#include "tests/zoo/fault_row.hpp"

namespace arbiter::zoo {

inline constexpr auto pins_faults = std::to_array<FaultRow>({
    {"pinned-man-takes-checker", 3, "3.9.2", "A pinned man may leave its line to take a checker.",
     "4r2k/8/8/8/8/3n4/4B3/4K3 w - -; moves"},
    {"pawn-pinned-on-rank-promotes", 3, "3.9.2", "A pawn pinned along the rank may promote.",
     "8/KP5r/8/8/8/8/8/7k w - -; moves"},
    {"pawn-pinned-on-diagonal-double-steps", 3, "3.9.2", "A pawn pinned on a diagonal may make a double step.",
     "7k/8/8/b7/8/8/3P4/4K3 w - -; moves"},
    {"third-pin-ignored", 3, "3.9.2", "Only two pins are kept; a third pinned man moves freely.",
     "4r2k/8/8/b7/7b/8/3NNN2/4K3 w - -; moves"},
    {"knight-pinned-from-afar-moves", 3, "3.9.2", "A knight may move if its pinner stands seven squares from the king.",
     "4r2k/8/8/8/8/8/4N3/4K3 w - -; moves"},
    {"pinned-man-changes-pin-line", 3, "3.9.2", "With two pins, a pinned man may move onto the other pin's line.",
     "4r2k/8/8/b7/8/8/3BN3/4K3 w - -; moves"},
    {"pawn-pinned-on-file-cannot-double-step", 3, "3.7.2", "A pawn pinned on its file may step one square but not two.",
     "4r2k/8/8/8/8/8/4P3/4K3 w - -; moves"},
    {"pinned-pawn-cannot-promote-on-pinner", 3, "3.7.3.3 3.7.3",
     "A pinned pawn cannot take its pinner on the last rank.", "2b4k/1P6/K7/8/8/8/8/8 w - -; moves"},
    {"pinned-queen-cannot-retreat", 3, "3.4", "A pinned queen cannot move towards her king.",
     "4r2k/8/8/8/4Q3/8/8/4K3 w - -; moves"},
    {"pawn-pinned-on-diagonal-captures-off-line", 3, "3.9.2",
     "A pawn pinned on a diagonal may capture on the other one.", "7k/8/8/b7/8/4n3/3P4/4K3 w - -; moves"},
    {"pin-by-diagonal-battery-missed", 3, "3.9.2",
     "A pin on a diagonal is missed if a second line piece backs the pinner.", "7k/8/8/q7/1b6/8/3N4/4K3 w - -; moves"},
    {"knight-pinned-through-enemy-pawn", 3, "3.6 3.9.2 3.10.1",
     "A knight counts as pinned though an enemy pawn also blocks the line.", "4r2k/8/8/4p3/8/8/4N3/4K3 w - -; moves"},
    {"black-pawn-cannot-take-pinner-towards-a-file", 3, "3.7.3 3.9.2 3.1.1",
     "A pinned black pawn may not take its pinner towards the a-file.", "4k3/3p4/2B5/8/8/8/8/4K3 b - -; moves"},
    {"pin-by-underpromoted-piece-missed", 3, "3.9.2 3.7.3.5", "A rook or bishop promoted in play pins nothing.",
     "4n2k/P7/8/8/8/8/8/K7 w - -; play a7a8r; moves"},
    {"opposite-pins-share-a-slot", 3, "3.9.2",
     "One pin is kept for each line, so of two men pinned on opposite sides of the king one moves freely.",
     "4r2k/8/4N3/8/4K3/8/4N3/4r3 w - -; moves"},
    {"pin-by-castled-rook-missed", 3, "3.9.2 3.8.2",
     "Pins are updated for the king's move alone, so straight after castling the rook pins nothing.",
     "5k2/5n2/8/8/8/8/8/4K2R w K -; play e1g1; moves"},
    {"pin-outlives-blocked-pinner", 3, "3.9.2 3.5 3.1",
     "A pin lasts for one more ply after the pinner's side puts a man of its own on the line.",
     "4r2k/8/5n2/8/8/8/4B3/4K3 b - -; play f6e4; moves"},
    {"pinned-rook-slides-along-diagonal", 2, "3.3",
     "A pinned line piece is given the line of its pin, so a rook may move along a diagonal.",
     "7k/8/8/b7/8/8/3R4/4K3 w - -; moves"},
});

}  // namespace arbiter::zoo
