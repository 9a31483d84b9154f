// Work that is done on several threads, with the results taken in the order in which it was given.
#pragma once

#include <deque>
#include <functional>
#include <future>

namespace arbiter {

template <typename Result>
class OrderedTasks {
 public:
  // `take` is called on the thread that calls `add` and `finish`. With one job there is no other thread.
  OrderedTasks(std::size_t jobs, std::function<void(Result)> take) : jobs_(jobs), take_(std::move(take)) {}

  void add(auto task) {
    if (jobs_ == 1) return take_(task());
    running_.push_back(std::async(std::launch::async, std::move(task)));
    // One task more than there are jobs, so that no core waits while the oldest is finishing.
    if (running_.size() > jobs_) take_oldest();
  }

  void finish() {
    while (!running_.empty()) take_oldest();
  }

 private:
  void take_oldest() {
    std::future<Result> oldest = std::move(running_.front());
    running_.pop_front();
    take_(oldest.get());
  }

  std::size_t jobs_;
  std::function<void(Result)> take_;
  std::deque<std::future<Result>> running_;
};

}  // namespace arbiter
