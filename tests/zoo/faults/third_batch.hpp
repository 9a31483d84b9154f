// The third batch of faults, across all parts of the engine.
#pragma once

#include <array>

#include "tests/zoo/fault_row.hpp"

namespace arbiter::zoo {

inline constexpr auto third_batch_faults = std::to_array<FaultRow>({
    // Move generation.
    {"second-pawn-cannot-promote-on-same-victim", 3, 3, "3.7.3.3 3.7.3",
     "Of two pawns that may take one man on the last rank, only one can.", "3r3k/2P1P3/8/8/8/8/8/K7 w - -; moves"},
    {"checking-pawn-casts-a-ray", 3, 3, "3.8.1 3.9.1 3.9.2 3.7.3 3.1.2",
     "The king may not step straight back from a checking pawn, as if it were a bishop.",
     "7k/8/8/3p4/4K3/8/8/8 w - -; moves"},
    {"king-cannot-take-slider-in-double-check", 3, 3, "3.8.1 3.9.2 3.9.1 3.1.1",
     "In double check the king may not take an unguarded line piece that checks it.",
     "7k/8/8/b7/8/8/4r3/4K3 w - -; moves"},
    {"castling-crosses-line-just-opened", 3, 3, "3.8.2.2 3.8.2",
     "An attack that the last move uncovered on the square that the king crosses does not bar castling.",
     "4kr2/8/8/5n2/8/8/8/4K2R b K -; play f5h6; moves"},
    {"king-enters-line-opened-by-ep", 3, 3, "3.9.2 3.9.1 3.8.1 3.7.3.1",
     "Straight after en passant, the king may step onto a line that runs through the victim's square.",
     "8/8/7k/RPp5/8/8/8/K7 w - c6; play b5c6; moves"},
    // Make and unmake.
    {"rook-double-step-is-taken-ep", 3, 3, "3.7.3.1 3.7.3 3.7.3.2",
     "A rook that goes from its second rank to its fourth can be taken en passant.",
     "7k/8/8/8/1p6/8/R7/7K w - -; play a2a4; moves"},
    {"undo-castling-spoils-key", 3, 3, "9.2 9.2.2 9.2.3 9.2.3.2 9.2.1 9.6.1",
     "Taking back castling leaves the rook's move in the hash key, so earlier occurrences are lost.",
     "k7/8/8/8/8/8/8/1N2K2R w K -; play b1c3 a8b8 c3b1 b8a8 e1g1; undo; play b1c3 a8b8 c3b1 b8a8; threefold"},
    {"960-undo-loses-rook-on-kings-target", 3, 3, "II.3 II.3.2 II.3.2.1 II.3.2.2 3.8.2",
     "Taking back castling removes the rook if the king had landed on its square.",
     "chess960 true; 4k3/8/8/8/8/8/8/4K1R1 w G -; play e1g1; undo; fen"},
    // Perft.
    {"perft-hash-omits-depth", 3, 2, "3.10.1",
     "Perft's hash table gives the count of the same position at another depth.", "7k/8/8/8/8/8/P7/K7 w - -; perft 5"},
    {"perft-bulk-counts-castling-through-check", 3, 3, "3.8.2.2 3.8.2",
     "The last ply of a deeper perft counts castling across an attacked square.",
     "4kr2/8/8/8/8/8/8/4K2R b K -; perft 2"},
    {"perft-clears-history", 3, 3, "9.2 9.2.2 9.2.1 9.6.1",
     "Perft restores the position but not the game, so earlier occurrences are lost.",
     "7k/8/8/8/8/8/P7/K7 w - -; shuffle 4; perft 2; shuffle 4; threefold"},
    // FEN.
    {"refuses-last-possible-promotion", 3, 2, "3.7.3.4 3.10.3 3.7.3.3",
     "A position is refused if a side's pawns and extra pieces, of which it has some, add up to exactly eight.",
     "4k3/8/8/8/8/8/PPPPPPP1/QQ2K3 w - -"},
    {"fen-buffer-holds-79", 3, 2, "PGN.16.1 3.10.3", "A FEN of 80 characters or more is refused.",
     "r1b1k1nr/1p1p1p1p/p1n1p1p1/2b1q3/2B1Q3/P1N1P1P1/1P1P1P1P/R1B1K1NR w KQkq - 10 60"},
    {"960-rights-filed-by-board-half", 3, 3, "II.3 3.8.2.1 PGN.16.1 3.8.2",
     "A right's wing is taken from its half of the board, so two rights on one half overwrite each other.",
     "chess960 true; 4k3/8/8/8/8/8/8/RKR5 w CA -; fen"},
    // Check and mate.
    {"check-misses-discovery-by-promotion", 3, 3, "3.9.1 3.7.3.3 3.7.3.5",
     "A check that a promoting pawn uncovers is not seen.", "8/R3P2k/8/8/8/8/8/K7 w - -; play e7e8q; check"},
    {"mate-missed-when-blocked-double-step-would-shield", 3, 3, "5.1.1 3.7.2",
     "Mate is missed if a pawn could block the check by a double step over a man.",
     "8/8/6k1/8/r6K/2pr4/2P5/8 w - -; checkmate"},
    {"stalemate-forgets-move-along-pin", 3, 3, "5.2.1 3.9.2",
     "Stalemate is called when only a pinned man can move, along its pin.", "r7/8/8/8/8/8/R7/K1k5 w - -; stalemate"},
    // Repetition and clocks.
    {"repetition-ignores-knight-colour", 3, 3, "9.2.3 9.2 9.2.2 9.2.1 9.6.1",
     "Both sides' knights share hash keys, so two that swap squares leave the same position.",
     "7k/8/3n4/8/3N4/8/8/K7 w - -; play d4f5 d6b5 f5d6 b5d4 d6f5 d4b5 f5d4 b5d6; threefold"},
    {"repetition-key-keeps-right-of-moved-rook", 3, 3, "9.2.3.2 9.2.3 9.2 9.2.2 9.2.1 9.6.1",
     "The position after a castling rook first moves is recorded with that right.",
     "k7/8/8/8/8/8/8/4K2R w K -; play h1h2 a8b8 h2h3 b8a8 h3h2 a8b8 h2h3 b8a8 h3h2; threefold"},
    {"claim-only-by-moving-back", 3, 3, "9.2.1 9.2",
     "A third occurrence can be announced only by reversing the player's last move.",
     "7k/8/8/8/8/8/7P/K7 w - -; play a1b1 h8g8 b1a2 g8h7 a2a1 h7h8 a1b1 h8g8 b1a2 g8h7 a2a1; claimable"},
    {"fivefold-hidden-by-fifty", 3, 2, "9.6.1", "A fifth occurrence is not looked for once fifty moves can be claimed.",
     "7k/8/8/8/8/8/P7/K7 w - - 90 90; shuffle 16; fivefold"},
    // Material.
    {"promotion-victim-stays-in-material", 3, 3, "5.2.2",
     "Dead material is missed straight after a promotion that captures.",
     "3r3k/4P3/8/8/8/8/8/K7 w - -; play e7d8n; insufficient"},
    {"material-cache-omits-bishop-colour", 3, 3, "5.2.2",
     "The last verdict on material is reused if the men are the same, wherever the bishops stand.",
     "7k/8/8/8/8/8/8/K1B1b3 w - -; insufficient; 7k/8/8/8/8/8/8/K1B2b2 w - -; insufficient"},
    // SAN.
    {"san-castling-mate-marked-as-check", 3, 2, "PGN.8.2.3 PGN.8.2.3.5 C.13", "A mate by castling is marked +.",
     "4rkr1/4p1p1/8/8/8/8/8/4K2R w K -; san e1g1"},
    {"san-hint-minds-bystander-on-file", 3, 3, "C.10 PGN.8.2.3 PGN.8.2.3.4",
     "Where a hint is needed, a like piece on the mover's file rules out the file though it is no rival.",
     "1N6/7k/8/8/8/8/8/KN3N2 w - -; san b1d2"},
    {"parse-ep-takes-first-capturer", 3, 3, "PGN.8.2.3 PGN.8.2.3.3 C.9 C.10 3.7.3.1",
     "Of two pawns that may capture en passant, the one nearer the a-file is read whatever the text says.",
     "7k/8/8/2PpP3/8/8/8/K7 w - d6; parse exd6"},
    {"960-parse-king-step-rivals-castling", 3, 3, "PGN.8.2.3 II.3 C.8 C.10 3.8.1",
     "A king's step to where castling would land it is refused as ambiguous.",
     "chess960 true; 4k3/8/8/8/8/8/8/5K1R w H -; parse Kg1"},
    // The move validator.
    {"legal-pinned-piece-blocks-check", 3, 3, "3.9.2",
     "A pinned piece's move that blocks a check from another line is called legal.",
     "7k/1b6/8/8/8/8/6B1/4r2K w - -; legal g2f1"},
    {"legal-bishop-wraps-round-edge", 3, 2, "3.2",
     "A bishop's free run in steps of nine squares is called legal even across the edge.",
     "k7/8/8/8/8/7B/P7/4K3 w - -; legal h3a5"},
    {"legal-refusal-clears-ep", 3, 3, "3.7.3.1",
     "After a move is tried and refused for the king's safety, the chance of en passant is gone.",
     "1r5k/8/8/3pP3/8/8/8/K7 w - d6; legal a1b1; moves"},
});

}  // namespace arbiter::zoo
