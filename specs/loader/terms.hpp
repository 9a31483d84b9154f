// The words that scenarios are made of: squares, colours and moves.
#pragma once

#include <arbiter/internal/written_move.hpp>
#include <arbiter/oracle.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "support/yaml.hpp"

namespace arbiter {

// A move as written, and the node that a complaint about it points at.
struct MoveWord {
  std::string text;
  const YamlNode* node;
};

// A list of moves, or PGN movetext without its numbers, comments, variations, glyphs and result.
std::vector<MoveWord> move_words(const YamlNode& node);

// Each of these fails at the node, with the cause.
Move legal_move_from(const MoveWord& word, const Position& position, const Language& language);
Move attempted_move_from(const MoveWord& word, const Position& position, const Language& language);
Colour colour_from(std::string_view text, const YamlNode& node);
std::string article_from(const YamlNode& node);
// "e2 e7"
std::string squares_from(std::string_view text, const YamlNode& node);

// Is it a well-formed move that fits no piece on the board, such as `Qd4` without a queen?
bool names_no_piece(std::string_view text, const Position& position);
// `0-0`, `d8Q`, `e.p.`, `++` and figurines, as the PGN standard writes them.
std::string in_plain_san(std::string_view text);

// These take the forms that `Expectation` and `ScenarioEvent` hold.
Colour colour_named(std::string_view text);
std::vector<Square> squares_named(std::string_view text);
std::vector<Move> moves_named(std::string_view text);
// Sorted, each once, with spaces between.
std::string word_set(std::vector<std::string> words);
std::string move_set(const std::vector<Move>& moves);

}  // namespace arbiter
