// The public generators, and how their values print.
#include <arbiter/rapidcheck.hpp>

#include "generators/families/families.hpp"
#include "generators/questions.hpp"
#include "generators/samples/samples.hpp"
#include "model/fairness.hpp"
#include "model/movetext.hpp"
#include "reports/terminal.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

// `sample` takes an `Rng` and the size, and returns an `rc::Shrinkable`.
template <typename T>
rc::Gen<T> gen_from(const auto& sample) {
  return [sample](const rc::Random& random, int size) {
    Rng rng(rc::Random(random).next());
    return sample(rng, std::clamp(size, 0, rc::kNominalSize));
  };
}

}  // namespace

rc::Gen<Position> gen::position(std::string_view situation) {
  return gen_from<Position>(
      [&named = situation_of_positions(situation)](Rng& rng, int size) { return sample_position(named, size, rng); });
}

rc::Gen<Game> gen::game(std::string_view situation) {
  return gen_from<Game>(
      [&named = situation_of_games(situation)](Rng& rng, int size) { return sample_game(named, size, rng); });
}

rc::Gen<Position> gen::position_with(const std::string& material) {
  const std::optional<std::vector<Piece>> pieces = pieces_of_material(material);
  const std::string quoted = "'" + printable(material, 40) + "'";
  if (!pieces)
    throw std::invalid_argument(quoted +
                                " is not a material such as KRPvKR, with a king each and White's pieces first");
  Rng first(1);
  const std::optional<rc::Shrinkable<Position>> example = sample_position_with(*pieces, first);
  if (!example) throw std::invalid_argument("no position with " + quoted + " was found that a game could reach");
  return gen_from<Position>(
      [pieces, example](Rng& rng, int /*size*/) { return sample_position_with(*pieces, rng).value_or(*example); });
}

rc::Gen<GeneratedMove> gen::legal_move(const Position& position) {
  return gen_from<GeneratedMove>([position](Rng& rng, int /*size*/) {
    const std::optional<Move> move = sample_move(position, rng);
    if (!move) throw rc::GenerationFailure("There is no legal move in " + to_fen(position));
    return rc::shrinkable::just(GeneratedMove{*move, to_san(position, *move)});
  });
}

rc::Gen<GeneratedMove> gen::nearly_legal_move(const Position& position) {
  constexpr std::size_t closest = 4;
  return gen_from<GeneratedMove>([position](Rng& rng, int /*size*/) {
    const auto choice = static_cast<std::size_t>(rng.below(closest));
    const std::vector<Move> moves = near_misses(position, legal_moves(position), rng, closest);
    if (moves.empty()) throw rc::GenerationFailure("No nearly legal move was found in " + to_fen(position));
    const Move move = moves[choice % moves.size()];
    const std::string why = std::string(name(*why_illegal(position, move)));
    return rc::shrinkable::just(
        GeneratedMove{move, illegal_san(position, move).value_or(to_uci(move)) + ", illegal: " + why});
  });
}

std::vector<std::string> gen::situations() {
  std::vector<std::string> names;
  for (const NamedSituation& situation : named_situations()) names.emplace_back(situation.name);
  return names;
}

std::vector<std::string> situations_in(const Game& game) { return situations_reached(game); }

void showValue(const Position& position, std::ostream& out) {
  out << position << (position.variant == Variant::Chess960 ? " (Chess960)\n" : "\n") << text_board(position);
}

void showValue(const Game& game, std::ostream& out) {
  showValue(game.start(), out);
  out << (game.moves().empty() ? "No moves" : movetext(game.start(), game.moves()));
}

std::ostream& operator<<(std::ostream& out, const GeneratedMove& move) {
  return out << move.text << " (" << to_uci(move) << ')';
}

std::ostream& operator<<(std::ostream& out, const Board& board) {
  return out << split_words(to_fen({.board = board})).front();
}

std::ostream& operator<<(std::ostream& out, const CastlingRights& rights) {
  out << (rights.any() ? "castling with" : "no castling");
  for (const Colour colour : colours)
    for (const Wing wing : wings)
      if (rights.has(colour, wing)) out << ' ' << rights.rook(colour, wing);
  return out;
}

}  // namespace arbiter
