#include "adapters/uci/engine.hpp"

#include <algorithm>
#include <deque>

#include "adapters/dialects/answers.hpp"
#include "adapters/dialects/output_parsing.hpp"
#include "adapters/uci/options.hpp"
#include "adapters/uci/queries.hpp"
#include "adapters/uci/search.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

using namespace std::chrono_literals;

bool is_readyok(std::string_view line) { return trim(line).ends_with("readyok"); }

class UciEngine final : public ProfiledEngine {
 public:
  using ProfiledEngine::ProfiledEngine;

  [[nodiscard]] std::string engine_name() const override { return options_.engine_name(); }

  [[nodiscard]] Capabilities capabilities() const override {
    Capabilities capabilities = capabilities_of_commands(profile_);
    capabilities.chess960 = profile_.chess960 && options_.has("UCI_Chess960");
    if (!profile_.moves) {
      if (profile_.search == SearchShows::ChosenMove)
        capabilities.add(Request::Legal);
      else if (search_width() >= most_moves_in_practice)
        capabilities.add(Request::Moves);
      else
        capabilities.add_partly_observable(Request::Moves);
    }
    if (profile_.search_without_moves == SearchWithoutMoves::Verdict) {
      capabilities.add(Request::Checkmate);
      capabilities.add(Request::Stalemate);
    }
    return capabilities;
  }

  void look_ahead(std::span<const Case> cases) override {
    forget_queries();
    if (sends_ahead()) later_cases_ = cases;
  }

  void ask(const Case& test_case, std::vector<Reply>& replies) override {
    queue_later_cases();
    if (queued_cases_.empty()) {
      forget_queries();
      queued_cases_.push_back(add_queries(test_case, *this, !conversation_.is_replay, queries_));
    }
    const QueryIndexes indexes = std::move(queued_cases_.front());
    queued_cases_.pop_front();
    for (std::size_t i = 0; i < indexes.size(); ++i) {
      const Request request = test_case.steps[i].request;
      if (!indexes[i]) {
        replies.push_back(is_question(request) ? Reply{Unobserved{}} : Reply{Done{}});
        continue;
      }
      if (*indexes[i] == answered_) answer_next_query();
      replies.push_back(reply_to(request, queries_[*indexes[i]]));
    }
  }

  std::vector<std::string> capture_output(const Game& game, const std::string& command) override {
    constexpr std::size_t most_lines = 1000;
    conversation_.send(uci_position_command(game));
    conversation_.send(command);
    conversation_.send_sync("isready");
    const bool is_go = command.starts_with("go");
    const Deadline deadline = conversation_.reply_deadline();
    std::vector<std::string> lines;
    bool is_ready = false;
    bool is_searching = false;
    while (!is_searching) {
      // `readyok` may overtake the output of a command that runs in the background.
      const Deadline quiet = std::min(deadline, conversation_.deadline_in(is_go && lines.empty() ? 400ms : 40ms));
      const std::optional<std::string_view> text =
          is_ready ? conversation_.try_read(quiet) : conversation_.read(deadline);
      if (!text) break;
      is_ready = is_ready || is_readyok(*text);
      is_searching = contains(*text, " pv ") || text->starts_with("bestmove");
      if (!is_readyok(*text) && lines.size() < most_lines) lines.emplace_back(text->substr(0, longest_readable_line));
    }
    // UCI has engines skip the words that they do not know, so `go perft` may be a search with no end.
    if (is_searching || (is_go && lines.empty())) {
      start();
      lines.clear();
    }
    return lines;
  }

 private:
  static constexpr std::size_t most_moves_in_practice = 100;
  static constexpr std::size_t most_queries_ahead = 512;
  static constexpr std::size_t most_bytes_ahead = std::size_t{48} << 10U;

  void shake_hands(Deadline deadline) override {
    options_ = {};
    chess960_ = false;
    loaded_game_.reset();
    held_board_lines_.clear();
    held_other_lines_.clear();
    conversation_.send("uci");
    while (!options_.read(conversation_.read(deadline))) continue;
    for (const std::string& command : options_.quiet_settings()) conversation_.send(command);
    conversation_.send("ucinewgame");
  }

  void apply_profile() override {
    loaded_game_.reset();
    if (!profile_.moves && options_.most_variations() > 1) {
      const std::size_t variations = profile_.search == SearchShows::ChosenMove ? 1 : options_.most_variations();
      conversation_.send("setoption name MultiPV value " + std::to_string(variations));
    }
    for (const std::string& command : profile_.start) conversation_.send(command);
    read_until_ready([](std::string_view) {});
  }

  [[nodiscard]] bool sends_ahead() const { return profile_.send_ahead && !conversation_.is_replay; }

  [[nodiscard]] std::size_t search_width() const {
    return profile_.search == SearchShows::AllMoves ? options_.most_variations() : 0;
  }

  // A little at a time, so that the engine need not wait for it.
  void queue_later_cases() {
    for (; !later_cases_.empty() && (queued_cases_.empty() || queries_.size() - sent_ < most_queries_ahead / 2);
         later_cases_ = later_cases_.subspan(1))
      queued_cases_.push_back(add_queries(later_cases_.front(), *this, true, queries_));
  }

  void forget_queries() {
    later_cases_ = {};
    queued_cases_.clear();
    queries_.clear();
    sent_ = answered_ = bytes_ahead_ = 0;
  }

  static Reply reply_to(Request request, const UciQuery& query) {
    if (request == Request::Check) return query.check;
    if (request != Request::Checkmate && request != Request::Stalemate) return query.reply;
    if (query.kind == UciQuery::Kind::List)
      return std::get<MoveList>(query.reply.answer).moves.empty() ? Reply{Unobserved{}} : Reply{false};
    return request == Request::Checkmate ? query.checkmate : query.stalemate;
  }

  void answer_next_query() {
    const bool running_low = sent_ - answered_ <= most_queries_ahead / 2 && bytes_ahead_ <= most_bytes_ahead / 2;
    const auto has_room = [&] { return sent_ - answered_ < most_queries_ahead && bytes_ahead_ < most_bytes_ahead; };
    while (sent_ == answered_ || (sends_ahead() && running_low && sent_ < queries_.size() && has_room())) {
      bytes_ahead_ += queries_[sent_].length;
      send(queries_[sent_++]);
    }
    conversation_.process().set_backlog(sent_ - answered_);
    UciQuery& query = queries_[answered_++];
    bytes_ahead_ -= query.length;
    receive(query);
  }

  void send(const UciQuery& query) {
    if (const bool chess960 = query.position.variant == Variant::Chess960; chess960 != chess960_) {
      chess960_ = chess960;
      conversation_.send(std::string("setoption name UCI_Chess960 value ") + (chess960 ? "true" : "false"));
    }
    if (!profile_.keeps_position || loaded_game_ != query.game || loaded_length_ != query.length) {
      conversation_.send(std::string_view(*query.game).substr(0, query.length));
      loaded_game_ = query.game;
      loaded_length_ = query.length;
    }
    switch (query.kind) {
      case UciQuery::Kind::List: conversation_.send(fill_in(profile_.moves->send, query.position, 1)); break;
      case UciQuery::Kind::Perft: conversation_.send(fill_in(profile_.perft->send, query.position, query.depth)); break;
      case UciQuery::Kind::Board: conversation_.send(profile_.board->send); break;
      case UciQuery::Kind::Search: conversation_.send("go depth 1"); break;
      case UciQuery::Kind::SearchOneMove: conversation_.send("go depth 1 searchmoves " + to_uci(query.move)); break;
    }
  }

  void receive(UciQuery& query) {
    if (query.kind == UciQuery::Kind::List) {
      ListParser list(*profile_.moves, query.position);
      read_answer(list, profile_.moves->end.has_value());
      query.reply = {list.answer()};
    } else if (query.kind == UciQuery::Kind::Perft) {
      PerftParser count(*profile_.perft, query.depth);
      read_answer(count, profile_.perft->total.has_value());
      query.reply = {sends_ahead() && profile_.sum_perft_moves ? count.sum_of_moves() : count.answer()};
    } else if (query.kind == UciQuery::Kind::Board) {
      BoardParser board(*profile_.board);
      read_answer(board, sends_ahead(), true);
      query.reply = {board.fen()};
      query.check = {board.check()};
    } else {
      SearchParser search(query.position);
      read_search(search);
      query.reply = query.kind == UciQuery::Kind::Search ? search.moves(search_width()) : search.chose(query.move);
      query.checkmate = search.is_checkmate();
      query.stalemate = search.is_stalemate();
    }
  }

  template <typename Parser>
  void read_answer(Parser& parser, bool has_last_line, bool is_board = false) {
    if (!has_last_line) return read_until_ready([&](std::string_view line) { parser.read(line); });
    std::deque<std::string>& held = is_board ? held_board_lines_ : held_other_lines_;
    while (!held.empty()) {
      const bool was_last = parser.read(held.front());
      held.pop_front();
      if (was_last) return;
    }
    const Deadline deadline = conversation_.reply_deadline();
    while (true) {
      const std::string_view line = conversation_.read(deadline);
      if (sends_ahead() && hold_for_later(line, is_board)) continue;
      if (parser.read(line)) return;
    }
  }

  // Perft may run on a thread of its own. Its lines and the board's are then each in order, but overtake one another.
  bool hold_for_later(std::string_view line, bool reading_board) {
    const std::optional<BoardCommand>& board = profile_.board;
    const bool is_board = board && (board->line->match(line) || (board->checkers && board->checkers->match(line)));
    if (is_board == reading_board) return false;
    if (const std::string_view text = trim(line);
        profile_.draws_board && (text.empty() || contains("+|", text.substr(0, 1))))
      return true;
    std::deque<std::string>& held = is_board ? held_board_lines_ : held_other_lines_;
    if (held.size() > most_queries_ahead * 256)
      throw EngineFailed({EngineFailure::Kind::Garbage, "a flood of answers"});
    held.emplace_back(line.substr(0, 256));
    return true;
  }

  template <typename Reader>
  void read_until_ready(const Reader& read) {
    conversation_.send_sync("isready");
    const Deadline deadline = conversation_.reply_deadline();
    for (std::string_view line = conversation_.read(deadline); !is_readyok(line); line = conversation_.read(deadline))
      read(line);
  }

  void read_search(SearchParser& search) {
    if (sends_ahead()) return read_answer(search, true);
    const auto ends_by = [&](Deadline deadline) {
      while (const auto line = conversation_.try_read(deadline))
        if (search.read(*line)) return true;
      return false;
    };
    if (ends_by(conversation_.search_deadline())) return;
    search.cut_short();
    conversation_.send_sync("stop");
    if (!ends_by(std::min(conversation_.deadline_in(250ms), conversation_.reply_deadline()))) start();
  }

  UciOptions options_;
  bool chess960_ = false;
  std::shared_ptr<const std::string> loaded_game_;
  std::size_t loaded_length_ = 0;

  std::span<const Case> later_cases_;
  std::deque<QueryIndexes> queued_cases_;
  std::deque<UciQuery> queries_;
  std::size_t sent_ = 0;
  std::size_t answered_ = 0;
  std::size_t bytes_ahead_ = 0;
  std::deque<std::string> held_board_lines_;
  std::deque<std::string> held_other_lines_;
};

}  // namespace

Recognition recognise_uci(std::string_view line) {
  return line.ends_with("uciok") ? Recognition::Answered : Recognition::None;
}

std::unique_ptr<ProfiledEngine> make_uci_engine(const EngineConfig& spec, const Profile& profile) {
  return std::make_unique<UciEngine>(spec, profile);
}

}  // namespace arbiter
