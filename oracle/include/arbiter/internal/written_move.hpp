// Appendix C: a move as someone wrote it down, before it is held against a position.
#pragma once

#include <arbiter/position.hpp>
#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace arbiter {

// Article C.3: players may use the piece letters of their own country.
struct Language {
  std::string_view code;                    // "de"
  std::string_view name;                    // "German"
  std::array<std::string_view, 5> letters;  // King, queen, rook, bishop, knight.
};

inline constexpr Language english{"en", "English", {"K", "Q", "R", "B", "N"}};

std::span<const Language> languages();
// By code or by name, in either case.
std::optional<Language> find_language(std::string_view word);

struct WrittenMove {
  bool is_pass = false;
  std::optional<Wing> castling;
  std::optional<Kind> kind;  // Absent for a pawn (C.4), and in UCI notation.
  std::optional<int> from_file;
  std::optional<int> from_rank;
  int to_file = 0;
  std::optional<int> to_rank;  // Absent in a pawn capture by files alone: "ed".
  std::optional<Kind> promotion;

  [[nodiscard]] bool has_both_squares() const { return from_file && from_rank && to_rank; }
};

// Checks the form alone. Capture, check and en passant marks are optional (C.13), so they are passed over.
std::optional<WrittenMove> read_written_move(std::string_view text, const Language& language = english);

// Has it the form that the PGN standard writes, whether or not it is legal anywhere? A promotion may be missing.
bool has_pgn_form(std::string_view san);
// From FIDE's `0-0`, `d8Q` and `e.p.` to that form.
std::string in_pgn_spelling(std::string san);

// `parse_san` for callers that expect many refusals, and need no reason for them.
std::optional<Move> try_parse_san(const Position& position, std::string_view text);

// `parse_move` for a game score: with national letters, and castling by squares in either variant's way.
Move parse_recorded_move(const Position& position, std::string_view text, const Language& language);

}  // namespace arbiter
