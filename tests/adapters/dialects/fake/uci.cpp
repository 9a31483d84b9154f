#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <thread>
#include <utility>

#include "support/text.hpp"
#include "tests/adapters/dialects/fake/fake.hpp"

namespace arbiter::fake {
namespace {

Position position_from(const Words& words) {
  const auto moves = std::ranges::find(words, "moves");
  Position position = words[1] == "fen" ? parse_fen(join({words.begin() + 2, moves}, " ")) : initial_position();
  for (auto word = moves; word != words.end(); ++word) {
    if (word != moves) position = play(position, *parse_uci(*word));
  }
  return position;
}

class FakeUci final : public Speaker {
 public:
  explicit FakeUci(const Rules& rules) : rules_(rules) {}

  void obey(const std::string& whole_line) override {
    const bool is_cut_off = rules_.has("short-buffer") && whole_line.size() > 1024;
    const std::string line = whole_line.substr(0, is_cut_off ? whole_line.rfind(' ', 1024) : std::string::npos);
    const Words words = split_words(line);
    if (line == "stop" && rules_.has("moves-only-on-stop")) return go(line, words);
    if (words.empty() || line == "stop" || (is_swallowing_ && !contains(line, "wtime"))) return;
    is_swallowing_ = false;
    if (line == "uci") return introduce_itself();
    if (line == "isready") return say_ready();
    if (rules_.has("sets-up-at-isready") && !is_set_up_) std::abort();
    if (line == "ucinewgame") return searched_.clear();
    if (const std::optional<std::string> count = count_in_a_dialect(rules_, line, position_)) {
      print_count(*count);
    } else if (line.starts_with("setoption name MultiPV")) {
      variations_ = std::stoul(words.back());
    } else if (words[0] == "position") {
      set_position(line, words);
    } else if (words[0] == "go" && !rules_.has("never-moves")) {
      go(line, words);
    } else if (line == "d" && rules_.has("filler-counters")) {
      const Words fields = split_words(to_fen(position_));
      std::cout << "FEN: " << join({fields.begin(), fields.begin() + 4}, " ") << " 0 1\n";
    } else if (line == "d" && rules_.has("low-move-number")) {
      const Words fields = split_words(to_fen(position_));
      std::cout << "FEN: " << join({fields.begin(), fields.begin() + 5}, " ") << ' ' << position_.move_number - 1
                << '\n';
    } else if (line == "print" && rules_.has("diagram")) {
      std::cout << diagram_of(position_);
    } else {
      rules_.complain_of(line);
    }
  }

 private:
  void introduce_itself() const {
    std::cout << "id name " << (rules_.has("calls-itself-stockfish") ? "Stockfish 99" : "Fake \x1b[2J\x07") << '\n';
    if (rules_.has("multipv")) std::cout << "option name MultiPV type spin default 1 min 1 max 300\n";
    std::cout << "uciok\n";
  }

  // A count from another thread misses the first `readyok`, and is flushed by the next.
  void say_ready() {
    is_set_up_ = true;
    std::cout << std::exchange(unflushed_, std::exchange(being_counted_, "")) << "readyok\n";
  }

  void print_count(const std::string& text) {
    if (rules_.has("counts-on-a-thread"))
      being_counted_ += text;
    else
      (rules_.has("counts-on-stderr") ? std::cerr : std::cout) << text;
  }

  void set_position(const std::string& line, const Words& words) {
    if (rules_.has("no-fen") && words[1] == "fen") return;
    const bool is_put_off = rules_.has("single-spaces") && line.find("  ") != std::string::npos;
    const std::size_t read = is_put_off ? 8 : rules_.has("short-history") ? 200 : words.size();
    position_ =
        position_from({words.begin(), words.begin() + static_cast<std::ptrdiff_t>(std::min(read, words.size()))});
    if (rules_.has("endgame-tables") && position_.board.count() == 3 && !std::filesystem::exists("../../../tables"))
      std::abort();
  }

  void go(const std::string& line, const Words& words) {
    using namespace std::chrono_literals;
    is_swallowing_ = rules_.has("swallows-until-wtime") && !contains(line, "wtime");
    if (is_swallowing_ || (rules_.has("reads-only-wtime") && !contains(line, "wtime")) ||
        (rules_.has("reads-only-movetime") && !contains(line, "movetime")) ||
        (rules_.has("moves-only-on-stop") && line != "stop") ||
        (rules_.has("thinks-for-ever-in-check") && is_in_check(position_)))
      return;
    if (rules_.has("slow-first-search") && !std::exchange(has_searched_, true)) std::this_thread::sleep_for(3s);
    if (rules_.has("searches-slowly")) std::this_thread::sleep_for(100ms);
    // The depth is kept for later searches, and one less is searched.
    if (contains(line, "depth")) depth_ = words[2];
    const bool searches_nothing = rules_.has("keeps-depth-less-one") && depth_ == "1";
    std::vector<Move> moves = searches_nothing ? std::vector<Move>() : searched_moves(words);
    if (rules_.has("gives-up-with-two-knights") && position_.board.count({Colour::White, Kind::Knight}) == 2 &&
        position_.board.count() == 4)
      moves.clear();
    const int pieces = position_.board.count();
    if (rules_.has("repeats-last-search") && (pieces == 2 || (moves.empty() && pieces > 3))) moves = last_moves_;
    if (rules_.has("keeps-last-best-move") && pieces == 4 && !last_moves_.empty()) moves = last_moves_;
    if (rules_.has("one-variation-from-its-table") && !searched_.insert(to_fen(position_)).second) moves.resize(1);
    last_moves_ = moves;
    const bool has_no_time = rules_.has("depth-needs-clocks") && !contains(line, "wtime");
    for (std::size_t i = 0; i < std::min(variations_, moves.size()) && !rules_.has("no-pv") && !has_no_time; ++i)
      std::cout << "info depth 1 multipv " << i + 1 << " score cp 5 pv " << to_uci(moves[i]) << '\n';
    if (rules_.has("no-pv")) std::cout << "info depth 1 score " << (is_checkmate(position_) ? "mate" : "cp") << " 0\n";
    std::cout << "bestmove " << (moves.empty() ? "0000" : to_uci(moves.front())) << '\n';
  }

  // The best comes first.
  [[nodiscard]] std::vector<Move> searched_moves(const Words& words) const {
    std::vector<Move> moves = rules_.moves(position_);
    if (rules_.has("searches-no-rook-or-bishop"))
      std::erase_if(moves, [](Move move) { return move.promotion == Kind::Rook || move.promotion == Kind::Bishop; });
    if (std::ranges::count(words, "searchmoves") > 0) {
      if (rules_.has("trusts-searchmoves")) return {*parse_uci(words.back())};
      if (rules_.has("misreads-castling-in-searchmoves") && words.back() == "e1g1") return {moves.front()};
      if (rules_.has("searchmoves")) std::erase_if(moves, [&](Move move) { return to_uci(move) != words.back(); });
    }
    const auto mate = std::ranges::find_if(moves, [&](Move move) { return is_checkmate(play(position_, move)); });
    if (rules_.has("stops-at-mate") && mate != moves.end()) moves = {*mate};
    std::ranges::reverse(moves);  // A planted move comes last, and should be the best.
    return moves;
  }

  const Rules& rules_;
  Position position_ = initial_position();
  std::size_t variations_ = 1;
  bool is_set_up_ = false;
  bool is_swallowing_ = false;
  bool has_searched_ = false;
  std::vector<Move> last_moves_;
  std::set<std::string> searched_;
  std::string depth_;
  std::string being_counted_;
  std::string unflushed_;
};

}  // namespace

std::unique_ptr<Speaker> uci_speaker(const Rules& rules) { return std::make_unique<FakeUci>(rules); }

}  // namespace arbiter::fake
