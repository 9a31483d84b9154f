#include "board.hpp"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <sstream>
#include <string_view>

namespace perch {
namespace {

char kind_of(char piece) { return static_cast<char>(std::tolower(piece)); }
char piece_of(char kind, bool white) { return white ? static_cast<char>(std::toupper(kind)) : kind; }

bool moves_along(char kind, int files, int ranks) {
  const int product = std::abs(files * ranks);
  const int distance = std::max(std::abs(files), std::abs(ranks));
  switch (kind) {
    case 'p': return product == 1 && ranks == 1;
    case 'n': return product == 2;
    case 'b': return product == 1;
    case 'r': return distance == 1 && product == 0;
    default: return distance == 1;
  }
}

std::string_view rights_held_at(int square) {
  switch (square) {
    case 0: return "Q";
    case 4: return "KQ";
    case 7: return "K";
    case 56: return "q";
    case 60: return "kq";
    case 63: return "k";
    default: return "";
  }
}

}  // namespace

std::string Move::uci() const {
  std::string text;
  for (const int square : {from, to}) text += {"abcdefgh"[square % 8], "12345678"[square / 8]};
  return promotion ? text + promotion : text;
}

Board::Board(const std::string& fen) {
  std::string placement;
  std::string side;
  std::string en_passant;
  std::istringstream(fen) >> placement >> side >> castling_ >> en_passant >> clock_;
  int square = 56;
  for (const char letter : placement) {
    if (letter == '/') square -= 16;
    if (std::isdigit(letter)) square += letter - '0';
    if (std::isalpha(letter)) squares_.at(square++) = letter;
  }
  white_ = side == "w";
  if (en_passant.size() == 2) en_passant_ = (en_passant[0] - 'a') + 8 * (en_passant[1] - '1');
}

bool Board::is_own(int square) const {
  return white_ ? std::isupper(squares_[square]) : std::islower(squares_[square]);
}

// The squares that such a piece attacks.
std::vector<int> Board::reach(int from, char kind, bool white) const {
  const bool slides = kind == 'b' || kind == 'r' || kind == 'q';
  std::vector<int> squares;
  for (int files = -2; files <= 2; ++files) {
    for (int ranks = -2; ranks <= 2; ++ranks) {
      if (!moves_along(kind, files, white ? ranks : -ranks)) continue;
      for (int file = from % 8 + files, rank = from / 8 + ranks; file >= 0 && file < 8 && rank >= 0 && rank < 8;
           file += files, rank += ranks) {
        squares.push_back(file + 8 * rank);
        if (!slides || squares_[squares.back()] != empty) break;
      }
    }
  }
  return squares;
}

bool Board::attacked(int square, bool by_white) const {
  for (const char kind : std::string_view("pnbrqk")) {
    for (const int from : reach(square, kind, !by_white))
      if (squares_[from] == piece_of(kind, by_white)) return true;
  }
  return false;
}

bool Board::king_attacked(bool white) const {
  return attacked(static_cast<int>(squares_.find(piece_of('k', white))), !white);
}

void Board::add_pawn_moves(int from, std::vector<Move>& moves) const {
  std::vector<int> targets = reach(from, 'p', white_);
  std::erase_if(targets, [&](int to) { return squares_[to] == empty && to != en_passant_; });
  const int forward = white_ ? 8 : -8;
  if (squares_[from + forward] == empty) {
    targets.push_back(from + forward);
    if (from / 8 == (white_ ? 1 : 6) && squares_[from + 2 * forward] == empty) targets.push_back(from + 2 * forward);
  }
  for (const int to : targets) {
    if (to >= 8 && to < 56) {
      moves.push_back({from, to});
    } else {
      for (const char kind : std::string_view("qrbn")) moves.push_back({from, to, kind});
    }
  }
}

void Board::add_castling(std::vector<Move>& moves) const {
  const int king = white_ ? 4 : 60;
  const auto may_castle = [&](char wing, int first_between, std::string_view gap, int crossed) {
    return castling_.find(piece_of(wing, white_)) != std::string::npos &&
           squares_.substr(first_between, gap.size()) == gap && !in_check() && !attacked(crossed, !white_);
  };
  if (may_castle('k', king + 1, "..", king + 1)) moves.push_back({king, king + 2});
  if (may_castle('q', king - 3, "...", king - 1)) moves.push_back({king, king - 2});
}

std::vector<Move> Board::legal_moves() const {
  std::vector<Move> moves;
  add_castling(moves);
  for (int from = 0; from < 64; ++from) {
    if (!is_own(from)) continue;
    if (kind_of(squares_[from]) == 'p') {
      add_pawn_moves(from, moves);
    } else {
      for (const int to : reach(from, kind_of(squares_[from]), white_)) moves.push_back({from, to});
    }
  }
  std::erase_if(moves, [&](Move move) { return is_own(move.to) || after(move).king_attacked(white_); });
  return moves;
}

Board Board::after(Move move) const {
  const char kind = kind_of(squares_[move.from]);
  const int distance = std::abs(move.to - move.from);
  const int midway = (move.from + move.to) / 2;

  Board next = *this;
  next.squares_[move.from] = empty;
  next.squares_[move.to] = piece_of(move.promotion ? move.promotion : kind, white_);
  if (kind == 'p' && move.to == en_passant_) next.squares_[move.to + (white_ ? -8 : 8)] = empty;
  if (kind == 'k' && distance == 2)
    std::swap(next.squares_[midway], next.squares_[move.to > move.from ? move.from + 3 : move.from - 4]);
  for (const int square : {move.from, move.to}) {
    for (const char right : rights_held_at(square)) std::erase(next.castling_, right);
  }
  next.en_passant_ = kind == 'p' && distance == 16 ? midway : -1;
  next.clock_ = kind == 'p' || squares_[move.to] != empty ? 0 : clock_ + 1;
  next.white_ = !white_;
  return next;
}

}  // namespace perch
