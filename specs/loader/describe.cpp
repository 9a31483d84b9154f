// A scenario in words, for the rulebook.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "specs/loader/expectations.hpp"
#include "specs/loader/scenario.hpp"
#include "specs/loader/terms.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

std::string player_word(Colour colour) { return colour == Colour::White ? "White" : "Black"; }

// "e2-e5", or "e7-e8=Q". SAN can name legal moves only.
std::string long_form(Move move) {
  const std::string piece = move.promotion ? fmt::format("={}", "PNBRQK"[static_cast<int>(*move.promotion)]) : "";
  return fmt::format("{}-{}{}", name(move.from), name(move.to), piece);
}

std::string move_word(const Position& position, Move move) {
  if (is_legal(position, move)) return to_san(position, move);
  const bool is_king = position.board.holds(move.from, {position.to_move, Kind::King});
  const auto wing = is_king ? castling_wing(position, move) : std::nullopt;
  return !wing ? long_form(move) : wing == Wing::Kingside ? "O-O" : "O-O-O";
}

std::string movetext(Position position, const std::vector<Move>& moves) {
  std::vector<std::string> words;
  for (const Move move : moves) {
    const bool white = position.to_move == Colour::White;
    if (white || words.empty()) words.push_back(fmt::format("{}{}", position.move_number, white ? "." : "..."));
    words.push_back(to_san(position, move));
    position = play(position, move);
  }
  return join(words, " ");
}

std::string event_sentence(const ScenarioEvent& event, const Position& before) {
  const auto& [key, value, move, by] = event;
  const std::string mover = player_word(by.value_or(before.to_move));
  if (key == "touch") return fmt::format("{} touches {}.", mover, fmt::join(split_words(value), ", then "));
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
  return sentences.contains(key) ? player_word(colour_named(value)) + sentences.at(key) : sentences.at(value);
}

// What to say of a true-or-false key when it is true, and when it is false.
const std::map<std::string, std::pair<std::string, std::string>>& truth_sentences() {
  static const std::map<std::string, std::pair<std::string, std::string>> sentences{
      {"valid", {"The position is valid.", "The position is illegal or malformed."}},
      {"check", {"{} is in check.", "{} is not in check."}},
      {"checkmate", {"{} is checkmated.", "It is not checkmate."}},
      {"stalemate", {"{} is stalemated.", "It is not stalemate."}},
      {"insufficient", {"The material allows no mate.", "The material alone does not rule out a mate."}},
      {"threefold", {"The position has occurred three times.", "The position has not occurred three times."}},
      {"fivefold", {"The position has occurred five times.", "The position has not occurred five times."}},
      {"fifty", {"The fifty-move rule applies.", "The fifty-move rule does not apply."}},
      {"seventyfive", {"The seventy-five-move rule applies.", "The seventy-five-move rule does not apply."}},
      {"claimable", {"{} may claim a draw.", "{} may not claim a draw."}},
      {"canmate", {"{} can still mate.", "{} can never mate."}},
      {"dead", {"The position is dead.", "The position is not dead."}},
      {"drawn", {"The game is drawn.", "The game is not drawn."}},
      {"offered", {"{}'s draw offer stands.", "{} has no draw offer standing."}}};
  return sentences;
}

std::string moves_in_words(const Position& position, const std::string& set) {
  std::vector<std::string> words;
  for (const Move move : moves_named(set)) words.push_back(move_word(position, move));
  return join(words, ", ");
}

std::string choice_in_words(const Position& position, const std::string& set) {
  if (set.empty()) return "may make no move";
  if (set == move_set(legal_moves(position))) return "may make any legal move";
  return "may play only " + moves_in_words(position, set);
}

std::string refusal_sentence(const Position& position, Move move) {
  const auto refusal = why_illegal(position, move);
  const std::string reason = refusal ? fmt::format(" ({}, {})", name(*refusal), article(*refusal)) : "";
  return fmt::format("{} is illegal{}.", move_word(position, move), reason);
}

}  // namespace

std::vector<Move> moves_called_legal(const Stage& stage) {
  std::vector<std::string> words;
  for (const auto& [key, argument, value, line] : stage.expectations) {
    if (key == "legal" || key == "san") words.push_back(argument);
    if (key == "only" || key == "parse") words.push_back(value);
    if (key == "reach")
      for (const std::string& target : split_words(value)) words.push_back(argument + target);
    // A free choice would only cover the board with arrows.
    if ((key == "allowed" || key == "touch") && value != move_set(legal_moves(stage.position))) words.push_back(value);
  }
  return moves_named(move_set(moves_named(join(words, " "))));
}

std::vector<Move> moves_called_illegal(const Stage& stage) {
  std::vector<Move> moves;
  for (const Expectation& expectation : stage.expectations)
    if (expectation.key == "illegal") moves.push_back(moves_named(expectation.argument).at(0));
  return moves;
}

std::string describe(const Stage& stage) {
  if (stage.event) return event_sentence(*stage.event, stage.before);
  if (stage.undo == 1) return "The last move is taken back.";
  if (stage.undo > 1) return fmt::format("The last {} half-moves are taken back.", stage.undo);
  return movetext(stage.before, stage.moves);
}

std::string describe(const Stage& stage, const Expectation& expectation) {
  const auto& [key, argument, value, line] = expectation;
  const Position& position = stage.position;
  const bool names_player = expectation_key(key).argument == Term::Colour;
  const std::string player = player_word(names_player ? colour_named(argument) : position.to_move);
  const std::string mover = player_word(position.to_move);

  if (const auto found = truth_sentences().find(key); found != truth_sentences().end())
    return fmt::format(fmt::runtime(value == "true" ? found->second.first : found->second.second), player);
  if (key == "legal") return moves_in_words(position, argument) + " is legal.";
  if (key == "illegal") return refusal_sentence(position, moves_named(argument).at(0));
  if (key == "only" && value.empty()) return mover + " has no legal move.";
  if (key == "only") return fmt::format("{} can play only {}.", mover, moves_in_words(position, value));
  if (key == "reach" && value.empty()) return fmt::format("The piece on {} cannot move.", argument);
  if (key == "reach") return fmt::format("The piece on {} can go to {}.", argument, join(split_words(value), ", "));
  if (key == "allowed") return fmt::format("{} {}.", mover, choice_in_words(position, value));
  if (key == "touch") {
    return fmt::format("After touching {}, {} {}.", join(split_words(argument), ", then "), mover,
                       choice_in_words(position, value));
  }
  if (key == "fen") return "The FEN is " + value;
  if (key == "squares") return fmt::format("{} is a {} square.", argument, value);
  if (key == "san") return fmt::format("{} is written {}.", long_form(moves_named(argument).at(0)), value);
  if (key == "parse" && value == "refused") return argument + " names no single legal move.";
  if (key == "parse") return fmt::format("{} means {}.", argument, long_form(moves_named(value).at(0)));
  if (key == "perft") return fmt::format("The count of move sequences to depth {} is {}.", argument, value);
  if (key == "occurrences") return fmt::format("This is occurrence {} of the position.", value);
  if ((key == "ending" || key == "result") && value == "none") return "The game goes on.";
  if (key == "ending") return fmt::format("The game has ended ({}).", value);
  if (key == "result") return value == "void" ? "The game is void." : fmt::format("The result is {}.", value);
  if (key == "points") return fmt::format("{} scores {}.", player, value);
  if (key == "illegal_moves") return fmt::format("{}'s count of illegal moves is {}.", player, value);
  if (key == "extra_time") return fmt::format("{} has gained {} seconds.", player, value);
  if (key == "pace") return fmt::format("This is {} chess.", value);
  if (key == "under") return fmt::format("Article {} decides.", value);
  return fmt::format("The ruling: {}.", value);
}

}  // namespace arbiter
