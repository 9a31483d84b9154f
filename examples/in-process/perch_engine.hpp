// The adapter. It only translates: each answer comes from the engine's own code.
#pragma once

#include <arbiter/engine.hpp>

#include "board.hpp"

class PerchEngine : public arbiter::Engine {
 public:
  bool position(const std::string& fen) override {
    game_ = {perch::Board(fen)};
    return true;
  }

  std::vector<std::string> moves() override {
    std::vector<std::string> names;
    for (const perch::Move move : board().legal_moves()) names.push_back(move.uci());
    return names;
  }

  // The rest is optional. What you leave out is reported as untested.
  std::string name() override { return "Perch"; }

  void play(const std::string& uci) override {
    for (const perch::Move move : board().legal_moves()) {
      if (move.uci() != uci) continue;
      game_.push_back(board().after(move));
      return;
    }
    throw std::invalid_argument(uci + " is not legal");
  }

  void undo() override { game_.pop_back(); }
  bool check() override { return board().in_check(); }
  bool checkmate() override { return board().checkmated(); }
  bool stalemate() override { return board().stalemated(); }
  bool fifty() override { return board().fifty_moves_passed(); }

 private:
  const perch::Board& board() const { return game_.back(); }

  std::vector<perch::Board> game_;
};
