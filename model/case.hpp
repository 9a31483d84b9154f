// A case: a self-contained list of steps to put to an engine.
#pragma once

#include <arbiter/oracle.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace arbiter {

// The requests of docs/protocol.md, and three of our own at the end.
enum class Request : std::uint8_t {
  Position,
  Play,
  Undo,
  Moves,
  Fen,
  Legal,
  Perft,
  Check,
  Checkmate,
  Stalemate,
  Insufficient,
  Threefold,
  Fivefold,
  Fifty,
  SeventyFive,
  Claimable,
  CanMate,
  San,
  Parse,
  Touch,
  Validate,  // `position` with a FEN that must be refused. A `Position` step must come next, if any.
  Drawn,     // True or false: does the engine call the game drawn, on whatever ground?
  AskAll,    // "Ask everything here". The runner expands it, so no driver sees it.
};
inline constexpr std::size_t request_count = static_cast<std::size_t>(Request::AskAll) + 1;

std::string_view name(Request request);  // "seventyfive"
std::optional<Request> parse_request(std::string_view word);
constexpr bool is_question(Request request) { return request > Request::Undo; }
constexpr bool starts_game(Request request) { return request == Request::Position || request == Request::Validate; }

struct Step {
  Request request = Request::AskAll;
  Position position{};          // Position
  Move move{};                  // Play, Legal, San
  int depth = 0;                // Perft
  Colour side = Colour::White;  // CanMate
  std::string text{};           // Parse: the SAN. Touch: squares, with spaces between. Validate: the FEN.

  static Step set_up(const Position& position) { return {.request = Request::Position, .position = position}; }
  static Step play(Move move) { return {.request = Request::Play, .move = move}; }
  static Step undo() { return {.request = Request::Undo}; }
  static Step ask_all() { return {}; }
  static Step ask(Request request) { return {.request = request}; }
  static Step ask(Request request, Move move) { return {.request = request, .move = move}; }
  static Step ask(Request request, std::string text) { return {.request = request, .text = std::move(text)}; }
  static Step perft(int depth) { return {.request = Request::Perft, .depth = depth}; }
  static Step can_mate(Colour side) { return {.request = Request::CanMate, .side = side}; }

  bool operator==(const Step&) const = default;
};

// Starts with `Position` or `Validate`, and plays legal moves only. Questions may stand anywhere.
struct Case {
  std::vector<Step> steps;

  bool operator==(const Case&) const = default;
};

// From the last step that starts a game.
Case last_game_of(const Case& whole);

// The squares of a `touch` step.
std::vector<Square> touched_squares(const Step& step);

// The game as it stands while the steps of a case are followed.
class Line {
 public:
  Line() = default;
  explicit Line(const Case& whole);

  void follow(const Step& step);

  [[nodiscard]] bool empty() const { return positions_.empty(); }
  [[nodiscard]] const Position& start() const { return positions_.front(); }
  [[nodiscard]] const Position& position() const { return positions_.back(); }
  [[nodiscard]] History history() const { return positions_; }
  [[nodiscard]] const std::vector<Move>& moves() const { return moves_; }

 private:
  std::vector<Position> positions_;
  std::vector<Move> moves_;
};

// One step as a request line: "play e2e4", "canmate white", "validate FEN".
std::string to_line(const Step& step);
// The stored form of a case: request lines, with moves joined and `chess960` where the variant changes.
std::vector<std::string> to_lines(const Case& test_case);
// Throws BadInput on a line that cannot be read, an illegal move, or an undo with nothing to take back.
Case parse_case(const std::vector<std::string>& lines);

}  // namespace arbiter
