// Articles 5 and 9: how a game ends, and when a draw may be claimed.
#pragma once

#include <arbiter/position.hpp>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace arbiter {

// The positions of a game in order, the current one last. Never empty.
using History = std::span<const Position>;

// A start position and the moves played from it. Only Article 3 limits them, so they may go on past a draw.
class Game {
 public:
  Game() : Game(initial_position()) {}
  // The position must be valid.
  explicit Game(const Position& start);

  // Forgets the game so far, and keeps its memory for the next.
  void restart(const Position& start);
  // Both throw std::invalid_argument, and change nothing, for an illegal move or with no move to take back.
  void play(Move move);
  void undo();
  // The move must be legal.
  void play_unchecked(Move move);

  [[nodiscard]] const Position& start() const { return positions_.front(); }
  [[nodiscard]] const Position& position() const { return positions_.back(); }
  [[nodiscard]] History history() const { return positions_; }
  [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }

  bool operator==(const Game&) const = default;

 private:
  std::vector<Position> positions_;
  std::vector<Move> moves_;
};

// Ends the game at once, whatever the players want.
enum class Ending : std::uint8_t { Checkmate, Stalemate, DeadPosition, Fivefold, SeventyFiveMoves };

// Ends nothing by itself: the player to move may ask for a draw.
enum class Claim : std::uint8_t { Threefold, FiftyMoves };

// Can any series of legal moves end in mate by this player? A full answer takes a search, so rules that
// depend on it take the test as a parameter.
enum class CanMate : std::uint8_t { Yes, No, Undecided };
using MateTest = std::function<CanMate(const Position&, Colour)>;

// `No` where the material alone rules mate out, `Yes` where this player has just mated, else `Undecided`.
CanMate can_mate_by_material(const Position& position, Colour player);

bool is_checkmate(const Position& position);
bool is_stalemate(const Position& position);
bool is_dead_by_material(const Position& position);
// True only where the test proves it.
bool is_dead(const Position& position, const MateTest& can_mate);

bool is_same_position(const Position& a, const Position& b);
// How often the current position has occurred, this time included.
int occurrences(History game);

bool is_fivefold(History game);
bool is_seventy_five_moves(const Position& position);
// Where several endings apply, the first in the order of `Ending`.
std::optional<Ending> ending(History game, const MateTest& can_mate = can_mate_by_material);

// A claim on the board, and one on an announced legal move. Neither asks whether a draw has ended the game.
bool may_claim(History game, Claim claim);
bool may_claim(History game, Claim claim, Move announced);
// Either claim, on the board or on any legal move.
bool may_claim_draw(History game);

std::string_view name(Ending ending);  // "checkmate", "stalemate", "dead", "fivefold", "seventyfive"
std::string_view name(Claim claim);    // "threefold", "fifty"
std::string_view article(Ending ending);
std::string_view article(Claim claim);

}  // namespace arbiter
