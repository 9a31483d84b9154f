// A scenario in words, for the rulebook.
#include <fmt/format.h>

#include <arbiter/internal/letters.hpp>
#include <arbiter/internal/phrases.hpp>
#include <map>

#include "games/prose.hpp"
#include "model/movetext.hpp"
#include "specs/loader/expectations.hpp"
#include "specs/loader/scenario.hpp"
#include "specs/loader/terms.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

// "e2-e5", or "e7-e8=Q". SAN can name legal moves only.
std::string long_form(Move move) {
  const std::string piece = move.promotion ? fmt::format("={}", capital_letter(*move.promotion)) : "";
  return fmt::format("{}-{}{}", name(move.from), name(move.to), piece);
}

std::string move_word(const Position& position, Move move) {
  if (is_legal(position, move)) return to_san(position, move);
  const bool is_king = position.board.holds(move.from, {position.to_move, Kind::King});
  const auto wing = is_king ? castling_wing(position, move) : std::nullopt;
  return !wing ? long_form(move) : wing == Wing::Kingside ? "O-O" : "O-O-O";
}

std::string event_sentence(const ScenarioEvent& event, const Position& before) {
  const auto& [key, value, move, by] = event;
  const std::string mover = the_player(by.value_or(before.to_move));
  if (key == "touch") return fmt::format("{} touches {}.", mover, replace_all(value, " ", ", then "));
  if (key == "brush") return fmt::format("{} brushes against {} by accident.", mover, value);
  if (key == "release") return fmt::format("{} plays {} and lets go of the piece.", mover, long_form(*move));
  if (key == "choose") return fmt::format("{} sets a {} down on {}.", mover, value.substr(3), value.substr(0, 2));
  if (key == "displace") return fmt::format("The piece on {} slips to {}.", name(move->from), name(move->to));
  if (key == "play") {
    const std::string act = move->from == move->to ? "makes no move" : "plays " + long_form(*move);
    return fmt::format("{} {}{} and presses the clock.{}", mover, act,
                       value.starts_with("two_hands") ? " with two hands" : "",
                       value.ends_with("unnoticed") ? " Nobody objects." : "");
  }
  if (key == "claim") {
    return fmt::format("{} claims a draw by {}{}.", mover, value == "fifty" ? "the fifty-move rule" : "repetition",
                       move ? ", announcing " + long_form(*move) : "");
  }
  static const std::map<std::string, std::string> sentences{
      {"alone", "The earlier fault is pointed out."},
      {"agreed", "Both players agree to correct the earlier fault."},
      {"position", "The arbiter looks at the position."},
      {"set-up", "The arbiter looks at how the pieces were set up."},
      {"colours", "The players turn out to have the wrong colours."},
      {"adjust", " says \"I adjust\"."},
      {"offer", " offers a draw."},
      {"accept", " accepts a draw."},
      {"decline", " declines the draw."},
      {"resign", " resigns."},
      {"flag", "'s flag falls."}};
  return sentences.contains(key) ? the_player(colour_named(value)) + sentences.at(key) : sentences.at(value);
}

std::string in_words(Term term, const std::string& text, const Position& position) {
  switch (term) {
    case Term::Move:
    case Term::MoveSet: return join_each(moves_named(text), ", ", [&](Move move) { return move_word(position, move); });
    case Term::LegalMove:
    case Term::ParsedMove: return join_each(moves_named(text), "", long_form);
    case Term::Line: return movetext(position, moves_named(text));
    case Term::Target: return the_player(colour_named(text.substr(3))) + " attacks " + text.substr(0, 2);
    case Term::Traits:
      return join_each(split_words(text), " and ", [](const std::string& word) {
        return word == "castling" ? word : word == "en-passant" ? "en passant" : "a " + word;
      });
    case Term::Squares: return replace_all(text, " ", ", then ");
    case Term::SquareSet: return replace_all(text, " ", ", ");
    case Term::Colour: return capitalised(text);
    default: return text;
  }
}

}  // namespace

std::string describe(const Stage& stage) {
  if (stage.event) return event_sentence(*stage.event, stage.before);
  if (stage.passes)
    return the_player(opponent(stage.position.to_move)) +
           " passes, as a search does to see a threat. The Laws have no such move.";
  if (stage.undo == 1) return "The last move is taken back.";
  if (stage.undo > 1) return fmt::format("The last {} half-moves are taken back.", stage.undo);
  return movetext(stage.before, stage.moves);
}

std::string describe(const Stage& stage, const Expectation& expectation) {
  const auto& [key, argument, value, line] = expectation;
  const Position& position = stage.position;
  const bool is_any =
      key->sentence_for_value.contains("any") && !value.empty() && value == move_set(legal_moves(position));
  const auto special = key->sentence_for_value.find(is_any ? "any" : std::string_view(value));
  const auto refusal = key->argument == Term::Move ? why_illegal(position, *parse_uci(argument)) : std::nullopt;
  return fmt::format(fmt::runtime(special == key->sentence_for_value.end() ? key->sentence : special->second),
                     fmt::arg("key", key->name), fmt::arg("player", the_player(position.to_move)),
                     fmt::arg("argument", in_words(key->argument, argument, position)),
                     fmt::arg("value", in_words(key->value, value, position)),
                     fmt::arg("refusal", refusal ? fmt::format(" ({}, {})", name(*refusal), article(*refusal)) : ""));
}

}  // namespace arbiter
