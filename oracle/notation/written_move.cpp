#include <algorithm>
#include <arbiter/internal/written_move.hpp>
#include <initializer_list>
#include <string>

namespace arbiter {
namespace {

constexpr std::array lettered_kinds{Kind::King, Kind::Queen, Kind::Rook, Kind::Bishop, Kind::Knight};

constexpr std::array known_languages{
    english,
    Language{"bg", "Bulgarian", {"Ц", "Д", "Т", "О", "К"}},
    Language{"ca", "Catalan", {"R", "D", "T", "A", "C"}},
    Language{"cs", "Czech", {"K", "D", "V", "S", "J"}},
    Language{"da", "Danish", {"K", "D", "T", "L", "S"}},
    Language{"de", "German", {"K", "D", "T", "L", "S"}},
    Language{"el", "Greek", {"Ρ", "Β", "Π", "Α", "Ι"}},
    Language{"es", "Spanish", {"R", "D", "T", "A", "C"}},
    Language{"et", "Estonian", {"K", "L", "V", "O", "R"}},
    Language{"fi", "Finnish", {"K", "D", "T", "L", "R"}},
    Language{"fr", "French", {"R", "D", "T", "F", "C"}},
    Language{"hr", "Croatian", {"K", "D", "T", "L", "S"}},
    Language{"hu", "Hungarian", {"K", "V", "B", "F", "H"}},
    Language{"id", "Indonesian", {"R", "M", "B", "G", "K"}},
    Language{"is", "Icelandic", {"K", "D", "H", "B", "R"}},
    Language{"it", "Italian", {"R", "D", "T", "A", "C"}},
    Language{"nl", "Dutch", {"K", "D", "T", "L", "P"}},
    Language{"no", "Norwegian", {"K", "D", "T", "L", "S"}},
    Language{"pl", "Polish", {"K", "H", "W", "G", "S"}},
    Language{"pt", "Portuguese", {"R", "D", "T", "B", "C"}},
    Language{"ro", "Romanian", {"R", "D", "T", "N", "C"}},
    Language{"ru", "Russian", {"Кр", "Ф", "Л", "С", "К"}},
    Language{"sk", "Slovak", {"K", "D", "V", "S", "J"}},
    Language{"sl", "Slovene", {"K", "D", "T", "L", "S"}},
    Language{"sv", "Swedish", {"K", "D", "T", "L", "S"}},
    Language{"tr", "Turkish", {"Ş", "V", "K", "F", "A"}},
    Language{"uk", "Ukrainian", {"Кр", "Ф", "Т", "С", "К"}},
};

// Article C.3 recommends figurines for print, where either colour stands for both.
constexpr Language white_figurines{"", "", {"♔", "♕", "♖", "♗", "♘"}};
constexpr Language black_figurines{"", "", {"♚", "♛", "♜", "♝", "♞"}};
constexpr Language uci_letters{"", "", {"k", "q", "r", "b", "n"}};

char ascii_lower(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

bool equal_in_any_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, ascii_lower, ascii_lower);
}

// Each `take` function removes what it finds from the front of the text.
inline bool take(std::string_view& text, std::string_view spelling) {
  if (text.empty() || text.front() != spelling.front()) return false;
  if (spelling.size() > 1 && !text.starts_with(spelling)) return false;
  text.remove_prefix(spelling.size());
  return true;
}

template <class... Spellings>
bool take_any(std::string_view& text, const Spellings&... spellings) {
  return (take(text, spellings) || ...);
}

bool take_dash(std::string_view& text) { return take_any(text, "-", "–", "—", "‐", "‑", "−"); }
bool take_capture_mark(std::string_view& text) { return take_any(text, "x", ":", "X", "×", "х"); }

std::optional<int> take_coordinate(std::string_view& text, char first) {
  if (text.empty() || text.front() < first || text.front() >= first + 8) return std::nullopt;
  const int coordinate = text.front() - first;
  text.remove_prefix(1);
  return coordinate;
}

// Article C.5. Cyrillic keyboards have three letters that look like files.
std::optional<int> take_file(std::string_view& text) {
  if (const auto file = take_coordinate(text, 'a')) return file;
  if (take(text, "а")) return 0;
  if (take(text, "с")) return 2;
  if (take(text, "е")) return 4;
  return std::nullopt;
}

// Article C.6.
std::optional<int> take_rank(std::string_view& text) { return take_coordinate(text, '1'); }

std::optional<Kind> take_letter(std::string_view& text, const Language& language) {
  for (std::size_t i = 0; i < lettered_kinds.size(); ++i)
    if (take(text, language.letters[i])) return lettered_kinds[i];
  return std::nullopt;
}

// Articles C.2 to C.4.
std::optional<Kind> take_piece(std::string_view& text, const Language& language) {
  if (text.empty() || (text.front() >= 'a' && text.front() <= 'h')) return std::nullopt;
  if (const auto kind = take_letter(text, language)) return kind;
  if (take(text, "P")) return Kind::Pawn;
  std::optional<Kind> kind = take_letter(text, white_figurines);
  if (!kind) kind = take_letter(text, black_figurines);
  if (!kind && take_any(text, "♙", "♟")) kind = Kind::Pawn;
  // Phones add a selector that picks the text or the emoji form of a figurine.
  if (kind) take_any(text, "\uFE0E", "\uFE0F");
  return kind;
}

// Article C.11 has "d8Q", PGN "d8=Q", UCI "d7d8q", and older books "d8(Q)" and "d8/Q".
std::optional<Kind> take_promotion(std::string_view& text, const Language& language) {
  std::string_view rest = text;
  const bool bracketed = take(rest, "(");
  if (!bracketed) take_any(rest, "=", "/");
  std::optional<Kind> kind = take_piece(rest, language);
  if (!kind) kind = take_letter(rest, uci_letters);
  if (!kind && take(rest, "p")) kind = Kind::Pawn;
  if (!kind || (bracketed && !take(rest, ")"))) return std::nullopt;
  text = rest;
  return kind;
}

// Articles C.13.1 and C.13.2 write zeros, and PGN the letter O.
std::optional<Wing> take_castling(std::string_view& text) {
  std::string_view rest = text;
  int rings = 0;
  for (std::string_view next = rest; take_any(next, "O", "0", "o", "О"); take_dash(next)) {
    ++rings;
    rest = next;
  }
  if (rings != 2 && rings != 3) return std::nullopt;
  text = rest;
  return rings == 2 ? Wing::Kingside : Wing::Queenside;
}

// Articles C.12 and C.13.3 to C.13.6, and an annotator's opinion.
bool is_only_marks(std::string_view text) {
  while (!text.empty())
    if (!take_any(text, "+", "#", "!", "?", " ", "e.p.", "e.p", "e. p.", "ep", "(=)", ":", "†", "‡", "‼", "⁇", "⁉",
                  "⁈"))
      return false;
  return true;
}

// Articles C.8 to C.11: a piece, as much of its square as is needed, and where it goes.
std::optional<WrittenMove> read_piece_and_squares(std::string_view text, const Language& language) {
  WrittenMove move;
  move.kind = take_piece(text, language);
  const std::optional<int> first_file = take_file(text);
  const std::optional<int> first_rank = take_rank(text);

  if (first_file && first_rank) {
    std::string_view rest = text;
    const std::optional<Kind> promotion = rest.empty() ? std::nullopt : take_promotion(rest, language);
    if (is_only_marks(rest))
      return WrittenMove{.kind = move.kind, .to_file = *first_file, .to_rank = first_rank, .promotion = promotion};
  }

  if (!take_capture_mark(text)) take_dash(text);
  const std::optional<int> to_file = take_file(text);
  if (!to_file) return std::nullopt;
  move.from_file = first_file;
  move.from_rank = first_rank;
  move.to_file = *to_file;
  move.to_rank = take_rank(text);
  move.promotion = take_promotion(text, language);
  if (!is_only_marks(text)) return std::nullopt;

  // Article C.9.3: a pawn that captures is named by its file.
  const bool is_pawn = move.kind.value_or(Kind::Pawn) == Kind::Pawn;
  if (is_pawn && !first_file) return std::nullopt;
  if (move.to_rank) return move;
  const bool by_files_alone = is_pawn && !first_rank && (*first_file == *to_file + 1 || *first_file == *to_file - 1);
  return by_files_alone ? std::optional(move) : std::nullopt;
}

bool is_uci_in_capitals(std::string_view text) {
  return take_coordinate(text, 'A') && take_rank(text) && (take_dash(text), take_coordinate(text, 'A')) &&
         take_rank(text);
}

}  // namespace

std::span<const Language> languages() { return known_languages; }

std::optional<Language> find_language(std::string_view word) {
  for (const Language& language : known_languages)
    if (equal_in_any_case(word, language.code) || equal_in_any_case(word, language.name)) return language;
  return std::nullopt;
}

std::optional<WrittenMove> read_written_move(std::string_view text, const Language& language) {
  while (take(text, " ")) continue;
  if (auto move = read_piece_and_squares(text, language)) return move;

  if (std::string_view rest = text; take_any(rest, "--", "Z0", "0000", "@@@@") && is_only_marks(rest))
    return WrittenMove{.is_pass = true};
  if (is_uci_in_capitals(text)) {
    std::string small(text);
    std::ranges::transform(small, small.begin(), ascii_lower);
    return read_piece_and_squares(small, english);
  }
  const std::optional<Wing> wing = take_castling(text);
  if (wing && is_only_marks(text)) return WrittenMove{.castling = wing};
  return std::nullopt;
}

}  // namespace arbiter
