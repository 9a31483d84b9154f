// The fast board of search/, tested as a user's engine would be.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <arbiter/rapidcheck.hpp>

#include "search/moves.hpp"
#include "search/perft.hpp"

namespace arbiter {
namespace {

// It makes its own moves, so a fault in what a move changes shows in the answers after it.
class FastEngine : public Engine {
 public:
  void chess960(bool on) override { variant_ = on ? Variant::Chess960 : Variant::Standard; }

  bool position(const std::string& fen) override {
    boards_ = {search::to_fast_board(parse_fen(fen, variant_))};
    return true;
  }

  std::vector<std::string> moves() override {
    std::vector<std::string> names;
    for (const search::FastMove move : search::MoveList(boards_.back())) names.push_back(name_of(move));
    return names;
  }

  void play(const std::string& uci) override {
    for (const search::FastMove move : search::MoveList(boards_.back()))
      if (name_of(move) == uci) return boards_.push_back(after(boards_.back(), move));
    throw std::invalid_argument(uci + " is not legal");
  }

  void undo() override { boards_.pop_back(); }
  bool check() override { return in_check(boards_.back()); }
  bool checkmate() override { return check() && !can_move(boards_.back()); }
  bool stalemate() override { return !check() && !can_move(boards_.back()); }

 private:
  [[nodiscard]] std::string name_of(search::FastMove move) const { return to_uci(to_oracle_move(move, variant_)); }

  Variant variant_ = Variant::Standard;
  std::vector<search::FastBoard> boards_;
};

RC_GTEST_PROP(FastBoard, AgreesWithTheOracle, ()) {
  FastEngine engine;
  RC_ASSERT(agrees_with_oracle(engine, *rc::gen::oneOf(gen::game(), gen::game("chess960"))));
}

// `agrees_with_oracle` takes most lists of moves from the fast board itself, so these are compared directly.
RC_GTEST_PROP(FastBoard, ListsAndCountsAsTheOracleDoes, ()) {
  const Position position = *rc::gen::oneOf(gen::position(), gen::position("chess960"));
  RC_ASSERT(std::ranges::is_permutation(fast_legal_moves(position), legal_moves(position)));
  RC_ASSERT(fast_perft(position, 2) == perft(position, 2));
}

}  // namespace
}  // namespace arbiter
