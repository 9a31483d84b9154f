// The fourth batch of faults, across all parts of the engine.
#pragma once

#include <array>

#include "tests/zoo/fault_row.hpp"

namespace arbiter::zoo {

inline constexpr auto fourth_batch_faults = std::to_array<FaultRow>({
    // Move generation.
    {"ep-rank-pin-sees-through-enemy-man", 4, 3, "3.7.3.1 3.9.2",
     "En passant is refused as uncovering the king's rank though another enemy man still blocks it.",
     "7k/8/8/KPp2n1r/8/8/8/8 w - c6; moves"},
    {"black-pawn-cannot-take-pinner-towards-a-file", 4, 3, "3.7.3 3.9.2 3.1.1",
     "A pinned black pawn may not take its pinner towards the a-file.", "4k3/3p4/2B5/8/8/8/8/4K3 b - -; moves"},
    {"castling-crosses-promoted-attacker", 4, 3, "3.8.2.2 3.8.2 3.7.3.5",
     "A piece promoted in play does not bar castling by attacking the square that the king crosses.",
     "4k3/8/8/8/8/8/1p5P/4K2R b K -; play b2b1b h2h3 b1d3; moves"},
    {"piece-list-loses-last-of-three", 4, 3, "3.10.1 3.2 3.3 3.4 3.6 3.7.3.4 3.1.1",
     "Straight after one of three or more like pieces is taken, the last in the list has no moves.",
     "7k/8/8/8/8/n7/8/R2nn2K w - -; play a1a3; moves"},
    {"double-check-by-ep-seen-as-single", 4, 3, "3.9.2 3.9.1 3.7.3.1",
     "In a double check by a played en passant, the line through the victim's square need not be answered.",
     "8/8/4k3/3pP3/r7/1B6/8/4R2K w - d6; play e5d6; moves"},
    // Make and unmake.
    {"piece-on-ep-square-resets-clock", 4, 3, "9.3 9.3.2 9.6.2 PGN.16.1",
     "A piece's move to the en passant square resets the clock as a capture would.",
     "7k/8/8/2p5/1N6/8/8/K7 w - c6; play b4c6; fen"},
    {"undo-past-127-plies-loses-victim", 4, 3, "3.1.1",
     "Victims are stored by a ply index of seven bits, so taking back a later capture restores none.",
     "7k/8/8/8/8/6n1/7P/K7 w - -; stroll 140; play h2g3; undo; fen"},
    {"undo-corner-capture-grants-right", 4, 3, "3.8.2.1 3.8.2",
     "Taking back the capture of a rook in its corner marks it as unmoved if its king is at home.",
     "r3k3/7p/8/8/8/8/6B1/K7 w - -; play g2a8; undo; fen"},
    // Perft.
    {"perft-hash-omits-rights", 4, 3, "3.8.2.1 3.8.2 3.10.1",
     "Within one perft, transpositions that differ in castling rights share a count.",
     "k7/p7/P7/8/8/8/7P/N3K2R w K -; perft 5"},
    {"perft-copy-takes-set-up-rights", 4, 3, "3.8.2.1 3.8.2",
     "Perft's copy of the board has the set-up position's right again once king and rook are back home.",
     "4k3/8/8/8/8/8/8/4K2R w K -; play h1h2 e8d8 h2h1 d8e8; perft 1"},
    // FEN.
    {"fen-reads-b6-as-turn", 4, 2, "PGN.16.1 1.2 1.3 3.7.3.1",
     "An en passant square on the b-file gives Black the move.", "7k/8/8/Pp6/8/8/8/K7 w - b6; fen"},
    {"960-fen-reads-ep-file-as-right", 4, 3, "PGN.16.1 II.3 3.8.2.1 3.8.2",
     "After an empty castling field, the en passant file is read as a right of the black rook on it.",
     "chess960 true; 4kr2/8/8/5p2/8/8/8/K7 w - f6; fen"},
    // Check and stalemate.
    {"check-seen-through-ep-capturer", 4, 3, "3.9.1 3.7.3.1",
     "En passant counts as opening the victim's file to a check, though the capturer lands on it.",
     "2k5/8/8/1Pp5/8/8/8/K1R5 w - c6; play b5c6; check"},
    {"stalemate-missed-by-capture-round-edge", 4, 3, "5.2.1 3.7.3",
     "Stalemate is missed if a pawn on the h-file could capture across the edge.",
     "8/8/p7/7p/7P/8/2q5/K6k w - -; stalemate"},
    // Repetition and claims.
    {"repetition-counts-ep-round-edge", 4, 3, "9.2.3.1 9.2.3 9.2 9.2.2 9.2.1 9.6.1",
     "A rook pawn's double step enters the key if an enemy pawn is its neighbour across the edge.",
     "7k/8/P7/7p/8/8/8/K7 w - h6; shuffle 8; threefold"},
    {"repetition-key-toggles-lost-right", 4, 3, "9.2.3.2 9.2.3 9.2 9.2.2 9.2.1 9.6.1",
     "While a side keeps one right, its other rook flips the lost right's key whenever it leaves its corner.",
     "4k3/8/8/8/8/8/8/R3K2R w K -; play a1a2 e8d8 a2a1 d8e8 a1a2 e8d8 a2a1 d8e8; threefold"},
    {"claim-misses-repetition-by-evasion", 4, 3, "9.2.1 9.2", "A player in check cannot announce a third occurrence.",
     "r6k/8/8/8/8/8/8/1K6 b - -; play a8b8 b1a1 b8a8 a1b1 a8b8 b1a1 b8a8; claimable"},
    // Material.
    {"taken-promoted-piece-stays-in-material", 4, 3, "5.2.2",
     "A piece that is promoted and then taken in play still counts as material.",
     "8/Pk6/8/8/8/8/8/K7 w - -; play a7a8q b7a8; insufficient"},
    // SAN.
    {"san-mate-forgets-double-step", 4, 2, "PGN.8.2.3 PGN.8.2.3.5 C.13 3.7.2",
     "A check that only a double step can answer is marked as mate.", "8/2p5/7p/7k/7p/8/8/R5RK w - -; san a1a5"},
    {"san-knight-rival-round-edge", 4, 3, "C.10 PGN.8.2.3 PGN.8.2.3.4",
     "A knight that could reach the square only across the edge earns a hint.",
     "7k/7p/8/8/8/6N1/8/KN6 w - -; san b1a3"},
    {"parse-piece-move-holds-six-letters", 4, 3, "PGN.8.2.3 PGN.8.2.3.4 PGN.8.2.3.5 C.10 C.9 C.13",
     "A piece's move with a full square of departure, a capture and a check mark is refused as too long.",
     "7k/8/8/8/8/Q7/1p6/Q1Q4K w - -; parse Qa1xb2+"},
    // The move validator.
    {"legal-ep-from-any-file", 4, 3, "3.7.3.1 3.7.3 3.10.2",
     "Any pawn on the victim's rank is allowed to take en passant, however far away.",
     "7k/8/8/P1p5/8/8/8/K7 w - c6; legal a5c6"},
    {"legal-black-long-castling-ignores-b8", 4, 3, "3.8.2.2 3.8.2",
     "Black's long castling is called legal with a man on b8.", "rn2k3/8/8/8/8/8/8/4K3 b q -; legal e8c8"},
    // Castling in Chess960.
    {"960-capture-in-corner-ends-right", 4, 3, "3.8.2.1 II.3 3.8.2",
     "A capture in a corner ends that wing's right though its rook stands elsewhere.",
     "chess960 true; nr2k3/8/8/8/8/8/6B1/K7 w b -; play g2a8; fen"},
    {"960-king-crosses-attacked-rook", 4, 3, "3.8.2.2 II.3 3.8.2",
     "The king may cross an attacked square if the castling rook stands on it.",
     "chess960 true; k4r2/8/8/8/8/8/8/4KR2 w F -; moves"},
});

}  // namespace arbiter::zoo
