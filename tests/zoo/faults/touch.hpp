// Faults in the touch-move rule.
#pragma once

#include <array>

#include "tests/zoo/fault_row.hpp"

namespace arbiter::zoo {

inline constexpr auto touch_faults = std::to_array<FaultRow>({
    {"touch-last-man-binds", 2, "4.3.1", "Of several own men, the last one touched must move.",
     "4k3/8/8/8/8/8/PP6/4K3 w - -; touch a2 b2"},
    {"touch-remembers-two", 3, "4.3.1 4.3.2 4.3.3", "A third touch is forgotten when the first two do not bind.",
     "4k3/8/8/8/8/p1p5/P1P4P/4K3 w - -; touch a2 c2 h2"},
    {"touch-pinned-man-frees-player", 3, "4.3.1 4.5",
     "Touching a pinned man that cannot move frees the player from later touches.",
     "k3r3/8/8/8/8/8/P3N3/4K3 w - -; touch e2 a2"},
    {"touch-ep-is-no-capture", 2, "4.3.2 4.3.3", "A touched pawn need not be taken en passant.",
     "4k3/8/8/1Pp5/8/8/8/4K3 w - c6; touch c5"},
    {"touch-capture-must-queen", 2, "4.3.2", "A pawn that must take a touched man may promote only to a queen.",
     "1n6/P7/7k/8/8/8/8/4K3 w - -; touch b8"},
    {"touch-enemy-first-frees-capturer", 3, "4.3.3", "If the enemy man was touched first, any man may take it.",
     "4k3/8/8/3p4/2P1P3/8/8/4K3 w - -; touch d5 e4"},
    {"touch-own-man-always-first", 3, "4.3.3",
     "If the pair cannot capture, the own man binds although the enemy man came first.",
     "4k3/8/8/3p4/4P3/8/P7/4K3 w - -; touch d5 a2"},
    {"touch-king-cannot-castle", 2, "4.3.1 3.8.2", "Touching the king alone rules out castling.",
     "4k3/8/8/8/8/8/8/4K2R w K -; touch e1"},
    {"touch-rook-may-castle", 2, "4.3.1 4.4.2 3.8.2", "Castling counts as a move of the touched rook.",
     "4k3/8/8/8/8/8/8/4K2R w K -; touch h1"},
    {"touch-rook-then-king-castles", 2, "4.4.2", "Rook then king counts as king then rook.",
     "4k3/8/8/8/8/8/8/4K2R w K -; touch h1 e1"},
    {"touch-long-castling-not-forced", 3, "4.4.1", "King then queen's rook does not force castling.",
     "4k3/8/8/8/8/8/8/R3K3 w Q -; touch e1 a1"},
    {"touch-bars-other-castling", 3, "4.4.3", "After an illegal castling is tried, the other wing's is barred too.",
     "4kr2/8/8/8/8/8/8/R3K2R w KQ -; touch e1 h1"},
    {"touch-failed-castling-binds-rook", 3, "4.4.3",
     "After an illegal castling is tried with a king that cannot move, the rook must.",
     "4k3/8/8/8/8/8/3PPP2/3QKB1R w K -; touch e1 h1"},
    {"touch-unsafe-capture-frees-player", 3, "4.3.3 4.5",
     "If only the king's safety keeps the touched man from taking the touched enemy, any move is allowed.",
     "4r2k/8/8/8/8/8/p3R3/4K3 w - -; touch e2 a2"},
});

}  // namespace arbiter::zoo
