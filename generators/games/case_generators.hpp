// Generators of cases: the ways in which an engine is led to a position, and on from it.
#pragma once

#include "generators/games/case_builder.hpp"
#include "generators/positions/situations.hpp"

namespace arbiter::case_generator {

// move_sequences.cpp
// Reaches a situation as a FEN or by the moves that lead to it, and may play its focus move and take it back.
Case around_situation(PositionGenerator generator, Rng& rng);
// The focus move is not played, and is asked about again a move later.
Case delay_focus_move(Rng& rng);
// Every legal move in turn, with the list of moves after each.
Case fan_out(Rng& rng);
// A random sequence of `play` and `undo`, with every question asked again on the way.
Case play_and_undo(Rng& rng);
// Several moves from one position, each taken back: they share a slot of the engine's stack.
Case alternative_moves(Rng& rng);
// A special move, mostly taken back, and then checks: they show any wrong state that it left.
Case checks_after_move(Rng& rng);
// Deep enough for a right to be lost and then wrongly used.
Case deep_perft(Rng& rng);

// second_positions.cpp
// A position that looks like the one before it, but must not inherit its state.
Case second_position(Rng& rng);
// The same questions about two such positions, to catch a cache whose key leaves out some state.
Case same_questions(Rng& rng);
// Castling rights after a Chess960 game whose rooks stood elsewhere.
Case rights_after_chess960_game(Rng& rng);

// castling_rights.cpp
// Kings and rooks move away, are captured, are replaced and come back.
Case lose_rights(PositionGenerator generator, Rng& rng);
// The piece whose attack prevents castling is captured.
Case capture_to_castle(Rng& rng);

// repetitions.cpp
Case repetition(Rng& rng);
Case near_repetition(Rng& rng);
Case confined_moves(Rng& rng);
// Repeats the current position `laps` times, each by up to `longest_lap` moves and their reverses.
void repeat_position(CaseBuilder& builder, int laps, int longest_lap);

// lines.cpp
Case lines(Rng& rng);

// random_games.cpp
Case game(Rng& rng);
Case long_game(Rng& rng);
// Seeks out special moves, mates and draws, for an engine that knows only the initial position.
Case game_from_the_start(Rng& rng);
Case running_clock(Rng& rng);

// move_facts.cpp
// Castling, en passant and each promotion, with the other king where they give check or nearly do.
Case checks_by_special_move(Rng& rng);
// The moves from each piece, the traits of each move, and the attacks on many squares.
Case every_piece(Rng& rng);

// keys.cpp
// One position by several routes, and positions that differ from it in one fact.
Case keys(Rng& rng);
Case null_move(Rng& rng);

// texts.cpp
// Every loose spelling of a few moves, and the texts that could be taken for them.
Case spellings(Rng& rng);
Case movetext_to_read(Rng& rng);
Case game_to_write(Rng& rng);

// bad_fens.cpp
Case bad_fen(Rng& rng);

}  // namespace arbiter::case_generator
