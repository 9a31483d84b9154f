// The answer to one step, whether it comes from an engine or from the oracle.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "model/case.hpp"
#include "model/search_report.hpp"

namespace arbiter {

// A position was set up, or a move was made or taken back.
struct Done {
  bool operator==(const Done&) const = default;
};

struct Count {
  std::uint64_t value = 0;
  bool operator==(const Count&) const = default;
};

struct MoveList {
  std::vector<Move> moves;
  bool partial = false;  // There may be more, which the adapter could not see.
  bool operator==(const MoveList&) const = default;
};

// Squares, traits of a move, or an outcome. They are sorted, since their order means nothing.
struct WordSet {
  std::vector<std::string> words;

  [[nodiscard]] bool has(std::string_view word) const { return std::ranges::count(words, word) > 0; }
  bool operator==(const WordSet&) const = default;
};

inline constexpr std::array<std::string_view, 4> trait_words{"capture", "castling", "en-passant", "promotion"};
inline constexpr std::array<std::string_view, 4> outcome_words{"none", "checkmate", "stalemate", "draw"};

struct HashKey {
  std::string text;
  bool operator==(const HashKey&) const = default;
};

struct Refused {
  std::string reason{};
  bool operator==(const Refused&) const = default;
};

// The question could not be asked, or its answer could not be seen or is "unknown". This is never judged.
struct Unobserved {
  bool operator==(const Unobserved&) const = default;
};

// A reply that does not have the form that its request calls for.
struct Unreadable {
  std::string text;
  bool operator==(const Unreadable&) const = default;
};

using Answer = std::variant<Unobserved, Done, bool, Count, Move, MoveList, Fen, San, Movetext, WordSet, SearchReport,
                            HashKey, Refused, Unreadable>;

template <typename Type>
bool is(const Answer& answer) {
  return std::holds_alternative<Type>(answer);
}

inline bool is_partial_list(const Answer& answer) { return is<MoveList>(answer) && std::get<MoveList>(answer).partial; }

// From and to what follows the `=` of a reply.
Answer parse_answer(Request request, std::string_view text);
std::string to_text(const Answer& answer);

}  // namespace arbiter
