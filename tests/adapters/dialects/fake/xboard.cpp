#include <chrono>
#include <iostream>
#include <thread>
#include <utility>

#include "support/text.hpp"
#include "tests/adapters/dialects/fake/fake.hpp"

namespace arbiter::fake {
namespace {

std::string result_line(const Rules& rules, History game) {
  const Position& position = game.back();
  if (is_checkmate(position))
    return (position.to_move == Colour::Black) != rules.has("wrong-winner") ? "1-0 {White mates}\n"
                                                                            : "0-1 {Black mates}\n";
  if (is_stalemate(position)) return "1/2-1/2 {Stalemate}\n";
  if (rules.has("announces-no-draws")) return "";
  if (occurrences(game) >= (rules.has("draws-at-second-occurrence") ? 2 : 3)) return "1/2-1/2 {Repetition}\n";
  if (position.halfmove_clock >= (rules.has("draws-at-101") ? 101 : 100)) return "1/2-1/2 {50 moves}\n";
  return position.board.count() == 2 ? "1/2-1/2 {Insufficient material}\n" : "";
}

class FakeXboard {
 public:
  explicit FakeXboard(const Rules& rules) : rules_(rules) {}

  void obey(const std::string& line) {
    const Words words = split_words(line);
    const std::string verb = words.empty() ? "force" : words[0];
    const bool has_features = !rules_.has("version-1");
    if (verb == "xboard" || verb == "force" || verb == "accepted" || verb == "sd") return;
    if (verb == "protover" && has_features) {
      std::cout << "feature myname=\"Fake\" ping=1 setboard=1 usermove=" << rules_.has("usermove") << " done=1\n";
    } else if (verb == "ping" && has_features) {
      std::cout << "pong " << words[1] << '\n';
      trail_result();
    } else if (verb == "new") {
      game_ = {initial_position()};
    } else if (verb == "setboard" && has_features) {
      game_ = {parse_fen(line.substr(verb.size() + 1))};
      if (rules_.has("ignores-clock")) game_.back().halfmove_clock = 0;
    } else if (verb == "edit") {
      edit();
    } else if (verb == "undo" && !rules_.has("no-undo")) {
      undo();
    } else if (verb == "go") {
      const std::vector<Move> moves = rules_.moves(game_.back());
      std::cout << (moves.empty() ? result_line(rules_, game_) : "move " + to_uci(moves.back()) + "\n");
    } else if (const auto move = parse_uci(words.back()); move && (verb == "usermove") == rules_.has("usermove")) {
      make(*move);
    } else {
      rules_.complain_of(line);
    }
  }

 private:
  void make(Move move) {
    if (!rules_.allows(game_.back(), move)) {
      if (!rules_.has("drops-illegal-moves")) std::cout << "Illegal move: " << to_uci(move) << '\n';
      return;
    }
    game_.push_back(play(game_.back(), move));
    late_result_ = result_line(rules_, game_);
    if (!rules_.has("results-trail-pong")) std::cout << std::exchange(late_result_, "");
  }

  void trail_result() {
    if (late_result_.empty()) return;
    std::cout.flush();
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    std::cout << std::exchange(late_result_, "");
  }

  void undo() {
    if (game_.size() > 1) game_.pop_back();
    if (rules_.has("undo-loses-castling")) game_.back().castling = {};
  }

  void edit() {
    Position position{.to_move = game_.back().to_move};
    Colour colour = Colour::White;
    for (std::string line; std::getline(std::cin, line) && line != ".";) {
      if (line == "c") colour = opponent(colour);
      if (line.size() != 3) continue;
      const auto kind = static_cast<Kind>(std::string_view("PNBRQK").find(line[0]));
      position.board.put(*parse_square(line.substr(1)), {colour, kind});
    }
    // Reading a FEN drops the rights whose king or rook is not at home.
    const Words fields = split_words(to_fen(position));
    game_ = {parse_fen(fields[0] + " " + fields[1] + " KQkq - 0 1", Variant::Standard)};
  }

  const Rules& rules_;
  std::vector<Position> game_{initial_position()};
  std::string late_result_;
};

}  // namespace

void speak_xboard(const Rules& rules) {
  FakeXboard engine(rules);
  for (std::string line; std::getline(std::cin, line); std::cout.flush()) engine.obey(line);
}

}  // namespace arbiter::fake
