// The fifth batch of faults, across all parts of the engine.
#pragma once

#include <array>

#include "tests/zoo/fault_row.hpp"

namespace arbiter::zoo {

inline constexpr auto fifth_batch_faults = std::to_array<FaultRow>({
    // Move generation.
    {"pin-by-underpromoted-piece-missed", 5, 3, "3.9.2 3.7.3.5", "A rook or bishop promoted in play pins nothing.",
     "4n2k/P7/8/8/8/8/8/K7 w - -; play a7a8r; moves"},
    {"promotion-cannot-take-checking-knight", 5, 3, "3.7.3.3 3.7.3 3.9.2 3.1.1",
     "A knight's check cannot be answered by a capture that promotes.", "3n3k/2P5/4K3/8/8/8/8/8 w - -; moves"},
    {"castling-fears-knight-taken-by-pawn", 5, 3, "3.8.2.2 3.8.2 3.1.1",
     "A knight that a pawn took stays in the attack table that castling consults.",
     "4k3/8/8/8/8/6n1/7P/4K2R w K -; play h2g3 e8d8; moves"},
    {"ep-marker-blocks-line-pieces", 5, 3, "3.5 3.2 3.3 3.4 3.7.3.1",
     "A played double step beside an enemy pawn leaves a marker on the square behind, which no line piece passes.",
     "7k/2p5/R7/1P6/8/8/8/K7 b - -; play c7c5; moves"},
    // Make and unmake.
    {"undo-long-castling-leaves-king-square", 5, 3, "3.9.1 3.8.2",
     "After long castling is taken back, check is looked for where the king had landed, until it moves.",
     "r3k3/8/8/8/8/8/6K1/7R b q -; play e8c8; undo; play a8b8 h1e1; check"},
    {"undo-pawn-capture-forfeits-double-step", 5, 3, "3.7.2",
     "A pawn stays marked as moved after its capture from the second rank is taken back.",
     "7k/8/8/8/8/5n2/4P3/K7 w - -; play e2f3; undo; moves"},
    // Perft.
    {"perft-misses-check-by-new-knight", 5, 3, "3.9.2 3.9.1 3.7.3.5 3.7.3.3",
     "In perft a check by promotion to a knight need not be answered.", "8/4P1k1/8/p7/8/8/8/K7 w - -; perft 2"},
    {"960-perft-copy-loses-variant", 5, 3, "II.3 3.8.2",
     "Once a move is played, perft's copy of the game castles only with a king on the e-file.",
     "chess960 true; 4k3/8/8/8/8/8/8/RK6 b A -; play e8d8; perft 1"},
    // FEN.
    {"960-fen-files-black-right-by-white-king", 5, 3, "II.3 PGN.16.1 3.8.2.1 3.8.2",
     "Black's right is dropped if its rook is on one side of Black's king and on the other of White's.",
     "chess960 true; 1r2k3/8/8/8/8/8/8/K7 w b -; fen"},
    {"refuses-double-check-by-two-rooks", 5, 2, "3.10.3 3.7.3.3 3.9.1 PGN.16.1",
     "A double check by two rooks, which a promotion can give, is refused as impossible.",
     "3Rk3/8/8/8/8/8/8/K3R3 b - -"},
    // Check and mate.
    {"check-misses-castling-rook-along-rank", 5, 3, "3.9.1 3.8.2",
     "The castling rook's check along the rank, through the square that the king left, is not seen.",
     "8/8/8/8/8/8/8/R3K2k w Q -; play e1c1; check"},
    {"mate-missed-when-checkers-guard-is-pinned", 5, 3, "5.1.1 3.1.3 3.9.1 3.9.2",
     "Mate is missed if the checker stands beside the king and only pinned men guard it.",
     "7k/6Q1/8/8/8/8/8/r5RK b - -; checkmate"},
    // Repetition and the clock.
    {"repetition-scan-loses-parity", 5, 3, "9.2 9.2.2 9.2.1 9.2.3 9.6.1",
     "If the clock reaches back past the set-up position, only positions with its side to move are compared.",
     "7k/8/8/8/8/8/P7/K7 w - - 10 60; shuffle 9; threefold"},
    {"undo-erases-earlier-occurrences", 5, 3, "9.2 9.2.2 9.2.1 9.6.1",
     "Taking back a move erases the position's count where it should lower it by one.",
     "7k/8/8/8/8/8/P7/K7 w - -; shuffle 4; undo; play g8h8; shuffle 4; threefold"},
    {"clock-runs-through-capture-of-castling-rook", 5, 2, "9.3 9.3.2 9.6.2 PGN.16.1",
     "A piece's capture of a rook that may still castle does not reset the clock.",
     "r3k3/7p/8/8/8/8/6B1/K7 w q - 5 60; play g2a8; fen"},
    // Material.
    {"third-bishop-colour-unchecked", 5, 3, "5.2.2",
     "With only bishops left, the colours of the first two on the board decide for all.",
     "7k/8/8/8/8/8/8/K1B1bb2 w - -; insufficient"},
    // SAN.
    {"san-mate-missed-with-illegal-ep", 5, 3, "PGN.8.2.3 PGN.8.2.3.5 C.13 3.7.3.1 3.9.2 5.1.1",
     "A double step that mates is marked + if a pawn stands ready for an illegal en passant.",
     "7r/6p1/5p2/7P/7K/5k2/8/5b2 b - -; san g7g5"},
    {"parse-double-step-jumps-own-piece", 5, 3, "3.7.2 PGN.8.2.3 C.8",
     "A push to the fourth rank is read as a double step over the mover's own piece.",
     "4k3/8/8/8/8/4N3/4P3/4K3 w - -; parse e4"},
    // The move validator.
    {"legal-capture-promotion-ignores-file-pin", 5, 3, "3.9.2",
     "A promoting capture by a pawn that is pinned on its file is called legal.",
     "3nr2k/4P3/8/8/8/8/8/4K3 w - -; legal e7d8q"},
    // Castling in Chess960.
    {"960-capture-on-e-file-ends-rights", 5, 3, "3.8.2.1 II.3 3.8.2",
     "A capture on e1 or e8 ends that side's rights though its king stands elsewhere.",
     "chess960 true; rk2n3/8/8/7B/8/8/8/7K w a -; play h5e8; fen"},
});

}  // namespace arbiter::zoo
