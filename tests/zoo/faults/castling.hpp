// Faults in when castling is allowed and how it is played.
#pragma once

#include <array>

#include "tests/zoo/fault_row.hpp"

namespace arbiter::zoo {

inline constexpr auto castling_faults = std::to_array<FaultRow>({
    {"castling-needs-safe-b-file", 2, "3.8.2.2", "Long castling is refused if the b-file square is attacked.",
     "1r2k3/8/8/8/8/8/8/R3K3 w Q -; moves"},
    {"black-castling-needs-safe-rook", 3, "3.8.2.2", "Black cannot castle with an attacked rook.",
     "4k2r/8/8/8/8/8/8/K6R b k -; moves"},
    {"castling-long-into-check", 2, "3.8.2.2 3.9.2", "Long castling may end on an attacked square.",
     "2r1k3/8/8/8/8/8/8/R3K3 w Q -; moves"},
    {"castling-out-of-pawn-check", 2, "3.8.2.2", "A king in check from a pawn may castle.",
     "4k3/8/8/8/8/8/5p2/R3K3 w Q -; moves"},
    {"castling-out-of-discovered-check", 3, "3.8.2.2", "The king may castle out of a discovered check that was played.",
     "k3r3/8/4n3/8/8/P7/8/4K2R b K -; play e6c7; moves"},
    {"castling-out-of-set-up-check", 3, "3.8.2.2", "The king may castle out of a check that came with the FEN.",
     "k3r3/8/8/8/8/8/8/4K2R w K -; moves"},
    {"black-castles-long-through-knight", 3, "3.8.2.2", "Black may castle long across a square that a knight attacks.",
     "r3k3/8/4N3/8/8/8/8/4K3 b q -; moves"},
    {"castling-ignores-enemy-king", 2, "3.8.2.2", "The enemy king's attacks do not bar castling.",
     "8/8/8/8/8/8/6k1/4K2R w K -; moves"},
    {"castling-through-pawn-attack", 2, "3.8.2.2", "A pawn's attack on an empty square does not bar castling.",
     "4k3/8/8/8/8/8/4p3/4K2R w K -; moves"},
    {"castling-through-pinned-attacker", 3, "3.8.2.2 3.1.3", "A pinned man's attack does not bar castling.",
     "8/8/8/k4r1R/8/8/8/4K2R w K -; moves"},
    {"castling-short-through-diagonal-queen", 3, "3.8.2.2", "A queen's diagonal attack does not bar short castling.",
     "4k3/8/q7/8/8/8/8/4K2R w K -; moves"},
    {"castling-jumps-enemy-on-b-file", 3, "3.8.2.2", "Long castling may pass an enemy man on the b-file.",
     "4k3/8/8/8/8/8/8/Rn2K3 w Q -; moves"},
    {"rook-e1g1-castles", 3, "3.8.2 3.3", "A rook's move from e1 to g1 brings the rook from h1 to f1.",
     "k7/8/8/8/8/8/4K3/4R2R w - -; play e1g1; fen"},
    {"black-long-castling-rook-on-b8", 2, "3.8.2", "Black's long castling puts the rook on b8.",
     "r3k3/8/8/8/8/8/8/4K3 b q -; play e8c8; fen"},
    {"attack-on-short-path-bars-long-castling", 3, "3.8.2.2 3.8.2",
     "With both paths open, an attack on the short one bars long castling too.",
     "4kr2/8/8/8/8/8/8/R3K2R w KQ -; moves"},
    {"castling-crosses-line-just-opened", 3, "3.8.2.2 3.8.2",
     "An attack that the last move uncovered on the square that the king crosses does not bar castling.",
     "4kr2/8/8/5n2/8/8/8/4K2R b K -; play f5h6; moves"},
    {"castling-crosses-promoted-attacker", 3, "3.8.2.2 3.8.2 3.7.3.5",
     "A piece promoted in play does not bar castling by attacking the square that the king crosses.",
     "4k3/8/8/8/8/8/1p5P/4K2R b K -; play b2b1b h2h3 b1d3; moves"},
    {"castling-fears-knight-taken-by-pawn", 3, "3.8.2.2 3.8.2 3.1.1",
     "A knight that a pawn took stays in the attack table that castling consults.",
     "4k3/8/8/8/8/6n1/7P/4K2R w K -; play h2g3 e8d8; moves"},
    {"castling-sees-rook-through-its-pawn", 3, "3.8.2.2 3.8.2 3.5",
     "A rook behind a pawn of its own side bars castling across its file.", "4kr2/5p2/8/8/8/8/8/4K2R w K -; moves"},
    {"castling-pawn-attacks-cancel", 3, "3.8.2.2 3.8.2",
     "Castling consults pawn attacks joined by exclusive or, so the king may cross a square that two pawns attack.",
     "4k3/8/8/8/8/8/4p1p1/4K2R w K -; moves"},
    {"castling-fears-knight-round-edge", 3, "3.8.2.2 3.8.2 3.6",
     "A knight on the a-file bars short castling by a jump across the edge.", "4k3/8/8/8/8/n7/8/4K2R w K -; moves"},
});

}  // namespace arbiter::zoo
