// FENs that an engine with `validate` must refuse.
#include "generators/games/case_generators.hpp"
#include "model/fairness.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

std::string impossible_fen(Position position, Rng& rng) {
  position.castling = {};
  position.en_passant_target = std::nullopt;
  PositionBuilder builder(position, rng);
  Board& board = builder.position.board;
  const Colour colour = rng.colour();
  const int file = rng.below(8);
  const int end_rank = rng.pick({0, 7});
  const Square square(rng.one_in(3) ? rng.pick({0, 7}) : file, end_rank);
  const Square waiting_king = board.king(builder.them);
  switch (rng.below(7)) {
    case 0: board.clear(board.king(colour)); break;
    case 1: board.put(rng.square(), {colour, Kind::King}); break;
    case 2:
    case 3:
      if (!board.is_occupied(square)) board.put(square, {colour, Kind::Pawn});
      break;
    case 4:
      // Two kings in all, but of one colour.
      if (rng.one_in(2)) {
        board.put(board.king(colour), {opponent(colour), Kind::King});
      } else {
        board.clear(board.king(builder.us));
        builder.put_attacker(waiting_king, {builder.us, Kind::King});
      }
      break;
    default: builder.put_attacker(waiting_king, {builder.us, rng.any_but_king()});
  }
  return to_fen(builder.position);
}

void lengthen(std::string& rank, Rng& rng) { rank = rank == "8" && rng.one_in(2) ? "9" : rank + rng.pick({'n', 'N'}); }

void shorten(std::string& rank) {
  if (rank.back() > '1' && rank.back() <= '8')
    --rank.back();
  else
    rank.pop_back();
}

std::string malformed_placement(const std::string& placement, Rng& rng) {
  std::vector<std::string> ranks = split(placement, '/');
  const int index = rng.below(8);
  const auto rank = ranks.begin() + index;
  switch (rng.below(7)) {
    case 0: ranks.erase(rank); break;
    case 1: ranks.insert(rank, "8"); break;
    case 2: lengthen(*rank, rng); break;
    case 3: shorten(*rank); break;
    // The next two keep the total at 64 squares.
    case 4:
      lengthen(*rank, rng);
      shorten(ranks.at((index + rng.between(1, 7)) % 8));
      break;
    case 5: {
      const int first = rng.below(7);
      ranks.at(first) += ranks.at(first + 1);
      ranks.erase(ranks.begin() + first + 1);
      break;
    }
    default:
      if (const auto piece = placement.find_first_of("PNBRQpnbrq"); piece != std::string::npos)
        return std::string(placement).replace(piece, 1, 1, rng.pick({'x', 'X', 'z'}));
  }
  return join(ranks, "/");
}

std::string malformed_fen(const Position& position, Rng& rng) {
  std::vector<std::string> fields = split_words(to_fen(position));
  const int field = rng.percent(60) ? 0 : rng.between(1, 5);
  if (field == 0) fields[0] = malformed_placement(fields[0], rng);
  if (field == 1) fields[1] = rng.pick({"x", "-"});
  if (field == 2) fields[2] = rng.pick({"X", "Kx", "1"});
  if (field == 3) fields[3] = rng.pick({"e9", "i6", "e", "33"});
  if (field >= 4) fields[field] = rng.pick({"x", "-1"});
  return join(fields, " ");
}

}  // namespace

Case case_generator::bad_fen(Rng& rng) {
  while (true) {
    const Position position = generate(rng.one_in(4) ? situation::castling : situation::scattered, rng).position;
    // A FEN that is no position cannot be shrunk, so it starts small.
    if (position.board.count() > 5 && !rng.one_in(30)) continue;
    const std::string fen = rng.one_in(2) ? impossible_fen(position, rng) : malformed_fen(position, rng);
    // The good position afterwards shows whether the refusal left any wrong state.
    if (must_be_refused(fen)) return {{Step::validate(fen), Step::set_up(position), Step::ask_all()}};
  }
}

}  // namespace arbiter
