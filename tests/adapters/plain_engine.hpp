// The oracle as an engine with a few capabilities, for tests in which the rules are not the point.
#pragma once

#include <arbiter/engine.hpp>
#include <arbiter/oracle.hpp>

namespace arbiter {

class PlainEngine : public Engine {
 public:
  bool position(const std::string& fen) override {
    game_ = {parse_fen(fen, variant_)};
    return true;
  }
  std::vector<std::string> moves() override {
    std::vector<std::string> list;
    for (const Move move : legal_moves(now())) list.push_back(to_uci(move));
    return list;
  }
  void chess960(bool on) override { variant_ = on ? Variant::Chess960 : Variant::Standard; }
  void play(const std::string& move) override { game_.push_back(arbiter::play(now(), parse_move(now(), move))); }
  void undo() override { game_.pop_back(); }
  std::string fen() override { return to_fen(now()); }
  bool check() override { return is_in_check(now()); }

  [[nodiscard]] const Position& now() const { return game_.back(); }
  [[nodiscard]] std::size_t half_moves() const { return game_.size() - 1; }

 private:
  Variant variant_ = Variant::Standard;
  std::vector<Position> game_{initial_position()};
};

}  // namespace arbiter
