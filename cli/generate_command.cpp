#include <fmt/format.h>

#include <arbiter/rapidcheck.hpp>
#include <iostream>
#include <nlohmann/json.hpp>

#include "cli/arguments.hpp"
#include "cli/commands.hpp"
#include "games/record_writer.hpp"
#include "generators/samples/named_situations.hpp"
#include "model/case_text.hpp"
#include "model/oracle_answer.hpp"
#include "search/perft.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

struct GenerateOptions {
  std::optional<std::string> situation;
  std::optional<std::string> material;
  std::string format = "fen";
  std::string count = "10";
  std::string seed = "1";
  std::string size = "100";
  std::string depth = "3";
  bool games = false;
  bool list = false;
};

// A position is a game with no moves.
rc::Gen<Game> generator_asked_for(const GenerateOptions& options) try {
  const std::string situation = options.situation.value_or("any");
  const bool wants_games = options.games || options.format == "pgn";
  if (!options.material && (wants_games || situation_of_games(situation).needs_history)) return gen::game(situation);
  return rc::gen::map(options.material ? gen::position_with(*options.material) : gen::position(situation),
                      [](const Position& position) { return Game(position); });
} catch (const std::invalid_argument& error) {
  throw BadInput((options.material ? "--material: " : "") + std::string(error.what()));
}

// The keys are the requests of the protocol. The answers are about the last position.
std::string to_json_line(const Game& game, int depth) {
  const Position& position = game.position();
  nlohmann::ordered_json json{{"format", 1},
                              {"chess960", position.variant == Variant::Chess960},
                              {"position", to_fen(game.start())},
                              {"play", split_words(to_uci_list(game.moves()))},
                              {"fen", to_fen(position)},
                              {"moves", nlohmann::ordered_json::array()},
                              {"san", nlohmann::ordered_json::object()},
                              {"perft", nlohmann::ordered_json::array()}};
  std::vector<Move> moves = legal_moves(position);
  std::ranges::sort(moves, {}, to_uci);
  for (const Move move : moves) {
    json["moves"].push_back(to_uci(move));
    json["san"][to_uci(move)] = to_san(position, move);
  }
  for (int ply = 1; ply <= depth; ++ply) json["perft"].push_back(fast_perft(position, ply));
  for (const RequestInfo& row : request_table)
    if (row.support == Support::Optional && row.takes == ArgumentType::Nothing && row.gives == AnswerType::Bool)
      json[std::string(row.name)] = is_true(game.history(), row.request);
  return json.dump();
}

void print_situations() {
  for (const NamedSituation& situation : named_situations())
    std::cout << fmt::format("{:20}{}{}\n", situation.name, situation.description,
                             situation.needs_history ? " (games only)" : "");
}

void print_generated(const GenerateOptions& options) {
  const std::uint64_t count = number_argument("--count", options.count, 0);
  const std::uint64_t seed = number_argument("--seed", options.seed, 0);
  const auto size = static_cast<int>(number_argument("--size", options.size, 0, rc::kNominalSize));
  const auto depth = static_cast<int>(number_argument("--depth", options.depth, 1, 6));
  const rc::Gen<Game> generator = generator_asked_for(options);
  const std::string event =
      fmt::format("arbiter generate {}, seed {}", options.material.value_or(options.situation.value_or("any")), seed);
  for (std::uint64_t index = 0; index < count && std::cout; ++index) {
    const Game game = generator(rc::Random({seed, 0, index, 0}), size).value();
    if (options.format == "fen") std::cout << to_fen(game.position()) << '\n';
    if (options.format == "epd") std::cout << to_perft_line(game.position(), depth) << '\n';
    if (options.format == "pgn") std::cout << to_pgn(game, event, index + 1);
    if (options.format == "jsonl") std::cout << to_json_line(game, depth) << '\n';
  }
}

}  // namespace

void add_generate_command(CLI::App& app, Invocation& /*invocation*/) {
  auto options = std::make_shared<GenerateOptions>();
  CLI::App* command = app.add_subcommand("generate", "Print seeded positions or games, for tests in any language");
  CLI::Option* situation =
      command->add_option("SITUATION", options->situation, "What they are built around (default: any)")
          ->type_name("NAME");
  command->add_flag("--list", options->list, "List the situations instead");
  CLI::Option* games = command->add_flag("--games", options->games,
                                         "Make games, as pgn always does. fen and epd give their last positions");
  command->add_option("--material", options->material, "Positions with exactly these pieces, such as KRPvKR")
      ->type_name("PIECES")
      ->excludes(situation, games);
  command
      ->add_option("--format", options->format,
                   "fen (default), epd with perft counts, pgn, or jsonl with the oracle's answers")
      ->check(CLI::IsMember({"fen", "epd", "pgn", "jsonl"}).description(""))
      ->type_name("FORMAT");
  command->add_option("--count", options->count, "How many (default: 10)")->type_name("N");
  command->add_option("--seed", options->seed, "The same seed gives the same output (default: 1)")->type_name("N");
  command->add_option("--size", options->size, "From 0 to 100. Less gives fewer men and moves (default: 100)")
      ->type_name("N");
  command->add_option("--depth", options->depth, "Of the perft counts, up to 6 (default: 3)")->type_name("N");
  command->footer(R"(Examples:
  arbiter generate en-passant --count 1000
  arbiter generate castling --format epd --depth 4 > castling.epd
  arbiter generate repetition --format jsonl
  arbiter generate --material KRPvKR)");
  command->callback([options] { options->list ? print_situations() : print_generated(*options); });
}

}  // namespace arbiter
