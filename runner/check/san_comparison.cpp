#include <algorithm>

#include "generators/questions.hpp"
#include "runner/check/comparisons.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

// From FIDE's 0-0, d8Q and e.p. to the PGN standard's form.
std::string in_pgn_form(std::string san, const Position& position, Move move) {
  if (const std::size_t mark = san.find("e.p."); mark != std::string::npos && is_en_passant(position, move)) {
    san.erase(mark, 4);
    std::erase(san, ' ');
  }
  if (san.starts_with("0-0")) std::ranges::replace(san, '0', 'O');
  const std::size_t letter = san.find_last_of("QRBN");
  if (move.promotion && letter != std::string::npos && letter > 0 && san[letter - 1] != '=') san.insert(letter, "=");
  return san;
}

std::string without(std::string text, std::string_view signs) {
  std::erase_if(text, [&](char c) { return signs.find(c) != std::string_view::npos; });
  return text;
}

std::string what_is_miswritten(const Position& position, Move move, const std::string& ours,
                               const std::string& theirs) {
  const std::string bare = without(theirs, "+#");
  if (without(ours, "+#") == bare) return "check-mark";
  if (without(ours, "+#x") == without(theirs, "+#x")) return "capture-mark";
  std::string topic = topic_of(position, move);
  if (topic == "castling" || topic == "en-passant" || topic == "promotion" || topic == "pawn") return topic;
  if (!bare.starts_with(ours[0]) || !bare.ends_with(name(move.to))) return "wrong";
  const std::size_t needed = without(ours, "+#x").size();
  const std::size_t given = without(bare, "x").size();
  return given < needed ? "origin-missing" : given > needed ? "origin-needless" : "origin-wrong";
}

}  // namespace

std::optional<Mismatch> compare_san(const Position& position, Move move, std::string_view san) {
  const std::string ours = to_san(position, move);
  if (san == ours) return std::nullopt;
  const std::string theirs = in_pgn_form(std::string(san), position, move);
  if (theirs == ours) return std::nullopt;
  return Mismatch{Slip::WrongText, "san/" + what_is_miswritten(position, move, ours, theirs), ours, printable(san, 40),
                  move};
}

std::optional<Mismatch> compare_reading(const Position& position, const std::string& san, std::optional<Move> reading) {
  const std::optional<Move> meant = move_named(position, san);
  if (meant == reading) return std::nullopt;
  if (!reading) return Mismatch{Slip::WrongText, "parse/refused", to_uci(*meant), "a refusal", meant};
  if (meant) return Mismatch{Slip::WrongText, "parse/wrong-move", to_uci(*meant), to_uci(*reading), meant};
  const bool fits = is_legal(position, *reading) && san[0] < 'a' && san[0] == to_san(position, *reading)[0] &&
                    san.find(name(reading->to)) != std::string::npos;
  return Mismatch{Slip::WrongText, fits ? "parse/accepts-ambiguous" : "parse/accepts-illegal", "a refusal",
                  to_uci(*reading), reading};
}

}  // namespace arbiter
