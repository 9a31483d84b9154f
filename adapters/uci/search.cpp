#include "adapters/uci/search.hpp"

#include <algorithm>

#include "adapters/dialects/output_parsing.hpp"
#include "adapters/dialects/search_output.hpp"
#include "model/move_kinds.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

// A search may pass over them as never worth playing, though the engine knows that they are legal.
bool leaves_out_underpromotions(const std::vector<Move>& moves) {
  return std::ranges::any_of(moves, [&](Move move) {
    const auto is_alike = [&](Move other) { return other.from == move.from && other.to == move.to; };
    return move.promotion == Kind::Queen && std::ranges::count_if(moves, is_alike) < 4;
  });
}

// Castling from the usual squares, which some engines write as in standard chess even in Chess960.
bool has_two_spellings(const Position& position, Move move) {
  return position.variant == Variant::Chess960 && castling_wing(position, move) && move.from.file() == 4 &&
         (move.to.file() == 0 || move.to.file() == 7);
}

}  // namespace

bool SearchParser::read(std::string_view line) {
  if (const std::vector<std::string> best = best_move_words(line); !best.empty()) {
    if (best.size() > 1) best_ = searched_move(position_, best[1]);
    return true;
  }
  const std::vector<std::string> words = split_words(line.substr(0, longest_readable_line));
  if (words.empty() || words[0] != "info") return false;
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
  // An ordinary search answers only for its best move. An early variation may be refuted later.
  std::vector<Move> seen = width > 0 ? first_moves_ : std::vector<Move>();
  // With no move to make, engines repeat the best move of an earlier search, so only a variation counts there.
  const bool has_moves = has_legal_move(position_);
  const bool best_counts = has_moves || (best_ && std::ranges::count(first_moves_, *best_) > 0);
  if (best_ && best_counts && !cut_short_ && std::ranges::count(seen, *best_) == 0) seen.push_back(*best_);
  if (seen.empty() && cut_short_) return {Unobserved{}};

  // A lone best move with no variation came from a book or a short cut.
  const bool partial = seen.empty() ? best_ && width == 0
                                    : cut_short_ || first_moves_.empty() || seen.size() >= width ||
                                          variations_ > first_moves_.size() || leaves_out_underpromotions(seen);
  // An engine that sees itself mated may give up. But one that finds no move where all are special lacks that rule.
  const auto is_special_here = [&](Move move) { return is_special(position_, move); };
  const bool gives_up = seen.empty() && !std::ranges::all_of(legal_moves(position_), is_special_here);
  return {.answer = MoveList{std::move(seen), partial}, .inferred = true, .is_opinion = gives_up};
}

Reply SearchParser::chose(Move move) const {
  const bool may_be_left_over = best_ == move && first_moves_.empty() && !has_legal_move(position_);
  const bool may_be_left_out = best_ != move && (is_underpromotion(move) || has_two_spellings(position_, move));
  const bool is_other_promotion = best_ && best_ != move && best_->from == move.from && best_->to == move.to;
  // An engine that takes the material to be dead plays no move at all, which says nothing about this one.
  const bool has_stopped = !best_ && has_only_minor_pieces(position_.board);
  if (cut_short_ || has_stopped || may_be_left_over || is_other_promotion ||
      (may_be_left_out && is_legal(position_, move)))
    return {Unobserved{}};
  return {.answer = best_ == move, .inferred = true};
}

Reply SearchParser::verdict(bool score_says_so) const {
  const bool goes_on = !first_moves_.empty() || (best_ && is_legal(position_, *best_));
  if (cut_short_ || (!goes_on && mated_ == level_)) return {Unobserved{}};
  return {.answer = !goes_on && score_says_so, .inferred = true, .is_opinion = true};
}

}  // namespace arbiter
