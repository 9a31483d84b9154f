#include "specs/loader/cases.hpp"

#include <algorithm>
#include <cctype>

#include "specs/loader/expectations.hpp"
#include "specs/loader/mirrors.hpp"
#include "specs/loader/terms.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

// The protocol's limits on `legal`.
bool may_ask_if_legal(const Position& position, Move move) {
  const Colour player = position.to_move;
  const bool king_onto_own_piece =
      position.board.holds(move.from, {player, Kind::King}) && position.board.holds(move.to, player);
  if (king_onto_own_piece) return position.variant == Variant::Chess960 && castling_wing(position, move).has_value();
  if (!move.promotion) return true;
  return move.promotion != Kind::King && move.promotion != Kind::Pawn &&
         position.board.holds(move.from, {player, Kind::Pawn}) && move.to.rank() == own_rank(player, 8);
}

// An engine need read only what the PGN standard would write.
bool may_ask_to_parse(const Position& position, const Expectation& expectation) {
  const auto move = parse_uci(expectation.value);
  return move ? to_san(position, *move) == expectation.argument : has_pgn_form(expectation.argument);
}

// The text comes from a user's file, and anything else in it could be taken for a command.
bool may_send_as_fen(std::string_view text) {
  const auto is_plain = [](char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || std::string_view(" /-+.?").find(c) != std::string::npos;
  };
  return !text.empty() && text.size() <= 200 && trim(text) == text && std::ranges::all_of(text, is_plain);
}

std::optional<Step> question_of(const Expectation& expectation, const Position& position) {
  const std::optional<Request> request = expectation_key(expectation.key).request;
  const std::string& argument = expectation.argument;
  if (!request) return std::nullopt;
  switch (*request) {
    case Request::Legal:
      if (!may_ask_if_legal(position, moves_named(argument).at(0))) return Step::ask(Request::Moves);
      [[fallthrough]];
    case Request::San: return Step::ask(*request, moves_named(argument).at(0));
    case Request::Parse:
      if (!may_ask_to_parse(position, expectation)) return std::nullopt;
      [[fallthrough]];
    case Request::Touch: return Step::ask(*request, argument);
    case Request::Perft: return Step::perft(std::stoi(argument));
    case Request::CanMate: return Step::can_mate(colour_named(argument));
    default: return Step::ask(*request);
  }
}

void add_questions(const Stage& stage, std::vector<Step>& steps) {
  const std::size_t first = steps.size();
  for (const Expectation& expectation : stage.expectations) {
    const std::optional<Step> question = question_of(expectation, stage.position);
    if (question && std::find(steps.begin() + first, steps.end(), *question) == steps.end()) steps.push_back(*question);
  }
  if (!stage.expectations.empty()) steps.push_back(Step::ask_all());
}

Case case_of_stages(const std::vector<Stage>& stages) {
  std::vector<Step> steps;
  bool in_step = false;  // Does the engine's board show what the scenario's does?
  for (const Stage& stage : stages) {
    if (stage.refused_fen && may_send_as_fen(*stage.refused_fen))
      steps.push_back(Step::ask(Request::Validate, *stage.refused_fen));
    if (stage.set_up) steps.push_back(Step::set_up(*stage.set_up));
    in_step = stage.set_up || (in_step && !stage.refused_fen && !(stage.event && stage.position != stage.before));
    if (!in_step) continue;
    steps.insert(steps.end(), stage.undo, Step::undo());
    for (const Move move : stage.moves) steps.push_back(Step::play(move));
    // A correction may restore a position with another history than the moves so far.
    if (stage.event && stage.event->key == "object") in_step = false;
    if (in_step) add_questions(stage, steps);
  }
  if (!steps.empty() && !is_question(steps.back().request)) steps.push_back(Step::ask_all());
  return {steps};
}

// After a refused FEN only a position may come, so each further one starts a case of its own.
void add_cases(const Case& whole, std::vector<Case>& cases) {
  Case part;
  const auto finish = [&] {
    if (!part.steps.empty() && std::ranges::find(cases, part) == cases.end()) cases.push_back(part);
    part.steps.clear();
  };
  for (const Step& step : whole.steps) {
    if (step.request == Request::Validate && !part.steps.empty() && part.steps.back().request == Request::Validate)
      finish();
    part.steps.push_back(step);
  }
  finish();
}

}  // namespace

std::vector<Case> cases_of(const Scenario& scenario) {
  std::vector<Case> cases;
  Case written = case_of_stages(scenario.stages);
  add_cases(written, cases);
  for (const MirroredScenario& mirror : mirrors_of(scenario)) add_cases(case_of_stages(mirror.scenario.stages), cases);
  // Asking everything on the way could hide a fault, as when a question refreshes a stale cache. So once without.
  if (std::erase(written.steps, Step::ask_all()) > 1) add_cases(written, cases);
  return cases;
}

}  // namespace arbiter
