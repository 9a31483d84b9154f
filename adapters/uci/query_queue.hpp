// The queries for a UCI engine, in order, and how far they have been sent and answered.
#pragma once

#include <deque>
#include <functional>
#include <span>

#include "adapters/uci/queries.hpp"

namespace arbiter {

class QueryQueue {
 public:
  explicit QueryQueue(const ProfiledEngine& engine) : engine_(engine) {}

  // Forgets every query. The cases, if any, are those that `begin_case` will get next, in that order.
  void reset(std::span<const Case> later_cases = {});
  // The indexes hold until the next case begins. `share` is as for `add_queries`.
  QueryIndexes begin_case(const Case& test_case, bool share);

  [[nodiscard]] const UciQuery& operator[](std::size_t index) const { return queries_[index]; }
  [[nodiscard]] std::size_t next_to_answer() const { return answered_; }
  // How many have been sent and not yet taken.
  [[nodiscard]] std::size_t backlog() const { return sent_ - answered_; }

  // Sends the next query to answer, unless that has been done. With `sends_ahead`, later ones may follow.
  void send_due(bool sends_ahead, const std::function<void(const UciQuery&)>& send);
  // The next query to answer, for the caller to fill in. It must have been sent.
  UciQuery& take_next();
  // Leaves the next query unsent and unanswered. There must be no backlog.
  void skip_next() { sent_ = ++answered_; }

 private:
  void queue_later_cases();

  const ProfiledEngine& engine_;
  std::span<const Case> later_cases_;
  std::deque<QueryIndexes> queued_cases_;
  std::deque<UciQuery> queries_;
  std::size_t sent_ = 0;
  std::size_t answered_ = 0;
  std::size_t bytes_ahead_ = 0;
};

}  // namespace arbiter
