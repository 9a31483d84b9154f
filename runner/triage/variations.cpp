#include "runner/triage/variations.hpp"

#include <algorithm>
#include <map>

#include "generators/positions/position_builder.hpp"
#include "generators/shrinker.hpp"
#include "model/plausibility.hpp"
#include "runner/triage/counterexample.hpp"
#include "search/perft.hpp"

namespace arbiter {
namespace {

// Below these, a program has no limit that ordinary games would not have met at once.
constexpr int many_half_moves = 20;
constexpr int many_legal_moves = 40;
constexpr std::size_t many_alike_pieces = 3;
constexpr std::size_t cases_per_value = 3;

using CasesByValue = std::map<int, std::vector<Case>>;

Case starting_at(Case test_case, const Position& start) {
  test_case.steps.front().position() = start;
  return test_case;
}

std::string and_not(const std::string& when, const std::string& when_not) {
  return "It happens " + when + ", and not " + when_not + ".";
}

Variation of_counter(const Case& test_case, int Position::* counter, const std::string& title,
                     std::string_view article) {
  const Position& start = test_case.steps.front().position();
  const auto with = [&start, counter](int value) {
    Position changed = start;
    changed.*counter = value;
    return changed;
  };
  Variation variation{.value = start.*counter, .article = article};
  // A few above the case's own show whether the fault goes on.
  for (int value = 0; value <= std::min(variation.value, last_move_number) + 3; ++value)
    if (made_plausible(with(value)) == with(value)) variation.values.push_back(value);
  variation.cases_with = [&test_case, with](int value) {
    const std::optional<Case> fair = made_fair(starting_at(test_case, with(value)));
    return fair ? std::vector{*fair} : std::vector<Case>();
  };
  variation.sentence = [title](int lower, int upper) {
    return and_not("from " + title + " " + std::to_string(upper) + " in the FEN", "with " + std::to_string(lower));
  };
  return variation;
}

// The cases start later in the game, from a FEN, and end in the same way.
Variation of_length(const Game& game, const Step& last_step) {
  Variation variation{.value = static_cast<int>(game.moves().size())};
  for (int value = 0; value <= variation.value; ++value) variation.values.push_back(value);
  variation.cases_with = [game, last_step](int value) {
    const std::size_t first = game.moves().size() - value;
    Case shorter{{Step::set_up(game.history()[first])}};
    for (std::size_t ply = first; ply < game.moves().size(); ++ply)
      shorter.steps.push_back(Step::play(game.moves()[ply]));
    shorter.steps.push_back(last_step);
    const std::optional<Case> fair = made_fair(shorter);
    return fair ? std::vector{*fair} : std::vector<Case>();
  };
  variation.sentence = [](int lower, int upper) {
    return and_not("when " + std::to_string(upper) + " half-moves lead to the position",
                   "when " + std::to_string(lower) + " do");
  };
  return variation;
}

Variation of_positions(int value, CasesByValue cases, const std::string& things) {
  Variation variation{.value = value, .cases_needed = 2};
  for (const auto& entry : cases) variation.values.push_back(entry.first);
  variation.cases_with = [all = std::move(cases)](int each) { return all.at(each); };
  variation.sentence = [things](int lower, int upper) {
    const std::string many =
        upper == lower + 1 ? "more than " + std::to_string(lower) : std::to_string(upper) + " or more";
    return and_not("with " + many + " " + things, "with " + std::to_string(lower));
  };
  return variation;
}

std::vector<Square> squares_of(const Board& board, const std::function<bool(Piece)>& is_wanted) {
  std::vector<Square> found;
  for (const Square square : squares)
    if (board.is_occupied(square) && is_wanted(board.piece_on(square))) found.push_back(square);
  return found;
}

// The fair cases in which the piece on this square stands on another.
std::vector<Case> with_piece_moved(const Case& test_case, const Position& position, Square from) {
  std::vector<Case> cases;
  for (const Square to : squares) {
    if (position.board.is_occupied(to)) continue;
    Position moved = position;
    remove_piece(moved, from);
    moved.board.put(to, position.board.piece_on(from));
    if (std::optional<Case> fair = made_fair(starting_at(test_case, moved))) cases.push_back(std::move(*fair));
  }
  return cases;
}

int count_legal_moves(const Case& test_case) {
  return static_cast<int>(fast_legal_moves(test_case.steps.front().position()).size());
}

// The cases of one count have different material where they can, so that a limit on pieces is not taken for this one.
Variation of_legal_moves(const Case& test_case) {
  CasesByValue cases;
  Position position = test_case.steps.front().position();
  const auto is_mobile = [mover = position.to_move](Piece piece) {
    return piece.colour == mover && piece.kind != Kind::King;
  };
  for (std::vector<Square> pieces = squares_of(position.board, is_mobile); !pieces.empty(); pieces.pop_back()) {
    std::map<int, std::size_t> added;
    for (const Square from : pieces) {
      for (Case& moved : with_piece_moved(test_case, position, from)) {
        const int count = count_legal_moves(moved);
        if (added[count]++ < 2 && cases[count].size() < cases_per_value) cases[count].push_back(std::move(moved));
      }
    }
    remove_piece(position, pieces.back());
  }
  const int own = count_legal_moves(test_case);
  cases[own].insert(cases[own].begin(), test_case);
  return of_positions(own, std::move(cases), "legal moves");
}

Variation of_alike_pieces(const Case& test_case, std::vector<Square> pieces) {
  CasesByValue cases;
  Position position = test_case.steps.front().position();
  const Piece piece = position.board.piece_on(pieces.front());
  const int own = static_cast<int>(pieces.size());
  for (; !pieces.empty(); pieces.pop_back()) {
    std::vector<Case>& alike = cases[static_cast<int>(pieces.size())];
    for (const Square from : pieces) {
      const std::vector<Case> moved = with_piece_moved(test_case, position, from);
      if (!moved.empty() && alike.size() < cases_per_value) alike.push_back(moved[moved.size() / 2]);
    }
    remove_piece(position, pieces.back());
  }
  return of_positions(own, std::move(cases),
                      std::string(name(piece.colour)) + " " + std::string(name(piece.kind)) + "s");
}

}  // namespace

std::vector<Variation> variations_of(const Case& test_case) {
  const std::vector<Step>& steps = test_case.steps;
  if (steps.front().request != Request::Position || last_game_of(test_case) != test_case ||
      test_case.holds(Request::Null))
    return {};
  const Position& start = steps.front().position();
  std::vector<Variation> variations;
  variations.push_back(of_counter(test_case, &Position::move_number, "move number", "PGN.16.1"));
  variations.push_back(of_counter(test_case, &Position::halfmove_clock, "half-move clock", ""));

  if (const Game game = *game_at_last_step(test_case);
      std::ssize(game.moves()) >= many_half_moves && steps.back().request != Request::Undo)
    variations.insert(variations.begin(), of_length(game, steps.back()));
  if (std::ranges::count(steps, Request::Play, &Step::request) > 0) return variations;

  if (count_legal_moves(test_case) > many_legal_moves) variations.push_back(of_legal_moves(test_case));
  std::vector<Square> most_alike;
  for (const Square square : squares_of(start.board, [](Piece) { return true; })) {
    std::vector<Square> alike =
        squares_of(start.board, [&](Piece piece) { return piece == start.board.piece_on(square); });
    if (alike.size() > most_alike.size()) most_alike = std::move(alike);
  }
  if (most_alike.size() >= many_alike_pieces) variations.push_back(of_alike_pieces(test_case, most_alike));
  return variations;
}

}  // namespace arbiter
