// Loading a FEN, `play` and `undo` are different code in an engine. The steps that outlive shrinking tell which of
// them is at fault.
#include "runner/diagnose/diagnosis.hpp"

#include <algorithm>

#include "model/move_kinds.hpp"
#include "runner/check/run_stats.hpp"

namespace arbiter {
namespace {

// The part of an engine's state that a wrong reply shows to be off.
struct Facet {
  std::string_view name;
  std::string_view article;  // Empty where the reading's own article stands.
};

Facet facet_of(const Mismatch& mismatch) {
  const std::string& kind = mismatch.kind;
  if (kind.starts_with("castling/right") || kind == "castling/without-right" || kind == "castling/missing")
    return {"castling-right", "3.8.2.1"};
  if (kind == "en-passant/missing" || kind == "en-passant/square-lost" || kind == "en-passant/not-available" ||
      kind == "en-passant/false-square")
    return {"en-passant", ""};
  if (mismatch.slip == Slip::Clock || mismatch.request == Request::Fifty || mismatch.request == Request::SeventyFive)
    return {"clock", ""};
  if (mismatch.slip == Slip::MoveNumber) return {"move-number", ""};
  if (mismatch.slip == Slip::WrongCount) return {"count", ""};
  if (area_of(mismatch.request) == Area::Draws) return {"draw-state", ""};
  if (area_of(mismatch.request) == Area::Endings || mismatch.slip == Slip::NoMoves) return {"game-state", ""};
  return {"board", ""};
}

std::string article_of_making(const Position& position, Move move) {
  if (is_special(position, move)) return std::string(explain(position, move).article);
  if (move.to == position.en_passant_target) return "3.7.3.1";
  const bool looks_like_castling = move.from.file() == 4 && move.from.rank() % 7 == 0 &&
                                   move.to.rank() == move.from.rank() && move.to.file() % 4 == 2;
  if (looks_like_castling) return "3.8.2";
  return is_capture(position, move) ? "3.1.1" : std::string(explain(position, move).article);
}

struct MadeMove {
  Position before;
  Move move;
};

class Diagnosis {
 public:
  Diagnosis(const Counterexample& example, const Capabilities& capabilities)
      : example_(example),
        capabilities_(capabilities),
        steps_(example.test_case.steps),
        mismatch_(example.mismatch),
        line_(line_before_last_step(example.test_case)),
        facet_(facet_of(mismatch_)),
        area_(area_of(mismatch_.request)) {
    const bool is_verdict =
        mismatch_.slip == Slip::FalseYes || mismatch_.slip == Slip::FalseNo || mismatch_.slip == Slip::StopsEarly;
    reading_ = (is_verdict ? read_verdict : read_answer)(line_, steps_.back(), mismatch_);
    if (mismatch_.slip == Slip::StopsEarly) area_ = Area::Draws;
  }

  Finding finding() {
    const bool is_plain_failure = mismatch_.slip == Slip::EngineFailure || mismatch_.slip == Slip::Senseless ||
                                  mismatch_.slip == Slip::StopsEarly;
    if (!is_plain_failure && !line_.empty()) weigh_route();
    if (mismatch_.slip != Slip::StopsEarly && !line_.empty() && line_.position().variant == Variant::Chess960)
      blame_chess960();
    Finding result{.id = reading_.id,
                   .severity = mismatch_.severity(),
                   .area = area_,
                   .article = reading_.article,
                   .test_case = example_.test_case,
                   .expected = mismatch_.expected,
                   .actual = mismatch_.actual,
                   .explanation = reading_.explanation};
    if (!mismatch_.is_about_the_fen()) result.move = mismatch_.move;
    result.attacks = reading_.attacks;
    result.cause = reading_.cause;
    result.follows_from = reading_.follows_from;
    return result;
  }

 private:
  void weigh_route() {
    const std::string plain_id = reading_.id;
    if (mismatch_.game > 1) {
      blame_state("position/inherits-", "leak",
                  "The engine gets this right in a new process, but not after the position that it was given before.");
    } else if (const std::optional<MadeMove> undone = telling_undo()) {
      blame_state(
          "undo/", "undo",
          "The engine gets this right until " + to_san(undone->before, undone->move) + " is played and taken back.");
      if (facet_.name == "board") reading_.article = article_of_making(undone->before, undone->move);
      if (facet_.name == "en-passant") reading_.article = line_.position().en_passant_target ? "3.7.3.1" : "3.7.3.2";
    } else if (const Step* const question = telling_question()) {
      const std::string request(name(question->request));
      blame_state(request + "/disturbs-", "leak",
                  "The engine gets this right unless `" + request + "` was asked before.");
      reading_.follows_from = {"undo", "perft"};
      if (mismatch_.slip == Slip::WrongCount) reading_.follows_from.emplace_back("leak");
    } else if (mismatch_.request == Request::Legal && capabilities_.has(Request::Moves) &&
               !capabilities_.has_in_part(Request::Moves)) {
      reading_.id = "legal/" + reading_.id;
      reading_.cause = "legal";
      reading_.explanation += " The engine's list of moves has this right, but its test of a single move does not.";
    } else if (!line_.moves().empty()) {
      blame_play();
    } else if (mismatch_.is_about_the_fen()) {
      blame_fen();
    }
    // With no time to trace it, a wrong answer is put down to any fault in what it builds on.
    const bool builds_on_moves =
        !mismatch_.is_about_the_fen() && (!mismatch_.is_about_a_move() || !line_.moves().empty());
    if (!example_.is_minimal && builds_on_moves && area_of(mismatch_.request) != Area::Draws)
      reading_.follows_from.insert(reading_.follows_from.end(), {"play", "missing-moves", "king-safety", "movement"});
    // An unfinished case may hold steps that play no part.
    if (reading_.id != plain_id && (!example_.is_minimal || reading_.cause == "legal"))
      reading_.follows_from.push_back(plain_id);
  }

  void blame_state(const std::string& prefix, const char* cause, const std::string& remark) {
    reading_.id = prefix + std::string(facet_.name);
    reading_.cause = cause;
    reading_.follows_from.clear();
    if (!facet_.article.empty()) reading_.article = facet_.article;
    reading_.explanation += " " + remark;
    area_ = Area::State;
  }

  // The move whose taking back matters: a special one or a capture if there is one, else the last.
  [[nodiscard]] std::optional<MadeMove> telling_undo() const {
    std::optional<MadeMove> telling;
    Line line;
    for (const Step& step : steps_) {
      if (step.request == Request::Undo && (!telling || !is_special(telling->before, telling->move)))
        telling = {line.history()[line.moves().size() - 1], line.moves().back()};
      line.follow(step);
    }
    return telling;
  }

  [[nodiscard]] const Step* telling_question() const {
    // At a draw, other answers are needed to judge this one.
    const bool at_a_draw =
        ending(line_.history()) || occurrences(line_.history()) >= 3 || line_.position().halfmove_clock >= 100;
    if (!example_.is_minimal || (at_a_draw && !mismatch_.is_about_the_fen())) return nullptr;
    const auto found =
        std::find_if(steps_.begin(), steps_.end() - 1, [](const Step& step) { return is_question(step.request); });
    return found == steps_.end() - 1 ? nullptr : &*found;
  }

  void blame_fen() {
    const bool is_rule = facet_.name == "castling-right" || facet_.name == "en-passant" || facet_.name == "clock";
    if (is_rule) reading_.id = "fen/" + std::string(facet_.name);
    reading_.cause = "fen";
    reading_.explanation += " The engine was given this very position as a FEN, so it reads or writes that wrongly.";
  }

  void blame_play() {
    const bool shows_board = mismatch_.slip == Slip::Board || mismatch_.slip == Slip::Turn;
    if (mismatch_.is_about_the_fen() && !shows_board) {
      if (reading_.cause == "fen") reading_.cause = "play";
      return;
    }
    const std::size_t ply = shows_board ? line_.moves().size() - 1 : 0;
    const MadeMove made{line_.history()[ply], line_.moves()[ply]};
    const std::string made_id =
        (is_special(made.before, made.move) ? topic_of(made.before, made.move) : "move") + "/wrongly-made";
    if (shows_board) blame_making(made, made_id);
    if (shows_board || !example_.is_minimal) return;

    // Where the board cannot be read, a move that is made wrongly shows only in what follows.
    if (area_ != Area::Draws)
      reading_.explanation +=
          " The engine gets this right from a FEN, but not after " + in_san(line_.start(), line_.moves()) + ".";
    reading_.follows_from.push_back(made_id);
    if (!mismatch_.is_about_a_move()) return;
    if (facet_.name == "castling-right" || facet_.name == "en-passant") {
      blame_right();
    } else if (!capabilities_.has(Request::Fen) && reading_.cause != "king-safety") {
      blame_making(made, made_id);
    }
    reading_.cause = "play";
  }

  void blame_making(const MadeMove& made, const std::string& id) {
    reading_.id = id;
    reading_.article = article_of_making(made.before, made.move);
    reading_.cause = "play";
    reading_.explanation =
        to_san(made.before, made.move) + " is not carried out as it should be. " + reading_.explanation;
    area_ = Area::State;
  }

  // The same ids as when the FEN shows it.
  void blame_right() {
    const bool kept = mismatch_.slip == Slip::ExtraMove;
    if (facet_.name == "castling-right") {
      reading_.id = kept ? "castling/right-kept" : "castling/right-lost";
      reading_.article = facet_.article;
    } else {
      reading_.id = kept ? "en-passant/false-square" : "en-passant/square-lost";
    }
    reading_.cause = "play";
    area_ = Area::State;
  }

  // Shrinking tried standard chess. What shows there too is folded into that finding.
  void blame_chess960() {
    reading_.follows_from.push_back(reading_.id);
    if (reading_.cause == "king-safety")
      reading_.follows_from.insert(reading_.follows_from.end(),
                                   {"castling/out-of-check", "castling/through-attack", "castling/into-attack"});
    if (reading_.cause != "missing-moves" && reading_.cause != "movement" && reading_.cause != "king-safety" &&
        reading_.id.find("castling") == std::string::npos)
      reading_.follows_from.push_back(reading_.cause);
    // The rules on rights and on attacked squares are those of standard chess.
    const bool is_about_castling = reading_.article == "3.8.2" || reading_.id.ends_with("castling/missing") ||
                                   reading_.id.ends_with("board") || reading_.id == "move/wrongly-made" ||
                                   reading_.id == "san/castling";
    if (is_about_castling && line_.start().castling.any()) reading_.article = "II.3";
    reading_.id = "chess960/" + reading_.id;
    reading_.cause = "chess960";
    area_ = Area::Chess960;
  }

  const Counterexample& example_;
  const Capabilities& capabilities_;
  const std::vector<Step>& steps_;
  const Mismatch& mismatch_;
  Line line_;
  Facet facet_;
  Area area_;
  Reading reading_;
};

}  // namespace

Finding diagnose(const Counterexample& example, const Capabilities& capabilities) {
  return Diagnosis(example, capabilities).finding();
}

}  // namespace arbiter
