#include "runner/check/wrong_answers.hpp"

#include <set>

namespace arbiter {
namespace {

std::set<std::string_view> subjects_of(const Position& position, const Mismatch& mismatch) {
  if (mismatch.is_unreachable) return {name(Area::State), "3.10.3"};
  const Request request = mismatch.request;
  std::set<std::string_view> subjects{name(mismatch.is_in_a_search() ? mismatch.area() : area_of(request)),
                                      info_of(request).article, mismatch.fault.article()};
  if (position.variant == Variant::Chess960 && request != Request::Validate) subjects.insert(name(Area::Chess960));
  if (request == Request::Moves || request == Request::Legal || request == Request::Perft) subjects.insert("3.10.1");
  if (mismatch.is(MismatchType::ExtraMove)) subjects.insert("3.10.2");
  if (mismatch.move && (mismatch.is_about_a_move() || request == Request::Play)) {
    subjects.insert(explain(position, *mismatch.move).article);
    if (position.variant == Variant::Chess960 && castling_wing(position, *mismatch.move)) subjects.insert("II.3");
  }
  subjects.erase("");
  return subjects;
}

}  // namespace

void WrongAnswers::record(const Case& test_case, const std::vector<Mismatch>& mismatches,
                          const std::vector<std::string>& symptoms) {
  CaseGame game;
  std::size_t next_step = 0;
  for (std::size_t i = 0; i < mismatches.size(); ++i) {
    const Mismatch& mismatch = mismatches[i];
    // A move that was refused is judged in the position before it.
    for (; next_step < mismatch.step + (mismatch.request == Request::Play ? 0 : 1); ++next_step)
      apply_step(game, test_case.steps[next_step]);
    const std::set<std::string_view> subjects = subjects_of(game.position(), mismatch);
    const std::scoped_lock lock(mutex_);
    for (const std::string_view subject : subjects) ++by_symptom_[symptoms[i]][subject];
  }
}

void WrongAnswers::write_to(Result& result, const std::function<bool(const std::string&)>& is_error) const {
  for (const auto& [symptom, counts] : by_symptom_)
    if (is_error(symptom))
      for (const auto& [subject, count] : counts) result.wrong_answers[std::string(subject)] += count;
}

}  // namespace arbiter
