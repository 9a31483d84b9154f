// misbehaving_engine HABITS [TAG [CLOCK]]: knows the rules, and misbehaves. Most habits show at `moves` where en
// passant is legal, and there it writes the file that MISBEHAVIOUR_FILE names. The tag only marks its processes.
// CLOCK is the file of an EngineClock.
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <thread>
#include <utility>

#include "adapters/in_process/engine_responder.hpp"
#include "support/text.hpp"
#include "tests/adapters/plain_engine.hpp"

namespace {

using namespace std::chrono_literals;

// Ends by itself in the end, should a test fail to kill it.
[[noreturn]] void linger() {
  std::this_thread::sleep_for(120s);
  _exit(0);
}

[[noreturn]] void flood(int stream, std::string_view piece) {
  std::string block;
  while (block.size() < 60000) block += piece;
  while (write(stream, block.data(), block.size()) > 0) continue;
  _exit(0);
}

[[noreturn]] void crash() {
  std::cerr << "assertion failed: \x1b[31mghost pawn\x1b[0m \xff\n";
  std::signal(SIGSEGV, SIG_DFL);  // Past any sanitizer's handler.
  std::raise(SIGSEGV);
  _exit(1);
}

// One child in our group, and a grandchild that has left it, as a daemon would. Both hold our pipes.
void leave_children() {
  for (const int number : {SIGTERM, SIGINT, SIGHUP}) std::signal(number, SIG_IGN);
  if (fork() == 0) linger();
  if (fork() != 0) return;
  setsid();
  if (fork() == 0) linger();
  _exit(0);
}

class MisbehavingEngine {
 public:
  MisbehavingEngine(std::string_view habits, std::string clock)
      : habits_(arbiter::split(habits, '+')), clock_(std::move(clock)) {}

  void run() {
    start();
    for (std::string line; std::getline(std::cin, line);) {
      arbiter::ReplyLine reply =
          line == "hello 1" ? arbiter::ReplyLine{"play undo fen check chess960"} : responder_.respond(line);
      if (line == "moves") at_moves(reply);
      if (line.starts_with("position ") || line.starts_with("play "))
        at_change(reply);
      else if (has_no_position_ && line != "hello 1" && !line.starts_with("chess960"))
        crash();
      if (has("refuses-e5") && line.starts_with("play") && line.find("e7e5") != std::string::npos) {
        reply = arbiter::ReplyLine::refusal("no");
      }
      if (has("chatty")) std::cout << "=====\n=x\n\ninfo \x1b[2J\xc3\x28\n";
      if (has("loud")) std::cerr << std::string(20000, 'e') << '\n';
      if (!std::exchange(skip_reply_, false)) {
        std::cout << (reply.refused ? "? " : "= ") << reply.text << (has("crlf") ? "\r\n" : "\n");
      }
      const bool holds = has("no-flush") || (has("holds") && std::cin.rdbuf()->in_avail() > 0);
      if (!holds) std::cout.flush();
      // Time passes only once every request that was sent has had its turn.
      pollfd input{0, POLLIN, 0};
      while (owes_reply_ && std::cin.rdbuf()->in_avail() <= 0 && poll(&input, 1, 1) == 0) take_time(5s);
    }
    if (!has("ignores-eof")) return;
    let_time_race();
    linger();
  }

 private:
  [[nodiscard]] bool has(std::string_view habit) const { return std::ranges::find(habits_, habit) != habits_.end(); }

  void take_time(std::chrono::milliseconds time) const {
    if (!clock_.empty()) std::ofstream(clock_, std::ios::app) << std::string(time.count(), '.');
  }

  void let_time_race() const {
    std::thread([this] {
      for (; !clock_.empty(); std::this_thread::sleep_for(1ms)) take_time(5s);
    }).detach();
  }

  void start() const {
    if (has("exits-at-once")) crash();
    if (has("slow-start")) {
      // Twice, so that a wait which began after the first step sees the second.
      for (int step = 0; step < 2; ++step) {
        take_time(1500ms);
        std::this_thread::sleep_for(100ms);
      }
    }
    if (has("forks")) leave_children();
    if (has("litters")) std::ofstream("engine.log") << "litter\n";
    if (has("reply-banner")) std::cout << "= Welcome =\n";
  }

  void at_change(arbiter::ReplyLine& reply) {
    const arbiter::Position& position = engine_.now();
    if (has("slow-first-position") && !std::exchange(has_had_a_position_, true)) {
      // The driver must have begun to wait before the clock jumps, or it would measure no delay.
      std::this_thread::sleep_for(500ms);
      take_time(8s);
      std::this_thread::sleep_for(100ms);
    }
    if (has("nine-bit-move-number") && position.move_number >= 512) crash();
    if (has("short-move-list") && arbiter::legal_moves(position).size() > 128) crash();
    if (has("short-piece-list") && position.board.count({arbiter::Colour::White, arbiter::Kind::Knight}) > 3) crash();
    if (has("short-history") && engine_.half_moves() > 24) crash();
    has_no_position_ = has("refuses-high-clock") && position.halfmove_clock > 140;
    if (has_no_position_) reply = arbiter::ReplyLine::refusal("bad clock");
  }

  void at_moves(arbiter::ReplyLine& reply) {
    ++lists_;
    if (has("slow")) take_time(600ms);
    if (has("rarely-wrong") && lists_ % 2000 == 0) reply.text += " a1a1";
    if (has("exits-late") && lists_ == 300) _exit(0);
    if (!arbiter::legal_en_passant_target(engine_.now())) return;

    if (const char* file = std::getenv("MISBEHAVIOUR_FILE")) std::ofstream(file) << "misbehaving\n";
    if (has("hangs") || has("floods-output") || has("floods-errors")) let_time_race();
    if (has("hangs")) linger();
    if (has("crashes")) crash();
    if (has("exits")) _exit(0);
    if (has("garbage")) reply.text = std::string("\x1b]0;title\x07 \xff\xfe\0 e9", 16);
    if (has("long-reply")) reply.text = std::string(500000, 'x');
    if (has("endless-line")) flood(1, "x");
    if (has("floods-output")) flood(1, "thinking\n");
    if (has("floods-errors")) flood(2, "thinking\n");
    if (has("floods-replies")) flood(1, "= e2e4\n");
    if (has("replies-twice")) std::cout << "= " << reply.text << '\n';
    owes_reply_ = skip_reply_ = has("skips-reply");
  }

  std::vector<std::string> habits_;
  std::string clock_;
  arbiter::PlainEngine engine_;
  arbiter::EngineResponder responder_{engine_};
  int lists_ = 0;
  bool has_no_position_ = false;  // It refused one, and any question now makes it crash.
  bool has_had_a_position_ = false;
  bool skip_reply_ = false;
  bool owes_reply_ = false;
};

}  // namespace

int main(int argc, char** argv) try {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  std::cerr.tie(nullptr);
  MisbehavingEngine(argc > 1 ? argv[1] : "", argc > 3 ? argv[3] : "").run();
} catch (...) {
  return 1;
}
