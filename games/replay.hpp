// A record played out on the board, as far as it is legal.
#pragma once

#include <arbiter/internal/written_move.hpp>
#include <arbiter/position.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "games/record.hpp"

namespace arbiter {

struct ReadingOptions {
  Language language = english;
  bool chess960 = false;  // For records that name no variant. Otherwise the castling rights decide.
};

// Why a record cannot be followed to its end.
struct RecordError {
  enum class Kind : std::uint8_t { IllegalMove, AmbiguousMove, IllegalPosition, Unreadable };

  Kind kind = Kind::Unreadable;
  std::uint64_t line = 0;
  std::string cause;    // Safe to print.
  std::string article;  // Empty where neither the Laws nor the PGN standard is at issue.
  std::string move;     // As written, with its number: "12... Nf6". Empty if no move is at fault.
};

struct ReplayedGame {
  std::vector<Position> positions;  // One more than the moves. Empty if there is no start position.
  std::vector<Move> moves;
  std::optional<RecordError> error;
  std::vector<std::string> remarks;  // What was read other than as written.
};

ReplayedGame replay_record(const GameRecord& record, const ReadingOptions& options);

// "12... Nf6 is illegal (Article 3.9.2). The knight is pinned..."
std::string describe(const RecordError& error);
// " (Article 3.9.2)" or " (PGN 8.2.5)". Empty for no article.
std::string citation(std::string_view article);

}  // namespace arbiter
