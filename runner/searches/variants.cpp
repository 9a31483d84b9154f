#include "runner/searches/variants.hpp"

#include <algorithm>
#include <utility>

#include "generators/rng.hpp"
#include "generators/shrinker.hpp"
#include "model/move_kinds.hpp"
#include "search/expectation.hpp"

namespace arbiter {
namespace {

bool has_castling_rights(const Step& step) {
  return step.request == Request::Position && step.position().castling.any();
}

std::optional<Case> with_a_pawn(Case test_case, Rng& rng) {
  const Square square(rng.between(0, 7), rng.between(1, 6));
  const Piece pawn{rng.colour(), Kind::Pawn};
  Game game;
  for (const Step& step : test_case.steps) {
    apply_step(game, step);
    if (game.position().board.is_occupied(square)) return std::nullopt;
  }
  for (Step& step : test_case.steps)
    if (step.request == Request::Position) step.position().board.put(square, pawn);
  return made_fair(std::move(test_case));
}

// Files and ranks change places, which is no change to a game without pawns or castling.
Case transposed(Case test_case) {
  const auto image = [](Square square) { return Square(square.rank(), square.file()); };
  for (Step& step : test_case.steps) {
    if (step.move_if_any()) step.argument = Move{image(step.move().from), image(step.move().to)};
    if (step.request != Request::Position) continue;
    const Board board = std::exchange(step.position().board, {});
    for (const Square square : squares)
      if (const std::optional<Piece> piece = board.at(square)) step.position().board.put(image(square), *piece);
  }
  return test_case;
}

}  // namespace

std::vector<Case> variants_of(const Case& test_case) {
  constexpr int pawns_wanted = 3;
  constexpr int most_tries = 30;
  const SearchExpectation expected = search_expectation(test_case.steps);
  std::vector<Case> variants;
  const auto adds = [&](const std::optional<Case>& variant) {
    if (!variant || std::ranges::count(variants, *variant) > 0) return false;
    const SearchExpectation its = search_expectation(variant->steps);
    if (its.outcome != expected.outcome || its.rule != expected.rule) return false;
    variants.push_back(*variant);
    return true;
  };
  adds(made_fair(Reflection{true}.of(test_case)));
  if (std::ranges::none_of(test_case.steps, has_castling_rights)) {
    adds(made_fair(Reflection{false}.of(test_case)));
    adds(made_fair(Reflection{true}.of(Reflection{false}.of(test_case))));
  }
  // These can have no pawn added.
  if (expected.rule == SearchRule::Material && has_only_minor_pieces(test_case.steps.front().position().board)) {
    adds(made_fair(transposed(test_case)));
    adds(made_fair(Reflection{false}.of(transposed(test_case))));
    adds(made_fair(Reflection{true}.of(transposed(test_case))));
  }
  Rng rng(1);
  for (int tries = 0, pawns = 0; tries < most_tries && pawns < pawns_wanted; ++tries)
    pawns += adds(with_a_pawn(test_case, rng)) ? 1 : 0;
  return variants;
}

Case deeper(Case test_case, int by) {
  test_case.steps.back() = Step::search(test_case.steps.back().depth() + by);
  return test_case;
}

}  // namespace arbiter
