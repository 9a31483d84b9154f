// The ninth batch of faults, across all parts of the engine.
#pragma once

#include <array>

#include "tests/zoo/fault_row.hpp"

namespace arbiter::zoo {

inline constexpr auto ninth_batch_faults = std::to_array<FaultRow>({
    // Move generation.
    {"ep-rank-pin-counts-bishop", 9, 3, "3.7.3.1 3.9.2",
     "En passant is refused if it opens the king's rank to any line piece, even a bishop.",
     "7k/8/8/KPp4b/8/8/8/8 w - c6; moves"},
    {"pinned-rook-slides-along-diagonal", 9, 2, "3.3",
     "A pinned line piece is given the line of its pin, so a rook may move along a diagonal.",
     "7k/8/8/b7/8/8/3R4/4K3 w - -; moves"},
    {"king-ignores-promoting-pawn", 9, 2, "3.9.2 3.8.1",
     "Pawns about to promote are left out of the attacks, so the king may step where one attacks.",
     "7k/8/8/8/8/8/4p3/2K5 w - -; moves"},
    {"blocking-promotion-listed-twice", 9, 3, "3.10.1 3.7.3.3",
     "A promotion to a queen that blocks a check is listed once as a promotion and once as a block.",
     "K6r/2P5/8/8/8/8/8/7k w - -; moves"},
    // Play, undo and state that leaks.
    {"promotion-on-rook-ends-own-right", 9, 3, "3.8.2.1",
     "A pawn that promotes by taking a rook ends its own side's right on that file.",
     "r3k3/1P6/8/8/8/8/8/R3K3 w Qq -; play b7a8q; fen"},
    {"clock-counts-castling-twice", 9, 1, "9.3 3.8.2", "Castling is made as two moves, and each advances the clock.",
     "4k3/8/8/8/8/8/8/4K2R w K - 10 60; play e1g1; fen"},
    {"undo-derives-ep-from-history", 9, 3, "3.7.3.1 3.7.3.2",
     "Undo finds the en passant square from the move before, so one that came with the FEN is lost.",
     "7k/8/8/1Pp5/8/8/8/K7 w - c6; play b5c6; undo; moves"},
    {"clock-survives-position", 9, 2, "9.3 PGN.16.1",
     "A clock of 0 in the FEN is taken for a missing field, so the last position's clock stays.",
     "7k/7p/8/8/8/8/P7/K7 w - - 30 60; 7k/8/7p/8/8/8/P7/K7 w - -; fen"},
    // Perft.
    {"perft-bulk-counts-pinned-promotion-once", 9, 3, "3.7.3.3",
     "The last ply of a deeper perft counts a pinned pawn's four promotions on its pinner as one.",
     "b6k/1P6/8/3K4/8/8/8/8 b - -; perft 2"},
    // FEN.
    {"fen-caps-clock-at-move-number", 9, 2, "9.3 PGN.16.1",
     "The FEN's clock is cut down to the move number, as if both counted half-moves.",
     "7k/7p/8/8/8/8/P7/K7 w - - 70 60; fen"},
    {"refuses-ep-after-blocking-double-step", 9, 3, "3.10.3 3.7.3.1",
     "The double step is taken back to look for a check on the wrong king, so a position where it blocked one is "
     "refused.",
     "7k/b7/8/8/3Pp3/8/8/6K1 b - d3"},
    // Mate.
    {"mate-missed-when-king-shadows-ray", 9, 2, "5.1.1",
     "The test for mate leaves the king on the board, so the square behind it on the line of the check seems safe.",
     "R5k1/5ppp/8/8/8/8/8/K7 b - -; checkmate"},
    // Draws.
    {"repetition-counts-ep-beside-own-pawn", 9, 3, "9.2.2 9.2.3",
     "A double step enters the key if a pawn of its own side stands beside it.",
     "7k/7p/8/8/1P6/8/P7/K7 w - -; play a2a4 h8g8 a1b1 g8h8 b1a1 h8g8 a1b1 g8h8 b1a1; threefold"},
    {"fivefold-survives-undo", 9, 2, "9.6.1",
     "A fifth occurrence is still reported after the move that made it is taken back.",
     "7k/7p/8/8/8/8/P7/K7 w - -; shuffle 16; undo; fivefold"},
    {"canmate-like-bishops-cannot", 9, 3, "6.9 5.2.2",
     "Several bishops on one colour are said to be unable to mate, though an enemy man can hem in its king.",
     "k7/8/8/8/7n/8/1B6/K1B5 w - -; canmate white"},
    // SAN.
    {"san-piece-move-written-as-castling", 9, 3, "PGN.8.2.3 C.13",
     "Castling is known by its squares, so a rook's or queen's move like e1g1 or e1c1 is written as castling.",
     "7k/8/8/8/8/8/K7/4R3 w - -; san e1c1"},
    {"parse-tie-break-drops-pinned-piece", 9, 3, "PGN.8.2.3 PGN.8.2.3.4 C.10",
     "A tie is broken against a pinned piece even if it moves along its pin, so an ambiguous move is accepted.",
     "4r2k/8/8/8/R7/8/4R3/4K3 w - -; parse Re4"},
    // The validator.
    {"legal-castling-out-of-check", 9, 2, "3.8.2.2",
     "Only the squares that the king moves to are tested, so castling out of check is called legal.",
     "k3r3/8/8/8/8/8/8/4K2R w K -; legal e1g1"},
    // Chess960.
    {"960-castling-rook-blocks-king", 9, 2, "II.3",
     "Castling is missing if the king would pass over the castling rook.",
     "chess960 true; 4k3/8/8/8/8/8/8/4KR2 w F -; moves"},
    {"960-undo-gives-right-to-outer-rook", 9, 3, "II.3 3.8.2.1",
     "Rights are saved by wing alone, so undo gives an inner rook's right to the outer one.",
     "chess960 true; 4k3/8/8/8/8/8/7P/R1R1K3 w C -; play h2h3; undo; fen"},
});

}  // namespace arbiter::zoo
