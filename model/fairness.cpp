#include "model/fairness.hpp"

#include <algorithm>
#include <arbiter/internal/draw_limits.hpp>
#include <arbiter/internal/geometry.hpp>
#include <arbiter/internal/letters.hpp>
#include <arbiter/internal/touch.hpp>
#include <arbiter/internal/written_move.hpp>

#include "model/move_kinds.hpp"
#include "model/oracle_answer.hpp"
#include "model/plausibility.hpp"
#include "model/standard_movetext.hpp"
#include "model/unreachable.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

constexpr std::size_t longest_movetext = 4'000;
// A reply may be 8 kB long.
constexpr std::size_t most_half_moves_written = 600;

bool is_fair_touch(const Position& position, const std::vector<Square>& touched) {
  // The Guidelines do not say how Article 4 applies to their ways of castling.
  const auto has_right = [&](Wing wing) { return position.castling.has(position.to_move, wing); };
  if (position.variant == Variant::Chess960 && std::ranges::any_of(wings, has_right)) return false;
  const auto is_occupied = [&](Square square) { return position.board.is_occupied(square); };
  return !touched.empty() && std::ranges::all_of(touched, is_occupied) && readings_agree_on_touching(position, touched);
}

bool is_fair_movetext(const Position& position, const std::string& text) {
  const auto read = text.size() <= longest_movetext ? read_standard_movetext(position, text) : std::nullopt;
  return read && read->text == text && !read->goes_past_a_draw &&
         (read->illegal_move.empty() || has_pgn_form(read->illegal_move));
}

// A forgiving reader may mend a text that names no legal move, where the writer's meaning is plain.
bool may_be_mended(const Position& position, const WrittenMove& written, Move meant) {
  const bool is_pawn = written.kind.value_or(Kind::Pawn) == Kind::Pawn;
  const bool is_near_miss = std::ranges::any_of(legal_moves(position), [&](Move move) {
    const bool lacks_only_file = is_pawn && !written.from_file && is_pawn_move(position, move);
    return move.to == meant.to && (move.from == meant.from || lacks_only_file);
  });
  return is_near_miss || (!written.castling && !may_ask_if_legal(position, meant));
}

bool is_fair_loose_move(const Position& position, const std::string& text) {
  const std::optional<WrittenMove> written = read_written_move(text);
  if (!written || written->is_pass) return false;
  const auto reading = read_loose_move(position, text);
  const Move* const move = std::get_if<Move>(&reading);
  if (move != nullptr && to_san(position, *move) == text) return true;
  // Some readers take a small b for a bishop.
  if (text.starts_with('b') && position.board.count({position.to_move, Kind::Bishop}) > 0) return false;
  if (move != nullptr || written->castling || std::get<1>(reading) == NotationError::Code::AmbiguousMove) return true;
  try {
    return !may_be_mended(position, *written, parse_attempted_move(position, text));
  } catch (const NotationError&) {
    return false;
  }
}

bool may_pass(const CaseGame& game) {
  // The engine's clock may run on by one more, and must stay clear of any draw.
  constexpr int highest_clock = fifty_move_clock - 10;
  const Position& position = game.position();
  const bool has_just_passed = game.is_after_null() && game.moves().empty();
  return !has_just_passed && !is_in_check(position) && has_legal_move(position) && may_play_on(game.history()) &&
         position.halfmove_clock <= highest_clock && occurrences(game.history()) == 1;
}

bool is_fair_if_unreachable(const CaseGame& game, const Step& step) {
  const ArgumentType takes = info_of(step.request).takes;
  if (takes == ArgumentType::LegalMove)
    return game.kind_of_start() == CaseGame::Start::Unreachable && may_play_from(game.position()) &&
           is_legal(game.position(), step.move());
  if (takes == ArgumentType::Nothing) return step.request != Request::Null && step.request != Request::AskAll;
  return takes == ArgumentType::Move || takes == ArgumentType::Square ||
         (step.request == Request::Perft && step.depth() <= 2);
}

}  // namespace

bool may_play_on(History game) {
  const Position& position = game.back();
  if (position.halfmove_clock >= seventy_five_move_clock || position.move_number >= last_move_number) return false;
  // Only a capture or a promotion changes the material, and only other moves can repeat a position.
  if (position.halfmove_clock == 0 || game.size() == 1) return !is_dead_by_material(position);
  return position.halfmove_clock < fewest_half_moves_to_occur(fivefold_occurrences) || !is_fivefold(game);
}

bool may_ask_if_legal(const Position& position, Move move) {
  if (move.from == move.to || (move.promotion && !reaches_last_rank(position, move))) return false;
  const std::optional<Piece> piece = position.board.at(move.from);
  if (!piece || piece->kind != Kind::King) return true;
  // Libraries take either way of writing castling in either variant.
  if (position.variant == Variant::Standard) return !position.board.holds(move.to, piece->colour);
  if (const std::optional<Wing> wing = castling_wing(position, move)) {
    // Some read the king onto the wrong rook as castling with the right one.
    return !position.castling.has(piece->colour, *wing) || position.castling.rook(piece->colour, *wing) == move.to;
  }
  const bool along_first_rank = move.from.rank() == own_rank(piece->colour, 1) && move.to.rank() == move.from.rank();
  return !position.board.holds(move.to, piece->colour) && (!along_first_rank || are_adjoining(move.from, move.to));
}

bool is_clearly_illegal_san(const Position& position, std::string_view san) {
  if (!has_pgn_form(san) || try_parse_san(position, san)) return false;
  if (!san.starts_with('K') || position.variant != Variant::Chess960) return true;
  // There, the king onto its own rook is a usual way to write castling.
  const Square to = *parse_square(san.substr(san.find_last_of("12345678") - 1, 2));
  return !position.board.holds(to, {position.to_move, Kind::Rook});
}

std::optional<std::string> illegal_san(const Position& position, Move move) {
  if (!position.board.holds(move.from, position.to_move)) return std::nullopt;
  const Kind kind = position.board.piece_on(move.from).kind;
  std::string san = name(move.to);
  if (const auto wing = castling_wing(position, move))
    san = wing == Wing::Kingside ? "O-O" : "O-O-O";
  else if (kind != Kind::Pawn)
    san = capital_letter(kind) + std::string(is_capture(position, move) ? "x" : "") + san;
  else if (move.from.file() != move.to.file())
    san = name(move.from).substr(0, 1) + "x" + san;
  if (move.promotion) san += {'=', capital_letter(*move.promotion)};
  return is_clearly_illegal_san(position, san) ? std::optional(san) : std::nullopt;
}

bool must_be_refused(std::string_view fen) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~'; };
  if (split_words(fen).size() != 6 || !std::ranges::all_of(fen, is_plain)) return false;
  try {
    parse_fen(fen);
    return false;
  } catch (const NotationError& error) {
    return error.code() != NotationError::Code::NonstandardFen;
  }
}

bool is_malformed(std::string_view fen) { return must_be_refused(fen) && !is_unreachable_fen(fen); }

bool reads_counters_or_history(Request request) {
  return counts_repetitions(request) || reads_halfmove_clock(request) || request == Request::ReadPgn ||
         request == Request::WritePgn;
}

bool is_fair_question(const Position& position, const Step& step) {
  // No chess program asks for a search once the game is over.
  if (step.request == Request::Search)
    return step.depth() > 0 && has_legal_move(position) && may_play_on({&position, 1});
  switch (info_of(step.request).takes) {
    case ArgumentType::Move: return may_ask_if_legal(position, step.move());
    case ArgumentType::LegalMove: return is_legal(position, step.move());
    case ArgumentType::Squares: return is_fair_touch(position, step.touched());
    case ArgumentType::San:
      // An engine need read only what the PGN standard would write.
      if (const auto move = try_parse_san(position, step.san_text())) return to_san(position, *move) == step.san_text();
      return is_clearly_illegal_san(position, step.san_text());
    case ArgumentType::LooseMove: return is_fair_loose_move(position, step.san_text());
    case ArgumentType::Movetext: return is_fair_movetext(position, step.movetext());
    case ArgumentType::Nothing:
    case ArgumentType::Square:
    case ArgumentType::SquareAndSide:
    case ArgumentType::Position:
    case ArgumentType::BadFen:
    case ArgumentType::Depth:
    case ArgumentType::Side: break;
  }
  return true;
}

bool is_fair_step(const CaseGame& game, const Step& step) {
  if (game.kind_of_start() == CaseGame::Start::None) return false;
  if (step.request == Request::Undo) return game.can_undo();
  if (game.is_unreachable()) return is_fair_if_unreachable(game, step);
  if (step.request == Request::Null) return may_pass(game);
  if (game.is_after_null() && reads_counters_or_history(step.request)) return false;
  if (step.request == Request::WritePgn) return game.moves().size() <= most_half_moves_written;
  return is_fair_question(game.position(), step) && (step.request != Request::Play || may_play_on(game.history()));
}

}  // namespace arbiter
