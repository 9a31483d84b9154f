// FENs that an engine with `validate` must refuse.
#include "generators/plots.hpp"
#include "generators/questions.hpp"
#include "model/text.hpp"

namespace arbiter {
namespace {

std::string impossible_fen(Position position, Dice& dice) {
  position.castling = {};
  position.en_passant_target = std::nullopt;
  Sketch sketch(position, dice);
  Board& board = sketch.position.board;
  const Colour colour = dice.colour();
  const int file = dice.below(8);
  const Square square(dice.one_in(3) ? dice.pick({0, 7}) : file, dice.pick({0, 7}));
  const Square waiting_king = board.king(sketch.them);
  switch (dice.below(7)) {
    case 0: board.clear(board.king(colour)); break;
    case 1: board.put(dice.square(), {colour, Kind::King}); break;
    case 2:
    case 3:
      if (!board.is_occupied(square)) board.put(square, {colour, Kind::Pawn});
      break;
    case 4:
      // Two kings in all, but of one colour.
      if (dice.one_in(2)) {
        board.put(board.king(colour), {opponent(colour), Kind::King});
      } else {
        board.clear(board.king(sketch.us));
        sketch.put_attacker(waiting_king, {sketch.us, Kind::King});
      }
      break;
    default: sketch.put_attacker(waiting_king, {sketch.us, dice.any_but_king()});
  }
  return to_fen(sketch.position);
}

void lengthen(std::string& rank, Dice& dice) {
  rank = rank == "8" && dice.one_in(2) ? "9" : rank + dice.pick({'n', 'N'});
}

void shorten(std::string& rank) {
  if (rank.back() > '1' && rank.back() <= '8')
    --rank.back();
  else
    rank.pop_back();
}

std::string malformed_placement(const std::string& placement, Dice& dice) {
  std::vector<std::string> ranks = split(placement, '/');
  const int index = dice.below(8);
  const auto rank = ranks.begin() + index;
  switch (dice.below(7)) {
    case 0: ranks.erase(rank); break;
    case 1: ranks.insert(rank, "8"); break;
    case 2: lengthen(*rank, dice); break;
    case 3: shorten(*rank); break;
    // The next two keep the total at 64 squares.
    case 4:
      lengthen(*rank, dice);
      shorten(ranks.at((index + dice.between(1, 7)) % 8));
      break;
    case 5: {
      const int first = dice.below(7);
      ranks.at(first) += ranks.at(first + 1);
      ranks.erase(ranks.begin() + first + 1);
      break;
    }
    default:
      if (const auto piece = placement.find_first_of("PNBRQpnbrq"); piece != std::string::npos)
        return std::string(placement).replace(piece, 1, 1, dice.pick({'x', 'X', 'z'}));
  }
  return join(ranks, "/");
}

std::string malformed_fen(const Position& position, Dice& dice) {
  std::vector<std::string> fields = split_words(to_fen(position));
  const int field = dice.percent(60) ? 0 : dice.between(1, 5);
  if (field == 0) fields[0] = malformed_placement(fields[0], dice);
  if (field == 1) fields[1] = dice.pick({"x", "-"});
  if (field == 2) fields[2] = dice.pick({"X", "Kx", "1"});
  if (field == 3) fields[3] = dice.pick({"e9", "i6", "e", "33"});
  if (field >= 4) fields[field] = dice.pick({"x", "-1"});
  return join(fields, " ");
}

}  // namespace

Case plot::bad_fen(Dice& dice) {
  while (true) {
    const Position position = compose(dice.one_in(4) ? situation::castling : situation::scattered, dice).position;
    // A FEN that is no position cannot be shrunk, so it starts small.
    if (position.board.count() > 5 && !dice.one_in(30)) continue;
    const std::string fen = dice.one_in(2) ? impossible_fen(position, dice) : malformed_fen(position, dice);
    // The good position afterwards shows whether the refusal left anything behind.
    if (must_be_refused(fen)) return {{Step::ask(Request::Validate, fen), Step::set_up(position), Step::examine()}};
  }
}

}  // namespace arbiter
