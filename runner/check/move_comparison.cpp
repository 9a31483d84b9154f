#include <algorithm>
#include <arbiter/internal/geometry.hpp>
#include <bitset>

#include "runner/check/comparisons.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

std::size_t number_of(Move move) {
  return (move.from.index() * 64 + move.to.index()) * 7 + (move.promotion ? 1 + static_cast<int>(*move.promotion) : 0);
}

std::string kind_of_missing(const Position& position, Move move) {
  const std::string topic = topic_of(position, move);
  if (topic == "pawn" && is_capture(position, move)) return "pawn/capture-missing";
  if (topic == "pawn" && ranks_apart(move.from, move.to) == 2) return "pawn/double-step-missing";
  return topic + "/missing";
}

std::string kind_of_extra(const Position& position, Move move, Refusal refusal) {
  std::string topic = topic_of(position, move);
  std::string_view reason = name(refusal);
  switch (refusal) {
    case Refusal::CastlingRightLost: return "castling/without-right";
    case Refusal::EnPassantNotAvailable: return "en-passant/not-available";
    case Refusal::PromotionMissing: return "promotion/declined";
    case Refusal::KingIntoCheck: return "king/into-check";
    case Refusal::ExposesKing: return (topic == "en-passant" ? topic : "pin") + "/exposes-king";
    case Refusal::LeavesKingInCheck: {
      const Square king = position.board.king(position.to_move);
      const bool twice = attackers(position.board, king, opponent(position.to_move)).size() > 1;
      return std::string(topic == "en-passant" ? "en-passant"
                         : twice               ? "double-check"
                                               : "check") +
             "/leaves-king-in-check";
    }
    case Refusal::NoPiece:
    case Refusal::NotYourTurn:
    case Refusal::Pass:
    case Refusal::OwnPieceOnTarget:
    case Refusal::PathBlocked: topic = "move"; break;
    case Refusal::NotAPawnMove:
    case Refusal::PawnBlocked:
    case Refusal::NothingToCapture: topic = "pawn"; break;
    default: break;
  }
  if (reason.starts_with(topic + "-")) reason.remove_prefix(topic.size() + 1);
  return topic + "/" + std::string(reason);
}

}  // namespace

Mismatch senseless(Request request, std::string_view text, std::string expected) {
  return {Slip::Senseless, "protocol/senseless-" + std::string(name(request)), std::move(expected),
          "'" + printable(text, 120) + "'"};
}

std::optional<std::vector<Move>> read_move_list(std::string_view text) {
  std::vector<Move> moves;
  moves.reserve(text.size() / 5 + 1);
  const auto is_blank = [](char c) { return c == ' ' || c == '\t'; };
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    for (end = start; end < text.size() && !is_blank(text[end]);) ++end;
    if (end == start) continue;
    const std::optional<Move> move = parse_uci(text.substr(start, end - start));
    if (!move) return std::nullopt;
    moves.push_back(*move);
  }
  return moves;
}

bool are_same_moves(std::span<const Move> listed, std::span<const Move> legal) {
  if (listed.size() != legal.size()) return false;
  std::bitset<64 * 64 * 7> seen;
  for (const Move move : listed) seen[number_of(move)] = true;
  return std::ranges::all_of(legal, [&](Move move) { return seen[number_of(move)]; });
}

Mismatch misjudged_move(const Position& position, Move move, std::string_view engine_says) {
  const std::string text = to_uci(move) + " is ";
  if (const std::optional<Refusal> refusal = why_illegal(position, move))
    return {Slip::ExtraMove, kind_of_extra(position, move, *refusal), text + "illegal", text + std::string(engine_says),
            move};
  return {Slip::MissingMove, kind_of_missing(position, move), text + "legal", text + std::string(engine_says), move};
}

std::optional<Mismatch> compare_moves(const Position& position, std::vector<Move> listed, bool partial) {
  std::vector<Move> legal = legal_moves(position);
  std::ranges::sort(legal);
  std::ranges::sort(listed);
  std::vector<Move> missing;
  if (!partial) std::ranges::set_difference(legal, listed, std::back_inserter(missing));

  for (const Move move : listed) {
    if (is_legal(position, move)) continue;
    // Castling in the other variant's notation is one fault, not an illegal move and a missing one.
    for (const Move castling : missing) {
      if (!castling_wing(position, castling) || move.from != castling.from || move.to.rank() != move.from.rank())
        continue;
      const bool same_side = (move.to > move.from) == (castling.to > castling.from);
      if (same_side && (position.board.holds(move.to, position.to_move) || !are_adjoining(move.from, move.to)))
        return Mismatch{Slip::MissingMove, "castling/wrong-notation", "castling is " + to_uci(castling),
                        to_uci(move) + " is listed in its place", castling};
    }
    return misjudged_move(position, move, "listed");
  }
  if (listed.empty() && missing.size() > 1)
    return Mismatch{Slip::NoMoves, "move/none-listed", std::to_string(legal.size()) + " legal moves", "none is listed",
                    missing.front()};
  if (!missing.empty()) {
    // Where ordinary moves are missing too, the fault is not in a special rule.
    const auto rarity = [&](Move move) {
      return castling_wing(position, move) || is_en_passant(position, move) ? 2 : move.promotion ? 1 : 0;
    };
    return misjudged_move(position, std::ranges::min(missing, {}, rarity), "not listed");
  }
  const auto twice = std::ranges::adjacent_find(listed);
  if (twice == listed.end()) return std::nullopt;
  return Mismatch{Slip::RepeatedMove, topic_of(position, *twice) + "/listed-twice", to_uci(*twice) + " once",
                  to_uci(*twice) + " more than once", *twice};
}

}  // namespace arbiter
