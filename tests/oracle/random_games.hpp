// Seeded random play, for properties that should hold in every position of a game.
#pragma once

#include <arbiter/chess960.hpp>
#include <arbiter/oracle.hpp>
#include <cstdint>
#include <random>
#include <vector>

namespace arbiter {

struct RandomGame {
  std::vector<Position> positions;
  std::vector<Move> moves;
};

// Odd seeds give Chess960. Castling and en passant are taken at half of their chances, or they would hardly occur.
inline RandomGame random_game(std::uint32_t seed, std::size_t most_plies) {
  std::mt19937 random(seed);
  RandomGame game{{seed % 2 == 1 ? chess960_position(static_cast<int>(random() % 960)) : initial_position()}, {}};
  while (game.moves.size() < most_plies && has_legal_move(game.positions.back())) {
    const Position position = game.positions.back();
    const std::vector<Move> moves = legal_moves(position);
    Move chosen = moves[random() % moves.size()];
    for (const Move move : moves)
      if ((castling_wing(position, move) || is_en_passant(position, move)) && random() % 2 == 0) chosen = move;
    game.moves.push_back(chosen);
    game.positions.push_back(play(position, chosen));
  }
  return game;
}

}  // namespace arbiter
