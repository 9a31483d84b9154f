// Appendix C: from a move as written to the move on the board.
#include <arbiter/internal/geometry.hpp>
#include <arbiter/internal/phrases.hpp>
#include <arbiter/internal/written_move.hpp>
#include <arbiter/notation.hpp>
#include <string>
#include <tuple>
#include <vector>

namespace arbiter {
namespace {

WrittenMove written_move_or_throw(std::string_view text, const Language& language) {
  if (const auto written = read_written_move(text, language)) return *written;
  constexpr std::size_t longest_shown = 40;
  const std::string shown = std::string(text.substr(0, longest_shown)) + (text.size() > longest_shown ? "..." : "");
  throw NotationError("'" + shown + "' is not a move in algebraic or UCI notation", "C.8",
                      NotationError::Code::NotAMove);
}

[[noreturn]] void throw_why_illegal(const Position& position, Move move) {
  const Explanation explanation = explain(position, move);
  throw NotationError(explanation.text, explanation.article, NotationError::Code::IllegalMove);
}

NotationError castling_right_error(const Position& position, Wing wing) {
  return {the_player(position.to_move) + " has lost the right to castle " + std::string(name(wing)) + ".",
          article(Refusal::CastlingRightLost), NotationError::Code::IllegalMove};
}

// The squares that stand for castling on this wing. Without the right, king and rook may not be there to name.
std::optional<Move> castling_by_squares(const Position& position, Wing wing) {
  const Colour player = position.to_move;
  const Square king = position.board.king(player);
  const Direction outwards{wing == Wing::Kingside ? 1 : -1, 0};
  if (king.rank() != own_rank(player, 1)) return std::nullopt;
  if (position.variant == Variant::Standard)
    return king.file() == 4 ? std::optional(Move{king, king + outwards + outwards}) : std::nullopt;

  if (position.castling.has(player, wing)) return Move{king, position.castling.rook(player, wing)};
  for (Square square = king + outwards; square.is_on_board(); square = square + outwards)
    if (position.board.holds(square, Piece{player, Kind::Rook})) return Move{king, square};
  return std::nullopt;
}

// Calls `visit` with the move of each piece that fits the description, legal or not.
template <class Visit>
void for_each_described_move(const Position& position, const WrittenMove& written, Visit visit) {
  const Piece piece{position.to_move, written.kind.value_or(Kind::Pawn)};
  // Article C.9.3: a pawn with no file named stays on its file.
  const std::optional<int> file =
      piece.kind == Kind::Pawn ? written.from_file.value_or(written.to_file) : written.from_file;
  for (int from_file = file.value_or(0); from_file <= file.value_or(7); ++from_file) {
    for (int from_rank = written.from_rank.value_or(0); from_rank <= written.from_rank.value_or(7); ++from_rank) {
      const Square from(from_file, from_rank);
      if (!position.board.holds(from, piece)) continue;
      const Square to(written.to_file, written.to_rank.value_or(from_rank + forward(piece.colour)));
      visit(Move{from, to, written.promotion});
    }
  }
}

// Could the piece go there on an empty board?
bool fits_the_piece(const Position& position, Move move) {
  const Piece piece = position.board.piece_on(move.from);
  const int files = files_apart(move.from, move.to);
  const int ranks = ranks_apart(move.from, move.to);
  const int advance = (move.to.rank() - move.from.rank()) * forward(piece.colour);
  switch (piece.kind) {
    case Kind::Pawn: return (advance == 1 && files <= 1) || (advance == 2 && files == 0);
    case Kind::Knight: return files * ranks == 2;
    case Kind::Bishop: return files == ranks;
    case Kind::Rook: return files * ranks == 0;
    case Kind::Queen: return files == ranks || files * ranks == 0;
    case Kind::King: return true;
  }
  return false;
}

NotationError no_such_piece_error(const Position& position, const WrittenMove& written) {
  const Kind kind = written.kind.value_or(Kind::Pawn);
  const std::optional<int> file = kind == Kind::Pawn ? written.from_file.value_or(written.to_file) : written.from_file;
  std::string where;
  if (file && written.from_rank)
    where = " on " + name(Square(*file, *written.from_rank));
  else if (file)
    where = std::string(" on the ") + static_cast<char>('a' + *file) + "-file";
  else if (written.from_rank)
    where = " on rank " + std::to_string(*written.from_rank + 1);
  return {the_player(position.to_move) + " has no " + std::string(name(kind)) + where + ".", article(Refusal::NoPiece),
          NotationError::Code::IllegalMove};
}

// Article C.10: where two like pieces can make the move, the writer must say which.
NotationError ambiguity_error(const Position& position, const std::vector<Move>& rivals) {
  std::string text = "The move is ambiguous: it could be ";
  for (const Move rival : rivals) {
    if (rival != rivals.front()) text += rival == rivals.back() ? " or " : ", ";
    text += to_san(position, rival) + " (from " + name(rival.from) + ")";
  }
  return {text + ".", "C.10", NotationError::Code::AmbiguousMove};
}

// Of the illegal moves that fit: one that fails only for the king's sake, else one of the right shape, else the
// nearest.
Move likeliest_illegal_move(const Position& position, const WrittenMove& written) {
  const auto likelihood = [&](Move move) {
    const std::optional<Refusal> refusal = why_illegal(position, move);
    const int distance = files_apart(move.from, move.to) + ranks_apart(move.from, move.to);
    return std::tuple(refusal == Refusal::LeavesKingInCheck || refusal == Refusal::ExposesKing,
                      fits_the_piece(position, move), refusal != Refusal::Pass, -distance);
  };
  std::optional<Move> likeliest;
  for_each_described_move(position, written, [&](Move move) {
    if (!likeliest || likelihood(move) > likelihood(*likeliest)) likeliest = move;
  });
  if (!likeliest) throw no_such_piece_error(position, written);
  return *likeliest;
}

struct MeantMove {
  Move move;
  bool is_legal;
};

std::vector<Move> legal_described_moves(const Position& position, const WrittenMove& written) {
  std::vector<Move> legal;
  for_each_described_move(position, written, [&](Move move) {
    if (fits_the_piece(position, move) && is_legal(position, move)) legal.push_back(move);
  });
  return legal;
}

// "Kg1" may as well be a slip for "Kf1", so it is not taken for castling.
bool is_castling_by_target_square(const Position& position, const WrittenMove& written, Move move) {
  return !written.has_both_squares() && castling_wing(position, move);
}

MeantMove move_of_described_piece(const Position& position, const WrittenMove& written) {
  const std::vector<Move> legal = legal_described_moves(position, written);
  if (legal.empty()) return {likeliest_illegal_move(position, written), false};
  if (legal.size() > 1) throw ambiguity_error(position, legal);
  if (is_castling_by_target_square(position, written, legal.front()))
    throw NotationError(
        "The king moves one square at a time; castling is written " + to_san(position, legal.front()) + ".",
        article(Refusal::NotAKingMove), NotationError::Code::IllegalMove);
  return {legal.front(), true};
}

// Two bare squares name a pawn's move in Article C.8, and any piece's in UCI notation.
enum class BareSquares : std::uint8_t { Pawn, AnyPiece };

MeantMove meant_move(const Position& position, const WrittenMove& written, BareSquares bare_squares) {
  const auto judged = [&](Move move) { return MeantMove{move, is_legal(position, move)}; };
  if (written.is_pass) return judged({position.board.king(position.to_move), position.board.king(position.to_move)});
  if (written.castling) {
    if (const auto move = castling_by_squares(position, *written.castling)) return judged(*move);
    throw castling_right_error(position, *written.castling);
  }
  if (bare_squares == BareSquares::AnyPiece && !written.kind && written.has_both_squares())
    return judged({{*written.from_file, *written.from_rank}, {written.to_file, *written.to_rank}, written.promotion});
  return move_of_described_piece(position, written);
}

Move legal_move_meant(const Position& position, const WrittenMove& written, BareSquares bare_squares) {
  if (written.castling && !position.castling.has(position.to_move, *written.castling))
    throw castling_right_error(position, *written.castling);
  const MeantMove meant = meant_move(position, written, bare_squares);
  if (!meant.is_legal) throw_why_illegal(position, meant.move);
  return meant.move;
}

// Programs write "e1h1" in standard games and "e1g1" in Chess960 too. Neither can be any other move there.
std::optional<Wing> castling_in_either_form(const Position& position, const WrittenMove& written) {
  if (!written.has_both_squares() || written.promotion || written.kind.value_or(Kind::King) != Kind::King)
    return std::nullopt;
  const Colour player = position.to_move;
  const Square from(*written.from_file, *written.from_rank);
  const Square to(written.to_file, *written.to_rank);
  const Wing wing = to.file() > from.file() ? Wing::Kingside : Wing::Queenside;
  if (!position.board.holds(from, Piece{player, Kind::King}) || !position.castling.has(player, wing))
    return std::nullopt;
  const Square end(wing == Wing::Kingside ? 6 : 2, from.rank());
  const bool leaps_to_its_end = to == end && files_apart(from, to) > 1;
  return leaps_to_its_end || to == position.castling.rook(player, wing) ? std::optional(wing) : std::nullopt;
}

}  // namespace

Move parse_san(const Position& position, std::string_view text) {
  return legal_move_meant(position, written_move_or_throw(text, english), BareSquares::Pawn);
}

std::optional<Move> try_parse_san(const Position& position, std::string_view text) {
  const std::optional<WrittenMove> written = read_written_move(text);
  if (!written || written->is_pass) return std::nullopt;
  if (written->castling) {
    const std::optional<Move> move = castling_by_squares(position, *written->castling);
    return move && is_legal(position, *move) ? move : std::nullopt;
  }
  const std::vector<Move> legal = legal_described_moves(position, *written);
  if (legal.size() != 1 || is_castling_by_target_square(position, *written, legal.front())) return std::nullopt;
  return legal.front();
}

Move parse_move(const Position& position, std::string_view text) {
  return legal_move_meant(position, written_move_or_throw(text, english), BareSquares::AnyPiece);
}

Move parse_attempted_move(const Position& position, std::string_view text) {
  return meant_move(position, written_move_or_throw(text, english), BareSquares::AnyPiece).move;
}

Move parse_recorded_move(const Position& position, std::string_view text, const Language& language) {
  WrittenMove written = written_move_or_throw(text, language);
  if (const auto wing = castling_in_either_form(position, written)) written = {.castling = wing};
  return legal_move_meant(position, written, BareSquares::AnyPiece);
}

}  // namespace arbiter
