// Sliding attacks by the PEXT instruction, which is used only if the processor turns out to have it.
#pragma once

#if defined(__x86_64__) && defined(__GNUC__)
#define ARBITER_HAS_BMI2_PATH

#include "search/bits.hpp"

namespace arbiter::search {

bool has_bmi2();
bool has_quick_pext();

// For a processor with BMI2 whose PEXT is slow.
struct Bmi2Sliders : PortableSliders {
  static int count(Bits set) { return std::popcount(set); }
};

class PextSliders : public Bmi2Sliders {
 public:
  // Fills the tables, once. Call it before anything else here, and only where `has_bmi2()`.
  static void prepare();

  static Bits bishop(int square, Bits occupied) { return look_up(bishops[square], occupied); }
  static Bits rook(int square, Bits occupied) { return look_up(rooks[square], occupied); }

 private:
  struct Table {
    Bits blockers;
    const Bits* attacks;
  };

  // The intrinsic cannot be inlined through the generator, which is compiled for every processor.
  static Bits look_up(const Table& table, Bits occupied) {
    Bits index = 0;
    asm("pextq %2, %1, %0" : "=r"(index) : "r"(occupied), "rm"(table.blockers));
    return table.attacks[index];
  }

  static inline BySquare<Table> bishops;
  static inline BySquare<Table> rooks;
};

}  // namespace arbiter::search

#endif
