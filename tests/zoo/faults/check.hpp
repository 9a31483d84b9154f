// Faults in reporting check.
#pragma once

#include <array>

#include "tests/zoo/fault_row.hpp"

namespace arbiter::zoo {

inline constexpr auto check_faults = std::to_array<FaultRow>({
    {"check-misses-discovery", 2, "3.9.1", "Only the man that just moved can give check.",
     "4k3/8/8/8/4N3/8/8/K3R3 w - -; play e4c3; check"},
    {"check-misses-castling-rook", 2, "3.9.1", "A check by castling is not seen.",
     "5k2/8/8/8/8/8/8/4K2R w K -; play e1g1; check"},
    {"check-misses-discovery-by-ep-victim", 3, "3.9.1",
     "A check through the square of the pawn taken en passant is not seen.",
     "8/8/8/RPp4k/8/8/8/K7 w - c6; play b5c6; check"},
    {"check-misses-knight-promotion", 3, "3.9.1 3.7.3.5", "A check by promotion to a knight is not seen.",
     "8/P1k4p/8/8/8/8/8/4K3 w - -; play a7a8n; check"},
    {"check-misses-promotion-through-vacated-square", 3, "3.9.1 3.7.3.5",
     "A new piece's check through the square that the pawn left is not seen.",
     "8/P7/8/8/k7/8/8/4K3 w - -; play a7a8q; check"},
    {"check-misses-set-up-black-pawn", 3, "3.9.1", "A black pawn's check that came with the FEN is not seen.",
     "4k3/8/8/8/8/8/3p4/4K3 w - -; check"},
    {"check-ignores-pinned-checker", 2, "3.9.1 3.1.3", "A pinned man gives no check.",
     "4k3/8/8/4n3/8/3K4/8/4R3 w - -; check"},
    {"check-misses-discovery-by-promotion", 3, "3.9.1 3.7.3.3 3.7.3.5",
     "A check that a promoting pawn uncovers is not seen.", "8/R3P2k/8/8/8/8/8/K7 w - -; play e7e8q; check"},
    {"check-seen-through-ep-capturer", 3, "3.9.1 3.7.3.1",
     "En passant counts as opening the victim's file to a check, though the capturer lands on it.",
     "2k5/8/8/1Pp5/8/8/8/K1R5 w - c6; play b5c6; check"},
    {"check-misses-castling-rook-along-rank", 3, "3.9.1 3.8.2",
     "The castling rook's check along the rank, through the square that the king left, is not seen.",
     "8/8/8/8/8/8/8/R3K2k w Q -; play e1c1; check"},
    {"check-seen-when-pawn-stays-on-file", 3, "3.9.1 3.5",
     "A pawn's push counts as uncovering a check along the file that it still blocks.",
     "4k3/8/8/8/8/8/4P3/K3R3 w - -; play e2e3; check"},
});

}  // namespace arbiter::zoo
