// The one way in which the PGN standard (8.2.3) spells a move, beside the many that Appendix C allows.
#include <algorithm>
#include <arbiter/internal/written_move.hpp>

namespace arbiter {

bool has_pgn_form(std::string_view san) {
  const auto take_last = [&](std::string_view letters) {
    const bool found = !san.empty() && letters.find(san.back()) != std::string_view::npos;
    if (found) san.remove_suffix(1);
    return found;
  };
  take_last("+#");
  if (san == "O-O" || san == "O-O-O") return true;
  const bool promotes = take_last("QRBN");
  if ((promotes && !take_last("=")) || !take_last("12345678") || !take_last("abcdefgh")) return false;
  const bool captures = take_last("x");
  const bool has_rank = take_last("12345678");
  const bool has_file = take_last("abcdefgh");
  if (take_last("KQRBN")) return san.empty() && !promotes;
  return san.empty() && !has_rank && has_file == captures;
}

std::string in_pgn_spelling(std::string san) {
  if (const std::size_t mark = san.find("e.p."); mark != std::string::npos) {
    san.erase(mark, 4);
    std::erase(san, ' ');
  }
  if (san.starts_with("0-0")) std::ranges::replace(san, '0', 'O');
  const std::size_t piece = san.find_first_of("QRBN", 1);
  if (piece != std::string::npos && (san[piece - 1] == '1' || san[piece - 1] == '8')) san.insert(piece, "=");
  return san;
}

}  // namespace arbiter
