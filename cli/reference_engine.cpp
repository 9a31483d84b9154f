#include "cli/reference_engine.hpp"

#include <arbiter/internal/touch.hpp>
#include <arbiter/oracle.hpp>

#include "search/can_mate.hpp"
#include "search/perft.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

std::vector<std::string> in_uci(const std::vector<Move>& moves) {
  std::vector<std::string> words;
  words.reserve(moves.size());
  for (const Move move : moves) words.push_back(to_uci(move));
  return words;
}

class ReferenceEngine : public Engine {
 public:
  std::string name() override { return "arbiter " ARBITER_VERSION; }
  bool validates() override { return true; }
  void chess960(bool on) override { variant_ = on ? Variant::Chess960 : Variant::Standard; }

  // The error of a refused FEN is thrown, so that the reply gives its field and cause.
  bool position(const std::string& fen) override {
    game_.assign(1, parse_fen(fen, variant_));
    return true;
  }

  void play(const std::string& move) override { game_.push_back(arbiter::play(now(), legal_move(move))); }
  void undo() override {
    if (game_.size() == 1) throw std::invalid_argument("there is no move to take back");
    game_.pop_back();
  }

  std::vector<std::string> moves() override { return in_uci(legal_moves(now())); }
  std::string fen() override { return to_fen(now(), EnPassantStyle::WhenCaptureIsLegal); }
  bool legal(const std::string& move) override { return is_legal(now(), any_move(move)); }
  std::uint64_t perft(int depth) override { return fast_perft(now(), depth); }

  bool check() override { return is_in_check(now()); }
  bool checkmate() override { return is_checkmate(now()); }
  bool stalemate() override { return is_stalemate(now()); }
  bool insufficient() override { return is_dead_by_material(now()); }
  bool threefold() override { return may_claim(game_, Claim::Threefold); }
  bool fivefold() override { return is_fivefold(game_); }
  bool fifty() override { return may_claim(game_, Claim::FiftyMoves); }
  bool seventyfive() override { return is_seventy_five_moves(now()); }
  bool claimable() override { return may_claim_draw(game_); }

  MateAnswer canmate(bool white) override {
    const MateVerdict verdict = can_mate(now(), white ? Colour::White : Colour::Black);
    if (verdict.answer == CanMate::Undecided) return {};
    return {verdict.answer == CanMate::Yes, in_uci(verdict.line)};
  }

  std::string san(const std::string& move) override { return to_san(now(), legal_move(move)); }
  std::optional<std::string> parse(const std::string& text) override { return to_uci(parse_san(now(), text)); }

  std::vector<std::string> touch(const std::vector<std::string>& names) override {
    std::vector<Square> touched;
    for (const std::string& word : names) {
      const std::optional<Square> square = parse_square(word);
      if (!square) throw std::invalid_argument("'" + printable(word, 20) + "' is not a square");
      touched.push_back(*square);
    }
    return in_uci(moves_after_touching(now(), touched));
  }

 private:
  [[nodiscard]] const Position& now() const { return game_.back(); }

  static Move any_move(const std::string& text) {
    const std::optional<Move> move = parse_uci(text);
    if (!move) throw std::invalid_argument("'" + printable(text, 20) + "' is not a move like e2e4");
    return *move;
  }

  [[nodiscard]] Move legal_move(const std::string& text) const {
    const Move move = any_move(text);
    if (is_legal(now(), move)) return move;
    const Explanation why = explain(now(), move);
    throw std::invalid_argument(text + " is illegal (" + std::string(why.article) + "). " + why.text);
  }

  std::vector<Position> game_{initial_position()};
  Variant variant_ = Variant::Standard;
};

}  // namespace

std::unique_ptr<Engine> make_reference_engine() { return std::make_unique<ReferenceEngine>(); }

}  // namespace arbiter
