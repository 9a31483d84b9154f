#include "runner/check/key_checker.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace arbiter {
namespace {

// In one game of Chess960 a right belongs to one rook, so a key need not say which.
bool have_the_same_rights(const Position& a, const Position& b) {
  return std::ranges::all_of(colours, [&](Colour colour) {
    return std::ranges::all_of(wings,
                               [&](Wing wing) { return a.castling.has(colour, wing) == b.castling.has(colour, wing); });
  });
}

std::optional<FaultKind> fault_of_one_key(const Position& a, const Position& b) {
  using enum FaultKind;
  if (a.board != b.board) return KeyIgnoresBoard;
  if (a.to_move != b.to_move) return KeyIgnoresTurn;
  if (!have_the_same_rights(a, b)) return KeyIgnoresRights;
  if (legal_en_passant_target(a) != legal_en_passant_target(b)) return KeyIgnoresEnPassant;
  return std::nullopt;
}

}  // namespace

bool KeyChecker::are_the_same(const Position& a, const Position& b) const {
  const auto square_in = [&](const Position& position) {
    return split_words(to_fen(position, style_))[Fen::en_passant];
  };
  return is_same_position(a, b) && (a.en_passant_target == b.en_passant_target || square_in(a) == square_in(b));
}

// A key may take in the clock, and a null move may keep, advance or reset that. So a key after one is compared only
// where the engine has given one key for the clock at 0 and for a clock beyond any that it can have.
bool KeyChecker::have_the_same_clock(const Seen& a, const Seen& b) const {
  if (!a.is_after_null && !b.is_after_null) return a.position.halfmove_clock == b.position.halfmove_clock;
  const int highest = std::max(a.position.halfmove_clock + (a.is_after_null ? 1 : 0),
                               b.position.halfmove_clock + (b.is_after_null ? 1 : 0));
  const Seen& plain = a.is_after_null ? b : a;
  const auto has_same_key_at = [&](const auto& fits_clock) {
    return std::ranges::any_of(seen_, [&](const Seen& other) {
      return !other.is_after_null && other.key == plain.key && fits_clock(other.position.halfmove_clock);
    });
  };
  return has_same_key_at([](int clock) { return clock == 0; }) &&
         has_same_key_at([&](int clock) { return clock >= highest; });
}

Outcome KeyChecker::judge(const CaseGame& game, std::size_t step, const HashKey& key, Mismatches& found) {
  const Seen now{game.position(), step, key, game.is_after_null()};
  Outcome outcome = Outcome::Tolerated;
  for (const Seen& earlier : seen_) {
    // Keys of 32 bits collide now and then, so other boards are compared only with the key just before.
    const bool is_comparable = earlier.position.board == now.position.board || &earlier == &seen_.back();
    if (!is_comparable || earlier.position.variant != now.position.variant) continue;
    std::optional<FaultKind> fault;
    if (earlier.key == key) {
      fault = fault_of_one_key(earlier.position, now.position);
    } else if (are_the_same(earlier.position, now.position)) {
      if (!have_the_same_clock(earlier, now)) continue;
      fault = earlier.position.en_passant_target == now.position.en_passant_target
                  ? FaultKind::KeyDiffersByRoute
                  : FaultKind::KeyCountsUnusableEnPassant;
    }
    outcome = fault ? Outcome::Wrong : Outcome::Right;
    if (!fault) continue;
    found.push_back({.fault = *fault, .expected = earlier.key, .actual = key, .compared_step = earlier.step});
    break;
  }
  seen_.push_back(now);
  return outcome;
}

}  // namespace arbiter
