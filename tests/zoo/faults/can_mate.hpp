// Faults in deciding whether a side can still mate.
#pragma once

#include <array>

#include "tests/zoo/fault_row.hpp"

namespace arbiter::zoo {

inline constexpr auto can_mate_faults = std::to_array<FaultRow>({
    {"canmate-two-knights-cannot", 1, "6.9 5.2.2", "Two knights are said to be unable to mate.",
     "7k/5K2/8/4NN2/8/8/8/8 b - -; canmate white"},
    {"canmate-lone-minor-cannot", 2, "6.9 5.2.2",
     "A lone minor piece is said to be unable to mate, whatever the other side has.",
     "6rk/6pp/8/4N3/8/8/8/K7 w - -; canmate white"},
    {"canmate-bishop-forgets-enemy-pawns", 3, "6.9 5.2.2",
     "A lone bishop is said to be unable to mate a king with pawns.", "5K1k/7p/p6B/8/8/8/8/8 w - -; canmate white"},
    {"canmate-wall-forgets-ep", 3, "5.2.2 6.9", "A wall of pawns is called dead although en passant can break it.",
     "4k3/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/4K3 b - b3; canmate white"},
    {"canmate-respects-clock", 2, "6.9 5.2.2", "No side is said to be able to mate once 50 moves have passed.",
     "7k/8/6K1/8/8/8/8/R7 w - - 100 90; canmate white"},
    {"canmate-queen-always-can", 2, "6.9 5.2.2",
     "A side with a queen is said to be able to mate, even in stalemate or before her forced capture.",
     "7k/8/6Q1/8/8/8/8/K7 b - -; canmate white"},
    {"canmate-any-pawn-can", 2, "5.2.2 6.9", "A side is said to be able to mate behind a locked wall of pawns.",
     "8/1k6/8/1p1p1p1p/1P1P1P1P/8/6K1/8 w - -; canmate white"},
    {"canmate-bare-black-king-can", 2, "6.9 5.2.2",
     "A bare black king is said to be able to mate if White has material.",
     "4k3/8/8/8/8/8/8/R3K3 w - -; canmate black"},
    {"canmate-wall-forgets-pawn-captures", 2, "5.2.2 6.9 3.7.3",
     "A wall of pawns is called dead although one pawn can take another.",
     "4k3/8/8/pppppppp/PPPPPPPP/8/8/4K3 w - -; canmate white"},
    {"canmate-wall-ignores-bishops", 3, "5.2.2 6.9",
     "A wall of pawns is called dead whatever bishops there are, though one can take a pawn.",
     "8/1k6/8/1p1p1p1p/1P1P1P1P/8/4B1K1/8 w - -; canmate white"},
    {"canmate-cache-omits-turn", 3, "6.9 5.2.2 5.2.1",
     "A side's last verdict is reused if the men stand as they did, whoever is to move.",
     "7k/5Q2/6K1/8/8/8/8/8 b - -; canmate white; 7k/5Q2/6K1/8/8/8/8/8 w - - 2 60; canmate white"},
    {"canmate-like-bishops-cannot", 3, "6.9 5.2.2",
     "Several bishops on one colour are said to be unable to mate, though an enemy man can hem in its king.",
     "k7/8/8/8/7n/8/1B6/K1B5 w - -; canmate white"},
});

}  // namespace arbiter::zoo
