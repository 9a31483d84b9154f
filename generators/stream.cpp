#include "generators/stream.hpp"

#include <algorithm>

#include "generators/games/case_generators.hpp"
#include "generators/shrinker.hpp"
#include "model/case_text.hpp"

namespace arbiter {
namespace {

// RapidCheck's own combinators keep global state and are slow, so it gives one seed and `Rng` does the rest.
rc::Gen<Case> generator_of(auto build, auto... arguments) {
  return [=](const rc::Random& random, int /*size*/) {
    Rng rng(rc::Random(random).next());
    return shrinkable_case(build(arguments..., rng));
  };
}

// Spreads each generator's turns evenly over a round. One with few turns is slow, so its first turn is delayed: a long
// game can take a library all the time that is left.
std::vector<std::pair<double, std::size_t>> one_round() {
  std::vector<std::pair<double, std::size_t>> turns;
  for (std::size_t i = 0; i < case_generators().size(); ++i) {
    const int share = case_generators()[i].share;
    const double delay = share < 5 ? 0.5 : share < 10 ? 0.15 : 0.0;
    for (int turn = 0; turn < share; ++turn) turns.emplace_back((turn + delay) / share, i);
  }
  std::ranges::sort(turns);
  return turns;
}

}  // namespace

const std::vector<CaseGenerator>& case_generators() {
  using enum Request;
  static const std::vector<CaseGenerator> all{
      {"en-passant", 300, generator_of(case_generator::around_situation, situation::en_passant)},
      {"castling", 220, generator_of(case_generator::around_situation, situation::castling)},
      {"promotion", 160, generator_of(case_generator::around_situation, situation::promotion)},
      {"castling-rights", 140, generator_of(case_generator::lose_rights, situation::rights_at_stake), {Play, Perft}},
      {"repetition", 150, generator_of(case_generator::repetition), {Threefold, Fivefold, Claimable}},
      {"checks", 120, generator_of(case_generator::around_situation, situation::checks)},
      {"play-and-undo", 80, generator_of(case_generator::play_and_undo), {Undo}},
      {"clock", 70, generator_of(case_generator::running_clock), {Fifty, SeventyFive, Claimable, Fen}},
      {"pins", 100, generator_of(case_generator::around_situation, situation::pins)},
      {"no-way-out", 100, generator_of(case_generator::around_situation, situation::few_moves)},
      {"last-move", 60, generator_of(case_generator::around_situation, situation::last_move)},
      {"material",
       110,
       generator_of(case_generator::around_situation, situation::small_material),
       {Insufficient, CanMate}},
      {"pawn-steps", 90, generator_of(case_generator::around_situation, situation::pawn_steps)},
      {"rivals", 90, generator_of(case_generator::around_situation, situation::rivals), {San, Parse}},
      {"chess960-castling", 110, generator_of(case_generator::around_situation, situation::castling_960)},
      {"waiting", 60, generator_of(case_generator::delay_focus_move), {Play, Perft}},
      {"en-passant-and-castling", 40,
       generator_of(case_generator::around_situation, situation::en_passant_and_castling)},
      {"aftermath", 50, generator_of(case_generator::checks_after_move), {Play}},
      {"siblings", 50, generator_of(case_generator::alternative_moves), {Undo}},
      {"unbarring", 36, generator_of(case_generator::capture_to_castle)},
      {"pawn-block", 24, generator_of(case_generator::around_situation, situation::pawn_block)},
      {"false-castling", 16, generator_of(case_generator::around_situation, situation::false_castling)},
      {"second-position", 70, generator_of(case_generator::second_position)},
      {"same-questions", 24, generator_of(case_generator::same_questions), {CanMate, Legal, San, Parse}},
      {"scattered", 60, generator_of(case_generator::around_situation, situation::scattered)},
      {"discovery", 40, generator_of(case_generator::around_situation, situation::discovery)},
      {"special-check", 30, generator_of(case_generator::around_situation, situation::special_check)},
      {"crowd", 36, generator_of(case_generator::around_situation, situation::crowd)},
      {"chess960-rights", 40, generator_of(case_generator::lose_rights, situation::rights_at_stake_960), {Play, Perft}},
      {"chess960-second-start", 36, generator_of(case_generator::rights_after_chess960_game)},
      {"shuffling", 24, generator_of(case_generator::confined_moves), {Threefold, Fivefold, Claimable}},
      {"near-repetition", 36, generator_of(case_generator::near_repetition), {Threefold, Fivefold, Claimable}},
      {"game", 20, generator_of(case_generator::game)},
      {"bad-fen", 56, generator_of(case_generator::bad_fen), {Validate}},
      {"pawn-wall", 20, generator_of(case_generator::around_situation, situation::pawn_wall), {Insufficient, CanMate}},
      {"deep-perft", 10, generator_of(case_generator::deep_perft), {Perft}},
      {"long-game", 2, generator_of(case_generator::long_game), {Play}},
      {"checking-moves", 40, generator_of(case_generator::checks_by_special_move), {GivesCheck, San}},
      {"every-piece", 30, generator_of(case_generator::every_piece), {From, Captures, Describe, Attackers}},
      {"keys", 50, generator_of(case_generator::keys), {Hash}},
      {"null-move", 30, generator_of(case_generator::null_move), {Null}},
      {"spellings", 40, generator_of(case_generator::spellings), {Lenient, Parse}},
      {"movetext", 70, generator_of(case_generator::movetext_to_read), {ReadPgn}},
      {"written-game", 24, generator_of(case_generator::game_to_write), {WritePgn}},
      {"lines", 24, generator_of(case_generator::lines)},
      {"fan-out", 9, generator_of(case_generator::fan_out)},
  };
  return all;
}

const CaseGenerator& generator_of_case(std::uint64_t index) {
  static const auto round = one_round();
  // After those, every second one comes from `lines` or `fan-out`, which cover many positions cheaply.
  const std::uint64_t turn =
      index < cases_of_every_kind ? index : cases_of_every_kind + (index - cases_of_every_kind) / 2;
  if (index < cases_of_every_kind || index % 2 == 1) return case_generators()[round[turn % round.size()].second];
  static const CaseGenerator& lines = *std::ranges::find(case_generators(), "lines", &CaseGenerator::name);
  static const CaseGenerator& fan_out = *std::ranges::find(case_generators(), "fan-out", &CaseGenerator::name);
  return index % 12 == 0 ? lines : fan_out;
}

Case draw_case(const CaseGenerator& from, std::uint64_t seed, std::uint64_t index) {
  return from.generator(rc::Random({seed, 0, index, 0}), rc::kNominalSize).value();
}

SourcedCase case_of_stream(std::uint64_t seed, std::uint64_t index) {
  const CaseGenerator& generator = generator_of_case(index);
  return {std::string(generator.name), draw_case(generator, seed, index)};
}

SourcedCase case_from_the_start(std::uint64_t seed, std::uint64_t index) {
  static const CaseGenerator games{"game-from-the-start", 1, generator_of(case_generator::game_from_the_start)};
  return {std::string(games.name), draw_case(games, seed, index)};
}

void showValue(const Case& test_case, std::ostream& out) {
  for (const std::string& line : to_lines(test_case)) out << line << '\n';
}

}  // namespace arbiter
