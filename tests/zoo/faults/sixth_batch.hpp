// The sixth batch of faults, across all parts of the engine.
#pragma once

#include <array>

#include "tests/zoo/fault_row.hpp"

namespace arbiter::zoo {

inline constexpr auto sixth_batch_faults = std::to_array<FaultRow>({
    // Move generation.
    {"ep-rank-pin-scanned-one-way", 6, 3, "3.9.2 3.7.3.1",
     "En passant may uncover the king's rank if the attacker stands on the queen's side of the king.",
     "7k/8/8/r4pPK/8/8/8/8 w - f6; moves"},
    {"check-by-new-piece-cannot-be-blocked", 6, 3, "3.9.2 3.9.1 3.7.3.5 3.1.1 3.2 3.3 3.4 3.6 3.7.1 3.7.2 5.1.1",
     "The check of a piece just promoted counts as a pawn's, so nothing may be put in between.",
     "7k/P5pp/8/8/8/8/2r5/K7 w - -; play a7a8q; moves"},
    {"castling-sees-rook-through-its-pawn", 6, 3, "3.8.2.2 3.8.2 3.5",
     "A rook behind a pawn of its own side bars castling across its file.", "4kr2/5p2/8/8/8/8/8/4K2R w K -; moves"},
    // Make and unmake.
    {"undo-reads-rook-move-as-castling", 6, 3, "3.8.2 3.3 3.1",
     "Taking back a rook's move like e1g1 or e1c1 puts another rook in the empty corner.",
     "7k/8/8/8/8/8/K7/4R3 w - -; play e1g1; undo; fen"},
    {"undo-double-step-revives-stale-victim", 6, 3, "3.7.2 3.1.1 3.1",
     "A double step played in place of a capture that was taken back keeps its victim, which undo then restores.",
     "7k/8/8/8/8/5n2/4P3/K7 w - -; play e2f3; undo; play e2e4; undo; fen"},
    {"recapturing-rook-inherits-right", 6, 3, "3.8.2.1 3.8.2",
     "A rook that at once retakes on the square of a captured castling rook gets its right.",
     "4k3/8/8/8/8/7R/6b1/4K2R b K -; play g2h1 h3h1; fen"},
    {"clock-runs-through-double-step-beside-pawn", 6, 2, "9.3 9.3.2 9.6.2 PGN.16.1",
     "A double step that lands beside an enemy pawn does not reset the clock.",
     "7k/2p5/8/1P6/8/8/8/K7 b - - 7 60; play c7c5; fen"},
    // Perft.
    {"perft-bulk-counts-two-ep-captures-once", 6, 3, "3.7.3.1 3.7.3",
     "The last ply of a deeper perft counts one en passant where two pawns may capture.",
     "7k/2p5/8/1P1P4/8/8/8/K7 b - -; perft 2"},
    {"perft-hash-keys-promotion-as-queen", 6, 2, "3.7.3.3 3.7.3.4 3.7.3.5",
     "Perft's hash key has a queen for every promoted piece, so the four promotions share a count.",
     "7k/P7/8/8/8/8/8/K7 w - -; perft 2"},
    // FEN.
    {"fen-drops-ep-of-pinned-capturer", 6, 3, "3.7.3.1 PGN.16.1 3.9.2",
     "The en passant square is not read if the only capturer is pinned, even along the line of the capture.",
     "7k/4b3/8/2Pp4/8/K7/8/8 w - d6; moves"},
    {"fen-hides-ep-of-a-file-capturer", 6, 2, "PGN.16.1 3.7.3.1",
     "The FEN leaves out a legal en passant if the only capturer is on the a-file.",
     "7k/1p6/8/P7/8/8/8/K7 b - -; play b7b5; fen"},
    // Check and mate.
    {"check-seen-when-pawn-stays-on-file", 6, 3, "3.9.1 3.5",
     "A pawn's push counts as uncovering a check along the file that it still blocks.",
     "4k3/8/8/8/8/8/4P3/K3R3 w - -; play e2e3; check"},
    {"mate-missed-when-pawn-attacks-line", 6, 3, "5.1.1 3.7.3 3.9.2",
     "Mate is missed if a pawn attacks an empty square between the checker and the king.",
     "6rk/6p1/8/8/8/8/8/K6R b - -; checkmate"},
    // Repetition.
    {"repetition-key-keeps-declined-ep", 6, 3, "9.2.3 9.2.3.1 9.2 9.2.2 9.2.1 9.6.1",
     "The position after a legal en passant is declined is recorded with that chance.",
     "7k/2p5/8/1P6/8/8/8/K7 b - -; play c7c5; shuffle 9; threefold"},
    // Material.
    {"undone-promotion-stays-in-material", 6, 3, "5.2.2",
     "A piece whose promotion was taken back still counts as material.",
     "8/P1k5/8/8/8/8/8/K7 w - -; play a7a8q; undo; play a1a2 c7b7 a2a3 b7a7; insufficient"},
    // SAN.
    {"san-piece-captures-on-ep-square", 6, 3, "PGN.8.2.3 PGN.8.2.3.3 C.9 3.7.3.1",
     "A piece's move to the square where a pawn could take en passant is written as a capture.",
     "7k/3p4/8/1N2P3/8/8/8/K7 b - -; play d7d5; san b5d6"},
    {"parse-counts-rook-behind-enemy-man", 6, 3, "PGN.8.2.3 PGN.8.2.3.4 C.10 3.5",
     "A second rook that only an enemy man keeps from the square makes a move ambiguous.",
     "6k1/8/8/8/8/8/K7/R3n2R w - -; parse Rc1"},
    // The move validator.
    {"legal-double-step-captures", 6, 2, "3.7.2 3.7.3 3.7.1", "A double step onto an enemy man is called legal.",
     "7k/8/8/8/4n3/8/4P3/K7 w - -; legal e2e4"},
    // Castling in Chess960.
    {"960-king-from-b-file-lands-unchecked", 6, 3, "3.8.2.2 II.3 3.9.2 3.8.2",
     "Long castling looks for attacks towards the a-file only, so a king from the b-file may land in check.",
     "chess960 true; 2r1k3/8/8/8/8/8/8/RK6 w A -; moves"},
    {"960-right-survives-capture-off-corner", 6, 3, "3.8.2.1 II.3 3.8.2 PGN.16.1",
     "The right survives the capture of a castling rook that does not stand in a corner.",
     "chess960 true; 1r2k3/7p/8/8/8/8/7B/7K w b -; play h2b8; fen"},
});

}  // namespace arbiter::zoo
