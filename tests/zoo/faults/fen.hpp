// Faults in reading and writing FEN.
#pragma once

#include <array>

#include "tests/zoo/fault_row.hpp"

namespace arbiter::zoo {

inline constexpr auto fen_faults = std::to_array<FaultRow>({
    {"fen-infers-rights", 2, "3.8.2.1", "With no rights in the FEN, a king and rook at home may castle.",
     "4k3/8/8/8/8/8/8/4K2R w - -; moves"},
    {"fen-drops-lone-black-long-right", 3, "3.8.2.1 3.8.2 PGN.16.1", "A castling field of just q is read as empty.",
     "r3k3/8/8/8/8/8/8/4K3 b q -; moves"},
    {"fen-drops-ep-on-h3", 3, "3.7.3.1 PGN.16.1", "The en passant square h3 is not read.",
     "4k3/8/8/8/6pP/8/8/4K3 b - h3; moves"},
    {"fen-ignores-clock", 1, "9.3 PGN.16.1", "The FEN's clock is not read.",
     "4k3/8/8/8/8/8/8/R3K3 w - - 100 90; fifty"},
    {"fen-reads-two-digits-of-clock", 2, "9.3 PGN.16.1", "Only two digits of the FEN's clock are read.",
     "4k3/8/8/8/8/8/8/R3K3 w - - 100 90; fifty"},
    {"fen-reads-three-digits-of-number", 2, "PGN.16.1", "Only three digits of the FEN's move number are read.",
     "4k3/8/8/8/8/8/8/R3K3 w - - 0 1200; fen"},
    {"960-right-goes-to-outer-rook", 3, "II.3 3.8.2.1", "The right of an inner rook is given to the outer one.",
     "chess960 true; 4k3/8/8/8/8/8/8/RR2K3 w B -; moves"},
    {"960-fen-calls-inner-rook-outer", 3, "II.3 3.8.2.1 PGN.16.1", "The right of an inner rook is written K or Q.",
     "chess960 true; 4k3/8/8/8/8/8/8/RR2K3 w B -; fen"},
    {"fen-hides-rights-in-check", 2, "3.8.2.1 PGN.16.1", "The FEN leaves out the rights of a king in check.",
     "k3r3/8/8/8/8/8/8/4K2R w K -; fen"},
    {"fen-hides-ep-in-check", 3, "3.7.3.1 PGN.16.1", "The FEN leaves out a legal en passant that takes a checker.",
     "7k/8/8/1Pp5/3K4/8/8/8 w - c6; fen"},
    {"fen-hides-ep-if-first-capturer-pinned", 3, "3.7.3.1 PGN.16.1",
     "The FEN leaves out a legal en passant if the left-hand capturer is pinned.",
     "1r5k/8/8/1PpP4/8/8/8/1K6 w - c6; fen"},
    {"fen-skips-k-after-lone-long-right", 3, "3.8.2.1 3.8.2 PGN.16.1",
     "In a castling field that starts with Q, the k is skipped.", "4k2r/8/8/8/8/8/8/R3K3 b Qk -; moves"},
    {"fen-drops-ep-after-partial-rights", 2, "3.7.3.1 PGN.16.1",
     "The en passant square is not read after a castling field of two or three letters.",
     "4k3/8/8/1Pp5/8/8/8/R3K2R w KQ c6; moves"},
    {"960-fen-reads-b-right-as-turn", 3, "PGN.16.1 II.3 1.2 1.3", "A castling field of just b gives Black the move.",
     "chess960 true; 1r2k3/8/8/8/8/8/8/4K3 w b -; fen"},
    {"fen-buffer-holds-79", 2, "PGN.16.1 3.10.3", "A FEN of 80 characters or more is refused.",
     "r1b1k1nr/1p1p1p1p/p1n1p1p1/2b1q3/2B1Q3/P1N1P1P1/1P1P1P1P/R1B1K1NR w KQkq - 10 60"},
    {"960-rights-filed-by-board-half", 3, "II.3 3.8.2.1 PGN.16.1 3.8.2",
     "A right's wing is taken from its half of the board, so two rights on one half overwrite each other.",
     "chess960 true; 4k3/8/8/8/8/8/8/RKR5 w CA -; fen"},
    {"fen-reads-b6-as-turn", 2, "PGN.16.1 1.2 1.3 3.7.3.1", "An en passant square on the b-file gives Black the move.",
     "7k/8/8/Pp6/8/8/8/K7 w - b6; fen"},
    {"960-fen-reads-ep-file-as-right", 3, "PGN.16.1 II.3 3.8.2.1 3.8.2",
     "After an empty castling field, the en passant file is read as a right of the black rook on it.",
     "chess960 true; 4kr2/8/8/5p2/8/8/8/K7 w - f6; fen"},
    {"960-fen-files-black-right-by-white-king", 3, "II.3 PGN.16.1 3.8.2.1 3.8.2",
     "Black's right is dropped if its rook is on one side of Black's king and on the other of White's.",
     "chess960 true; 1r2k3/8/8/8/8/8/8/K7 w b -; fen"},
    {"fen-drops-ep-of-pinned-capturer", 3, "3.7.3.1 PGN.16.1 3.9.2",
     "The en passant square is not read if the only capturer is pinned, even along the line of the capture.",
     "7k/4b3/8/2Pp4/8/K7/8/8 w - d6; moves"},
    {"fen-hides-ep-of-a-file-capturer", 2, "PGN.16.1 3.7.3.1",
     "The FEN leaves out a legal en passant if the only capturer is on the a-file.",
     "7k/1p6/8/P7/8/8/8/K7 b - -; play b7b5; fen"},
    {"960-fen-outer-rook-scan-stops-at-man", 3, "II.3 3.8.2.1 PGN.16.1",
     "The search for an outer rook stops at the first man, so an inner rook's right is written K or Q if one stands "
     "between.",
     "chess960 true; 4k3/8/8/8/8/8/8/RNR1K3 w C -; fen"},
    {"fen-caps-clock-at-move-number", 2, "9.3 PGN.16.1",
     "The FEN's clock is cut down to the move number, as if both counted half-moves.",
     "7k/7p/8/8/8/8/P7/K7 w - - 70 60; fen"},
});

}  // namespace arbiter::zoo
