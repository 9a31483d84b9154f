// Replies put together from the output of a profile's commands, line by line.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "adapters/dialects/profile.hpp"
#include "model/reply.hpp"

namespace arbiter {

// Keeps duplicates, since a move listed twice is a fault. `read` throws BrokeDown on a list with no end.
class ListAnswer {
 public:
  ListAnswer(const ListCommand& command, const Position& position) : command_(command), position_(position) {}
  // True at the line that ends the answer.
  bool read(std::string_view line);
  [[nodiscard]] const Reply& reply() const { return reply_; }

 private:
  void add(std::string_view word);

  const ListCommand& command_;
  const Position& position_;
  Reply reply_;
};

class PerftAnswer {
 public:
  PerftAnswer(const PerftCommand& command, int depth) : command_(command), depth_(depth) {}
  bool read(std::string_view line);
  [[nodiscard]] Reply reply() const;
  // The counts below each move, added up. The total where there were none.
  [[nodiscard]] Reply sum_of_moves() const;

 private:
  const PerftCommand& command_;
  int depth_;
  std::optional<std::uint64_t> total_;
  std::optional<std::uint64_t> sum_;
};

class BoardAnswer {
 public:
  explicit BoardAnswer(const BoardCommand& command) : command_(command) {}
  bool read(std::string_view line);
  // `also_ignored` are fields that the engine could not be told.
  [[nodiscard]] Reply fen(std::bitset<6> also_ignored = {}) const;
  [[nodiscard]] Reply check() const { return in_check_ ? Reply::truth(*in_check_) : Reply::unobserved(); }

 private:
  const BoardCommand& command_;
  std::vector<std::string> fields_;
  std::optional<bool> in_check_;
};

// What a profile's `moves`, `perft` and `board` let us see, in either protocol.
Capabilities capabilities_of_commands(const Profile& profile);

}  // namespace arbiter
