#include "adapters/perftree/driver.hpp"

#include "adapters/dialects/answers.hpp"
#include "adapters/dialects/conversation.hpp"
#include "adapters/dialects/output_parsing.hpp"
#include "adapters/probing/trials.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

std::vector<std::string> perftree_arguments(const Game& game, int depth) {
  std::vector<std::string> arguments{std::to_string(depth), to_fen(game.start())};
  std::vector<std::string> moves;
  for (const Move move : game.moves()) moves.push_back(to_uci(move));
  if (!moves.empty()) arguments.push_back(join(moves, " "));
  return arguments;
}

class PerftreeDriver final : public Driver {
 public:
  PerftreeDriver(std::vector<std::string> script, std::chrono::milliseconds timeout)
      : script_(std::move(script)), timeout_(timeout), scratch_(std::make_shared<WorkFolder>(script_)) {
    std::vector<std::string> words = script_;
    words.front() = std::filesystem::path(words.front()).filename().string();
    info_ = {printable(join(words, " "), 100), "perftree", {}};
    for (const Request request : {Request::Position, Request::Play, Request::Moves, Request::Perft}) {
      info_.capabilities.add(request);
    }
  }

  [[nodiscard]] const EngineInfo& info() const override { return info_; }

  std::vector<Exchange> run(std::span<const Case> cases) override {
    std::vector<Exchange> exchanges;
    for (const Case& test_case : cases) {
      exchanges.push_back(replay(test_case));
      if (exchanges.back().failure) break;
    }
    return exchanges;
  }

  // Every question has a process of its own, so every exchange is a replay.
  Exchange replay(const Case& test_case) override {
    Exchange exchange;
    Game game;
    try {
      for (const Step& step : test_case.steps) {
        follow(game, step);
        exchange.replies.push_back(is_question(step.request) ? Reply{ask(game, step, exchange)} : Reply{Done{}});
      }
    } catch (const EngineFailed& failure) {
      exchange.failure = failure.failure();
    }
    return exchange;
  }

  void stop() override {}
  void set_timeout(std::chrono::milliseconds timeout) override { timeout_ = timeout; }

 private:
  Answer ask(const Game& game, const Step& step, Exchange& exchange) {
    const int depth = step.request == Request::Perft ? step.depth() : 1;
    if (depth < 1) return Unobserved{};
    std::vector<std::string> command = script_;
    std::vector<std::string> quoted;
    for (const std::string& argument : perftree_arguments(game, depth)) {
      command.push_back(argument);
      quoted.push_back(shell_quote(argument));
    }
    exchange.transcript = {join(quoted, " ")};

    Process process(command, {.scratch = scratch_});
    process.close_input();
    static const ListCommand any_dialect{};
    ListParser list(any_dialect, game.position());
    const Deadline deadline = deadline_in(timeout_);
    LineRead read = process.read_line(deadline);
    for (; read && !parse_count(trim(read.text)); read = process.read_line(deadline)) list.read(read.text);

    // The last line may lack its line end. As in perftree, the exit status counts for nothing.
    const std::string total(trim(read.text));
    const bool complete = (read || read.status == LineRead::Status::Ended) && parse_count(total);
    exchange.log = process.log();
    if (complete) return step.request == Request::Perft ? Count{*parse_count(total)} : list.answer();
    if (process.exit_status() == 0)
      throw EngineFailed({EngineFailure::Kind::Garbage, "output with no total at its end"});
    throw EngineFailed(process.failure(read, timeout_));
  }

  std::vector<std::string> script_;
  std::chrono::milliseconds timeout_;
  std::shared_ptr<WorkFolder> scratch_;
  EngineInfo info_;
};

}  // namespace

std::vector<std::string> perftree_opening_command(std::vector<std::string> script) {
  script.insert(script.end(), {"1", to_fen(initial_position())});
  return script;
}

bool is_perftree_move_line(std::string_view line) {
  return split_words(line.substr(0, longest_readable_line)).size() == 2 && read_divide_line(line);
}

DriverFactory perftree_drivers(const std::vector<std::string>& script, std::chrono::milliseconds timeout) {
  // The first run may have to build the engine.
  PerftreeDriver trial(script, start_allowance(timeout));
  Exchange exchange;
  for (const Position& position : {initial_position(), trial_positions().front()}) {
    exchange = trial.replay({{Step::set_up(position), Step::ask(Request::Moves)}});
    if (!exchange.failure && !std::get<MoveList>(exchange.replies.back().answer).moves.empty()) {
      return [=] { return std::make_unique<PerftreeDriver>(script, timeout); };
    }
    trial.set_timeout(timeout);
  }
  throw CannotDrive("the script does not answer as perftree expects: " +
                    (exchange.failure ? exchange.failure->detail : "it lists no moves") + ".\n  Given the arguments " +
                    exchange.transcript.front() +
                    ", it should print a line such as 'e2e4 1' for each move, an empty line, and the total." +
                    quote_log(exchange.log));
}

}  // namespace arbiter
