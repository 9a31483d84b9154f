// Cases in which an engine reads or writes moves and movetext.
#include <algorithm>
#include <arbiter/chess960.hpp>

#include "generators/games/case_generators.hpp"
#include "generators/notation/movetexts.hpp"
#include "generators/notation/spellings.hpp"
#include "generators/questions.hpp"
#include "model/fairness.hpp"
#include "model/movetext.hpp"

namespace arbiter {
namespace {

// A situation whose focus move is hard to write.
Situation situation_to_write(Rng& rng) {
  using namespace situation;
  return generate_one_of({castling, castling, castling_960, close_castling_960, false_castling, en_passant, promotion,
                          promotion, pawn_steps, rivals, rivals, pins, last_move},
                         rng);
}

// From the initial position a reader needs no tags, so what it cannot do with those hides nothing there.
CaseBuilder game_to_spell(Rng& rng, std::optional<Move>& focus_move) {
  if (rng.percent(40)) return {initial_position(), rng};
  if (rng.one_in(12)) return {chess960_position(rng.below(chess960_positions)), rng};
  const Situation start = situation_to_write(rng);
  focus_move = start.focus_move;
  return arrive_at(start.position, rng, 0);
}

void play_on(CaseBuilder& builder, std::optional<Move> focus_move, int plies) {
  if (builder.play_or_random(focus_move))
    while (--plies > 0 && builder.play_random()) continue;
}

void ask_some(CaseBuilder& builder, std::vector<std::string> texts, Step (*question)(std::string)) {
  constexpr std::size_t most_texts = 8;
  builder.rng.shuffle(texts);
  texts.resize(std::min(texts.size(), most_texts));
  for (std::string& text : texts) builder.ask_if_fair(question(std::move(text)));
}

}  // namespace

Case case_generator::spellings(Rng& rng) {
  const Situation start = situation_to_write(rng);
  CaseBuilder builder = arrive_at(start.position, rng, 0);
  const Position position = builder.position();
  const std::vector<Move> legal = legal_moves(position);
  std::vector<Move> moves = tricky_moves(position, legal, rng, 2);
  std::ranges::copy(near_misses(position, legal, rng, 1), std::back_inserter(moves));
  if (start.focus_move && std::ranges::count(moves, *start.focus_move) == 0) moves.push_back(*start.focus_move);
  for (const Move move : moves) {
    if (!position.board.is_occupied(move.from)) continue;
    ask_some(builder, loose_spellings(position, move), Step::lenient);
    if (!is_legal(position, move)) continue;
    builder.add(Step::lenient(to_san(position, move)));
    builder.add(Step::parse(to_san(position, move)));
    ask_some(builder, confusable_sans(position, move), Step::parse);
  }
  return builder.ask_all_and_finish();
}

Case case_generator::movetext_to_read(Rng& rng) {
  constexpr int texts = 3;
  std::optional<Move> focus_move;
  CaseBuilder builder = game_to_spell(rng, focus_move);
  const Position start = builder.position();
  for (int text = 0; text < texts; ++text) {
    CaseBuilder line(start, rng);
    play_on(line, focus_move, start == initial_position() ? rng.pick({1, 2, 3, 6, 12, 60}) : rng.between(1, 4));
    const std::vector<Move>& moves = line.game().moves();
    if (moves.empty()) break;
    const auto form = static_cast<MovetextForm>(rng.between(0, static_cast<int>(last_movetext_form)));
    builder.ask_if_fair(Step::read_pgn(movetext_in_form(start, moves, form, rng)));
    if (!rng.one_in(6)) continue;
    for (const Move miss : near_misses(line.position(), legal_moves(line.position()), rng, 1))
      if (const std::optional<std::string> san = illegal_san(line.position(), miss))
        builder.ask_if_fair(Step::read_pgn(movetext(start, moves) + ' ' + numbered_move(line.position(), *san) + " *"));
  }
  return builder.ask_all_and_finish();
}

Case case_generator::game_to_write(Rng& rng) {
  std::optional<Move> focus_move;
  CaseBuilder builder = game_to_spell(rng, focus_move);
  if (rng.one_in(8)) builder.ask(Request::WritePgn);
  play_on(builder, focus_move, rng.pick({1, 1, 2, 3, 5, 40}));
  builder.ask(Request::WritePgn);
  // Many libraries write a game by taking its moves back and playing them again.
  builder.ask_all();
  if (rng.one_in(3) && builder.undo()) {
    builder.play_random();
    builder.ask(Request::WritePgn);
  }
  return builder.finish();
}

}  // namespace arbiter
