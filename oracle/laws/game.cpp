// Article 1.1: the players move in turn.
#include <arbiter/game.hpp>
#include <stdexcept>

namespace arbiter {

Game::Game(const Position& start) : positions_{start} {}

void Game::restart(const Position& start) {
  positions_ = {start};
  moves_.clear();
}

void Game::play(Move move) {
  if (!is_legal(position(), move)) throw std::invalid_argument(explain(position(), move).text);
  play_unchecked(move);
}

void Game::play_unchecked(Move move) {
  positions_.push_back(arbiter::play(position(), move));
  moves_.push_back(move);
}

void Game::undo() {
  if (moves_.empty()) throw std::invalid_argument("There is no move to take back.");
  positions_.pop_back();
  moves_.pop_back();
}

}  // namespace arbiter
