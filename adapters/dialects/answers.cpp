#include "adapters/dialects/answers.hpp"

#include <algorithm>
#include <arbiter/internal/geometry.hpp>

#include "adapters/dialects/diagram.hpp"
#include "adapters/dialects/output_parsing.hpp"
#include "adapters/process/process.hpp"
#include "support/text.hpp"

namespace arbiter {

bool ListParser::read(std::string_view line) {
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

void ListParser::add(std::string_view word) {
  constexpr std::size_t longest_list = 8'000;
  if (list_.moves.size() > longest_list) throw EngineFailed({EngineFailure::Kind::Garbage, "a move list with no end"});
  if (const std::optional<Move> move = read_move(position_, word))
    list_.moves.push_back(*move);
  else
    list_.partial = true;  // An unreadable word could be any move, so the list is incomplete.
}

Answer ListParser::answer() const {
  // A list that is printed for debugging may leave out the letter of the new piece, and so show one move four times.
  constexpr std::array promotions{Kind::Queen, Kind::Rook, Kind::Bishop, Kind::Knight};
  MoveList list = list_;
  for (const Move move : list_.moves) {
    if (move.promotion || !is_on_end_rank(move.to) ||
        !position_.board.holds(move.from, {position_.to_move, Kind::Pawn}))
      continue;
    if (std::ranges::count(list.moves, move) != std::ssize(promotions)) continue;
    for (const Kind kind : promotions) std::ranges::find(list.moves, move)->promotion = kind;
  }
  return list;
}

bool PerftParser::read(std::string_view line) {
  if (const auto captures = command_.total ? command_.total->match(line, depth_) : std::nullopt) {
    total_ = captures->count;
    return true;
  }
  if (const auto divide = read_divide_line(line)) sum_ = sum_.value_or(0) + divide->count;
  return false;
}

Answer PerftParser::answer() const {
  if (command_.total && !total_) return Unobserved{};
  return Count{total_.value_or(sum_.value_or(0))};
}

bool BoardParser::read(std::string_view line) {
  if (const auto captures = command_.checkers ? command_.checkers->match(line) : std::nullopt) {
    in_check_ = !captures->rest.empty();
    return true;
  }
  if (command_.is_diagram) {
    std::optional<std::string> rank = read_diagram_row(line);
    if (rank && ranks_.size() == 8) ranks_.clear();
    if (rank) ranks_.push_back(std::move(*rank));
    return false;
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

Answer BoardParser::fen(std::bitset<6> also_ignored) const {
  if (ranks_.size() == 8)
    return Fen{
        .text = join(ranks_, "/"), .unobserved = std::bitset<6>().set().reset(Fen::board), .is_from_diagram = true};
  if (fields_.empty()) return Unobserved{};
  return Fen{.text = join(fields_, " "), .unobserved = command_.ignored_fields | also_ignored, .is_from_diagram = true};
}

Capabilities capabilities_of_commands(const Profile& profile) {
  Capabilities capabilities{.requests = {Request::Position}, .sets_positions = profile.sets_positions};
  // A command that is given the FEN shows nothing of how the engine makes moves.
  if (!profile.moves || !contains(profile.moves->send, "{fen}")) capabilities.add(Request::Play);
  if (profile.moves) capabilities.add(Request::Moves);
  if (profile.perft) {
    capabilities.add(Request::Perft);
    capabilities.max_perft_depth = profile.perft->max_depth;
  }
  if (profile.search != SearchShows::Nothing) capabilities.add(Request::Search);
  if (profile.board) capabilities.add(Request::Fen);
  if (profile.board && !contains(profile.board->send, "{fen}")) capabilities.add_partly_observable(Request::Hash);
  if (profile.board && profile.board->is_diagram) capabilities.add_partly_observable(Request::Fen);
  if (profile.board && profile.board->checkers) capabilities.add(Request::Check);
  return capabilities;
}

}  // namespace arbiter
