// From situations to cases: the ways in which an engine is led to a position, and on from it.
#pragma once

#include "generators/situations.hpp"
#include "model/case.hpp"

namespace arbiter::plot {

// routes.cpp
// As a FEN or by the moves that lead to it, and then through its key move and back.
Case visit(Composer composer, Dice& dice);
// The chance is passed over, and is asked about again a move later.
Case wait(Dice& dice);
// Every legal move in turn, with the list of moves after each.
Case fan_out(Dice& dice);
// A random sequence of `play` and `undo`, with every question asked again on the way.
Case play_and_undo(Dice& dice);
// Several moves from one position, each taken back: they share a slot of the engine's stack.
Case siblings(Dice& dice);
// A special move, mostly taken back, and then checks: they show what it left behind.
Case aftermath(Dice& dice);
// Kings and rooks leave home, are captured, are replaced and come back.
Case lose_rights(Composer composer, Dice& dice);
// Deep enough for a right to be lost and then wrongly used.
Case deep_perft(Dice& dice);

// second_positions.cpp
// A position that looks like the one before it, but must not inherit its state.
Case second_position(Dice& dice);
// The very same questions about two such positions, against an answer that is cached under too short a key.
Case same_questions(Dice& dice);
// Castling rights after a Chess960 game whose rooks stood elsewhere.
Case second_start(Dice& dice);

// unbarring.cpp
// The piece that bars castling is captured.
Case unbarring(Dice& dice);

// histories.cpp
Case repetition(Dice& dice);
Case shuffling(Dice& dice);
Case running_clock(Dice& dice);

// near_repetitions.cpp
Case near_repetition(Dice& dice);

// lines.cpp
Case lines(Dice& dice);

// games.cpp
Case game(Dice& dice);
Case long_game(Dice& dice);

// bad_fens.cpp
Case bad_fen(Dice& dice);

}  // namespace arbiter::plot
