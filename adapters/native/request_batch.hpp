// From cases to the request lines of docs/protocol.md, and from the replies back to an exchange a case.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "adapters/native/reply_line.hpp"
#include "model/reply.hpp"

namespace arbiter {

// Replies are recorded in the order of the requests. The cases must outlive the script.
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

  // Once a position or a move is refused, the engine is not where the case is, until its next position.
  [[nodiscard]] bool next_is_pointless() const;
  // Reads the reply to the next request as its answer.
  void record(ReplyLine reply);
  // In place of a request that is pointless.
  void skip();
  // Blames the next request, or the last if all were answered, and drops the cases after it.
  void record_failure(EngineFailure failure, std::vector<std::string> log);

  // Did a request that plays several moves fail? Only playing them one by one shows at which.
  [[nodiscard]] bool failed_in_joined_play() const { return failed_in_joined_play_; }
  // Was a request that calls for a bare "=" given more, as when replies have slipped by one?
  [[nodiscard]] bool saw_wordy_acknowledgement() const { return wordy_acknowledgement_; }

  std::vector<Exchange> take_exchanges() { return std::move(exchanges_); }

 private:
  struct Entry {
    std::size_t text_end;
    std::size_t case_index;
    std::size_t first_step;
    std::size_t steps;  // None for `chess960`, several for a joined `play`.
  };

  void add_case(std::size_t index, Plays plays);

  std::span<const Case> cases_;
  Variant variant_;
  std::string text_;
  std::vector<Entry> requests_;

  std::vector<Exchange> exchanges_;
  std::size_t next_ = 0;
  std::optional<ReplyLine> refused_variant_;
  bool astray_ = false;
  bool failed_in_joined_play_ = false;
  bool wordy_acknowledgement_ = false;
};

// Did the engine refuse a position, a move or an undo, or break down?
bool went_astray(const Case& test_case, const Exchange& exchange);

}  // namespace arbiter
