// Castling that was barred for now, and then is not.
#include "generators/candidates.hpp"
#include "generators/plots.hpp"
#include "generators/script.hpp"

namespace arbiter {

Case plot::unbarring(Dice& dice) {
  // Chosen first, or the kinds that are hard to place would seldom be seen.
  const Kind captor_kind = dice.any_but_king();
  while (true) {
    const Situation barred = compose(dice.one_in(6) ? situation::castling_960 : situation::castling, dice);
    const std::vector<Move> attacks = explain(barred.position, *barred.key).attacks;
    if (attacks.empty() || barred.position.board.piece_on(attacks.front().from).kind == Kind::King) continue;
    const Square attacker = attacks.front().from;
    Sketch sketch(barred.position, dice);
    const std::optional<Square> captor = sketch.put_attacker(attacker, {sketch.us, captor_kind});
    const std::optional<Situation> start = captor ? sketch.finish_with(0) : std::nullopt;
    if (!start) continue;

    CaseScript script(dice);
    script.set_up(start->position);
    if (dice.one_in(3)) script.add(Step::ask(Request::Moves));
    if (!script.play(Move{*captor, attacker})) continue;
    script.play(random_move(script.position(), dice, taste::reversible));
    script.examine();
    return script.finish();
  }
}

}  // namespace arbiter
