// The movetext that an engine writes for its game.
#include <algorithm>

#include "model/move_kinds.hpp"
#include "model/movetext.hpp"
#include "model/movetext_tokens.hpp"
#include "runner/check/comparisons.hpp"
#include "runner/check/position_checker.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

using TokenType = MovetextToken::Type;

// The numbers, moves and results outside any variation.
std::vector<MovetextToken> main_line_of(const std::vector<MovetextToken>& tokens) {
  std::vector<MovetextToken> kept;
  int depth = 0;
  for (const MovetextToken& token : tokens) {
    depth += token.type == TokenType::Open ? 1 : token.type == TokenType::Close ? -1 : 0;
    const bool counts =
        token.type == TokenType::Number || token.type == TokenType::Move || token.type == TokenType::Result;
    if (depth == 0 && counts) kept.push_back(token);
  }
  return kept;
}

// "1. ... e5" does as well as "1... e5".
bool is_right_number(const Position& position, const std::optional<std::string>& written, bool comes_first) {
  const bool is_white = position.to_move == Colour::White;
  if (!written) return !is_white && !comes_first;
  const std::size_t digits = written->find_first_of(" .");
  return written->substr(0, digits) == std::to_string(position.move_number) &&
         (std::ranges::count(*written, '.') > 1) != is_white;
}

bool is_possible_result(History game, const std::string& result) {
  if (result == "*" || result == termination_marker(game)) return true;
  return result == "1/2-1/2" && (latest_claimable_draw(game) || !line_to_mate(game.back()));
}

Mismatches wrong_movetext(FaultKind kind, std::string remark) { return {{.fault = kind, .remark = std::move(remark)}}; }

}  // namespace

Mismatches compare_movetext(History game, const Movetext& actual) {
  using enum FaultKind;
  const auto tokens = movetext_tokens(replace_all(replace_all(actual.text, " e.p.", ""), "e.p.", ""));
  if (!tokens) return wrong_movetext(PgnWrongForm, "Some of the text is no token of the PGN standard.");
  const std::vector<Move> moves = moves_of(game);
  std::vector<MovetextToken> written = main_line_of(*tokens);
  if (!written.empty() && written.back().type == TokenType::Result) {
    if (!is_possible_result(game, written.back().text))
      return wrong_movetext(PgnWrongResult, "The moves do not lead to the result " + written.back().text + ".");
    written.pop_back();
  }
  if (const auto count = std::ranges::count(written, TokenType::Move, &MovetextToken::type); count != std::ssize(moves))
    return wrong_movetext(PgnWrongMoves, "The count of half-moves in the text is " + std::to_string(count) + ", not " +
                                             std::to_string(moves.size()) + ".");

  std::size_t ply = 0;
  std::optional<std::string> number;
  for (const MovetextToken& token : written) {
    if (token.type == TokenType::Result) return wrong_movetext(PgnWrongResult, "A result stands before the end.");
    if (token.type == TokenType::Number) {
      number = token.text;
      continue;
    }
    const Position& position = game[ply];
    const San san{to_san(position, moves[ply])};
    if (const Mismatches wrong = compare_san(position, moves[ply], san, {token.text}); !wrong.empty())
      return {{.fault = PgnWrongSan,
               .remark = numbered_move(position, san.text) + " is written as " + printable(token.text, 20) + ".",
               .in_part = wrong.front().fault}};
    if (!is_right_number(position, std::exchange(number, {}), ply == 0))
      return wrong_movetext(PgnWrongNumber,
                            "The move " + numbered_move(position, san.text) + " does not have that number.");
    ++ply;
  }
  return {};
}

}  // namespace arbiter
