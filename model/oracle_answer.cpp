#include "model/oracle_answer.hpp"

#include <algorithm>
#include <arbiter/internal/touch.hpp>
#include <arbiter/internal/written_move.hpp>
#include <stdexcept>

#include "model/move_kinds.hpp"
#include "model/movetext.hpp"
#include "model/standard_movetext.hpp"

namespace arbiter {
namespace {

MoveList legal_moves_where(const Position& position, const auto& is_wanted) {
  std::vector<Move> moves = legal_moves(position);
  std::erase_if(moves, [&](Move move) { return !is_wanted(move); });
  return {moves};
}

WordSet traits_of(const Position& position, Move move) {
  // In the order of `trait_words`.
  const std::array holds{is_capture(position, move), castling_wing(position, move).has_value(),
                         is_en_passant(position, move), move.promotion.has_value()};
  WordSet traits;
  for (std::size_t i = 0; i < holds.size(); ++i)
    if (holds.at(i)) traits.words.emplace_back(trait_words.at(i));
  return traits;
}

WordSet attackers_of(const Board& board, Target target) {
  WordSet found;
  for (const Square square : attackers(board, target.square, target.by)) found.words.push_back(name(square));
  std::ranges::sort(found.words);
  return found;
}

WordSet outcome_of(std::optional<Ending> end) {
  const bool has_own_word = end == Ending::Checkmate || end == Ending::Stalemate;
  return {{std::string(has_own_word ? name(*end) : end ? "draw" : "none")}};
}

}  // namespace

Answer oracle_answer(History game, const Step& question, const MateTest& can_mate) {
  const Position& position = game.back();
  switch (question.request) {
    case Request::Moves: return MoveList{legal_moves(position)};
    case Request::Fen: return Fen{to_fen(position)};
    case Request::Legal: return is_legal(position, question.move());
    case Request::Perft: return Count{perft(position, question.depth())};
    case Request::Check: return is_in_check(position);
    case Request::Checkmate: return is_checkmate(position);
    case Request::Stalemate: return is_stalemate(position);
    case Request::Insufficient: return is_dead_by_material(position);
    case Request::Threefold: return may_claim(game, Claim::Threefold);
    case Request::Fivefold: return is_fivefold(game);
    case Request::Fifty: return may_claim(game, Claim::FiftyMoves);
    case Request::SeventyFive: return is_seventy_five_moves(position);
    case Request::Claimable: return may_claim_draw(game);
    case Request::CanMate: {
      const CanMate verdict = can_mate(position, question.side());
      return verdict == CanMate::Undecided ? Answer(Unobserved{}) : verdict == CanMate::Yes;
    }
    case Request::San: return San{to_san(position, question.move())};
    case Request::Parse: {
      const std::optional<Move> move = try_parse_san(position, question.san_text());
      return move ? Answer(*move) : Refused{};
    }
    case Request::Touch: return MoveList{moves_after_touching(position, question.touched())};
    case Request::From: return legal_moves_where(position, [&](Move move) { return move.from == question.square(); });
    case Request::Captures: return legal_moves_where(position, [&](Move move) { return is_capture(position, move); });
    case Request::Describe: return traits_of(position, question.move());
    case Request::GivesCheck: return is_in_check(play(position, question.move()));
    case Request::Attackers: return attackers_of(position.board, question.target());
    case Request::Outcome: return outcome_of(ending(game, can_mate));
    case Request::Lenient: {
      const auto reading = read_loose_move(position, question.san_text());
      return std::holds_alternative<Move>(reading) ? Answer(std::get<Move>(reading)) : Refused{};
    }
    case Request::ReadPgn: {
      const std::optional<StandardMovetext> read = read_standard_movetext(position, question.movetext());
      return read && read->illegal_move.empty() ? Answer(MoveList{read->main_line}) : Refused{};
    }
    case Request::WritePgn: return Movetext{movetext(game.front(), moves_of(game))};
    case Request::Drawn: return ending(game, can_mate).value_or(Ending::Checkmate) != Ending::Checkmate;
    case Request::Search:
    case Request::Hash: return Unobserved{};
    case Request::Validate: return Refused{};
    case Request::Position:
    case Request::Unreachable:
    case Request::Play:
    case Request::Null:
    case Request::Undo: return Done{};
    case Request::AskAll: break;
  }
  throw std::logic_error("`AskAll` stands for several questions, and has no answer of its own");
}

Answer oracle_answer(History game, const Step& question) {
  static const MateTest by_material = can_mate_by_material;
  return oracle_answer(game, question, by_material);
}

std::variant<Move, NotationError::Code> read_loose_move(const Position& position, std::string_view text) try {
  return parse_move(position, text);
} catch (const NotationError& error) {
  return error.code();
}

bool is_true(History game, Request request) { return std::get<bool>(oracle_answer(game, Step::ask(request))); }

}  // namespace arbiter
