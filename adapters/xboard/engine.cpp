#include "adapters/xboard/engine.hpp"

#include <algorithm>
#include <arbiter/internal/draw_limits.hpp>

#include "adapters/dialects/answers.hpp"
#include "adapters/dialects/search_output.hpp"
#include "adapters/xboard/board.hpp"
#include "model/fairness.hpp"
#include "model/oracle_answer.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

// A lenient reader of SAN takes "d5" for cxd5, and "b3g7" for b3.
bool may_be_read_as_a_legal_move(const Position& position, Move illegal, bool in_san) {
  const Board& board = position.board;
  if (board.is_occupied(illegal.from) != in_san) return false;
  const Kind kind = in_san ? board.piece_on(illegal.from).kind : Kind::Pawn;
  const Square target = in_san ? illegal.to : illegal.from;
  return std::ranges::any_of(legal_moves(position),
                             [&](Move move) { return move.to == target && board.piece_on(move.from).kind == kind; });
}

// Where an engine may well read the text as another move, the lack of a refusal says nothing of the move that we meant.
bool can_be_asked(const Position& position, Move move, const Profile& profile) {
  if (move.from == move.to || to_uci(move) == impossible_move) return false;
  const std::optional<Refusal> why = why_illegal(position, move);
  // Most take a missing or unknown promotion letter for a queen.
  if (why == Refusal::PromotionMissing || move.promotion == Kind::King || move.promotion == Kind::Pawn) return false;
  if (why && profile.san && !illegal_san(position, move)) return false;
  if (why && may_be_read_as_a_legal_move(position, move, profile.san)) return false;
  if (!why || position.variant != Variant::Chess960) return true;
  if (!position.board.holds(move.from, Piece{position.to_move, Kind::King})) return true;
  // "O-O" names no rook, and a king's move to the c-file or the g-file may be taken for it.
  const Wing wing = move.to.file() > move.from.file() ? Wing::Kingside : Wing::Queenside;
  const bool has_right = position.castling.has(position.to_move, wing);
  if (move.to.rank() != move.from.rank() || move.from.rank() != own_rank(position.to_move, 1))
    return !position.board.holds(move.to, position.to_move);
  return !has_right || position.castling.rook(position.to_move, wing) == move.to;
}

Reply inferred_truth(bool value) { return {.answer = value, .inferred = true}; }

class XboardEngine final : public ProfiledEngine {
 public:
  using ProfiledEngine::ProfiledEngine;

  [[nodiscard]] std::string engine_name() const override { return link_.engine_name(); }

  [[nodiscard]] Capabilities capabilities() const override {
    Capabilities capabilities = capabilities_of_commands(profile_);
    capabilities.chess960 = profile_.chess960 && link_.plays_chess960();
    if (profile_.undo) capabilities.add(Request::Undo);
    if (profile_.probing != Probing::None)
      capabilities.add(Request::Legal);
    else if (!profile_.moves && profile_.search != SearchShows::Nothing)
      capabilities.add_partly_observable(Request::Moves);
    for (const Request result : profile_.results) {
      capabilities.add(result);
      if (result == Request::Insufficient || is_its_own_claim(result)) capabilities.add_partly_observable(result);
    }
    if (!profile_.results.empty()) capabilities.add(Request::Drawn);
    // `edit` cannot set every position.
    if (!link_.has_setboard() && capabilities.has(Request::Legal)) capabilities.add_partly_observable(Request::Legal);
    return capabilities;
  }

  void ask(const Case& test_case, std::vector<Reply>& replies) override {
    try {
      ask_steps(test_case.steps, replies, !conversation_.is_replay);
    } catch (const EngineFailed&) {
      if (!has_probed_in_batches_) throw;
      // Our probes may have put the engine in a state that no game reaches, so it gets another chance without them.
      start();
      replies.clear();
      ask_steps(test_case.steps, replies, false);
    }
  }

  // `edit` sets neither the clock nor every position.
  [[nodiscard]] bool can_be_given(const Game& game) const override {
    return game.start().variant == Variant::Standard && (link_.has_setboard() || game.start().halfmove_clock == 0);
  }

  // In force mode each search is of a new game, as the moves are sent again.
  Answer think(const Game& game, int depth, bool /*is_new_game*/) override {
    if (!load(game) || board_.announcements().has_called_game_over()) return Unobserved{};
    conversation_.send("post");
    SearchOutputParser output(game.position());
    const SearchOutput said = go(depth, [&](std::string_view line) {
      output.read_thinking(line);
      if (!move_announced_in(line).empty()) output.report.text = trim(line);
    });
    conversation_.send_sync("nopost");
    // It may resign, or claim a draw.
    if (!said.move || said.move->from == said.move->to) return Unobserved{};
    output.report.best = said.move;
    return std::move(output.report);
  }

  std::vector<std::string> capture_output(const Game& game, const std::string& command) override {
    return load(game) && !command.empty() ? output_of(command) : Lines();
  }

  std::optional<Move> search(const Game& game) override { return load(game) ? go().move : std::nullopt; }

 private:
  using Lines = XboardLink::Lines;

  struct SearchOutput {
    std::optional<Move> move;
    Lines results;
  };

  bool load(const Game& game) {
    board_.follow(Step::set_up(game.start()));
    for (const Move move : game.moves()) board_.follow(Step::play(move));
    return board_.is_in_sync();
  }

  void shake_hands(Deadline deadline) override {
    try {
      profile_.sync = link_.shake_hands(deadline);
    } catch (const EngineFailed&) {
      if (profile_.sync || !link_.has_tried_to_sync()) throw;
      profile_.sync = Sync::None;
      conversation_.start(profile_.terminal, profile_.reads_errors);
      link_.shake_hands(conversation_.deadline_in(conversation_.spec.timeout));
    }
    board_.reset_for_fresh_process();
    has_probed_in_batches_ = false;
  }

  void apply_profile() override {
    for (const std::string& command : profile_.start) conversation_.send(command);
    link_.finish();
  }

  void ask_steps(std::span<const Step> steps, std::vector<Reply>& replies, bool in_batches) {
    while (replies.size() < steps.size()) {
      const std::span<const Step> rest = steps.subspan(replies.size());
      const Step& step = rest.front();
      if (!is_question(step.request)) {
        replies.push_back(board_.follow(step));
      } else if (!board_.is_in_sync()) {
        replies.push_back(Reply{Unobserved{}});
      } else if (step.request == Request::Legal && in_batches) {
        const auto end = std::ranges::find_if(rest, [](const Step& next) { return next.request != Request::Legal; });
        const std::vector<Reply> batch = try_moves({rest.begin(), end});
        replies.insert(replies.end(), batch.begin(), batch.end());
      } else {
        replies.push_back(answer(step));
      }
    }
  }

  Reply answer(const Step& step) {
    const Position& position = board_.game().position();
    switch (step.request) {
      case Request::Moves:
        if (!profile_.moves) return move_played();
        return counted(ListParser(*profile_.moves, position), profile_.moves->send, 1, profile_.moves->end.has_value());
      case Request::Perft:
        if (step.depth() < 1) return {Unobserved{}};
        return counted(PerftParser(*profile_.perft, step.depth()), profile_.perft->send, step.depth(),
                       profile_.perft->total.has_value());
      case Request::Fen: {
        std::bitset<6> not_sent;
        not_sent[Fen::clock] = !board_.announcements().knows_clock();
        not_sent[Fen::move_number] = !link_.has_setboard();
        return {parsed(BoardParser(*profile_.board), output_of(profile_.board->send)).fen(not_sent)};
      }
      case Request::Check: return {parsed(BoardParser(*profile_.board), output_of(profile_.board->send)).check()};
      case Request::Legal: return try_move(step.move());
      default:
        if (profile_.results_after == ResultsAfter::Go && !board_.announcements().had_its_chance()) ask_for_result();
        return announced(step.request);
    }
  }

  // If results come only after `go`, a result for threefold or fifty moves is a claim that the engine need not make.
  [[nodiscard]] bool is_its_own_claim(Request result) const {
    return profile_.results_after == ResultsAfter::Go && (result == Request::Threefold || result == Request::Fifty);
  }

  Reply announced(Request result) {
    // An engine that names the wrong winner does announce mate, and the run is to report that.
    if (is_being_probed && result == Request::Checkmate && board_.announcements().names_a_winner()) return {true};
    const History game = board_.game().history();
    Reply reply = board_.announcements().answer(result, game);
    if (!is_its_own_claim(result) || reply.answer == oracle_answer(game, Step::ask(result))) return reply;
    // A player may play on, and may claim by the move that would come next (9.2.1, 9.3.1).
    return may_claim_draw(game) ? Reply{Unobserved{}} : reply;
  }

  Lines output_of(const std::string& command, int depth = 1) {
    board_.restore();
    conversation_.send(fill_in(command, board_.game().position(), depth));
    return link_.finish();
  }

  // `pong` may overtake a count that is made in the background. Nothing tells when that thread is done with the board,
  // so such an engine is asked for no more counts.
  Reply counted(auto parser, const std::string& command, int depth, bool has_last_line) {
    std::atomic<bool>& is_in_background = conversation_.spec.habits->pong_overtakes_counts;
    if (is_in_background) return {Unobserved{}};
    const auto ends_answer = [&](std::string_view line) { return parser.read(line); };
    // Where there is nothing to count, there may be no such line.
    if (std::ranges::any_of(output_of(command, depth), ends_answer) || !has_last_line ||
        !has_legal_move(board_.game().position()))
      return {parser.answer()};
    const std::optional<std::string_view> late =
        conversation_.try_read(conversation_.scaled_deadline_in(std::chrono::milliseconds(200)));
    if (!late) return {parser.answer()};
    is_in_background = true;
    start();
    return {Unobserved{}};
  }

  // On a board that nothing else was tried on.
  Reply try_move(Move move) {
    const Position& position = board_.game().position();
    if (!can_be_asked(position, move, profile_)) return {Unobserved{}};
    board_.restore();
    board_.mark_dirty();
    board_.count_moves(1);
    if (board_.refusal_of(link_.move_command(position, move))) return inferred_truth(false);
    if (is_legal(position, move)) return inferred_truth(true);
    // Once it has called the game over, an engine may ignore moves.
    if (board_.announcements().has_called_game_over() || has_ignored(move)) return {Unobserved{}};
    return inferred_truth(true);
  }

  // An engine may pass in silence over what it cannot read as a move. Then the same player can still move.
  bool has_ignored(Move illegal) try {
    const Position& position = board_.game().position();
    const std::vector<Move> moves = legal_moves(position);
    if (moves.empty()) return false;
    const auto other = std::ranges::find_if(moves, [&](Move move) { return move.from != illegal.from; });
    conversation_.send_sync(link_.move_command(position, other == moves.end() ? moves.front() : *other));
    return !board_.refusal_in(link_.finish());
  } catch (const EngineFailed&) {
    if (!conversation_.is_replay) start();  // A replay keeps its transcript.
    return false;
  }

  // Batches are written for a correct engine. An unexpected answer voids the rest of its batch, and is asked again
  // alone.
  std::vector<Reply> try_moves(std::span<const Step> steps) {
    constexpr std::size_t batch_size = 24;
    const Position& position = board_.game().position();
    std::vector<Reply> replies(steps.size(), Reply{Unobserved{}});
    std::vector<std::size_t> order;
    for (std::size_t i = 0; i < steps.size(); ++i)
      if (can_be_asked(position, steps[i].move(), profile_)) order.push_back(i);
    // Illegal moves go first: they need no taking back, and a right that `undo` loses could hide their acceptance.
    std::ranges::stable_partition(order, [&](std::size_t i) { return !is_legal(position, steps[i].move()); });

    // Without `undo`, an engine that wants a process for each game needs one for each move that it accepts.
    const bool takes_one_move = profile_.probing == Probing::SetUp && !link_.may_be_reused();
    board_.restore();
    for (std::size_t done = 0; done < order.size();) {
      if (takes_one_move && is_legal(position, steps[order[done]].move())) {
        replies[order[done]] = try_move(steps[order[done]].move());
        ++done;
        continue;
      }
      std::vector<Move> batch;
      for (std::size_t i = done; i < std::min(order.size(), done + batch_size); ++i)
        if (const Move move = steps[order[i]].move(); !takes_one_move || !is_legal(position, move))
          batch.push_back(move);
      const std::size_t as_expected = try_batch(batch);
      for (std::size_t i = 0; i < as_expected; ++i)
        replies[order[done++]] = inferred_truth(is_legal(position, batch[i]));
      if (as_expected == batch.size()) continue;
      replies[order[done++]] = try_move(batch[as_expected]);
      board_.restore();
    }
    return replies;
  }

  // Returns how many of the moves, from the first, the engine judged as the oracle does.
  std::size_t try_batch(const std::vector<Move>& moves) {
    const Position& position = board_.game().position();
    has_probed_in_batches_ = true;
    board_.mark_dirty();
    for (const Move move : moves) {
      conversation_.send(link_.move_command(position, move));
      link_.mark();
      if (!is_legal(position, move)) continue;
      board_.count_moves(1);
      if (profile_.probing == Probing::Undo) {
        conversation_.send("undo");
      } else {
        for (const std::string& command : board_.commands()) conversation_.send(command);
        board_.count_moves(board_.game().moves().size());
      }
    }
    std::size_t as_expected = moves.size();
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const bool accepted = !board_.refusal_in(link_.until_mark());
      if (accepted != is_legal(position, moves[i])) as_expected = std::min(as_expected, i);
    }
    link_.finish();
    return as_expected;
  }

  // Returns nothing if the search runs out of time, or if the engine resigns.
  SearchOutput go(int depth = 1, const std::function<void(std::string_view)>& listen = [](std::string_view) {}) {
    if (!conversation_.may_search()) return {};
    board_.restore();
    board_.mark_dirty();
    board_.count_moves(1);
    SearchOutput said;
    const auto ends_search = [&](std::string_view line) {
      if (!said.move) listen(line);
      const std::string word = move_announced_in(line);
      if (!word.empty() && !said.move) said.move = read_move(board_.game().position(), word);
      // With no way to wait for the engine, a result may be left over from its last search.
      const bool is_result = read_result_line(line) && profile_.sync != Sync::None;
      if (is_result) said.results.emplace_back(line);
      return !word.empty() || is_result || trim(line) == "resign";
    };
    if (profile_.colours) conversation_.send(board_.game().position().to_move == Colour::White ? "white" : "black");
    const Deadline deadline =
        conversation_.start_search(with_depth(profile_.go.empty() ? Lines{"sd 1", "go"} : profile_.go, depth), depth);
    std::optional<std::string_view> line = conversation_.try_read(deadline);
    while (line && !ends_search(*line)) line = conversation_.try_read(deadline);
    conversation_.end_search(line.has_value());
    if (!line) {
      start();
      return {};
    }
    const bool has_moved_first = said.move.has_value();
    conversation_.send_sync("force");
    const Lines rest = link_.finish();
    // A result after the move is about the next position.
    if (!has_moved_first) std::ranges::for_each(rest, ends_search);
    return said;
  }

  [[nodiscard]] bool is_game_over() const { return ending(board_.game().history()).has_value(); }

  Reply move_played() {
    const std::optional<Move> move = is_game_over() ? std::nullopt : go().move;
    if (!move || move->from == move->to) return {Unobserved{}};
    return {.answer = MoveList{.moves = {*move}, .partial = true}, .inferred = true};
  }

  // A search costs far more than a move, so it is kept for positions at or near an ending.
  void ask_for_result() {
    const Game& game = board_.game();
    const Position& position = game.position();
    const bool is_near_an_ending = legal_moves(position).size() <= 2 ||
                                   position.halfmove_clock >= fifty_move_clock - 2 || occurrences(game.history()) > 1 ||
                                   position.board.count() <= 4;
    if (!is_near_an_ending) return;
    try {
      const SearchOutput said = go();
      if (said.move && !said.results.empty() && is_legal(position, *said.move)) {
        // It may have announced the result that its move brings about.
        Game next = game;
        next.play(*said.move);
        if (ending(next.history())) return;
      }
      if (!said.results.empty() || (said.move && is_legal(position, *said.move)))
        board_.announcements().record_output(said.results);
    } catch (const EngineFailed&) {
      if (!is_game_over()) throw;
      start();  // An engine need not survive a search once the game is over.
    }
  }

  XboardLink link_{conversation_, profile_};
  XboardBoard board_{*this, link_};
  bool has_probed_in_batches_ = false;
};

}  // namespace

// Some engines need more input to get going. One older than `protover` shows itself only by refusing a move, or by
// making one.
std::string xboard_reminder(int count) {
  if (count == 4) return std::string(impossible_move);
  return count == 6 ? "new\nlevel 0 1 0\ntime 100\nsd 1\ngo" : "ping " + std::to_string(count);
}

Recognition recognise_xboard(std::string_view line) {
  if ((contains(line, "feature ") && contains(line, "=")) || line.starts_with("pong ")) return Recognition::Answered;
  const bool refuses_move = (contains(line, impossible_move) && is_refusal(line)) || line.starts_with("Illegal move");
  return refuses_move || !leading_move(move_announced_in(line)).empty() ? Recognition::Hinted : Recognition::None;
}

std::unique_ptr<ProfiledEngine> make_xboard_engine(const EngineConfig& spec, const Profile& profile) {
  return std::make_unique<XboardEngine>(spec, profile);
}

}  // namespace arbiter
