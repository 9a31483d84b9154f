#include "adapters/native/request_batch.hpp"

#include <algorithm>
#include <utility>

namespace arbiter {
namespace {

// Keeps every request under 256 bytes, for shims that read into a small buffer.
constexpr std::size_t most_moves_in_a_play = 40;

// Whatever a step holds, it stays one request.
void append_as_one_line(std::string& text, std::string_view argument) {
  for (const char c : argument) text += c >= ' ' && c <= '~' ? c : '?';
}

void append_request(std::string& text, const Step& step) {
  text += name(starts_game(step.request) ? Request::Position : step.request);
  if (step.request == Request::Position) {
    (text += ' ') += to_fen(step.position);
  } else if (step.request == Request::Play || step.request == Request::Legal || step.request == Request::San) {
    (text += ' ') += to_uci(step.move);
  } else if (step.request == Request::Perft) {
    (text += ' ') += std::to_string(step.depth);
  } else if (step.request == Request::CanMate) {
    (text += ' ') += name(step.side);
  } else if (!step.text.empty()) {
    append_as_one_line(text += ' ', step.text);
  }
}

}  // namespace

RequestBatch::RequestBatch(std::span<const Case> cases, Variant variant, Plays plays)
    : cases_(cases), variant_(variant), exchanges_(cases.size()) {
  for (std::size_t index = 0; index < cases.size(); ++index) add_case(index, plays);
}

void RequestBatch::add_case(std::size_t index, Plays plays) {
  const std::vector<Step>& steps = cases_[index].steps;
  exchanges_[index].replies.reserve(steps.size());
  for (std::size_t at = 0; at < steps.size();) {
    const Step& step = steps[at];
    const Variant wanted = step.request == Request::Position ? step.position.variant : Variant::Standard;
    if (starts_game(step.request) && wanted != variant_) {
      variant_ = wanted;
      text_ += wanted == Variant::Chess960 ? "chess960 true\n" : "chess960 false\n";
      requests_.push_back({text_.size(), index, at, 0});
    }

    append_request(text_, step);
    std::size_t count = 1;
    const std::size_t most = plays == Plays::Joined && step.request == Request::Play ? most_moves_in_a_play : 1;
    for (; count < most && at + count < steps.size() && steps[at + count].request == Request::Play; ++count) {
      (text_ += ' ') += to_uci(steps[at + count].move);
    }
    text_ += '\n';
    requests_.push_back({text_.size(), index, at, count});
    at += count;
  }
}

std::string_view RequestBatch::text(std::size_t first, std::size_t last) const {
  const auto start_of = [&](std::size_t request) { return request == 0 ? 0 : requests_[request - 1].text_end; };
  return std::string_view(text_).substr(start_of(first), start_of(last) - start_of(first));
}

std::string_view RequestBatch::next_line() const {
  const std::string_view line = text(next_, next_ + 1);
  return line.substr(0, line.size() - 1);
}

const Step& RequestBatch::step(std::size_t request) const {
  const Entry& entry = requests_[request];
  return cases_[entry.case_index].steps[entry.first_step + std::max<std::size_t>(entry.steps, 1) - 1];
}

bool RequestBatch::next_is_pointless() const { return astray_ && !starts_game(step(next_).request); }

void RequestBatch::record(Reply reply) {
  const bool pointless = next_is_pointless();
  const Request request = step(next_).request;
  const Entry& entry = requests_[next_++];
  std::vector<Reply>& replies = exchanges_[entry.case_index].replies;
  if (pointless) {
    replies.insert(replies.end(), entry.steps, Reply::unobserved());
    return;
  }
  if (entry.steps == 0) {
    if (reply.kind == Reply::Kind::Refusal) refused_variant_ = std::move(reply);
    return;
  }
  if (refused_variant_) reply = Reply::refusal("`chess960` was refused: " + std::exchange(refused_variant_, {})->text);

  const bool refused = reply.kind == Reply::Kind::Refusal;
  astray_ = refused && !is_question(request);
  if (!refused && !is_question(request) && !reply.text.empty()) wordy_acknowledgement_ = true;
  if (refused && entry.steps > 1) failed_in_joined_play_ = true;
  // A refusal goes to the last of several moves, so that a case cut short there still holds the one to blame.
  for (std::size_t earlier = 1; earlier < entry.steps; ++earlier) replies.emplace_back();
  replies.push_back(std::move(reply));
}

void RequestBatch::record_failure(EngineFailure failure, std::vector<std::string> log) {
  const Entry& entry = requests_[std::min(next_, size() - 1)];
  if (entry.steps > 1) failed_in_joined_play_ = true;
  exchanges_.resize(entry.case_index + 1);
  Exchange& exchange = exchanges_.back();
  exchange.replies.resize(entry.first_step + std::max<std::size_t>(entry.steps, 1) - 1);
  exchange.failure = std::move(failure);
  exchange.log = std::move(log);
  next_ = size();
}

bool went_astray(const Case& test_case, const Exchange& exchange) {
  for (std::size_t at = 0; at < exchange.replies.size(); ++at) {
    if (exchange.replies[at].kind == Reply::Kind::Refusal && !is_question(test_case.steps[at].request)) return true;
  }
  return exchange.failure.has_value();
}

}  // namespace arbiter
