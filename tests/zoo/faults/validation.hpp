// Faults in validating a FEN: an invalid position is accepted, or a valid one is refused.
#pragma once

#include <array>

#include "tests/zoo/fault_row.hpp"

namespace arbiter::zoo {

inline constexpr auto validation_faults = std::to_array<FaultRow>({
    {"validate-skips-unknown-letter", 1, "PGN.16.1", "An unknown letter on the board is read as an empty square.",
     "4k3/8/8/8/8/8/8/X2RK3 w - -"},
    {"validate-short-rank", 1, "PGN.16.1", "A rank of under eight squares is accepted.", "4k3/8/8/7/8/8/8/R3K3 w - -"},
    {"validate-long-rank", 1, "PGN.16.1", "A rank of over eight squares is accepted.", "4k3/8/8/p8/8/8/8/R3K3 w - -"},
    {"validate-seven-ranks", 1, "PGN.16.1", "A board of seven ranks is accepted.", "4k3/8/8/8/8/8/R3K3 w - -"},
    {"validate-any-side-letter", 1, "PGN.16.1", "Any side to move but b is read as White.",
     "4k3/8/8/8/8/8/8/R3K3 x - -"},
    {"validate-junk-in-castling-field", 1, "PGN.16.1", "Unknown letters in the castling field are skipped.",
     "4k3/8/8/8/8/8/8/R3K3 w Qz -"},
    {"validate-any-ep-field", 1, "PGN.16.1", "An en passant field that is no such square is read as empty.",
     "4k3/8/8/8/8/8/8/R3K3 w - e9"},
    {"validate-any-counter", 1, "PGN.16.1", "A counter that is negative or no number is accepted.",
     "4k3/8/8/8/8/8/8/R3K3 w - - -1 60"},
    {"validate-missing-black-king", 2, "3.10.3", "A board without the black king is accepted.",
     "8/p7/8/8/8/8/8/R3K3 w - -"},
    {"validate-extra-king", 1, "3.10.3", "A second king of one colour is accepted.", "4k3/8/8/8/8/8/8/R3K2K w - -"},
    {"validate-pawn-on-own-first-rank", 2, "3.10.3", "A pawn on its own first rank is accepted.",
     "4k3/8/8/8/8/8/8/P3K3 w - -"},
    {"validate-pawn-on-h8", 2, "3.10.3", "A pawn on h8 is accepted.", "4k2P/8/8/8/8/8/8/4K3 w - -"},
    {"validate-waiting-side-in-check", 1, "3.10.3", "The side not to move may be in check.",
     "R3k3/8/8/8/8/8/8/4K3 w - -"},
    {"validate-adjacent-kings", 2, "3.10.3", "Kings side by side are accepted.", "8/8/8/8/8/8/4k3/R3K3 w - -"},
    {"validate-waiting-white-in-pawn-check", 3, "3.10.3", "White may be in check from a pawn with Black to move.",
     "4k3/8/8/8/8/8/3p4/4K3 b - -"},
    {"refuses-nine-queens", 1, "3.7.3.4 3.10.3", "A position with nine queens is refused.",
     "7k/6pp/8/8/8/8/QQQQ4/1QQQQQ1K w - - 0 120"},
    {"refuses-double-check-by-sliders", 2, "3.10.3", "A double check by two line pieces is refused as impossible.",
     "4k3/r7/8/1B6/8/8/8/4R1K1 b - -"},
    {"refuses-ep-with-discovered-check", 3, "3.10.3", "A position whose double step uncovered a check is refused.",
     "8/r6K/8/1Pp5/8/8/8/k7 w - c6"},
    {"refuses-clock-over-100", 1, "9.3 3.10.3 PGN.16.1", "A clock over 100 is refused.",
     "4k3/8/8/8/8/8/8/R3K3 w - - 101 90"},
    {"refuses-clock-that-counts-every-ply", 2, "PGN.16.1 3.10.3 9.3",
     "With Black to move, a clock that has run since the first move is refused.",
     "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1"},
    {"refuses-last-possible-promotion", 2, "3.7.3.4 3.10.3 3.7.3.3",
     "A position is refused if a side's pawns and extra pieces, of which it has some, add up to exactly eight.",
     "4k3/8/8/8/8/8/PPPPPPP1/QQ2K3 w - -"},
    {"refuses-double-check-by-two-rooks", 2, "3.10.3 3.7.3.3 3.9.1 PGN.16.1",
     "A double check by two rooks, which a promotion can give, is refused as impossible.",
     "3Rk3/8/8/8/8/8/8/K3R3 b - -"},
    {"refuses-more-promotions-than-captures", 2, "3.10.3 3.7.3.4 3.7.3.3",
     "A position is refused if it has more extra pieces than captures, though one capture can let three pawns through.",
     "rnbqkbnr/2pppppp/8/8/Q7/q7/1PPPPPPP/RNBQKBNR w Kkq -; moves"},
    {"refuses-doubled-pawns-by-own-losses", 2, "3.10.3 3.7.3",
     "A position is refused if a side has more doubled pawns than it has lost men, where it should count those it "
     "took.",
     "rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2"},
    {"validate-counts-squares-overall", 2, "PGN.16.1",
     "Only the total of 64 squares is checked, so a long rank is accepted if a short one makes up for it.",
     "4k3/p8/7/8/8/8/8/4K3 w - -"},
    {"refuses-ep-after-blocking-double-step", 3, "3.10.3 3.7.3.1",
     "The double step is taken back to look for a check on the wrong king, so a position where it blocked one is "
     "refused.",
     "7k/b7/8/8/3Pp3/8/8/6K1 b - d3"},
});

}  // namespace arbiter::zoo
