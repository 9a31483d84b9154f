// Faults in `from`, `captures`, `describe`, `givescheck`, `attackers` and `outcome`.
#pragma once

#include <array>

#include "tests/zoo/fault_row.hpp"

namespace arbiter::zoo {

inline constexpr auto facts_faults = std::to_array<FaultRow>({
    {"from-adds-castling", 2, "3.8.2", "Castling is listed from the square of any piece.",
     "4k3/8/8/8/8/8/P7/4K2R w K -; from a2"},
    {"from-omits-ep", 2, "3.7.3.1", "The moves of one pawn lack its capture en passant.",
     "4k3/8/8/1Pp5/8/8/8/4K3 w - c6; from b5"},
    {"from-ignores-pin", 2, "3.9.2", "The moves of one piece are not tested for the king's safety.",
     "k3r3/8/8/8/8/8/4N3/4K3 w - -; from e2"},
    {"captures-omit-ep", 1, "3.7.3.1", "En passant is not among the captures.",
     "4k3/8/8/1Pp5/8/8/8/4K3 w - c6; captures"},
    {"captures-only-queen", 2, "3.7.3.3", "A capture promotes only to a queen.",
     "r3k3/1P6/8/8/8/8/8/4K3 w - -; captures"},
    {"960-captures-hold-castling", 2, "II.3 3.8.2",
     "Castling in Chess960 counts as a capture, since the rook is its target.",
     "chess960 true; 4k3/8/8/8/8/8/8/5K1R w H -; captures"},
    {"describe-rook-castles", 3, "3.8.2", "Any piece that goes from e1 to g1 is said to castle.",
     "8/5k2/8/8/8/8/5K2/4R3 w - -; describe e1g1"},
    {"describe-piece-takes-ep", 2, "3.7.3.1", "Any piece that lands on the en passant square is said to capture so.",
     "4k3/8/8/2p5/1N6/8/8/4K3 w - c6; describe b4c6"},
    {"describe-promotion-hides-capture", 2, "3.1.1", "A promotion is never a capture.",
     "r3k3/1P6/8/8/8/8/8/4K3 w - -; describe b7a8q"},
    {"givescheck-misses-castling", 2, "3.9.1", "The check by the rook of a castling is missed.",
     "5k2/8/8/8/8/8/8/4K2R w K -; givescheck e1g1"},
    {"givescheck-keeps-ep-victim", 3, "3.9.1", "A check through the square of a pawn taken en passant is missed.",
     "8/8/8/RPp4k/8/8/8/K7 w - c6; givescheck b5c6"},
    {"givescheck-promotes-to-queen", 2, "3.9.1", "Every promotion is tested as one to a queen.",
     "8/P1k5/8/8/8/8/8/4K3 w - -; givescheck a7a8n"},
    {"givescheck-promotion-blocked-by-pawn", 3, "3.9.1",
     "A promoted piece gives no check through the square that its pawn left.",
     "8/P7/8/8/k7/8/8/4K3 w - -; givescheck a7a8q"},
    {"attackers-omit-pinned", 2, "3.1.3 3.1.2", "A pinned piece attacks nothing.",
     "k3r3/8/8/8/8/8/4N3/4K3 w - -; attackers c3 white"},
    {"attackers-see-through-queen", 3, "3.1.2", "A piece behind its own queen attacks through her.",
     "k7/8/8/8/8/8/3Q4/3RK3 w - -; attackers d5 white"},
    {"outcome-omits-material", 1, "5.2.2", "Dead material does not end the game.",
     "4k3/8/8/8/8/8/8/4KB2 w - -; outcome"},
    {"outcome-clock-before-mate", 2, "5.1.1", "A mate on the hundredth half-move is a draw.",
     "R5k1/5ppp/8/8/8/8/8/4K3 b - - 100 90; outcome"},
    {"outcome-stalemate-is-mate", 1, "5.2.1", "Having no move is always mate.", "7k/5Q2/8/8/8/8/8/K7 b - -; outcome"},
});

}  // namespace arbiter::zoo
