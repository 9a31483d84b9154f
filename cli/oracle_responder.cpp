#include "cli/oracle_responder.hpp"

#include "model/case_text.hpp"
#include "model/oracle_answer.hpp"
#include "search/can_mate.hpp"
#include "search/perft.hpp"
#include "support/errors.hpp"
#include "support/sha256.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

// From all that Article 9.2.3 counts, which is a FEN without its counters.
std::string key_of(Position position) {
  position.halfmove_clock = 0;
  position.move_number = 1;
  return sha256_of_text(to_fen(position, EnPassantStyle::WhenCaptureIsLegal)).substr(0, 16);
}

}  // namespace

std::string OracleResponder::greeting() { return "name " + join(names(all_capabilities()), " "); }

std::string OracleResponder::engine_name() { return "arbiter " ARBITER_VERSION; }

ReplyLine OracleResponder::set_up(const std::string& fen) {
  apply_step(game_, Step::set_up(parse_fen(fen, variant_)));
  return {};
}

ReplyLine OracleResponder::answer(const Step& step) {
  const Position& position = game_.position();
  if (info_of(step.request).takes == ArgumentType::LegalMove && !is_legal(position, step.move())) {
    const Explanation why = explain(position, step.move());
    throw BadInput(to_uci(step.move()) + " is illegal (" + std::string(why.article) + "). " + why.text);
  }
  if (step.request == Request::Null && is_in_check(position)) throw BadInput("a player in check cannot pass");
  apply_step(game_, step);
  // Unlike `oracle_answer`, a FEN names en passant only if it is legal, perft is fast, and a refusal has a reason.
  switch (step.request) {
    case Request::Fen: return {to_fen(position, EnPassantStyle::WhenCaptureIsLegal)};
    case Request::Perft: return {std::to_string(fast_perft(position, step.depth()))};
    case Request::Parse: return {to_uci(parse_san(position, step.san_text()))};
    case Request::Lenient: return {to_uci(parse_move(position, step.san_text()))};
    case Request::Hash: return {key_of(position)};
    default: break;
  }
  std::vector<Move> mating_line;
  const Answer answer = oracle_answer(game_.history(), step, [&](const Position& from, Colour player) {
    // A full search at each `outcome` would take far too long.
    if (step.request != Request::CanMate) return can_mate_by_material(from, player);
    const MateVerdict verdict = can_mate(from, player);
    mating_line = verdict.line;
    return verdict.answer;
  });
  if (is<Refused>(answer)) return ReplyLine::refusal("the text is not standard movetext, or holds an illegal move");
  return {to_text(answer) + (mating_line.empty() ? "" : " " + to_uci_list(mating_line))};
}

}  // namespace arbiter
