#include "adapters/uci/search.hpp"

#include <algorithm>

#include "adapters/dialects/output_parsing.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

// "0000", "(none)" and "a1a1" all stand for no move.
std::optional<Move> searched_move(const Position& position, std::string_view word) {
  if (leading_move(word).empty()) return std::nullopt;
  const std::optional<Move> move = read_move(position, word);
  if (move && move->from == move->to) return std::nullopt;
  return move;
}

}  // namespace

bool SearchParser::read(std::string_view line) {
  const std::vector<std::string> words = split_words(line.substr(0, longest_readable_line));
  if (words.empty()) return false;
  if (words[0] == "bestmove") {
    if (words.size() > 1) best_ = searched_move(position_, words[1]);
    return true;
  }
  if (words[0] != "info") return false;
  for (std::size_t i = 1; i + 1 < words.size() && words[i] != "string"; ++i) {
    const std::string& value = words[i + 1];
    if (words[i] == "multipv") variations_ = std::max(variations_, parse_count(value).value_or(0));
    if (words[i] == "mate") mated_ = value == "0" || value == "-0";
    if (words[i] == "cp") level_ = value == "0";
    if (words[i] != "pv") continue;
    const std::optional<Move> move = searched_move(position_, value);
    if (move && std::ranges::find(first_moves_, *move) == first_moves_.end()) first_moves_.push_back(*move);
  }
  return false;
}

Reply SearchParser::moves(std::size_t width) const {
  std::vector<Move> seen = first_moves_;
  // With no move to make, engines repeat the best move of an earlier search, so only a variation counts there.
  const bool has_moves = has_legal_move(position_);
  if (best_ && has_moves && !cut_short_ && std::ranges::find(seen, *best_) == seen.end()) seen.push_back(*best_);
  if (seen.empty() && cut_short_) return {Unobserved{}};

  // A lone best move with no variation came from a book or a short cut.
  const bool partial =
      seen.empty() ? best_ && width == 0
                   : cut_short_ || first_moves_.empty() || seen.size() >= width || variations_ > first_moves_.size();
  return {.answer = MoveList{std::move(seen), partial}, .inferred = true};
}

Reply SearchParser::chose(Move move) const {
  const bool may_be_left_over = best_ == move && first_moves_.empty() && !has_legal_move(position_);
  if (cut_short_ || may_be_left_over) return {Unobserved{}};
  return {.answer = best_ == move, .inferred = true};
}

Reply SearchParser::verdict(bool score_says_so) const {
  if (cut_short_ || (first_moves_.empty() && mated_ == level_)) return {Unobserved{}};
  return {first_moves_.empty() && score_says_so};
}

}  // namespace arbiter
