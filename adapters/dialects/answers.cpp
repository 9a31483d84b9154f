#include "adapters/dialects/answers.hpp"

#include "adapters/dialects/conversation.hpp"
#include "adapters/dialects/output_parsing.hpp"
#include "support/text.hpp"

namespace arbiter {

bool ListAnswer::read(std::string_view line) {
  if (command_.end && command_.end->match(line)) return true;
  // Some dialects list the moves that they found to be illegal too, with a count of 0.
  if (!command_.line) {
    if (const auto divide = read_divide_line(line); divide && divide->count != 0) add(divide->move);
  } else if (const auto captures = command_.line->match(line); captures && captures->count != 0U) {
    if (!captures->move.empty()) add(captures->move);
    for (const std::string& word : split_words(captures->rest)) add(word);
  }
  return false;
}

void ListAnswer::add(std::string_view word) {
  constexpr std::size_t longest_list = std::size_t{32} << 10U;
  if (reply_.text.size() > longest_list) throw EngineFailed({EngineFailure::Kind::Garbage, "a move list with no end"});
  const std::optional<Move> move = read_move(position_, word);
  if (!move) {
    reply_.partial = true;  // It may stand for any move.
    return;
  }
  if (!reply_.text.empty()) reply_.text += ' ';
  reply_.text += to_uci(*move);
}

bool PerftAnswer::read(std::string_view line) {
  if (const auto captures = command_.total ? command_.total->match(line, depth_) : std::nullopt) {
    total_ = captures->count;
    return true;
  }
  if (const auto divide = read_divide_line(line)) sum_ = sum_.value_or(0) + divide->count;
  return false;
}

Reply PerftAnswer::reply() const {
  if (command_.total && !total_) return Reply::unobserved();
  return Reply::answer(std::to_string(total_.value_or(sum_.value_or(0))));
}

Reply PerftAnswer::sum_of_moves() const { return sum_ ? Reply::answer(std::to_string(*sum_)) : reply(); }

bool BoardAnswer::read(std::string_view line) {
  if (const auto captures = command_.checkers ? command_.checkers->match(line) : std::nullopt) {
    in_check_ = !captures->rest.empty();
    return true;
  }
  if (!fields_.empty()) return false;
  if (!command_.line) {
    fields_ = find_fen(line);
    return false;
  }
  const auto captures = command_.line->match(line);
  if (!captures) return false;
  fields_ = find_fen(captures->rest);
  return !command_.checkers;
}

Reply BoardAnswer::fen(std::bitset<6> also_ignored) const {
  if (fields_.empty()) return Reply::unobserved();
  Reply reply{.is_display = true};
  for (std::size_t i = 0; i < fields_.size(); ++i) {
    const bool ignored = command_.ignored_fields[i] || also_ignored[i];
    reply.partial = reply.partial || ignored;
    if (i > 0) reply.text += ' ';
    reply.text += ignored ? "*" : fields_[i];
  }
  return reply;
}

Capabilities capabilities_of_commands(const Profile& profile) {
  Capabilities capabilities;
  capabilities.add(Request::Position);
  // A command that is given the FEN shows nothing of how the engine makes moves.
  const bool takes_fen = (profile.moves && contains(profile.moves->send, "{fen}"));
  if (!takes_fen) capabilities.add(Request::Play);
  if (profile.moves) capabilities.add(Request::Moves);
  if (profile.perft) {
    capabilities.add(Request::Perft);
    capabilities.max_perft_depth = profile.perft->max_depth;
  }
  if (profile.board) capabilities.add(Request::Fen);
  if (profile.board && profile.board->checkers) capabilities.add(Request::Check);
  return capabilities;
}

}  // namespace arbiter
