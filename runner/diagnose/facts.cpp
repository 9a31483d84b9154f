// What a wrong fact about a move, a square or the outcome says about the rules.
#include <algorithm>
#include <arbiter/internal/phrases.hpp>

#include "model/move_kinds.hpp"
#include "runner/diagnose/diagnosis.hpp"

namespace arbiter {
namespace {

Diagnosis diagnose_subset(const Position& position, const Step& step, const Mismatch& mismatch) {
  const Move move = *mismatch.move;
  const Explanation why = explain(position, move);
  Diagnosis diagnosis(mismatch.fault, why.text);
  diagnosis.article = why.article;
  diagnosis.attacks = why.attacks;
  if (!is_legal(position, move)) return diagnosis;
  const bool is_from = step.request == Request::From;
  const bool belongs = is_from ? move.from == step.square() : is_capture(position, move) || move.promotion;
  const std::string subset = is_from ? "the moves from " + name(step.square()) : "the captures";
  diagnosis.explanation += mismatch.is(FaultKind::MissingInSubset) ? " It belongs among " + subset + "."
                           : belongs                               ? " It is to be listed once."
                                                                   : " But it is not among " + subset + ".";
  return diagnosis;
}

Diagnosis diagnose_trait(const Position& position, const Mismatch& mismatch) {
  // In the order of `trait_words`.
  constexpr std::array phrases{"a capture", "castling", "a capture en passant", "a promotion"};
  constexpr std::array articles{"3.1.1", "3.8.2", "3.7.3.1", "3.7.3.3"};
  const std::size_t trait = std::ranges::find(trait_words, mismatch.fault.word) - trait_words.begin();
  const bool holds = std::get<WordSet>(mismatch.expected).has(mismatch.fault.word);
  Diagnosis diagnosis(mismatch.fault, to_san(position, *mismatch.move) + ", a move of " +
                                          the_piece(position.board, mismatch.move->from) +
                                          (holds ? ", is " : ", is not ") + phrases.at(trait) + ".");
  diagnosis.article = articles.at(trait);
  return diagnosis;
}

Diagnosis diagnose_gives_check(const Position& position, const Mismatch& mismatch) {
  const Position next = play(position, *mismatch.move);
  const Square king = next.board.king(next.to_move);
  const std::vector<Square> checkers = attackers(next.board, king, position.to_move);
  return {mismatch.fault,
          "After " + to_san(position, *mismatch.move) + ", " + the_piece(next.board, king) +
              (checkers.empty() ? " is not attacked." : " is in check from " + the_pieces(next.board, checkers) + ".")};
}

Diagnosis diagnose_attacker(const Board& board, Target target, const Mismatch& mismatch) {
  const Square from = mismatch.move->from;
  if (!board.holds(from, target.by))
    return {mismatch.fault, the_player(target.by) + " has no piece on " + name(from) + "."};
  const bool attacks = std::get<WordSet>(mismatch.expected).has(name(from));
  Diagnosis diagnosis(mismatch.fault, capitalised(the_piece(board, from)) +
                                          (attacks ? " attacks " : " does not attack ") + name(target.square) + ".");
  if (attacks) diagnosis.attacks = {*mismatch.move};
  if (attacks && mismatch.is(FaultKind::ExtraAttacker)) diagnosis.explanation += " It is to be listed once.";
  if (attacks && pinner_of(board, from)) {
    diagnosis.explanation += " It does so although it is pinned.";
    diagnosis.article = "3.1.3";
  }
  return diagnosis;
}

Diagnosis diagnose_outcome(const Game& game, const Mismatch& mismatch) {
  // In the order of `Ending`.
  constexpr std::array grounds{"checkmate", "stalemate", "material with which neither side can mate",
                               "the fifth occurrence of the position", "75 moves with no capture or pawn move"};
  if (const std::optional<Ending> end = ending(game.history())) {
    Diagnosis diagnosis(mismatch.fault,
                        std::string("The game has ended by ") + grounds.at(static_cast<std::size_t>(*end)) + ".");
    diagnosis.article = article(*end);
    return diagnosis;
  }
  const Position& position = game.position();
  Diagnosis diagnosis(mismatch.fault, "The game is not over: " + the_player(position.to_move) + " can play " +
                                          to_san(position, legal_moves(position).front()) + ", for one.");
  if (mismatch.fault.word != "draw") {
    diagnosis.article = article(mismatch.fault.word == "checkmate" ? Ending::Checkmate : Ending::Stalemate);
  } else if (position.halfmove_clock >= suspect_halfmove_clock) {
    diagnosis.article = article(Claim::FiftyMoves);
  } else {
    diagnosis.article = may_have_repeated(game) ? article(Claim::Threefold) : article(Ending::DeadPosition);
  }
  return diagnosis;
}

}  // namespace

Diagnosis diagnose_fact(const Game& game, const Step& step, const Mismatch& mismatch) {
  switch (step.request) {
    case Request::Describe: return diagnose_trait(game.position(), mismatch);
    case Request::GivesCheck: return diagnose_gives_check(game.position(), mismatch);
    case Request::Attackers: return diagnose_attacker(game.position().board, step.target(), mismatch);
    case Request::Outcome: return diagnose_outcome(game, mismatch);
    default: return diagnose_subset(game.position(), step, mismatch);
  }
}

}  // namespace arbiter
