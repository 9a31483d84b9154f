#include "generators/samples/named_situations.hpp"

#include <algorithm>
#include <arbiter/internal/draw_limits.hpp>
#include <stdexcept>

#include "generators/games/case_generators.hpp"
#include "generators/stream.hpp"
#include "model/move_kinds.hpp"
#include "search/perft.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

Case any_case_of_the_stream(Rng& rng) {
  const CaseGenerator& generator = generator_of_case(rng.below(cases_of_every_kind));
  return draw_case(generator, rng.next(), 0);
}

bool has_piece_of_mover(const Position& position, const auto& test) {
  return std::ranges::any_of(
      squares, [&](Square square) { return position.board.holds(square, position.to_move) && test(square); });
}

bool has_move_to(const Position& position, const auto& test) {
  return std::ranges::any_of(fast_legal_moves(position), [&](Move move) { return test(play(position, move)); });
}

bool has_en_passant_target(History game) { return game.back().en_passant_target.has_value(); }
bool has_legal_capture(History game) { return en_passant_capture_in(game.back()) == EnPassantCapture::Legal; }
bool has_illegal_capture(History game) { return en_passant_capture_in(game.back()) == EnPassantCapture::Illegal; }
bool has_any_right(History game) { return game.back().castling.any(); }

bool mover_has_a_right(History game) {
  return std::ranges::any_of(wings, [&](Wing wing) { return game.back().castling.has(game.back().to_move, wing); });
}

bool has_pawn_on_rank(const Position& position, int rank) {
  return has_piece_of_mover(position, [&](Square square) {
    return position.board.piece_on(square).kind == Kind::Pawn && square.rank() == own_rank(position.to_move, rank);
  });
}

bool may_promote(History game) { return has_pawn_on_rank(game.back(), 7); }
bool has_unmoved_pawn(History game) { return has_pawn_on_rank(game.back(), 2); }
bool shows_check(History game) { return is_in_check(game.back()); }
bool shows_double_check(History game) { return is_in_double_check(game.back()); }
bool shows_checkmate(History game) { return is_checkmate(game.back()); }
bool shows_stalemate(History game) { return is_stalemate(game.back()); }
bool has_at_most_one_move(History game) { return fast_perft(game.back(), 1) <= 1; }
bool may_give_check(History game) { return has_move_to(game.back(), is_in_check); }
bool may_end_the_game(History game) { return has_move_to(game.back(), std::not_fn(has_legal_move)); }
bool has_few_pieces(History game) { return game.back().board.count() <= 6; }
bool has_many_moves(History game) { return fast_perft(game.back(), 1) >= 60; }
bool has_high_clock(History game) { return game.back().halfmove_clock >= fifty_move_clock - 2; }
bool has_come_back(History game) { return occurrences(game) > 1; }
bool is_long_game(History game) { return game.size() > 256; }
bool begins_as_usual(History game) { return game.front() == initial_position(); }

bool has_pin(History game) {
  const Board& board = game.back().board;
  return has_piece_of_mover(game.back(), [&](Square square) {
    return board.piece_on(square).kind != Kind::King && pinner_of(board, square);
  });
}

bool has_rivals(History game) {
  const std::vector<Move> moves = fast_legal_moves(game.back());
  return std::ranges::any_of(moves, [&](Move move) { return has_rival(game.back(), move, moves); });
}

bool has_pawn_wall(History game) {
  const Board& board = game.back().board;
  const auto is_blocked = [&](Square square) {
    return board.holds(square, {Colour::White, Kind::Pawn}) &&
           board.holds(square + Direction{0, 1}, {Colour::Black, Kind::Pawn});
  };
  return std::ranges::count_if(squares, is_blocked) >= 4;
}

// clang-format off
constexpr auto situation_table = std::to_array<NamedSituation>({
  {"any", "Any of the kinds that `certify` generates", nullptr, nullptr, any_case_of_the_stream},
  {"scattered", "Pieces on random squares", nullptr, situation::scattered},
  {"en-passant", "A pawn has just made a double step", has_en_passant_target, situation::en_passant},
  {"legal-en-passant", "A pawn may capture en passant", has_legal_capture, situation::en_passant},
  {"illegal-en-passant", "Only the safety of its king keeps a pawn from capturing en passant", has_illegal_capture, situation::en_passant},
  {"castling", "The player to move has a right to castle, and may be prevented", mover_has_a_right, situation::castling},
  {"castling-rights", "Either player has a right to castle, which may be about to go", has_any_right, situation::rights_at_stake},
  {"promotion", "The player to move has a pawn on the seventh rank", may_promote, situation::promotion},
  {"pawn-steps", "The player to move has a pawn that has not moved", has_unmoved_pawn, situation::pawn_steps},
  {"checks", "The player to move is in check", shows_check, situation::checks},
  {"double-check", "Two pieces give check, often after a special move", shows_double_check, situation::special_check},
  {"pins", "The player to move has a pinned piece", has_pin, situation::pins},
  {"discovery", "A move gives check, mostly by uncovering a line", may_give_check, situation::discovery},
  {"no-way-out", "There is one legal move, or none", has_at_most_one_move, situation::few_moves},
  {"checkmate", "The player to move is checkmated", shows_checkmate, situation::few_moves},
  {"stalemate", "The player to move is stalemated", shows_stalemate, situation::few_moves},
  {"last-move", "A move checkmates or stalemates", may_end_the_game, situation::last_move},
  {"material", "At most six men, which often cannot mate", has_few_pieces, situation::small_material},
  {"pawn-wall", "Four or more pairs of pawns block each other", has_pawn_wall, situation::pawn_wall},
  {"rivals", "Two pieces of one kind can move to the same square", has_rivals, situation::rivals},
  {"crowd", "There are 60 or more legal moves", has_many_moves, situation::crowd},
  {"clock", "The half-move clock is at 98 or more", has_high_clock, nullptr, case_generator::running_clock},
  {"repetition", "A position comes back", has_come_back, nullptr, case_generator::repetition, Variant::Standard, true},
  {"game", "A game from the initial position", begins_as_usual, nullptr, case_generator::game_from_the_start, Variant::Standard, true},
  {"long-game", "A game of 256 half-moves or more", is_long_game, nullptr, case_generator::long_game, Variant::Standard, true},
  {"chess960", "Any of the kinds of Chess960 that `certify` generates", nullptr, nullptr, any_case_of_the_stream, Variant::Chess960},
  {"chess960-castling", "As castling, in Chess960", mover_has_a_right, situation::castling_960, nullptr, Variant::Chess960},
  {"chess960-rights", "As castling-rights, in Chess960", has_any_right, situation::rights_at_stake_960, nullptr, Variant::Chess960},
});
// clang-format on

const NamedSituation& find_situation(std::string_view name, bool is_for_games) {
  std::vector<std::string> names;
  for (const NamedSituation& one : situation_table) {
    if (one.needs_history && !is_for_games) continue;
    if (one.name == name) return one;
    names.emplace_back(one.name);
  }
  const bool exists = std::ranges::count(situation_table, name, &NamedSituation::name) > 0;
  throw std::invalid_argument("'" + printable(name, 40) +
                              (exists ? "' is a situation of games only" : "' is not a situation") + ". Those of " +
                              (is_for_games ? "games" : "positions") + " are: " + join(names, ", "));
}

bool holds_somewhere(const NamedSituation& situation, const Game& game) {
  for (std::size_t length = 1; length <= game.history().size(); ++length)
    if (situation.holds(game.history().first(length))) return true;
  return false;
}

}  // namespace

bool NamedSituation::is_shown_by(const Game& candidate) const {
  return candidate.start().variant == variant && (holds == nullptr || holds_somewhere(*this, candidate));
}

std::span<const NamedSituation> named_situations() { return situation_table; }
const NamedSituation& situation_of_games(std::string_view name) { return find_situation(name, true); }
const NamedSituation& situation_of_positions(std::string_view name) { return find_situation(name, false); }

std::vector<std::string> situations_reached(const Game& game) {
  std::vector<std::string> names;
  for (const NamedSituation& one : situation_table) {
    const bool fits_variant = one.variant == Variant::Standard || game.start().variant == one.variant;
    if (one.holds != nullptr && fits_variant && holds_somewhere(one, game)) names.emplace_back(one.name);
  }
  return names;
}

}  // namespace arbiter
