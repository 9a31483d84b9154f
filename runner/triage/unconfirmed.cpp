#include "runner/triage/unconfirmed.hpp"

#include <algorithm>
#include <arbiter/internal/draw_limits.hpp>
#include <utility>

#include "model/move_kinds.hpp"
#include "model/standard_movetext.hpp"

namespace arbiter {
namespace {

// Many wrong answers of a search do not hold up against a control, so more of those are kept.
std::size_t kept_of(const UnconfirmedMismatch& one) { return one.example.mismatch.is_in_a_search() ? 6 : 3; }

constexpr std::size_t moves_of_a_long_game = 100;

// Two faults can give the same wrong answer after a move. These words keep the commonest pairs apart.
std::string symptom_suffix(const Game& game, const Mismatch& mismatch) {
  const Position& before = game.history()[game.moves().size() - 1];
  if ((mismatch.is(MismatchType::FenField) || mismatch.request == Request::Play) &&
      is_special(before, game.moves().back()))
    return " " + std::string(name(topic_of(before, game.moves().back())));
  if (mismatch.request != Request::Threefold) return "";
  for (const Position& earlier : game.history()) {
    if (earlier.board != game.position().board) continue;
    if (earlier.en_passant_target) return " en-passant";
    if (earlier.castling != game.position().castling) return " castling";
  }
  return "";
}

// Which fault is behind a wrong search shows only in its controls. These words keep the likely ones apart.
std::string traits_of_search(std::span<const Step> steps) {
  const Game game = *game_after(steps);
  const History history = game.history();
  const int clock = game.position().halfmove_clock;
  const auto has_en_passant = [](const Position& position) { return position.en_passant_target.has_value(); };
  std::string traits = game.moves().empty() ? "" : game.moves().size() > moves_of_a_long_game ? " long" : " play";
  if (std::ranges::any_of(history, has_en_passant)) traits += " en-passant";
  if (game.start().castling.any()) traits += " castling";
  if (has_only_minor_pieces(game.position().board)) traits += " minor";
  if (clock >= fifty_move_clock - 2) traits += clock >= fifty_move_clock ? " past-fifty" : " fiftieth";
  if (game.start().halfmove_clock > 0) traits += " clock";
  return std::ranges::count(steps, Request::Search, &Step::request) > 1 ? " again" : traits;
}

// A reader fails for many reasons, which the form of the text mostly tells apart.
std::string traits_of_movetext(const Position& start, const std::string& text) {
  const StandardMovetext read = *read_standard_movetext(start, text);
  std::string traits = " " + std::string(info_of(read.rarest_form).name);
  if (start != initial_position()) traits += " fen";
  if (read.rarest_form != MovetextForm::Moves) return traits;
  if (start.to_move == Colour::Black) traits += " black";
  if (start.variant == Variant::Chess960) traits += " chess960";
  if (read.main_line.size() == 1) traits += " " + std::string(name(special_topic_of(start, read.main_line.front())));
  return traits;
}

std::string look_of(const Case& test_case, const Mismatch& mismatch) {
  const std::string request(name(mismatch.request));
  if (mismatch.is_unreachable) return "unreachable " + mismatch.fault.id();
  if (mismatch.is(MismatchType::EngineFailure))
    return mismatch.fault.id() + (mismatch.is(FaultKind::Crash) ? " " + request : "");
  std::string symptom = request + " " + mismatch.fault.id() + (mismatch.is_opinion_of_search ? " by opinion" : "");
  const std::span<const Step> steps = std::span(test_case.steps).first(mismatch.step + 1);
  if (mismatch.is_in_a_search())
    return symptom + (mismatch.is(MismatchType::SearchOpinion) ? traits_of_search(steps) : "");
  const std::optional<Game> game = game_after(steps);
  if (!game || mismatch.is(MismatchType::Unreadable) || mismatch.is(MismatchType::EndsGameEarly)) return symptom;

  if (mismatch.is(FaultKind::PgnMisread))
    return symptom + traits_of_movetext(game->position(), steps.back().movetext());
  if (mismatch.is(FaultKind::KeyDiffersByRoute)) symptom += " " + std::string(name(last_special_topic_in(steps)));
  if (game->position().variant == Variant::Chess960) symptom += " chess960";
  if (reads_text(mismatch.request) && mismatch.move && !is<Refused>(mismatch.actual))
    symptom += is_legal(game->position(), *mismatch.move) ? " legal" : "";
  const Case last_game = last_game_of({{steps.begin(), steps.end()}});
  if (last_game.holds(Request::Null)) return symptom + " null";
  if (last_game.holds(Request::Undo)) return symptom + " undo";
  return game->moves().empty() ? symptom : symptom + " play" + symptom_suffix(*game, mismatch);
}

}  // namespace

std::string symptom_of(const Case& test_case, const Mismatch& mismatch) {
  return (mismatch.is_new ? "new " : "") + look_of(test_case, mismatch);
}

std::string kind_of_wrong_answer(const Counterexample& example) {
  const Mismatch& mismatch = example.mismatch;
  if (!mismatch.is(FaultKind::PgnMisread)) return mismatch.fault.id();
  const Position start = game_after(example.test_case)->position();
  return std::string(
      info_of(read_standard_movetext(start, example.test_case.steps.back().movetext())->rarest_form).name);
}

bool UnconfirmedMismatches::wants(const std::string& symptom, CaseId id) const {
  const std::scoped_lock lock(mutex_);
  if (taken_.contains(symptom)) return false;
  const auto found = waiting_.find(symptom);
  if (found == waiting_.end()) return true;
  const std::vector<UnconfirmedMismatch>& kept = found->second;
  return kept.size() < kept_of(kept.front()) || id < kept.back().case_id;
}

void UnconfirmedMismatches::add(const std::string& symptom, UnconfirmedMismatch mismatch) {
  const std::scoped_lock lock(mutex_);
  std::vector<UnconfirmedMismatch>& kept = waiting_[symptom];
  kept.insert(std::ranges::upper_bound(kept, mismatch.case_id, {}, &UnconfirmedMismatch::case_id), std::move(mismatch));
  if (kept.size() > kept_of(kept.front())) kept.pop_back();
}

std::size_t UnconfirmedMismatches::symptoms() const {
  const std::scoped_lock lock(mutex_);
  return waiting_.size() + taken_.size();
}

bool UnconfirmedMismatches::has_waiting() const {
  const std::scoped_lock lock(mutex_);
  return !waiting_.empty();
}

UnconfirmedMismatches::BySymptom UnconfirmedMismatches::take() {
  const std::scoped_lock lock(mutex_);
  for (const auto& entry : waiting_) taken_.insert(entry.first);
  return std::exchange(waiting_, {});
}

}  // namespace arbiter
