#include "search/bmi2.hpp"

#include <mutex>

#ifdef ARBITER_HAS_BMI2_PATH

bool arbiter::search::has_bmi2() {
  return __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("popcnt");
}

// Before Zen 3, AMD's PEXT is several times slower than the multiplications that it would replace.
bool arbiter::search::has_quick_pext() {
  return has_bmi2() && !__builtin_cpu_is("amdfam15h") && !__builtin_cpu_is("amdfam17h");
}

void arbiter::search::PextSliders::prepare() {
  static std::array<Bits, 5'248 + 102'400> storage;  // Every set of blockers of every bishop and rook.
  static std::once_flag once;
  std::call_once(once, [] {
    Bits* next = storage.data();
    const auto fill = [&](int square, auto attacks) {
      // A piece on the last square of a line blocks nothing.
      const Bits ends = ((rank_1 | rank_8) & ~(rank_1 << (square & 56))) | ((file_a | file_h) & ~whole_file(square));
      const Table table{attacks(square, 0) & ~ends, next};
      Bits occupied = 0;
      do {  // Subsets come in the order of their PEXT index.
        *next++ = attacks(square, occupied);
        occupied = (occupied - table.blockers) & table.blockers;
      } while (occupied != 0);
      return table;
    };
    for (int square = 0; square < 64; ++square) {
      bishops[square] = fill(square, PortableSliders::bishop);
      rooks[square] = fill(square, PortableSliders::rook);
    }
  });
}

#endif
