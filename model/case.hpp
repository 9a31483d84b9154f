// A case: a self-contained list of steps to put to an engine.
#pragma once

#include <arbiter/oracle.hpp>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "model/request.hpp"

namespace arbiter {

// A move in standard algebraic notation, which need not name a legal one.
struct San {
  std::string text;
  bool operator==(const San&) const = default;
};

// A FEN as someone wrote it, which need not be valid.
struct Fen {
  enum Field : std::uint8_t { board, turn, castling, en_passant, clock, move_number };

  std::string text;
  std::bitset<6> unobserved{};   // Fields that the engine's adapter could not see, or could not tell the engine.
  bool is_from_diagram = false;  // Taken from a board that is shown to people, which promises no X-FEN.
  bool operator==(const Fen&) const = default;
};

// PGN movetext on one line, which need not be well formed.
struct Movetext {
  std::string text;
  bool operator==(const Movetext&) const = default;
};

// A square, and the side whose attacks on it are asked for.
struct Target {
  Square square;
  Colour by;
  bool operator==(const Target&) const = default;
};

// A request with the argument that it takes. Asking for an argument of another type throws.
struct Step {
  using Argument = std::variant<std::monostate, Position, Fen, Move, int, Colour, San, Movetext, Square,
                                std::vector<Square>, Target>;

  Request request = Request::AskAll;
  Argument argument{};

  static Step set_up(const Position& position) { return {Request::Position, position}; }
  static Step validate(std::string fen) { return {Request::Validate, Fen{std::move(fen)}}; }
  static Step unreachable(std::string fen) { return {Request::Unreachable, Fen{std::move(fen)}}; }
  static Step play(Move move) { return {Request::Play, move}; }
  static Step undo() { return {Request::Undo}; }
  static Step null() { return {Request::Null}; }
  static Step legal(Move move) { return {Request::Legal, move}; }
  static Step perft(int depth) { return {Request::Perft, depth}; }
  static Step search(int depth) { return {Request::Search, depth}; }
  static Step can_mate(Colour side) { return {Request::CanMate, side}; }
  static Step san(Move move) { return {Request::San, move}; }
  static Step parse(std::string san) { return {Request::Parse, San{std::move(san)}}; }
  static Step touch(std::vector<Square> touched) { return {Request::Touch, std::move(touched)}; }
  static Step from(Square square) { return {Request::From, square}; }
  static Step describe(Move move) { return {Request::Describe, move}; }
  static Step gives_check(Move move) { return {Request::GivesCheck, move}; }
  static Step attackers(Square square, Colour by) { return {Request::Attackers, Target{square, by}}; }
  static Step lenient(std::string text) { return {Request::Lenient, San{std::move(text)}}; }
  static Step read_pgn(std::string text) { return {Request::ReadPgn, Movetext{std::move(text)}}; }
  // For a request that takes nothing.
  static Step ask(Request request) { return {request}; }
  static Step ask_all() { return {}; }

  [[nodiscard]] const Position& position() const { return std::get<Position>(argument); }
  [[nodiscard]] Position& position() { return std::get<Position>(argument); }
  [[nodiscard]] const std::string& bad_fen() const { return std::get<Fen>(argument).text; }
  [[nodiscard]] Move move() const { return std::get<Move>(argument); }
  [[nodiscard]] int depth() const { return std::get<int>(argument); }
  [[nodiscard]] Colour side() const { return std::get<Colour>(argument); }
  [[nodiscard]] const std::string& san_text() const { return std::get<San>(argument).text; }
  [[nodiscard]] const std::string& movetext() const { return std::get<Movetext>(argument).text; }
  [[nodiscard]] Square square() const { return std::get<Square>(argument); }
  [[nodiscard]] Target target() const { return std::get<Target>(argument); }
  [[nodiscard]] const std::vector<Square>& touched() const { return std::get<std::vector<Square>>(argument); }

  [[nodiscard]] std::optional<Move> move_if_any() const {
    return std::holds_alternative<Move>(argument) ? std::optional(move()) : std::nullopt;
  }
  [[nodiscard]] int perft_depth() const { return request == Request::Perft ? depth() : 0; }

  bool operator==(const Step&) const = default;
};

// Starts with a step that starts a game, and plays legal moves only. Questions may stand anywhere.
struct Case {
  std::vector<Step> steps;

  [[nodiscard]] bool holds(Request request) const;
  bool operator==(const Case&) const = default;
};

struct SourcedCase {
  std::string source;  // As a finding names it: a scenario, a generator, or "games.pgn:120".
  Case test_case;
  std::string problem{};  // Why only part of the record became a case: "games.pgn:131: 12. Nf6 is illegal...".
  std::vector<std::string> dropped{};  // For each part of the record that is not in the case, what kind of part it is.
};

// Sets up the game, plays its moves, and asks the question.
Case case_of(const Game& game, const Step& question);

// From the last step that starts a game.
Case last_game_of(const Case& whole);

// The game that the steps of a case have led to. The Laws know no passing, so a null move starts a game of its own,
// and taking it back returns to the game before.
class CaseGame : public Game {
 public:
  enum class Start : std::uint8_t {
    None,  // Nothing was set up yet, or only a FEN that must be refused.
    Plausible,
    Unreachable,  // The game starts from what is left of that FEN without its stale rights.
    Invalid,      // An unreachable FEN in which the Laws allow no move. The game has nothing to do with it.
  };

  [[nodiscard]] Start kind_of_start() const { return kind_of_start_; }
  [[nodiscard]] bool is_unreachable() const { return kind_of_start_ >= Start::Unreachable; }
  [[nodiscard]] bool is_after_null() const { return !interrupted_.empty(); }
  [[nodiscard]] bool can_undo() const { return !moves().empty() || is_after_null(); }

  friend void apply_step(CaseGame& game, const Step& step);

 private:
  Start kind_of_start_ = Start::None;
  std::vector<Game> interrupted_;  // One for each null move that stands.
};

// Each sets up, plays or takes back. A question changes nothing. A plain game takes no null move or unreachable FEN.
void apply_step(CaseGame& game, const Step& step);
void apply_step(Game& game, const Step& step);

// The FEN text of the last step that starts a game, if no plausible position stands for it. Otherwise empty.
std::string last_bad_fen(const Case& test_case);
bool ends_unreachable(std::span<const Step> steps);

// The game after the last of these steps. There is none after a FEN that must be refused, or that no game reaches.
std::optional<Game> game_after(std::span<const Step> steps);
inline std::optional<Game> game_after(const Case& whole) { return game_after(whole.steps); }

}  // namespace arbiter
