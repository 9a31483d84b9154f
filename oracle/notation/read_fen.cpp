// Forsyth-Edwards Notation (PGN 16.1), read.
#include <algorithm>
#include <arbiter/internal/castling.hpp>
#include <arbiter/internal/letters.hpp>
#include <arbiter/notation.hpp>
#include <vector>

#include "oracle/laws/validity.hpp"

namespace arbiter {
namespace {

using Code = NotationError::Code;

[[noreturn]] void malformed(const std::string& field, const std::string& cause, Code code = Code::MalformedFen) {
  throw NotationError("FEN " + field + ": " + cause, "PGN.16.1", code);
}

[[noreturn]] void nonstandard(const std::string& field, const std::string& cause) {
  malformed(field, cause, Code::NonstandardFen);
}

// Article 3.10.3: a position that no legal moves can lead to.
[[noreturn]] void impossible(const std::string& field, const std::string& cause, Code code) {
  throw NotationError("FEN " + field + ": " + cause, "3.10.3", code);
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 20;
  return "'" + std::string(text.substr(0, longest)) + (text.size() > longest ? "...'" : "'");
}

std::vector<std::string_view> fen_fields(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  std::vector<std::string_view> fields;
  for (auto start = text.find_first_not_of(blanks); start != std::string_view::npos;) {
    const auto end = text.find_first_of(blanks, start);
    fields.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(blanks, end);
  }
  return fields;
}

void read_rank(Board& board, int rank, std::string_view text) {
  const auto refuse = [&](const std::string& cause, Code code = Code::MalformedFen) {
    malformed("field 1 (placement)", "rank " + std::to_string(rank + 1) + " " + cause, code);
  };
  int file = 0;
  bool after_digit = false;
  for (const char letter : text) {
    const bool is_digit = letter >= '1' && letter <= '8';
    const auto piece = piece_of_fen_letter(letter);
    if (!is_digit && !piece) refuse("has " + in_quotes({&letter, 1}) + ", which is no piece and no digit from 1 to 8");
    if (is_digit && after_digit) refuse("has two digits in a row", Code::NonstandardFen);
    if (piece && file < 8) board.put({file, rank}, *piece);
    file += is_digit ? letter - '0' : 1;
    if (file > 8) refuse("has more than 8 squares");
    after_digit = is_digit;
  }
  if (file < 8) refuse("has " + std::to_string(file) + " squares, not 8");
}

void require_possible_pieces(const Board& board) {
  for (const Colour colour : colours) {
    const int kings = board.count({colour, Kind::King});
    if (!has_one_king(board, colour))
      impossible("field 1 (placement)",
                 std::string(name(colour)) + " has " + (kings == 0 ? "no king" : std::to_string(kings) + " kings"),
                 Code::WrongKings);
    if (const std::optional<Square> pawn = pawn_on_end_rank(board, colour))
      impossible("field 1 (placement)", "a pawn stands on " + name(*pawn) + ", on the first or last rank",
                 Code::PawnOnEndRank);
  }
}

Colour read_player(std::string_view text) {
  if (text != "w" && text != "b") malformed("field 2 (side to move)", in_quotes(text) + " is not 'w' or 'b'");
  return text == "w" ? Colour::White : Colour::Black;
}

void require_waiting_king_safe(const Position& position) {
  if (!is_waiting_player_in_check(position)) return;
  const Colour waiting = opponent(position.to_move);
  const Square king = position.board.king(waiting);
  const Square attacker = attackers(position.board, king, position.to_move).front();
  impossible("field 2 (side to move)",
             std::string(name(waiting)) + " is not to move, but is in check from the " +
                 std::string(name(position.board.piece_on(attacker).kind)) + " on " + name(attacker),
             Code::WaitingPlayerInCheck);
}

// The file of the rook that a letter stands for. In X-FEN, K and Q mean the outermost rook on that side of the king.
std::optional<int> castling_rook_file(const Board& board, Colour colour, char small, Variant variant) {
  std::optional<Square> rook = Square(small == 'k' ? 7 : small == 'q' ? 0 : small - 'a', own_rank(colour, 1));
  if (variant == Variant::Chess960 && (small == 'k' || small == 'q'))
    rook = outermost_rook(board, colour, small == 'k' ? Wing::Kingside : Wing::Queenside);
  return rook && could_have_castling_right(board, colour, *rook, variant) ? std::optional(rook->file()) : std::nullopt;
}

CastlingRights read_castling(const Board& board, std::string_view text, Variant variant) {
  const std::string field = "field 3 (castling)";
  CastlingRights rights;
  if (text == "-") return rights;
  for (const char letter : text) {
    const Colour colour = letter >= 'A' && letter <= 'Z' ? Colour::White : Colour::Black;
    const char small = colour == Colour::White ? static_cast<char>(letter - 'A' + 'a') : letter;
    if (small != 'k' && small != 'q' && (small < 'a' || small > 'h'))
      malformed(field, in_quotes({&letter, 1}) + " is not one of KQkq or a rook's file");
    if (variant == Variant::Standard && small > 'a' && small < 'h')
      malformed(field, in_quotes({&letter, 1}) + " names a rook's file, which needs Chess960");
    if (std::ranges::count(text, letter) > 1) nonstandard(field, in_quotes({&letter, 1}) + " is repeated");

    const auto file = castling_rook_file(board, colour, small, variant);
    if (!file) continue;
    const Wing wing = *file > board.king(colour).file() ? Wing::Kingside : Wing::Queenside;
    if (rights.has(colour, wing))
      nonstandard(field, std::string(name(colour)) + " has two " + std::string(name(wing)) + " rights");
    rights.grant(colour, wing, *file);
  }
  return rights;
}

// Chess960 if every letter has its king and rook there, and not in standard chess. A file from b to g settles it.
Variant infer_variant(const Board& board, std::string_view castling) {
  if (castling.find_first_of("BCDEFGbcdefg") != std::string_view::npos) return Variant::Chess960;
  const CastlingRights rights = read_castling(board, castling, Variant::Chess960);
  std::size_t held = 0;
  for (const Colour colour : colours)
    for (const Wing wing : wings) held += rights.has(colour, wing) ? 1 : 0;
  const bool only_there = held == castling.size() && rights != read_castling(board, castling, Variant::Standard);
  // Editors leave KQkq standing whatever has moved, and in Chess960 both kings start on one file (Guideline II.2.3).
  const bool stale = castling == "KQkq" && board.king(Colour::White).file() != board.king(Colour::Black).file();
  return only_there && !stale ? Variant::Chess960 : Variant::Standard;
}

std::optional<Square> read_en_passant_target(const Position& position, std::string_view text) {
  const std::string field = "field 4 (en passant)";
  if (text == "-") return std::nullopt;
  const auto target = parse_square(text);
  if (!target) malformed(field, in_quotes(text) + " is not a square or '-'");
  const Colour player = position.to_move;
  if (target->rank() != own_rank(player, 6))
    nonstandard(field, "with " + std::string(name(player)) + " to move it must be on rank " +
                           std::to_string(own_rank(player, 6) + 1) + ", not " + name(*target));

  return could_follow_double_step(position, *target) ? target : std::nullopt;
}

int read_counter(const std::string& field, std::string_view text, int least) {
  if (text.find_first_not_of("0123456789") != std::string_view::npos)
    malformed(field, in_quotes(text) + " is not a whole number from " + std::to_string(least) + " up");
  if (text.size() > 9) nonstandard(field, in_quotes(text) + " has more than 9 digits");
  const int number = std::stoi(std::string(text));
  if (number < least) nonstandard(field, "it starts at " + std::to_string(least) + ", not " + std::string(text));
  return number;
}

}  // namespace

Board parse_placement(std::string_view text) {
  const auto ranks = std::ranges::count(text, '/') + 1;
  if (ranks != 8) malformed("field 1 (placement)", "there are " + std::to_string(ranks) + " ranks, not 8");
  Board board;
  for (int rank = 7; rank >= 0; --rank) {
    const auto slash = text.find('/');
    read_rank(board, rank, text.substr(0, slash));
    text.remove_prefix(slash + 1);
  }
  return board;
}

Position parse_fen(std::string_view text, std::optional<Variant> variant) {
  const std::vector<std::string_view> fields = fen_fields(text);
  if (fields.size() != 6 && fields.size() != 4)
    malformed("fields", "there are " + std::to_string(fields.size()) + ", not 6 (or 4 without the counters)");

  Position position;
  position.board = parse_placement(fields[0]);
  position.to_move = read_player(fields[1]);
  require_possible_pieces(position.board);
  position.variant = variant ? *variant : infer_variant(position.board, fields[2]);
  position.castling = read_castling(position.board, fields[2], position.variant);
  position.en_passant_target = read_en_passant_target(position, fields[3]);
  if (fields.size() == 6) {
    position.halfmove_clock = read_counter("field 5 (half-move clock)", fields[4], 0);
    position.move_number = read_counter("field 6 (move number)", fields[5], 1);
  }
  require_waiting_king_safe(position);
  return position;
}

}  // namespace arbiter
