// Faults in counting moves: the half-move clock, the move number, and the 50-move and 75-move rules.
#pragma once

#include <array>

#include "tests/zoo/fault_row.hpp"

namespace arbiter::zoo {

inline constexpr auto move_count_faults = std::to_array<FaultRow>({
    {"clock-reset-by-castling", 1, "9.3", "Castling resets the clock.",
     "4k3/8/8/8/8/8/8/4K2R w K - 9 60; play e1g1; fen"},
    {"960-castling-resets-clock", 2, "9.3", "In Chess960, king takes rook resets the clock as a capture.",
     "chess960 true; 4k3/8/8/8/8/8/8/4K2R w H - 9 60; play e1h1; fen"},
    {"clock-reset-by-lost-right", 2, "9.3", "A rook's move that loses a right resets the clock.",
     "4k3/8/8/8/8/8/8/4K2R w K - 9 60; play h1h2; fen"},
    {"clock-reset-by-promoted-piece", 2, "9.3", "A piece made in play resets the clock as a pawn does.",
     "8/P7/7k/8/8/8/8/4K3 w - -; play a7a8r h6h5 a8b8; fen"},
    {"clock-runs-through-quiet-promotion", 2, "9.3", "A promotion without capture does not reset the clock.",
     "8/P7/7k/8/8/8/8/4K3 w - - 9 60; play a7a8q; fen"},
    {"clock-runs-through-ep", 1, "9.3", "En passant does not reset the clock.",
     "4k3/8/8/1Pp5/8/8/8/4K3 w - c6; play b5c6; fen"},
    {"clock-runs-through-king-taking-checker", 3, "9.3", "The king's capture of a checker does not reset the clock.",
     "4k3/p7/8/8/8/8/4r3/4K3 w - - 9 60; play e1e2; fen"},
    {"clock-wraps-at-128", 1, "9.6.2 9.3", "The clock wraps from 127 to 0.",
     "4k3/8/8/8/8/8/8/R3K3 w - - 127 90; play a1a2; fen"},
    {"clock-sticks-at-100", 1, "9.6.2 9.3", "The clock stops at 100.",
     "4k3/8/8/8/8/8/8/R3K3 w - - 100 90; play a1a2; fen"},
    {"number-counts-plies-from-setup", 2, "PGN.16.1",
     "The move number rises after White's move in a game set up with Black to move.",
     "4k3/8/8/8/8/8/8/R3K3 b - -; play e8e7; fen"},
    {"number-skips-black-long-castling", 3, "PGN.16.1", "Black's long castling does not raise the move number.",
     "r3k3/8/8/8/8/8/8/4K3 b q -; play e8c8; fen"},
    {"number-wraps-at-256", 2, "PGN.16.1", "The move number wraps from 255 to 0.",
     "4k3/8/8/8/8/8/8/R3K3 b - - 0 255; play e8e7; fen"},
    {"history-holds-1000-plies", 1, "3.10.1 9.6", "No move can be played after 1,000 plies.",
     "7k/pp6/8/8/8/8/5PPP/K7 w - -; stroll 140; play h2h3 a7a6; stroll 140; play h3h4 a6a5; stroll 140; play g2g3 "
     "b7b6; stroll 140; play g3g4 b6b5; stroll 140; play f2f3 a5a4; stroll 140; play f3f4 b5b4; stroll 140; play h4h5 "
     "a4a3; shuffle 7"},
    {"mate-lost-to-seventyfive", 2, "9.6.2 5.1.1", "A mate on the 150th half-move is no mate.",
     "7k/8/6K1/8/8/8/8/R7 w - - 149 90; play a1a8; checkmate"},
    {"fifty-counts-half-moves", 1, "9.3 9.3.2", "Fifty half-moves count as fifty moves.",
     "4k3/8/8/8/8/8/8/R3K3 w - - 50 90; fifty"},
    {"fifty-exactly-100", 1, "9.3 9.3.2", "The claim is gone after the hundredth half-move.",
     "4k3/8/8/8/8/8/8/R3K3 w - - 101 90; fifty"},
    {"fifty-missed-in-check", 2, "9.3 9.3.2", "A player in check has no fifty-move claim.",
     "R3k3/8/8/8/8/8/8/4K3 b - - 100 90; fifty"},
    {"fifty-waits-for-white", 2, "9.3 9.3.2", "Black has no claim at exactly 100 half-moves.",
     "4k3/8/8/8/8/8/8/R3K3 b - - 100 90; fifty"},
    {"fifty-beats-mate", 2, "5.1.1 9.3", "Fifty moves are reported in checkmate.",
     "7k/8/6K1/8/8/8/8/R7 w - - 99 90; play a1a8; fifty"},
    {"seventyfive-one-late", 1, "9.6.2", "The game ends on the 151st half-move.",
     "4k3/8/8/8/8/8/8/R3K3 w - - 149 90; play a1a2; seventyfive"},
    {"seventyfive-one-early", 1, "9.6.2", "The game ends on the 149th half-move.",
     "4k3/8/8/8/8/8/8/R3K3 w - - 149 90; seventyfive"},
    {"seventyfive-beats-mate", 2, "9.6.2 5.1.1", "A mate on the 150th half-move is also a draw.",
     "7k/8/6K1/8/8/8/8/R7 w - - 149 90; play a1a8; seventyfive"},
    {"fifty-survives-pawn-move", 3, "9.3 9.3.2", "The fifty-move claim outlives a pawn's push by one ply.",
     "4k3/8/8/8/8/8/P7/4K3 w - - 100 90; play a2a3; fifty"},
    {"piece-on-ep-square-resets-clock", 3, "9.3 9.3.2 9.6.2 PGN.16.1",
     "A piece's move to the en passant square resets the clock as a capture would.",
     "7k/8/8/2p5/1N6/8/8/K7 w - c6; play b4c6; fen"},
    {"clock-runs-through-capture-of-castling-rook", 2, "9.3 9.3.2 9.6.2 PGN.16.1",
     "A piece's capture of a rook that may still castle does not reset the clock.",
     "r3k3/7p/8/8/8/8/6B1/K7 w q - 5 60; play g2a8; fen"},
    {"clock-runs-through-double-step-beside-pawn", 2, "9.3 9.3.2 9.6.2 PGN.16.1",
     "A double step that lands beside an enemy pawn does not reset the clock.",
     "7k/2p5/8/1P6/8/8/8/K7 b - - 7 60; play c7c5; fen"},
    {"seventyfive-mate-test-tries-king-only", 3, "9.6.2",
     "The 75-move rule gives way to a check that the king cannot step out of, though another man can answer it.",
     "R6k/6pp/8/8/8/8/5r2/1K6 b - - 150 120; seventyfive"},
    {"clock-counts-castling-twice", 1, "9.3 3.8.2", "Castling is made as two moves, and each advances the clock.",
     "4k3/8/8/8/8/8/8/4K2R w K - 10 60; play e1g1; fen"},
});

}  // namespace arbiter::zoo
