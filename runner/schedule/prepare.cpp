#include "runner/schedule/prepare.hpp"

#include <algorithm>
#include <arbiter/internal/draw_limits.hpp>

#include "generators/questions.hpp"
#include "generators/rng.hpp"
#include "model/fairness.hpp"
#include "model/move_kinds.hpp"
#include "model/plausibility.hpp"
#include "search/can_mate.hpp"
#include "search/perft.hpp"

namespace arbiter {
namespace {

bool has_at_most_leaves(const Position& position, int depth, std::uint64_t most) {
  for (int ply = depth <= 2 && most >= 50'000 ? depth + 1 : 1; ply <= depth; ++ply)
    if (fast_perft(position, ply) > most) return false;
  return true;
}

class Preparer {
 public:
  Preparer(const Preparation& preparation, std::uint64_t seed) : settings_(preparation), rng_(seed) {
    result_.test_case.steps.reserve(32);
  }

  void follow(const Step& step, const Step* next) {
    if (step.request == Request::Position) {
      set_up(step.position());
    } else if (step.request == Request::Validate) {
      validate(step);
    } else if (!has_position_) {
      return;
    } else if (step.request == Request::Play) {
      play_move(step);
    } else if (step.request == Request::Undo) {
      take_back(step);
    } else if (plies_past_the_end_ == 0) {
      ask(step, next);
    }
  }

  Prepared finish() { return std::move(result_); }

 private:
  [[nodiscard]] bool has(Request request) const { return settings_.capabilities.has(request); }
  [[nodiscard]] bool lists_moves() const {
    return has(Request::Moves) && !settings_.capabilities.has_in_part(Request::Moves);
  }
  [[nodiscard]] const Position& position() const { return game_.position(); }
  std::vector<Step>& steps() { return result_.test_case.steps; }

  void add(Step step) {
    if (has(step.request)) steps().push_back(std::move(step));
  }

  void set_up(const Position& start) {
    has_position_ = false;
    plies_past_the_end_ = 0;
    if (start.variant == Variant::Chess960 && !settings_.capabilities.chess960) {
      result_.lacks_capability = true;
      return;
    }
    const std::optional<Position> plausible = settings_.is_plausible ? start : made_plausible(start);
    if (!plausible) {
      result_.was_implausible = true;
      return;
    }
    steps().push_back(Step::set_up(*plausible));
    game_.restart(*plausible);
    has_position_ = true;
    is_behind_ = false;
  }

  void validate(const Step& step) {
    has_position_ = false;
    if (!has(Request::Validate)) result_.lacks_capability = true;
    if (!has(Request::Validate) || !must_be_refused(step.bad_fen())) return;
    result_.own_questions.push_back(steps().size());
    add(step);
  }

  void play_move(const Step& step) {
    if (plies_past_the_end_ > 0 || !may_play_on(game_.history())) {
      ++plies_past_the_end_;
      return;
    }
    // Without `play`, only perft shows whether the engine makes this move rightly.
    if (!has(Request::Play) && has(Request::Perft) && settings_.density != QuestionDensity::Basic && !has_counted_ &&
        rng_.one_in(game_.moves().size() + 1)) {
      has_counted_ = true;
      catch_up();
      count_nodes(position().board.count() <= 7 && rng_.one_in(3) ? 3 : 2);
    }
    change(step);
  }

  void take_back(const Step& step) {
    if (plies_past_the_end_ > 0) {
      --plies_past_the_end_;
      return;
    }
    if (!has(Request::Undo)) result_.lacks_capability = true;
    change(step);
  }

  void change(const Step& step) {
    arbiter::follow(game_, step);
    is_behind_ = is_behind_ || !has(Request::Play) || !has(step.request);
    if (!is_behind_) add(step);
  }

  // An engine that lacks `play` or `undo` is brought to the position in another way.
  void catch_up() {
    if (!std::exchange(is_behind_, false)) return;
    steps().push_back(Step::set_up(has(Request::Play) ? game_.start() : position()));
    for (const Move move : game_.moves()) add(Step::play(move));
  }

  bool count_nodes(int depth) {
    if (depth > settings_.capabilities.max_perft_depth ||
        !has_at_most_leaves(position(), depth, settings_.most_perft_leaves))
      return false;
    add(Step::perft(depth));
    return true;
  }

  void ask(const Step& step, const Step* next) {
    catch_up();
    if (step.request == Request::AskAll) {
      ask_all(next);
      return;
    }
    const std::size_t first = steps().size();
    ask_by_name(step);
    for (std::size_t i = first; i < steps().size(); ++i) result_.own_questions.push_back(i);
  }

  void ask_by_name(const Step& step) {
    const Request request = step.request;
    const bool needs_history = counts_repetitions(request);
    if (!has(request) || (needs_history && !has(Request::Play) && !game_.moves().empty())) {
      // A list of moves says whether one is legal, and trying each move gives the list.
      const bool is_about_moves = request == Request::Legal || request == Request::Moves;
      if (is_about_moves && (steps().back().request != Request::Moves)) ask_for_moves(fast_legal_moves(position()));
      if (!is_about_moves || (!lists_moves() && !has(Request::Legal))) result_.lacks_capability = true;
    } else if (request == Request::Perft) {
      if (!count_nodes(step.depth())) result_.lacks_capability = true;
    } else if (request == Request::CanMate) {
      // Only a proof can be held against an engine.
      if (can_mate(position(), step.side(), mate_budget::quick).answer != CanMate::Undecided) add(step);
    } else if (is_fair_question(position(), step)) {
      add(step);
    }
  }

  void ask_for_moves(std::vector<Move> legal) {
    add(Step::ask(Request::Moves));
    if (lists_moves()) return;
    if (has(Request::Legal)) {
      std::ranges::sort(legal);
      for (const Move move : legal) add(Step::legal(move));
      for (const Move move : near_misses(position(), legal, rng_, 14)) add(Step::legal(move));
    }
    add(Step::perft(1));
  }

  void ask_all(const Step* next) {
    const bool picks_moves =
        !lists_moves() || has(Request::Legal) || has(Request::San) || has(Request::Parse) || has(Request::Touch);
    const bool asks_for_endings = std::ranges::any_of(
        request_table, [&](const RequestInfo& row) { return row.in_doubt == InDoubt::FewMoves && has(row.request); });
    const std::vector<Move> legal =
        picks_moves || asks_for_endings ? fast_legal_moves(position()) : std::vector<Move>();
    add(Step::ask(Request::Fen));
    ask_for_moves(legal);
    ask_true_or_false(legal.size());
    if (settings_.density == QuestionDensity::Basic || !picks_moves) return;

    const std::size_t before = steps().size();
    ask_about_single_moves(legal, next);
    // A question must leave the position as it was.
    if (steps().size() > before && rng_.one_in(8) && lists_moves())
      add(Step::ask(has(Request::Fen) && rng_.one_in(2) ? Request::Fen : Request::Moves));
  }

  void ask_true_or_false(std::size_t legal_moves) {
    const bool everything = settings_.density != QuestionDensity::Sampled || rng_.one_in(10);
    for (const RequestInfo& row : request_table)
      if (row.in_doubt != InDoubt::Never && has(row.request) && (everything || is_in_doubt(row.in_doubt, legal_moves)))
        add(Step::ask(row.request));
  }

  [[nodiscard]] bool is_in_doubt(InDoubt when, std::size_t legal_moves) const {
    // An engine that takes half-moves for moves reaches fifty at half the clock.
    const bool clock_is_high = position().halfmove_clock >= fifty_move_clock / 2 - 2;
    switch (when) {
      case InDoubt::Never: return false;
      case InDoubt::Always: return true;
      case InDoubt::FewMoves: return legal_moves <= 4;
      case InDoubt::FewPieces: return position().board.count() <= 10 || is_dead_by_material(position());
      case InDoubt::MayRepeat: return may_have_repeated(game_);
      case InDoubt::HighClock: return clock_is_high;
      case InDoubt::NearAnyDraw: break;
    }
    return may_have_repeated(game_) || clock_is_high || legal_moves == 0;
  }

  void ask_about_single_moves(const std::vector<Move>& legal, const Step* next) {
    const bool validates = has(Request::Legal) && lists_moves();
    const bool writes = has(Request::San) || has(Request::Parse);
    if (validates || writes) {
      std::vector<Move> telling = telling_moves(position(), legal, rng_, 2);
      const bool plays_next = next != nullptr && next->request == Request::Play;
      if (plays_next && std::ranges::count(telling, next->move()) == 0) telling.push_back(next->move());
      const std::vector<Move> misses =
          validates || has(Request::Parse) ? near_misses(position(), legal, rng_, 4) : std::vector<Move>();
      if (validates)
        for (const std::vector<Move>& moves : {telling, misses})
          for (const Move move : moves) add(Step::legal(move));
      if (writes) ask_about_notation(legal, telling, misses);
    }
    if (has(Request::Touch) && rng_.one_in(3))
      if (std::vector<Square> touched = squares_to_touch(position(), legal, rng_); !touched.empty())
        add(Step::touch(std::move(touched)));
  }

  void ask_about_notation(const std::vector<Move>& legal, const std::vector<Move>& telling,
                          const std::vector<Move>& misses) {
    for (const Move move : telling) add(Step::san(move));
    if (!has(Request::Parse)) return;
    for (const Move move : telling) {
      add(Step::parse(to_san(position(), move)));
      const auto is_rival = [&](Move other) { return other.to == move.to && other.from != move.from; };
      if (std::ranges::none_of(legal, is_rival)) continue;
      if (auto text = ambiguous_san(position(), move, rng_)) add(Step::parse(std::move(*text)));
    }
    if (misses.empty()) return;
    const Move miss = rng_.one_in(2) ? misses.front() : rng_.pick(misses);
    if (auto text = illegal_san(position(), miss)) add(Step::parse(std::move(*text)));
  }

  const Preparation& settings_;
  Rng rng_;
  Prepared result_;
  Game game_;
  bool has_position_ = false;  // False while a game is being left out.
  int plies_past_the_end_ = 0;
  bool is_behind_ = false;
  bool has_counted_ = false;
};

}  // namespace

Prepared prepare(const Case& source, const Preparation& preparation, std::uint64_t seed) {
  Preparer preparer(preparation, seed);
  for (std::size_t i = 0; i < source.steps.size(); ++i)
    preparer.follow(source.steps[i], i + 1 < source.steps.size() ? &source.steps[i + 1] : nullptr);
  return preparer.finish();
}

}  // namespace arbiter
