// RapidCheck generators of positions, moves and games, and properties that compare an engine with the oracle.
// docs/properties.md shows how to use them.
#pragma once

#include <rapidcheck.h>
#include <rapidcheck/state.h>

#include <arbiter/engine.hpp>
#include <arbiter/oracle.hpp>
#include <arbiter/print.hpp>
#include <functional>
#include <memory>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace arbiter {

// A `Move` that prints as it is written in its position.
struct GeneratedMove : Move {
  std::string text;
};

// Every position is plausible, and so is every shrink. A shrink also keeps the situation or material that was asked
// for. A name or a material that does not exist throws std::invalid_argument, which says what would do.
namespace gen {

// Standard chess, except for the situations whose names begin with "chess960".
rc::Gen<Position> position(std::string_view situation = "any");
rc::Gen<Game> game(std::string_view situation = "any");
// Exactly these pieces, White's first: "KRPvKR".
rc::Gen<Position> position_with(const std::string& material);

// Where the position has no such move, RapidCheck discards the test case.
rc::Gen<GeneratedMove> legal_move(const Position& position);
// An illegal move that a careless engine might allow.
rc::Gen<GeneratedMove> nearly_legal_move(const Position& position);

// The names that `game` takes.
std::vector<std::string> situations();

}  // namespace gen

// The names of the situations that a game passes through, for RC_TAG.
std::vector<std::string> situations_in(const Game& game);

// True unless an answer was wrong. It prints as the finding.
struct Agreement {
  std::string id;       // Of the finding, or empty.
  std::string article;  // That the engine breaks.
  std::string report;   // The finding with its board.

  explicit operator bool() const { return id.empty(); }
};

// Puts the game to the engine, and asks all that the engine can answer. The engine is left in some other position.
// What cannot be put to it, such as Chess960, is no pass: that throws an exception, which discards a test case of
// RapidCheck's and fails any other test.
Agreement agrees_with_oracle(Engine& engine, const Game& game);
Agreement agrees_with_oracle(Engine& engine, const Position& position);

// The base of your own commands. The model is the game that the engine should hold.
template <typename EngineType>
using Command = rc::state::Command<Game, EngineType>;

// For use inside a property. Runs a random series of commands that set up a position, play a move or take one back,
// mixed with those of your own types. After each, every answer of the engine must agree with the oracle.
template <typename... OwnCommands, typename EngineType>
void check_commands(EngineType& engine);

// How RapidCheck and GoogleTest print what <arbiter/print.hpp> leaves out.
void showValue(const Position& position, std::ostream& out);
void showValue(const Game& game, std::ostream& out);
std::ostream& operator<<(std::ostream& out, const GeneratedMove& move);
std::ostream& operator<<(std::ostream& out, const Board& board);
std::ostream& operator<<(std::ostream& out, const CastlingRights& rights);
std::ostream& operator<<(std::ostream& out, const Agreement& agreement);

// The rest of this namespace may change in any release.
namespace detail {

// Sets up a position, or else plays a move, or else takes one back.
struct GameChange {
  std::optional<Position> position{};
  std::optional<GeneratedMove> move{};

  [[nodiscard]] bool is_possible_in(const Game& game) const;
  void apply(Game& game) const;
  void run(const Game& game, Engine& engine) const;
  void show(std::ostream& out) const;
};

template <typename EngineType>
class ChangeCommand final : public Command<EngineType> {
 public:
  explicit ChangeCommand(GameChange change) : change_(std::move(change)) {}

  void checkPreconditions(const Game& game) const override { RC_PRE(change_.is_possible_in(game)); }
  void apply(Game& game) const override { change_.apply(game); }
  void run(const Game& game, EngineType& engine) const override { change_.run(game, engine); }
  void show(std::ostream& out) const override { change_.show(out); }

 private:
  GameChange change_;
};

// Follows an engine through a series of commands, from the initial position.
class EngineObserver {
 public:
  explicit EngineObserver(Engine& engine);

  // Makes generators of the changes that this engine can follow. It does not refer to the engine.
  [[nodiscard]] std::function<rc::Gen<GameChange>(const Game&)> changes() const;
  Agreement answers_agree_with(const Game& game);

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace detail

template <typename... OwnCommands, typename EngineType>
void check_commands(EngineType& engine) {
  using AnyCommand = std::shared_ptr<const Command<EngineType>>;
  detail::EngineObserver observer(engine);
  const auto next_command = [changes = observer.changes()](const Game& game) {
    rc::Gen<AnyCommand> command = rc::gen::map(changes(game), [](detail::GameChange change) -> AnyCommand {
      return std::make_shared<detail::ChangeCommand<EngineType>>(std::move(change));
    });
    if constexpr (sizeof...(OwnCommands) > 0)
      command = rc::gen::weightedOneOf<AnyCommand>(
          {{3, command}, {1, rc::state::gen::execOneOfWithArgs<OwnCommands...>()(game)}});
    return command;
  };
  Game game;
  for (const AnyCommand& command : *rc::state::gen::commands(game, next_command).as("Commands")) {
    command->run(game, engine);
    command->apply(game);
    RC_ASSERT(observer.answers_agree_with(game));
  }
}

}  // namespace arbiter

template <>
struct rc::Arbitrary<arbiter::Position> {
  static Gen<arbiter::Position> arbitrary() { return arbiter::gen::position(); }
};

template <>
struct rc::Arbitrary<arbiter::Game> {
  static Gen<arbiter::Game> arbitrary() { return arbiter::gen::game(); }
};
