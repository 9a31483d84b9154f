// Counts what the user's files and cases held that was not put to the engine.
#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <string>
#include <vector>

namespace arbiter {

class DroppedInput {
 public:
  // May be called from any thread.
  void add(const std::vector<std::string>& parts) {
    if (parts.empty()) return;
    const std::scoped_lock lock(mutex_);
    for (const std::string& part : parts) ++counts_[part];
  }
  [[nodiscard]] const std::map<std::string, std::uint64_t>& counts() const { return counts_; }

 private:
  std::mutex mutex_;
  std::map<std::string, std::uint64_t> counts_;
};

}  // namespace arbiter
