// Prints the oracle's values to streams, and so in the messages of test frameworks.
// <arbiter/oracle.hpp> leaves this out, so that it cannot clash with printers of your own.
#pragma once

#include <arbiter/oracle.hpp>
#include <ostream>

namespace arbiter {

// Colours, kinds, squares, variants, wings, refusals, endings and claims.
template <typename Named>
  requires requires(Named value) { arbiter::name(value); }
std::ostream& operator<<(std::ostream& out, Named value) {
  return out << name(value);
}

inline std::ostream& operator<<(std::ostream& out, Piece piece) { return out << piece.colour << ' ' << piece.kind; }
inline std::ostream& operator<<(std::ostream& out, Move move) { return out << to_uci(move); }
inline std::ostream& operator<<(std::ostream& out, const Position& position) { return out << to_fen(position); }

// The FEN of the start, and then the moves in SAN.
inline std::ostream& operator<<(std::ostream& out, const Game& game) {
  out << game.start();
  for (std::size_t ply = 0; ply < game.moves().size(); ++ply)
    out << (ply == 0 ? ": " : " ") << to_san(game.history()[ply], game.moves()[ply]);
  return out;
}

}  // namespace arbiter
