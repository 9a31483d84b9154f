#include "adapters/uci/query_queue.hpp"

#include "adapters/uci/sent_ahead.hpp"

namespace arbiter {

void QueryQueue::reset(std::span<const Case> later_cases) {
  later_cases_ = later_cases;
  queued_cases_.clear();
  queries_.clear();
  sent_ = answered_ = bytes_ahead_ = 0;
}

QueryIndexes QueryQueue::begin_case(const Case& test_case, bool share) {
  queue_later_cases();
  if (queued_cases_.empty()) {
    reset();
    return add_queries(test_case, engine_, share, queries_);
  }
  QueryIndexes indexes = std::move(queued_cases_.front());
  queued_cases_.pop_front();
  return indexes;
}

void QueryQueue::send_due(bool sends_ahead, const std::function<void(const UciQuery&)>& send) {
  constexpr std::size_t most_bytes_ahead = std::size_t{48} << 10U;
  const bool running_low = backlog() <= most_queries_ahead / 2 && bytes_ahead_ <= most_bytes_ahead / 2;
  const auto has_room = [&] { return backlog() < most_queries_ahead && bytes_ahead_ < most_bytes_ahead; };
  while (backlog() == 0 || (sends_ahead && running_low && sent_ < queries_.size() && has_room())) {
    bytes_ahead_ += queries_[sent_].length;
    send(queries_[sent_++]);
  }
}

UciQuery& QueryQueue::take_next() {
  UciQuery& query = queries_[answered_++];
  bytes_ahead_ -= query.length;
  return query;
}

// A little at a time, so that the engine need not wait for it.
void QueryQueue::queue_later_cases() {
  for (; !later_cases_.empty() && (queued_cases_.empty() || queries_.size() - sent_ < most_queries_ahead / 2);
       later_cases_ = later_cases_.subspan(1))
    queued_cases_.push_back(add_queries(later_cases_.front(), engine_, true, queries_));
}

}  // namespace arbiter
