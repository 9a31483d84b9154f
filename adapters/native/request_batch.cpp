#include "adapters/native/request_batch.hpp"

#include <algorithm>
#include <utility>

#include "model/case_text.hpp"

namespace arbiter {
namespace {

// Keeps every request under 256 bytes, for shims that read into a small buffer.
constexpr std::size_t most_moves_in_a_play = 40;

void append_request(std::string& text, const Step& step) {
  text += name(starts_game(step.request) ? Request::Position : step.request);
  if (info_of(step.request).takes == ArgumentType::Nothing) return;
  // Whatever a step holds, it stays one request.
  std::string argument = argument_text(step);
  if (step.request != Request::Position)
    std::ranges::replace_if(argument, [](char c) { return c < ' ' || c > '~'; }, '?');
  (text += ' ') += argument;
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
    const Variant wanted = step.request == Request::Position ? step.position().variant : Variant::Standard;
    if (starts_game(step.request) && wanted != variant_) {
      variant_ = wanted;
      text_ += wanted == Variant::Chess960 ? "chess960 true\n" : "chess960 false\n";
      requests_.push_back({text_.size(), index, at, 0});
    }

    append_request(text_, step);
    std::size_t count = 1;
    const std::size_t most = plays == Plays::Joined && step.request == Request::Play ? most_moves_in_a_play : 1;
    for (; count < most && at + count < steps.size() && steps[at + count].request == Request::Play; ++count)
      (text_ += ' ') += to_uci(steps[at + count].move());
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

bool RequestBatch::skip_to_next() {
  while (!finished() && next_is_meaningless()) record({});
  return !finished();
}

void RequestBatch::record(ReplyLine reply) {
  const bool is_meaningless = next_is_meaningless();
  const Request request = step(next_).request;
  const Entry& entry = requests_[next_++];
  std::vector<Reply>& replies = exchanges_[entry.case_index].replies;
  if (is_meaningless) {
    replies.insert(replies.end(), entry.steps, {Unobserved{}});
    return;
  }
  if (entry.steps == 0) {
    if (reply.refused) refused_variant_ = std::move(reply);
    return;
  }
  if (refused_variant_)
    reply = ReplyLine::refusal("`chess960` was refused: " + std::exchange(refused_variant_, {})->text);

  board_differs_ = reply.refused && !is_question(request);
  if (!reply.refused && !is_question(request) && !reply.text.empty()) saw_unexpected_text_ = true;
  if (board_differs_) failed_steps_ = std::max(failed_steps_, entry.steps);
  // A refusal goes to the last of several moves, so that a case cut short there still holds the one to blame.
  for (std::size_t earlier = 1; earlier < entry.steps; ++earlier) replies.push_back({Done{}});
  // `canmate` may give up with "? unknown" as well as with "= unknown".
  if (request == Request::CanMate && reply.text == "unknown") reply.refused = false;
  replies.push_back({reply.refused ? Refused{std::move(reply.text)} : parse_answer(request, reply.text)});
}

void RequestBatch::record_failure(EngineFailure failure, std::vector<std::string> log) {
  const Entry& entry = requests_[std::min(next_, size() - 1)];
  failed_steps_ = std::max<std::size_t>({failed_steps_, entry.steps, 1});
  exchanges_.resize(entry.case_index + 1);
  Exchange& exchange = exchanges_.back();
  exchange.replies.resize(entry.first_step + std::max<std::size_t>(entry.steps, 1) - 1, {Done{}});
  exchange.failure = std::move(failure);
  exchange.log = std::move(log);
  next_ = size();
}

}  // namespace arbiter
