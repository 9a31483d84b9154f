#include "runner/check/coverage.hpp"

#include <algorithm>
#include <arbiter/internal/castling.hpp>
#include <arbiter/internal/draw_limits.hpp>
#include <arbiter/internal/geometry.hpp>

#include "model/move_kinds.hpp"

namespace arbiter {
namespace {

enum class Row : std::uint8_t {
  EnPassant,
  EnPassantPinned,
  EnPassantEvasion,
  TwoCapturers,
  EnPassantExpired,
  Castling,
  CastlingOutOfCheck,
  CastlingThroughAttack,
  CastlingIntoAttack,
  CastlingBlocked,
  RookCaptured,
  HomeWithoutRight,
  Castling960,
  Promotion,
  PromotionByCapture,
  PromotionPlayed,
  Pin,
  Check,
  DoubleCheck,
  Mate,
  Stalemate,
  OnlyMove,
  Rivals,
  Draw,
  Extreme,
};

using Labels = std::vector<std::string_view>;

// Every cell also has a colour.
struct RowLabels {
  std::string_view situation;
  Labels first{""};
  Labels second{""};
};

// The values of the rows whose labels are not files, wings or pieces.
enum OnlyMove : std::uint8_t { by_en_passant, by_promotion, by_double_step };
enum Draw : std::uint8_t { threefold, fivefold, fifty_moves, seventy_five_moves, dead_material, mate_on_full_clock };
enum Extreme : std::uint8_t { over_200_moves, ten_of_a_kind, past_move_255, over_1000_plies, three_pins };

// A row has room for both colours, and for eight values of each of its two labels.
constexpr std::size_t cell_index(std::size_t row, Colour colour, std::size_t first, std::size_t second) {
  return ((row * 2 + static_cast<std::size_t>(colour)) * 8 + first) * 8 + second;
}

// The index of a piece in a list of labels that starts at `first`.
constexpr int counted_from(Kind first, Kind kind) { return static_cast<int>(kind) - static_cast<int>(first); }

const std::vector<RowLabels>& row_labels() {
  static const Labels files{"a-file", "b-file", "c-file", "d-file", "e-file", "f-file", "g-file", "h-file"};
  static const Labels sides{"kingside", "queenside"};
  static const Labels pieces{"pawn", "knight", "bishop", "rook", "queen"};
  static const Labels all_pieces{"pawn", "knight", "bishop", "rook", "queen", "king"};
  static const Labels promoted_pieces{"knight", "bishop", "rook", "queen"};
  static const std::vector<RowLabels> all{
      {"en passant is legal", files},
      {"en passant would expose the king", files, {"to a bishop", "to a rook", "to a queen"}},
      {"en passant answers a check", files},
      {"two pawns can capture en passant", {files.begin() + 1, files.end() - 1}},
      {"the chance of en passant has just passed", files},
      {"castling is legal", sides},
      {"castling out of check", sides, pieces},
      {"castling through an attack", sides, all_pieces},
      {"castling into an attack", sides, pieces},
      {"castling is blocked",
       sides,
       {"own knight", "own bishop", "own rook", "own queen", "enemy knight", "enemy bishop", "enemy rook",
        "enemy queen"}},
      {"a rook with a right was captured", sides, all_pieces},
      {"king and rook are back home without the right", sides},
      {"Chess960 castling is legal", {"king b", "king c", "king d", "king e", "king f", "king g"}, sides},
      {"promotion by a step", files},
      {"promotion by a capture", files, promoted_pieces},
      {"a pawn has just promoted", files, promoted_pieces},
      {"a piece is pinned", pieces, {"by a bishop", "by a rook", "by a queen"}},
      {"check", pieces},
      {"double check"},
      {"checkmate", pieces},
      {"stalemate"},
      {"the only legal move is special", {"en passant", "promotion", "double step"}},
      {"like pieces reach one square", promoted_pieces, {"two", "three"}},
      {"draws",
       {"threefold", "fivefold", "fifty moves", "seventy-five moves", "dead material", "mate on a full clock"}},
      {"extremes", {"over 200 moves", "ten of a kind", "move number past 255", "over 1,000 plies", "three pins"}},
  };
  return all;
}

// Notes what one position shows.
class Observer {
 public:
  Observer(const Game& game, std::span<const Move> legal, std::vector<std::uint64_t>& counts)
      : game_(game),
        position_(game.position()),
        board_(position_.board),
        legal_(legal),
        counts_(counts),
        player_(position_.to_move),
        checkers_(attackers(board_, board_.king(player_), opponent(player_))) {}

  void observe() {
    en_passant();
    for (const Wing wing : wings) castling(wing);
    last_move();
    moves();
    king();
    history();
  }

 private:
  void hit(Row row, int first = 0, int second = 0) {
    ++counts_[cell_index(static_cast<std::size_t>(row), player_, first, second)];
  }
  [[nodiscard]] int kind_on(Square square, Kind first = Kind::Pawn) const {
    return counted_from(first, board_.piece_on(square).kind);
  }

  void en_passant() {
    if (!position_.en_passant_target) return;
    const Square target = *position_.en_passant_target;
    int capturers = 0;
    for (const int side : {-1, 1}) {
      const Move capture{target + Direction{side, -forward(player_)}, target};
      if (!capture.from.is_on_board() || !is_en_passant(position_, capture)) continue;
      const std::optional<Refusal> refusal = why_illegal(position_, capture);
      if (!refusal) ++capturers;
      if (refusal == Refusal::ExposesKing)
        hit(Row::EnPassantPinned, target.file(),
            kind_on(explain(position_, capture).attacks.front().from, Kind::Bishop));
    }
    if (capturers > 0) hit(checkers_.empty() ? Row::EnPassant : Row::EnPassantEvasion, target.file());
    if (capturers == 2) hit(Row::TwoCapturers, target.file() - 1);
  }

  void castling(Wing wing) {
    const int side = static_cast<int>(wing);
    if (!position_.castling.has(player_, wing)) {
      const Position& start = game_.start();
      if (start.castling.has(player_, wing) && board_.king(player_) == start.board.king(player_) &&
          board_.holds(start.castling.rook(player_, wing), {player_, Kind::Rook}))
        hit(Row::HomeWithoutRight, side);
      return;
    }
    const CastlingSquares at = castling_squares(position_, wing);
    const std::optional<Refusal> refusal = why_castling_is_refused(position_, wing);
    const auto attacker_of = [&](Square square) {
      return kind_on(attackers(board_, square, opponent(player_)).front());
    };
    if (!refusal && position_.variant == Variant::Chess960)
      hit(Row::Castling960, std::clamp(at.king_from.file(), 1, 6) - 1, side);
    if (position_.variant == Variant::Chess960) return;
    if (!refusal) hit(Row::Castling, side);
    if (refusal == Refusal::CastlingOutOfCheck) hit(Row::CastlingOutOfCheck, side, attacker_of(at.king_from));
    if (refusal == Refusal::CastlingThroughAttack) hit(Row::CastlingThroughAttack, side, attacker_of(at.rook_to));
    // A king that attacks only g1 would stand in check from the rook.
    if (refusal == Refusal::CastlingIntoAttack && attacker_of(at.king_to) != static_cast<int>(Kind::King))
      hit(Row::CastlingIntoAttack, side, attacker_of(at.king_to));
    if (refusal != Refusal::CastlingPathBlocked) return;
    const Square blocker = *piece_in_the_way_of_castling(position_, wing);
    if (board_.piece_on(blocker).kind != Kind::King)
      hit(Row::CastlingBlocked, side, kind_on(blocker, Kind::Knight) + (board_.holds(blocker, player_) ? 0 : 4));
  }

  void last_move() {
    const History game = game_.history();
    if (game.size() < 2) return;
    const Position& before = game[game.size() - 2];
    const Move move = game_.moves().back();
    if (move.promotion) hit(Row::PromotionPlayed, move.to.file(), counted_from(Kind::Knight, *move.promotion));
    for (const Wing wing : wings)
      if (before.castling.has(player_, wing) && before.castling.rook(player_, wing) == move.to)
        hit(Row::RookCaptured, static_cast<int>(wing), static_cast<int>(before.board.piece_on(move.from).kind));
    if (game.size() < 3) return;
    if (const auto target = legal_en_passant_target(game[game.size() - 3]); target && position_.halfmove_clock >= 2)
      hit(Row::EnPassantExpired, target->file());
  }

  void moves() {
    std::array<std::array<std::uint8_t, 6>, 64> arrivals{};
    for (const Move& move : legal_) {
      if (move.promotion == Kind::Queen && !board_.is_occupied(move.to)) hit(Row::Promotion, move.from.file());
      if (move.promotion == Kind::Queen && board_.is_occupied(move.to))
        hit(Row::PromotionByCapture, move.from.file(), kind_on(move.to, Kind::Knight));
      const Kind kind = board_.piece_on(move.from).kind;
      const int count = ++arrivals[move.to.index()][kind_on(move.from)];
      if (kind != Kind::Pawn && kind != Kind::King && (count == 2 || count == 3))
        hit(Row::Rivals, counted_from(Kind::Knight, kind), count - 2);
    }
    if (legal_.size() == 1 && is_en_passant(position_, legal_[0])) hit(Row::OnlyMove, by_en_passant);
    if (legal_.size() == 4 && std::ranges::all_of(legal_, [](Move move) { return move.promotion.has_value(); }))
      hit(Row::OnlyMove, by_promotion);
    if (legal_.size() == 1 && is_double_step(position_, legal_[0])) hit(Row::OnlyMove, by_double_step);
    if (legal_.size() > 200) hit(Row::Extreme, over_200_moves);
    for (const Kind kind : {Kind::Knight, Kind::Bishop, Kind::Rook})
      if (board_.count({player_, kind}) == 10) hit(Row::Extreme, ten_of_a_kind);
  }

  void king() {
    if (checkers_.size() > 1) hit(Row::DoubleCheck);
    if (!checkers_.empty()) hit(legal_.empty() ? Row::Mate : Row::Check, kind_on(checkers_.front()));
    if (checkers_.empty() && legal_.empty()) hit(Row::Stalemate);
    int pins = 0;
    for (const Direction step : all_steps) {
      Square square = board_.king(player_) + step;
      while (square.is_on_board() && !board_.is_occupied(square)) square = square + step;
      if (!square.is_on_board() || !board_.holds(square, player_)) continue;
      if (const auto pinner = pinner_of(board_, square)) {
        hit(Row::Pin, kind_on(square), kind_on(*pinner, Kind::Bishop));
        ++pins;
      }
    }
    if (pins >= 3) hit(Row::Extreme, three_pins);
  }

  void history() {
    const int times = occurrences(game_.history());
    const bool mated = legal_.empty() && !checkers_.empty();
    if (times >= threefold_occurrences) hit(Row::Draw, times >= fivefold_occurrences ? fivefold : threefold);
    if (position_.halfmove_clock >= fifty_move_clock)
      hit(Row::Draw, mated                                                 ? mate_on_full_clock
                     : position_.halfmove_clock >= seventy_five_move_clock ? seventy_five_moves
                                                                           : fifty_moves);
    if (is_dead_by_material(position_)) hit(Row::Draw, dead_material);
    if (position_.move_number > 255) hit(Row::Extreme, past_move_255);
    if (game_.moves().size() > 1000) hit(Row::Extreme, over_1000_plies);
  }

  const Game& game_;
  const Position& position_;
  const Board& board_;
  std::span<const Move> legal_;
  std::vector<std::uint64_t>& counts_;
  Colour player_;
  std::vector<Square> checkers_;
};

}  // namespace

Coverage::Coverage() : counts_(cell_index(row_labels().size(), Colour::White, 0, 0)) {}

void Coverage::observe(const Game& game, std::span<const Move> legal) { Observer(game, legal, counts_).observe(); }

void Coverage::add(const Coverage& other) {
  for (std::size_t i = 0; i < counts_.size(); ++i) counts_[i] += other.counts_[i];
}

std::vector<CoverageRow> Coverage::rows() const {
  std::vector<CoverageRow> table;
  for (const RowLabels& labels : row_labels()) {
    CoverageRow row{std::string(labels.situation)};
    for (const Colour colour : colours) {
      for (std::size_t first = 0; first < labels.first.size(); ++first) {
        for (std::size_t second = 0; second < labels.second.size(); ++second) {
          std::string cell(name(colour));
          for (const std::string_view label : {labels.first[first], labels.second[second]})
            if (!label.empty()) cell += " " + std::string(label);
          row.cells[cell] = counts_[cell_index(table.size(), colour, first, second)];
        }
      }
    }
    table.push_back(std::move(row));
  }
  return table;
}

}  // namespace arbiter
