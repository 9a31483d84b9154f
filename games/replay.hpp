// A record played out on the board, as far as it is legal.
#pragma once

#include <arbiter/game.hpp>
#include <arbiter/internal/written_move.hpp>
#include <optional>
#include <string>
#include <vector>

#include "games/record.hpp"

namespace arbiter {

struct ReadingOptions {
  Language language = english;
  bool chess960 = false;  // For records that name no variant. Otherwise the castling rights decide.
};

struct ReplayedGame {
  std::optional<Game> game;  // There is none if the start position cannot be read.
  std::optional<RecordError> error;
  std::vector<std::string> remarks;  // What was read other than as written.
  std::size_t dropped_fields = 0;    // The first remarks, this many, are about the FEN.

  [[nodiscard]] std::size_t plies() const { return game ? game->moves().size() : 0; }
};

// `parse_fen` drops the rights that the board rules out. `position` is what it made of `fen`.
std::vector<std::string> remarks_on_dropped_fields(std::string_view fen, const Position& position);

ReplayedGame replay_record(const GameRecord& record, const ReadingOptions& options);

// "12... Nf6 is illegal (Article 3.9.2). The knight is pinned..."
std::string describe(const RecordError& error);

}  // namespace arbiter
