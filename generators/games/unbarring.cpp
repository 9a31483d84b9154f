// Castling that was barred for now, and then is not.
#include "generators/games/case_builder.hpp"
#include "generators/games/case_generators.hpp"
#include "generators/random_move.hpp"

namespace arbiter {

Case case_generator::unbarring(Rng& rng) {
  // Chosen first, or the kinds that are hard to place would seldom be seen.
  const Kind captor_kind = rng.any_but_king();
  while (true) {
    const Situation barred = generate(rng.one_in(6) ? situation::castling_960 : situation::castling, rng);
    const std::vector<Move> attacks = explain(barred.position, *barred.focus_move).attacks;
    if (attacks.empty() || barred.position.board.piece_on(attacks.front().from).kind == Kind::King) continue;
    const Square attacker = attacks.front().from;
    PositionBuilder builder(barred.position, rng);
    const std::optional<Square> captor = builder.put_attacker(attacker, {builder.us, captor_kind});
    const std::optional<Situation> start = captor ? builder.finish_with(0) : std::nullopt;
    if (!start) continue;

    CaseBuilder steps(rng);
    steps.set_up(start->position);
    if (rng.one_in(3)) steps.add(Step::ask(Request::Moves));
    if (!steps.play(Move{*captor, attacker})) continue;
    steps.play(random_move(steps.position(), rng, move_weight::reversible));
    steps.ask_all();
    return steps.finish();
  }
}

}  // namespace arbiter
