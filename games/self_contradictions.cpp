#include "games/self_contradictions.hpp"

#include <algorithm>
#include <map>

#include "games/pgn_words.hpp"
#include "games/replay.hpp"
#include "model/movetext.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

std::string first_false_mark(const GameRecord& record, const Game& game, const auto& is_false) {
  for (std::size_t ply = 0; ply < game.moves().size(); ++ply)
    if (is_false(ply)) return numbered_move(game.history()[ply], printable(record.moves[ply].text, 40));
  return {};
}

void check_marks(const GameRecord& record, const Game& game, std::vector<std::string>& found) {
  const std::string no_capture = first_false_mark(record, game, [&](std::size_t ply) {
    return std::ranges::count(record.moves[ply].text, 'x') > 0 && !is_capture(game.history()[ply], game.moves()[ply]);
  });
  if (!no_capture.empty()) found.push_back(no_capture + " is written with an x, but captures nothing.");
  const std::string no_mate = first_false_mark(record, game, [&](std::size_t ply) {
    return record.moves[ply].is_marked_as_mate && !is_checkmate(game.history()[ply + 1]);
  });
  if (!no_mate.empty()) found.push_back(no_mate + " is written with a #, but is not checkmate.");
}

// Article 10.2: each player scores 0, 1/2 or 1, and the two together no more than 1.
bool is_impossible_score(std::string_view result) {
  static const std::map<std::string, int> half_points{{"0", 0}, {"1/2", 1}, {"½", 1}, {"0.5", 1}, {"1", 2}};
  const std::vector<std::string> scores = split(replace_all(result, " ", ""), '-');
  int total = 0;
  for (const std::string& score : scores) {
    if (scores.size() != 2 || score.empty() || score.find_first_not_of("0123456789/.½¼¾") != std::string::npos)
      return false;
    total += half_points.contains(score) ? half_points.at(score) : 3;
  }
  return total > 2;
}

void check_results(const GameRecord& record, const std::optional<Game>& game, std::vector<std::string>& found) {
  const std::optional<ResultMarker> tag = result_marker_at(record.tag("Result"));
  const std::string tagged(tag && tag->result != "*" ? tag->result : "");
  const std::string& closing = record.result_marker;
  if (!tag && is_impossible_score(record.tag("Result")))
    found.push_back("The Result tag is " + printable(record.tag("Result"), 20) +
                    ", which no game can score (Article 10.2).");
  if (!tagged.empty() && !closing.empty() && closing != "*" && closing != tagged)
    found.push_back("The Result tag is " + tagged + ", but the moves end with " + closing + ".");
  // A wrong result that stands alone is a breach of the Laws, and is reported as one.
  const bool is_overruled = closing == "*" || (!tagged.empty() && closing != tagged);
  if (game && !closing.empty() && is_overruled && is_checkmate(game->position()))
    if (const std::string by_mate = termination_marker(game->history()); by_mate != closing)
      found.push_back("The closing result is " + closing + ", but the checkmate makes it " + by_mate + ".");
}

}  // namespace

std::vector<std::string> self_contradictions(const GameRecord& record, const std::optional<Game>& game) {
  std::vector<std::string> found;
  if (game) check_marks(record, *game, found);
  check_results(record, game, found);
  if (record.is_cut_off) found.emplace_back(cut_off_remark);
  return found;
}

}  // namespace arbiter
