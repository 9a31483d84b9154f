// Facts about the moves and the position: some of the moves, their traits, attacks, and the outcome of the game.
#include <algorithm>
#include <arbiter/internal/moves.hpp>
#include <ranges>

#include "runner/check/comparisons.hpp"
#include "runner/check/position_checker.hpp"

namespace arbiter {
namespace {

template <typename Item>
std::optional<Item> first_not_in(const std::vector<Item>& sorted, const std::vector<Item>& other_sorted) {
  std::vector<Item> rest;
  std::ranges::set_difference(sorted, other_sorted, std::back_inserter(rest));
  return rest.empty() ? std::nullopt : std::optional(rest.front());
}

Topic topic_of_ending(Ending end) {
  // In the order of `Ending`.
  constexpr std::array topics{Topic::Checkmate, Topic::Stalemate, Topic::DeadMaterial, Topic::Repetition, Topic::Clock};
  return topics.at(static_cast<std::size_t>(end));
}

// An engine that ended the game at this claim may keep that verdict, whatever it is given to play afterwards.
std::optional<Claim> claim_before_last_move(History game) {
  for (std::size_t plies = 1; plies < game.size(); ++plies)
    for (const Claim claim : {Claim::Threefold, Claim::FiftyMoves})
      if (may_claim(game.first(plies), claim)) return claim;
  return std::nullopt;
}

}  // namespace

std::vector<Move> quiet_promotions(const Position& position, std::span<const Move> moves, bool to_queen_only) {
  std::vector<Move> found;
  std::ranges::copy_if(moves, std::back_inserter(found), [&](Move move) {
    return move.promotion && !is_capture(position, move) && (!to_queen_only || move.promotion == Kind::Queen);
  });
  return found;
}

Mismatches compare_subset(const Position& position, Request request, std::vector<Move> expected,
                          std::vector<Move> listed) {
  if (const std::vector<Move> extras = quiet_promotions(position, listed);
      request == Request::Captures && !extras.empty()) {
    const bool to_queen_only = extras == quiet_promotions(position, listed, true);
    std::ranges::copy(quiet_promotions(position, legal_moves(position), to_queen_only), std::back_inserter(expected));
  }
  std::ranges::sort(expected);
  std::ranges::sort(listed);
  const std::optional<Move> extra = first_not_in(listed, expected);
  const std::optional<Move> move = extra ? extra : first_not_in(expected, listed);
  if (!move) return {};
  Fault fault(extra ? FaultKind::ExtraInSubset : FaultKind::MissingInSubset, special_topic_of(position, *move));
  fault.request = request;
  return {{.fault = fault, .move = move}};
}

Mismatches compare_traits(Move move, const WordSet& expected, const WordSet& actual) {
  // From the end, since a capture that is missed may be only the effect of a missed en passant.
  for (const std::string_view trait : std::views::reverse(trait_words)) {
    const bool may_be_left_out = trait == "capture" && expected.has("en-passant");
    if (expected.has(trait) != actual.has(trait) && !may_be_left_out)
      return {{.fault = {FaultKind::WrongTrait, trait}, .move = move}};
  }
  return {};
}

std::optional<Mismatches> compare_attackers(const Position& position, Target target, const WordSet& expected,
                                            WordSet actual) {
  // Article 3.1.2 speaks of attacks on the opponent's pieces, so a library need not count those that defend.
  if (actual != expected && actual.words.empty() && position.board.holds(target.square, target.by)) return std::nullopt;
  // And a pawn that can be taken en passant may be said to be attacked.
  if (position.en_passant_target && target.by == position.to_move)
    for (const Move move : candidate_moves(position))
      if (is_en_passant(position, move) && en_passant_victim(move) == target.square)
        std::erase(actual.words, name(move.from));

  const std::optional<std::string> extra = first_not_in(actual.words, expected.words);
  const std::optional<std::string> square = extra ? extra : first_not_in(expected.words, actual.words);
  if (!square) return Mismatches();
  return Mismatches{{.fault = extra ? FaultKind::ExtraAttacker : FaultKind::MissingAttacker,
                     .move = Move{*parse_square(*square), target.square}}};
}

Mismatches compare_outcome(History game, const WordSet& expected, const WordSet& actual) {
  if (actual == expected || (expected.has("stalemate") && actual.has("draw"))) return {};
  const std::optional<Ending> end = ending(game);
  if (actual.has("draw"))
    if (const std::optional<Claim> claim = end ? claim_before_last_move(game) : latest_claimable_draw(game))
      return {{fault_of_ending_at(*claim)}};
  if (end && (actual.has("none") || end == Ending::Checkmate))
    return {{Fault(FaultKind::OutcomeMissed, topic_of_ending(*end))}};
  return {{Fault(FaultKind::FalseOutcome, *std::ranges::find(outcome_words, actual.words.front()))}};
}

}  // namespace arbiter
