// Article 3: positions, and the moves that are legal in them.
#pragma once

#include <arbiter/board.hpp>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace arbiter {

enum class Variant : std::uint8_t { Standard, Chess960 };
enum class Wing : std::uint8_t { Kingside, Queenside };

inline constexpr std::array wings{Wing::Kingside, Wing::Queenside};

// Article 3.8.2.1: the rooks with which each king may still castle. Chess960 needs their files.
class CastlingRights {
 public:
  [[nodiscard]] constexpr bool has(Colour colour, Wing wing) const { return files_[slot(colour, wing)] != lost; }
  [[nodiscard]] constexpr bool any() const { return *this != CastlingRights(); }
  // The right must exist.
  [[nodiscard]] constexpr Square rook(Colour colour, Wing wing) const {
    return {files_[slot(colour, wing)], own_rank(colour, 1)};
  }
  constexpr void grant(Colour colour, Wing wing, int rook_file) {
    files_[slot(colour, wing)] = static_cast<std::uint8_t>(rook_file);
  }
  constexpr void lose(Colour colour, Wing wing) { files_[slot(colour, wing)] = lost; }

  constexpr bool operator==(const CastlingRights&) const = default;

 private:
  static constexpr std::uint8_t lost = 8;
  static constexpr int slot(Colour colour, Wing wing) { return 2 * static_cast<int>(colour) + static_cast<int>(wing); }
  std::array<std::uint8_t, 4> files_{lost, lost, lost, lost};
};

// The functions below expect a valid position, as `parse_fen` and `play` give. `is_valid` tests any other.
struct Position {
  Board board;
  Colour to_move = Colour::White;
  Variant variant = Variant::Standard;
  CastlingRights castling;
  std::optional<Square> en_passant_target;  // Crossed by a double step just now, whether or not a capture is legal.
  int halfmove_clock = 0;                   // Half-moves since the last capture or pawn move.
  int move_number = 1;

  bool operator==(const Position&) const = default;
};

// Castling is a move of the king: by two squares in standard chess, onto its own rook in Chess960.
struct Move {
  Square from;
  Square to;
  std::optional<Kind> promotion = std::nullopt;

  auto operator<=>(const Move&) const = default;
};

// Why a move is illegal (Article 3.10.2).
enum class Refusal : std::uint8_t {
  NoPiece,
  NotYourTurn,
  Pass,
  OwnPieceOnTarget,
  NotABishopMove,
  NotARookMove,
  NotAQueenMove,
  PathBlocked,
  NotAKnightMove,
  NotAPawnMove,
  PawnBlocked,
  DoubleStepNotFirstMove,
  DoubleStepBlocked,
  NothingToCapture,
  EnPassantNotAvailable,
  PromotionMissing,
  PromotionPieceNotAllowed,
  NotAPromotion,
  NotAKingMove,
  CastlingRightLost,
  CastlingPathBlocked,
  CastlingOutOfCheck,
  CastlingThroughAttack,
  CastlingIntoAttack,
  CastlingUncoversKing,
  KingIntoCheck,
  LeavesKingInCheck,
  ExposesKing,
};

Position initial_position();

// A king each, no pawn on an end rank, the waiting player not in check, castling rights with king and rook in place,
// a pawn behind any en passant target, and counters in range. That does not prove that a game can reach it.
bool is_valid(const Position& position);

bool is_attacked(const Board& board, Square square, Colour by);
std::vector<Square> attackers(const Board& board, Square square, Colour by);
bool is_in_check(const Position& position);

// Any two squares of the board may be asked about.
std::optional<Refusal> why_illegal(const Position& position, Move move);
bool is_legal(const Position& position, Move move);
std::vector<Move> legal_moves(const Position& position);
bool has_legal_move(const Position& position);

// The move must be legal.
Position play(const Position& position, Move move);

std::optional<Wing> castling_wing(const Position& position, Move move);
bool is_en_passant(const Position& position, Move move);
bool is_capture(const Position& position, Move move);
// The en passant target, if a capture there is legal.
std::optional<Square> legal_en_passant_target(const Position& position);

// The number of legal move sequences of this length, whatever the draw rules say.
std::uint64_t perft(const Position& position, int depth);

std::string_view name(Variant variant);     // "chess960"
std::string_view name(Wing wing);           // "kingside"
std::string_view name(Refusal refusal);     // "exposes-king"
std::string_view article(Refusal refusal);  // "3.9.2"

// Why a move is legal or not, in a sentence that names the pieces and squares.
struct Explanation {
  std::string_view article;
  std::string text;
  std::vector<Move> attacks;  // The attacks that matter, each from the attacker to the square.
};
Explanation explain(const Position& position, Move move);

}  // namespace arbiter
