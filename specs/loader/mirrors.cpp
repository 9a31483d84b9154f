#include "specs/loader/mirrors.hpp"

#include <algorithm>
#include <cstdlib>

#include "games/prose.hpp"
#include "model/reflection.hpp"
#include "specs/loader/expectations.hpp"
#include "specs/loader/terms.hpp"

namespace arbiter {
namespace {

struct ScenarioReflection : Reflection {
  using Reflection::of;

  [[nodiscard]] Scenario of(Scenario scenario) const {
    for (Stage& stage : scenario.stages) {
      if (stage.refused_fen) continue;
      if (stage.set_up) stage.set_up = of(*stage.set_up);
      for (Move& move : stage.moves) move = of(move);
      if (stage.event) stage.event = of(*stage.event);
      // Movetext, and other notations than the standard one, cannot be reflected letter by letter.
      std::erase_if(stage.expectations, [](const auto& e) {
        return (e.key->argument == Term::Text && !has_pgn_form(e.argument)) || e.key->argument == Term::Movetext ||
               e.key->value == Term::Movetext;
      });
      for (Expectation& expectation : stage.expectations) {
        expectation.argument = of(expectation.key->argument, expectation.argument, stage.position);
        expectation.value = of(expectation.key->value, expectation.value, stage.position);
      }
      stage.before = of(stage.before);
      stage.position = of(stage.position);
    }
    return scenario;
  }

  [[nodiscard]] ScenarioEvent of(ScenarioEvent event) const {
    event.value = of_words(event.value);
    if (event.move) event.move = of(*event.move);
    if (event.by) event.by = of(*event.by);
    return event;
  }

  // Reflects the words that are squares, moves, colours or results, and keeps the rest.
  [[nodiscard]] std::string of_words(std::string_view text) const {
    return join_each(split_words(text), " ", [&](const std::string& word) -> std::string {
      if (const auto square = parse_square(word)) return name(of(*square));
      if (const auto move = parse_uci(word)) return to_uci(of(*move));
      if (word == "white" || word == "black") return std::string(name(of(colour_named(word))));
      return swaps_colours && (word == "1-0" || word == "0-1") ? std::string(word.rbegin(), word.rend()) : word;
    });
  }

  [[nodiscard]] std::string of_san(std::string san) const {
    const char first = swaps_colours ? '1' : 'a';
    for (char& c : san)
      if (c >= first && c < first + 8) c = static_cast<char>(first + 7 - (c - first));
    return san;
  }

  [[nodiscard]] std::string of(Term term, const std::string& text, const Position& position) const {
    switch (term) {
      case Term::San:
      case Term::Text: return of_san(text);
      case Term::Fen: return text == to_fen(position) ? to_fen(of(position)) : text;
      case Term::Shade: return text == "light" ? "dark" : "light";
      case Term::MoveSet:
      case Term::SquareSet: return word_set(split_words(of_words(text)));
      default: return of_words(text);
    }
  }
};

// A king that goes two files along its first rank, or onto its own rook, is trying to castle.
bool looks_like_castling(const Position& position, Move move) {
  const Colour player = position.to_move;
  if (!position.board.holds(move.from, {player, Kind::King})) return false;
  if (move.from.rank() != own_rank(player, 1) || move.to.rank() != move.from.rank()) return false;
  return std::abs(move.to.file() - move.from.file()) > 1 || position.board.holds(move.to, {player, Kind::Rook});
}

bool castling_plays_a_part(const Stage& stage, bool game_has_rights) {
  if (stage.event) return game_has_rights || stage.event->move.has_value() || stage.event->key == "touch";
  Position position = stage.before;
  for (const Move move : stage.moves) {
    if (castling_wing(position, move)) return true;
    position = play(position, move);
  }
  const auto castles = [&](Move move) { return looks_like_castling(stage.position, move); };
  for (const Expectation& expectation : stage.expectations) {
    const ExpectationKey& key = *expectation.key;
    if (key.name == "touch" || expectation.argument.starts_with("O-O")) return true;
    if (std::ranges::any_of(moves_named(expectation.argument), castles)) return true;
    if (!game_has_rights || key.needs == Needs::Nothing) continue;
    if (key.needs != Needs::Position || std::ranges::any_of(legal_moves(stage.position), castles)) return true;
  }
  return false;
}

// A game from the initial position has castling rights, but if nothing turns on them, its mirror can do without.
bool can_be_mirrored(const Scenario& scenario) {
  bool game_has_rights = false;
  for (const Stage& stage : scenario.stages) {
    if (stage.set_up) game_has_rights = stage.set_up->castling.any();
    if (game_has_rights && stage.position.variant == Variant::Chess960) return false;
    if (!stage.refused_fen && castling_plays_a_part(stage, game_has_rights)) return false;
  }
  return true;
}

// Articles 5.2.3, 7.2.1, 7.3 and 9.1.1 count the moves from the start of the game, where White moves first.
bool counts_from_the_first_move(const Scenario& scenario) {
  return scenario.setting.no_draw_offers_before > 0 || std::ranges::any_of(scenario.stages, [](const Stage& stage) {
           if (!stage.event) return false;
           return stage.event->key == "inspect" ? stage.event->value != "position"
                                                : stage.event->key == "accept" && stage.before.move_number == 1;
         });
}

}  // namespace

std::vector<MirroredScenario> mirrors_of(const Scenario& scenario) {
  const bool has_position = std::ranges::any_of(scenario.stages, [](const Stage& s) { return s.set_up.has_value(); });
  if (!has_position || counts_from_the_first_move(scenario)) return {};
  const ScenarioReflection swap{{true}};
  std::vector<MirroredScenario> mirrors{{"colours swapped", swap.of(scenario)}};
  if (can_be_mirrored(scenario)) {
    const Scenario mirrored = ScenarioReflection{{false}}.of(scenario);
    mirrors.push_back({"mirrored", mirrored});
    mirrors.push_back({"mirrored, colours swapped", swap.of(mirrored)});
  }
  return mirrors;
}

}  // namespace arbiter
