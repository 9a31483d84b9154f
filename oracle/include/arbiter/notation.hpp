// FEN, UCI and SAN, both ways.
#pragma once

#include <arbiter/position.hpp>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace arbiter {

// Text that cannot be read, or that names an illegal move or position. `what()` gives the cause.
class NotationError : public std::runtime_error {
 public:
  enum class Code : std::uint8_t {
    Other,
    MalformedFen,
    NonstandardFen,  // Its meaning is clear, and some readers take it: "44" for "8", or move number 0.
    WrongKings,
    PawnOnEndRank,
    WaitingPlayerInCheck,
    NotAMove,
    AmbiguousMove,
    IllegalMove,
  };

  NotationError(const std::string& cause, std::string_view article, Code code = Code::Other)
      : std::runtime_error(cause), article_(article), code_(code) {}
  [[nodiscard]] const std::string& article() const { return article_; }
  [[nodiscard]] Code code() const { return code_; }
  // Article 3.10.3: the FEN can be read, but no legal moves lead to its position.
  [[nodiscard]] bool is_illegal_position() const {
    return code_ == Code::WrongKings || code_ == Code::PawnOnEndRank || code_ == Code::WaitingPlayerInCheck;
  }

 private:
  std::string article_;
  Code code_;
};

// Honest programs differ on when a FEN shows the en passant target.
enum class EnPassantStyle : std::uint8_t { AfterEveryDoubleStep, WhenPawnStandsBeside, WhenCaptureIsLegal };

// Takes six fields, or four. Castling rights without their king and rook, and an en passant target without its
// pawn, are dropped. With no variant given, it is Chess960 if the castling rights make sense only there.
Position parse_fen(std::string_view text, std::optional<Variant> variant = std::nullopt);
// Chess960 castling rights are written as rook files.
std::string to_fen(const Position& position, EnPassantStyle style = EnPassantStyle::AfterEveryDoubleStep);

std::optional<Square> parse_square(std::string_view text);
// Checks the form alone: the move need not be legal, and may promote to a king or a pawn.
std::optional<Move> parse_uci(std::string_view text);
std::string to_uci(Move move);

// The PGN standard's form. The move must be legal.
std::string to_san(const Position& position, Move move);
// Reads the PGN standard's form and FIDE's (Appendix C), and returns a legal move.
Move parse_san(const Position& position, std::string_view text);
// Reads UCI or SAN, and returns a legal move.
Move parse_move(const Position& position, std::string_view text);
// The same, but returns the move that was most likely meant even if it is illegal.
Move parse_attempted_move(const Position& position, std::string_view text);

}  // namespace arbiter
