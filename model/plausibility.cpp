#include "model/plausibility.hpp"

#include <algorithm>
#include <arbiter/game.hpp>
#include <arbiter/internal/draw_limits.hpp>

#include "model/retraction.hpp"

namespace arbiter {
namespace {

// One player's pieces, counted in one pass.
struct Material {
  std::array<int, 6> of_kind{};
  std::array<int, 8> pawns_on_file{};
  int light_bishops = 0;
  int pieces = 0;
  int pawn_steps = 0;

  [[nodiscard]] int count(Kind kind) const { return of_kind[static_cast<std::size_t>(kind)]; }
  [[nodiscard]] int promoted() const {
    const auto over = [](int have, int at_start) { return std::max(0, have - at_start); };
    return over(count(Kind::Queen), 1) + over(count(Kind::Rook), 2) + over(count(Kind::Knight), 2) +
           over(light_bishops, 1) + over(count(Kind::Bishop) - light_bishops, 1);
  }
};

std::array<Material, 2> material_on(const Board& board) {
  std::array<Material, 2> materials;
  for (const Square square : squares) {
    if (!board.is_occupied(square)) continue;
    const Piece piece = board.piece_on(square);
    Material& material = materials[static_cast<std::size_t>(piece.colour)];
    ++material.pieces;
    ++material.of_kind[static_cast<std::size_t>(piece.kind)];
    if (piece.kind == Kind::Bishop && square.is_light()) ++material.light_bishops;
    if (piece.kind != Kind::Pawn) continue;
    ++material.pawns_on_file[square.file()];
    material.pawn_steps += std::abs(square.rank() - own_rank(piece.colour, 2));
  }
  return materials;
}

bool can_explain(const Material& material, const Material& enemy) {
  if (material.count(Kind::Pawn) + material.promoted() > 8) return false;
  // Each pawn began on a file of its own, and needs a capture to leave it.
  int doubled = 0;
  for (const int pawns : material.pawns_on_file) doubled += std::max(0, pawns - 1);
  return doubled <= 16 - enemy.pieces;
}

bool can_explain_both(const std::array<Material, 2>& materials) {
  // A capture opens the way for three pawns at most: the captor, the one it faced, and the one its victim faced.
  const int captures = 32 - materials[0].pieces - materials[1].pieces;
  return can_explain(materials[0], materials[1]) && can_explain(materials[1], materials[0]) &&
         materials[0].promoted() + materials[1].promoted() <= 3 * captures;
}

// Guidelines II.2.1 and II.2.3: the king starts between its rooks, and both players start on the same files.
bool rights_fit_one_start(const Position& position) {
  if (!position.castling.any()) return true;
  std::optional<int> king_file;
  for (const Colour colour : colours) {
    if (!position.castling.has(colour, Wing::Kingside) && !position.castling.has(colour, Wing::Queenside)) continue;
    const int file = position.board.king(colour).file();
    if (file == 0 || file == 7 || file != king_file.value_or(file)) return false;
    king_file = file;
  }
  return std::ranges::all_of(wings, [&](Wing wing) {
    const CastlingRights& rights = position.castling;
    return !rights.has(Colour::White, wing) || !rights.has(Colour::Black, wing) ||
           rights.rook(Colour::White, wing).file() == rights.rook(Colour::Black, wing).file();
  });
}

bool is_plausible_predecessor(const Position& before) {
  if (!has_plausible_material(before.board)) return false;
  if (attackers(before.board, before.board.king(before.to_move), opponent(before.to_move)).size() > 1) return false;
  return !before.en_passant_target || take_back(before, retractions(before).front(), Kind::Pawn);
}

// Is there a last move that did, or did not, start the fifty-move count again?
bool has_last_move(const Position& position, bool resets_clock) {
  for (const Retraction& retraction : retractions(position)) {
    const bool captures = retraction.way == Retraction::Way::Capture;
    const bool by_pawn = retraction.move.promotion || position.board.piece_on(retraction.move.to).kind == Kind::Pawn;
    if ((captures || by_pawn) != resets_clock) continue;
    for (const Kind captured : {Kind::Knight, Kind::Pawn, Kind::Bishop, Kind::Rook, Kind::Queen}) {
      const std::optional<Position> before = take_back(position, retraction, captured);
      // Which piece is put back changes only the material and the checks that it gives.
      if (!before && captured == Kind::Knight) break;
      // A double step that can be answered en passant must show in the position.
      if (before && is_plausible_predecessor(*before) &&
          legal_en_passant_target(play(*before, retraction.move)) == legal_en_passant_target(position))
        return true;
      if (!captures) break;
    }
  }
  return false;
}

}  // namespace

bool has_plausible_material(const Board& board) { return can_explain_both(material_on(board)); }

std::optional<Position> made_plausible(Position position) {
  position.halfmove_clock = std::max(position.halfmove_clock, 0);
  position.move_number = std::max(position.move_number, 1);
  if (!is_valid(position) || !rights_fit_one_start(position)) return std::nullopt;
  const std::array<Material, 2> materials = material_on(position.board);
  if (!can_explain_both(materials)) return std::nullopt;

  int& clock = position.halfmove_clock;
  const bool is_dead = is_dead_by_material(position);
  clock = position.en_passant_target || is_dead ? 0 : std::min(clock, seventy_five_move_clock);
  const bool shows_last_move = position.en_passant_target || is_in_check(position);
  if (shows_last_move && !has_last_move(position, clock == 0)) {
    // No such move fits the clock. Try one that fits the opposite: reset where it was running, or the other way round.
    if (position.en_passant_target || is_dead || !has_last_move(position, clock != 0)) return std::nullopt;
    clock = clock == 0 ? 1 : 0;
  }

  // The game holds the moves on the clock, and cannot outlast 75 moves for each capture and pawn move so far.
  const int plies = clock == 0 && shows_last_move ? 1 : clock;
  const int earliest = 1 + (plies + (position.to_move == Colour::White ? 1 : 0)) / 2;
  // Each pawn that has gone may have made six steps.
  int resets = 32 - materials[0].pieces - materials[1].pieces;
  for (const Material& material : materials) resets += material.pawn_steps + 6 * (8 - material.count(Kind::Pawn));
  const int latest = std::min(earliest + (seventy_five_move_clock / 2 - 1) * resets, last_move_number - 1);
  position.move_number = std::clamp(position.move_number, earliest, latest);
  return position;
}

}  // namespace arbiter
