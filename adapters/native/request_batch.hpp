// From cases to the request lines of docs/protocol.md, and from the replies back to one exchange per case.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "adapters/native/reply_line.hpp"
#include "model/reply.hpp"

namespace arbiter {

// Replies are recorded in the order of the requests. The cases must outlive the batch.
class RequestBatch {
 public:
  enum class Plays : std::uint8_t { Joined, OneByOne };

  // `variant` is the one that the engine is set to now.
  RequestBatch(std::span<const Case> cases, Variant variant, Plays plays = Plays::Joined);

  [[nodiscard]] std::size_t size() const { return requests_.size(); }
  [[nodiscard]] std::size_t next() const { return next_; }
  [[nodiscard]] bool finished() const { return next_ == size(); }
  [[nodiscard]] Variant final_variant() const { return variant_; }

  // Requests `first` to `last`, the latter left out, each with its line end.
  [[nodiscard]] std::string_view text(std::size_t first, std::size_t last) const;
  [[nodiscard]] std::string_view next_line() const;
  // The (last) step that a request stands for. A `chess960` request counts towards its `position`.
  [[nodiscard]] const Step& step(std::size_t request) const;

  // For asking one request at a time: skips those that a refusal has made meaningless. False if none is left.
  bool skip_to_next();
  // Reads the reply to the next request as its answer.
  void record(ReplyLine reply);
  // Blames the next request, or the last if all were answered, and drops the cases after it.
  void record_failure(EngineFailure failure, std::vector<std::string> log);

  // The most steps in one request that failed, or that set up or moved and was refused. If there are several, only
  // playing them one by one shows which is to blame.
  [[nodiscard]] std::size_t failed_steps() const { return failed_steps_; }
  // Did text come where a bare "=" was due? That suggests that a reply was lost or doubled.
  [[nodiscard]] bool saw_unexpected_text() const { return saw_unexpected_text_; }

  std::vector<Exchange> take_exchanges() { return std::move(exchanges_); }

 private:
  struct Entry {
    std::size_t text_end;
    std::size_t case_index;
    std::size_t first_step;
    std::size_t steps;  // None for `chess960`, several for a joined `play`.
  };

  void add_case(std::size_t index, Plays plays);
  // Once a position or a move is refused, the engine's board differs from the case's until the next position.
  [[nodiscard]] bool next_is_meaningless() const { return board_differs_ && !starts_game(step(next_).request); }

  std::span<const Case> cases_;
  Variant variant_;
  std::string text_;
  std::vector<Entry> requests_;

  std::vector<Exchange> exchanges_;
  std::size_t next_ = 0;
  std::optional<ReplyLine> refused_variant_;
  bool board_differs_ = false;
  std::size_t failed_steps_ = 0;
  bool saw_unexpected_text_ = false;
};

}  // namespace arbiter
