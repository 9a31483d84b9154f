// Which faults, conventions and capabilities an engine has.
#pragma once

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>
#include <string_view>

#include "tests/zoo/conventions.hpp"
#include "tests/zoo/faults/draws.hpp"
#include "tests/zoo/faults/eighth_batch.hpp"
#include "tests/zoo/faults/fifth_batch.hpp"
#include "tests/zoo/faults/fourth_batch.hpp"
#include "tests/zoo/faults/moves.hpp"
#include "tests/zoo/faults/ninth_batch.hpp"
#include "tests/zoo/faults/second_batch.hpp"
#include "tests/zoo/faults/seventh_batch.hpp"
#include "tests/zoo/faults/sixth_batch.hpp"
#include "tests/zoo/faults/state.hpp"
#include "tests/zoo/faults/text.hpp"
#include "tests/zoo/faults/third_batch.hpp"

namespace arbiter::zoo {

template <std::size_t... Sizes>
constexpr auto join_tables(const std::array<FaultRow, Sizes>&... parts) {
  std::array<FaultRow, (Sizes + ...)> all{};
  auto end = all.begin();
  ((end = std::copy(parts.begin(), parts.end(), end)), ...);
  return all;
}

inline constexpr auto fault_table = join_tables(
    move_faults, state_faults, draw_faults, text_faults, second_batch_faults, third_batch_faults, fourth_batch_faults,
    fifth_batch_faults, sixth_batch_faults, seventh_batch_faults, eighth_batch_faults, ninth_batch_faults);

inline constexpr auto capability_table = std::to_array<std::string_view>(
    {"name",      "play",      "undo",         "fen",       "legal",    "perft",    "check",
     "checkmate", "stalemate", "insufficient", "threefold", "fivefold", "fifty",    "seventyfive",
     "claimable", "canmate",   "san",          "parse",     "touch",    "chess960", "validate"});

constexpr std::string_view name_of(std::string_view name) { return name; }
constexpr std::string_view name_of(const FaultRow& row) { return row.name; }
constexpr std::string_view name_of(const Convention& row) { return row.name; }

// The table's size if no row has that name.
template <typename Table>
constexpr std::size_t row_named(const Table& table, std::string_view name) {
  std::size_t row = 0;
  while (row < table.size() && name_of(table[row]) != name) ++row;
  return row;
}

// A name that the compiler looks up: a hook costs one load, and a misspelt one does not compile.
template <const auto& Table>
struct RowOf {
  consteval RowOf(const char* name) : row(row_named(Table, name)) {
    if (row == Table.size()) throw std::invalid_argument("no row has this name");
  }
  std::size_t row;
};
using FaultName = RowOf<fault_table>;
using ConventionName = RowOf<convention_table>;
using CapabilityName = RowOf<capability_table>;

class Switches {
 public:
  explicit Switches(const Options& options);

  bool faulty() const { return faulty_; }
  bool has(FaultName fault) const { return faults_[fault.row]; }
  bool follows(ConventionName convention) const { return conventions_[convention.row]; }
  bool offers(CapabilityName capability) const { return capabilities_[capability.row]; }
  // The reply to `hello`.
  std::string declared() const;

 private:
  bool faulty_;
  std::array<bool, fault_table.size()> faults_{};
  std::array<bool, convention_table.size()> conventions_{};
  std::array<bool, capability_table.size()> capabilities_{};
};

}  // namespace arbiter::zoo
