// The eighth batch of faults, across all parts of the engine.
#pragma once

#include <array>

#include "tests/zoo/fault_row.hpp"

namespace arbiter::zoo {

inline constexpr auto eighth_batch_faults = std::to_array<FaultRow>({
    // Move generation.
    {"check-line-found-by-remainder", 8, 3, "3.9.2 3.9.1 3.5",
     "Squares a multiple of seven apart are taken to share a diagonal, so most checks from edge to edge cannot be "
     "blocked.",
     "7k/8/8/8/8/3R4/8/r6K w - -; moves"},
    {"promoted-pawn-leaves-its-attacks", 8, 3, "3.8.1 3.7.3.3",
     "Straight after a promotion, the king may not step where the pawn attacked from its seventh rank.",
     "8/1P1k4/8/8/8/8/7P/K7 w - -; play b7b8n; moves"},
    // Play, undo and state that leaks.
    {"replayed-promotion-keeps-old-piece", 8, 3, "3.7.3.3",
     "A move is matched by its squares with the one just taken back, so another promotion there gives the old piece.",
     "8/P7/7k/8/8/8/7P/K7 w - -; play a7a8q; undo; play a7a8r; fen"},
    {"undo-ring-holds-32", 8, 2, "9.3 3.8.2.1",
     "Clock and rights are saved in a ring of 32 plies, so taking back more restores those of a later position.",
     "7k/7p/8/8/8/8/P7/K7 w - -; stroll 33; undo; undo; undo; undo; undo; undo; undo; undo; undo; undo; undo; undo; "
     "undo; undo; undo; undo; undo; undo; undo; undo; undo; undo; undo; undo; undo; undo; undo; undo; undo; undo; "
     "undo; undo; undo; fen"},
    {"ep-key-survives-position", 8, 3, "9.2.2 9.2.3",
     "The last game's en passant square stays in the set-up position's key, which then differs from its repeats.",
     "7k/8/8/1Pp5/8/8/8/K7 w - c6; 7k/7p/8/8/8/8/P7/K7 w - -; shuffle 8; threefold"},
    {"san-trial-resets-clock", 8, 3, "9.3",
     "Writing a check in SAN tries the move and does not restore the clock that a capture or pawn move resets.",
     "n6k/8/8/8/8/8/8/R3K3 w - - 30 60; san a1a8; fen"},
    // Perft.
    {"perft-move-stack-holds-256", 8, 2, "3.10.1",
     "All plies of a perft share one stack of 256 moves, and those that do not fit are dropped.",
     "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 120; perft 3"},
    // FEN.
    {"refuses-doubled-pawns-by-own-losses", 8, 2, "3.10.3 3.7.3",
     "A position is refused if a side has more doubled pawns than it has lost men, where it should count those it "
     "took.",
     "rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2"},
    {"validate-counts-squares-overall", 8, 2, "PGN.16.1",
     "Only the total of 64 squares is checked, so a long rank is accepted if a short one makes up for it.",
     "4k3/p8/7/8/8/8/8/4K3 w - -"},
    // Mate and stalemate.
    {"mate-missed-when-pawn-faces-checker", 8, 3, "5.1.1 3.7.1",
     "The checker's own square counts among those where a pawn's push would block, so mate is missed.",
     "6rk/8/8/8/8/5b2/5P1P/7K w - -; checkmate"},
    {"stalemate-assumes-free-piece-can-move", 8, 3, "5.2.1",
     "A piece that is not pinned is assumed to have a move, so stalemate is missed if its own men wall it in.",
     "k7/2P5/1K6/8/8/8/1p6/bN6 b - -; stalemate"},
    // Draws.
    {"threefold-needs-equal-cycles", 8, 2, "9.2.1 9.2.2",
     "The first occurrence is looked for only as far before the second as that is before the third.",
     "7k/7p/8/8/8/8/P7/K7 w - -; shuffle 4; play a1b1 h8g8 b1b2 g8g7 b2a1 g7h8; threefold"},
    {"repetition-table-evicts", 8, 2, "9.2.2 9.6.1",
     "Occurrences are counted in a table of 256 slots, and a position that shares a slot wipes the count.",
     "7k/7p/8/8/8/8/P7/K7 w - -; stroll 142; threefold"},
    {"claim-scans-back-by-old-clock", 8, 3, "9.2.1",
     "An announced move is compared as far back as the clock before it, which misses the first position since a reset.",
     "7k/7p/8/8/8/8/P7/K7 w - -; shuffle 7; claimable"},
    {"seventyfive-mate-test-tries-king-only", 8, 3, "9.6.2",
     "The 75-move rule gives way to a check that the king cannot step out of, though another man can answer it.",
     "R6k/6pp/8/8/8/8/5r2/1K6 b - - 150 120; seventyfive"},
    {"blocked-pawns-are-no-material", 8, 2, "5.2.2",
     "Pawns that block each other are left out of the material, though a king can win them.",
     "7k/8/8/p7/P7/8/8/K7 w - -; insufficient"},
    {"canmate-wall-ignores-bishops", 8, 3, "5.2.2 6.9",
     "A wall of pawns is called dead whatever bishops there are, though one can take a pawn.",
     "8/1k6/8/1p1p1p1p/1P1P1P1P/8/4B1K1/8 w - -; canmate white"},
    {"canmate-cache-omits-turn", 8, 3, "6.9 5.2.2 5.2.1",
     "A side's last verdict is reused if the men stand as they did, whoever is to move.",
     "7k/5Q2/6K1/8/8/8/8/8 b - -; canmate white; 7k/5Q2/6K1/8/8/8/8/8 w - - 2 60; canmate white"},
    // SAN.
    {"san-rival-tested-with-mover-lifted", 8, 3, "C.10 PGN.8.2.3 PGN.8.2.3.4",
     "Rivals are tested with the mover off the board, so one that shields the king with it seems pinned and earns no "
     "hint.",
     "4r2k/8/8/8/4N3/8/4N3/4K3 w - -; san e2c3"},
    {"parse-promotion-letter-names-mover", 8, 3, "PGN.8.2.3 C.11 3.7.3.3",
     "The piece's letter is looked for anywhere, so a promotion is read as the move of such a piece if one can get "
     "there.",
     "7k/4P3/5N2/8/8/8/8/K7 w - -; parse e8=N"},
    // The validator and touch.
    {"legal-pinned-piece-jumps-pinner", 8, 3, "3.5 3.10.1",
     "A pinned line piece need only stay on the line of the pin, so its move over the pinner is called legal.",
     "7k/8/8/4r3/8/8/4R3/4K3 w - -; legal e2e7"},
    {"touch-unsafe-capture-frees-player", 8, 3, "4.3.3 4.5",
     "If only the king's safety keeps the touched man from taking the touched enemy, any move is allowed.",
     "4r2k/8/8/8/8/8/p3R3/4K3 w - -; touch e2 a2"},
    // Chess960.
    {"960-king-takes-enemy-rook-castles", 8, 3, "II.3 3.8.1",
     "While a side has a right, its king's capture of an enemy rook along the home rank is played as castling.",
     "chess960 true; 4k3/8/8/8/8/8/8/1R2Kr2 w B -; play e1f1; fen"},
    {"960-fen-outer-rook-scan-stops-at-man", 8, 3, "II.3 3.8.2.1 PGN.16.1",
     "The search for an outer rook stops at the first man, so an inner rook's right is written K or Q if one stands "
     "between.",
     "chess960 true; 4k3/8/8/8/8/8/8/RNR1K3 w C -; fen"},
    {"960-san-king-step-written-as-castling", 8, 3, "PGN.8.2.3 C.13 II.3",
     "A king's step to where castling with one of its rights would land it is written as castling.",
     "chess960 true; 4k3/8/8/8/8/8/8/5K1R w H -; san f1g1"},
});

}  // namespace arbiter::zoo
