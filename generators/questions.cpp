#include "generators/questions.hpp"

#include <algorithm>
#include <arbiter/internal/geometry.hpp>
#include <arbiter/internal/letters.hpp>
#include <arbiter/internal/touch.hpp>
#include <bitset>

#include "generators/random_move.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

bool reaches_last_rank(const Position& position, Move move) {
  return is_pawn_move(position, move) && move.to.rank() == own_rank(position.to_move, 8);
}

bool is_fair_to_ask(const Position& position, Move move) {
  if (move.from == move.to || (move.promotion && !reaches_last_rank(position, move))) return false;
  const std::optional<Piece> piece = position.board.at(move.from);
  if (!piece || piece->kind != Kind::King) return true;
  // Libraries take either way of writing castling in either variant.
  if (position.variant == Variant::Standard) return !position.board.holds(move.to, piece->colour);
  if (const std::optional<Wing> wing = castling_wing(position, move)) {
    // Some read the king onto the wrong rook as castling with the right one.
    return !position.castling.has(piece->colour, *wing) || position.castling.rook(piece->colour, *wing) == move.to;
  }
  const bool along_first_rank = move.from.rank() == own_rank(piece->colour, 1) && move.to.rank() == move.from.rank();
  return !position.board.holds(move.to, piece->colour) && (!along_first_rank || are_adjoining(move.from, move.to));
}

void add_castling_attempts(const Position& position, std::vector<Move>& moves) {
  const Square king = position.board.king(position.to_move);
  for (int file = 0; file < 8; ++file)
    if (const Move move{king, {file, king.rank()}}; castling_wing(position, move)) moves.push_back(move);
}

void add_pawn_attempts(const Position& position, Square from, Rng& rng, std::vector<Move>& tempting,
                       std::vector<Move>& others) {
  const int ahead = forward(position.to_move);
  for (const Direction step : {Direction{0, ahead}, {0, 2 * ahead}, {-1, ahead}, {1, ahead}}) {
    Move move{from, from + step};
    if (!move.to.is_on_board()) continue;
    if (reaches_last_rank(position, move)) {
      tempting.push_back(
          {move.from, move.to, rng.pick<std::optional<Kind>>({std::nullopt, std::nullopt, Kind::King, Kind::Pawn})});
      move.promotion = rng.officer();
    }
    // What only the king's safety forbids is among the candidate moves.
    const bool is_clear =
        !position.board.is_occupied(move.to) && !position.board.is_occupied(from + Direction{0, ahead});
    if (step.files == 0 && is_clear && (step.ranks == ahead || from.rank() == own_rank(position.to_move, 2))) continue;
    const std::optional<Refusal> refusal = why_illegal(position, move);
    if (!refusal) continue;
    const bool close = refusal == Refusal::EnPassantNotAvailable || refusal == Refusal::DoubleStepBlocked ||
                       refusal == Refusal::PawnBlocked ||
                       (step.files == 0 && from.rank() == own_rank(position.to_move, 2));
    (close ? tempting : others).push_back(move);
  }
  // Backwards, sideways, and round the edge of the board.
  const Square odd((from.file() + rng.between(-1, 1) + 8) % 8, from.rank() + rng.between(-1, 1));
  others.push_back({from, odd});
  // The other player's double step.
  if (from.rank() == own_rank(position.to_move, 7)) others.push_back({from, from + Direction{0, -2 * ahead}});
  // More tempting where there is a man to take.
  for (int ranks = -1; ranks <= 2; ++ranks)
    for (const int side : {-1, 1})
      if (const Square to((from.file() + side + 8) % 8, from.rank() + ranks * ahead);
          to.is_on_board() && position.board.holds(to, opponent(position.to_move)) &&
          (ranks != 1 || files_apart(from, to) > 1))
        tempting.push_back({from, to});
}

// One square past a man that a line piece could take.
void add_overshoots(const Position& position, std::span<const Move> legal, std::vector<Move>& moves) {
  for (const Move move : legal) {
    if (!position.board.is_occupied(move.to)) continue;
    const Kind kind = position.board.piece_on(move.from).kind;
    if (kind == Kind::Bishop || kind == Kind::Rook || kind == Kind::Queen)
      moves.push_back({move.from, move.to + step_towards(move.from, move.to)});
  }
}

// Through or onto another man, as another piece would move, or by the wrong player.
Move clumsy_move(const Position& position, Square from, Rng& rng) {
  const Kind own = position.board.piece_on(from).kind;
  const Kind kind = own == Kind::Pawn || rng.one_in(4) ? rng.officer() : own;
  const Direction step = rng.pick(steps_of(kind));
  const int distance = kind == Kind::Knight ? 1 : rng.between(1, kind == Kind::King ? 2 : 7);
  const Square to = from + Direction{step.files * distance, step.ranks * distance};
  return {from, {(to.file() + 8) % 8, to.rank()}};
}

bool has_rival(const Position& position, Move move, std::span<const Move> candidates) {
  const Piece piece = position.board.piece_on(move.from);
  return std::ranges::any_of(candidates, [&](Move other) {
    return other.to == move.to && other.from != move.from && position.board.holds(other.from, piece);
  });
}

// Piece letter, origin, capture, square, promotion and mark, each as the PGN standard spells it.
bool has_standard_form(std::string_view san) {
  const auto take = [&](std::string_view letters) {
    const bool found = !san.empty() && letters.find(san.back()) != std::string_view::npos;
    if (found) san.remove_suffix(1);
    return found;
  };
  take("+#");
  if (san == "O-O" || san == "O-O-O") return true;
  const bool promotes = take("QRBN");
  if ((promotes && !take("=")) || !take("12345678") || !take("abcdefgh")) return false;
  const bool captures = take("x");
  const bool has_rank = take("12345678");
  const bool has_file = take("abcdefgh");
  if (take("KQRBN")) return san.empty() && !promotes;
  return san.empty() && !has_rank && has_file == captures;
}

// A reader may ignore the origin's file, the capture mark or the promotion, or take "Kg1" for castling.
bool could_be_read_as_legal(const Position& position, std::string_view san) {
  if (move_named(position, san)) return true;
  if (!san.starts_with('K')) return false;
  const std::size_t rank = san.find_last_of("12345678");
  const Square to = *parse_square(san.substr(rank - 1, 2));
  return position.board.holds(to, position.to_move) || !are_adjoining(position.board.king(position.to_move), to);
}

bool is_fair_touch(const Position& position, const std::vector<Square>& touched) {
  // The Guidelines do not say how Article 4 applies to their ways of castling.
  const auto has_right = [&](Wing wing) { return position.castling.has(position.to_move, wing); };
  if (position.variant == Variant::Chess960 && std::ranges::any_of(wings, has_right)) return false;
  const auto is_occupied = [&](Square square) { return position.board.is_occupied(square); };
  return !touched.empty() && std::ranges::all_of(touched, is_occupied) && readings_agree_on_touching(position, touched);
}

}  // namespace

std::vector<Move> near_misses(const Position& position, std::span<const Move> legal, Rng& rng, std::size_t most) {
  std::array<std::bitset<64>, 64> reaches;
  for (const Move move : legal) reaches[move.from.index()][move.to.index()] = true;
  std::vector<Move> special;
  std::vector<Move> tempting;
  std::vector<Move> others;
  others.reserve(48);
  add_castling_attempts(position, special);
  if (position.variant == Variant::Standard && position.castling.any()) {
    Position out_of_turn = position;
    out_of_turn.to_move = opponent(position.to_move);
    for (const Wing wing : wings)
      if (position.castling.has(out_of_turn.to_move, wing)) others.push_back(castling_move(out_of_turn, wing));
  }
  for (const Move move : candidate_moves(position))
    if (!reaches[move.from.index()][move.to.index()] && !castling_wing(position, move))
      (is_en_passant(position, move) ? special : tempting).push_back(move);
  add_overshoots(position, legal, tempting);
  for (const Square from : squares) {
    if (position.board.holds(from, {position.to_move, Kind::Pawn}))
      add_pawn_attempts(position, from, rng, tempting, others);
    if (position.board.holds(from, position.to_move) || (position.board.is_occupied(from) && rng.one_in(4)))
      others.push_back(clumsy_move(position, from, rng));
  }
  // Onto a man of its own that it defends.
  const Square defended = rng.pick(others).from;
  for (const Square from : attackers(position.board, defended, position.to_move))
    if (position.board.holds(defended, position.to_move)) others.push_back({from, defended});
  const Square anywhere = rng.square();
  others.push_back({anywhere, rng.square()});

  std::vector<Move> chosen;
  const auto choose = [&](std::vector<Move>& moves, std::size_t until) {
    while (!moves.empty() && chosen.size() < until) {
      std::swap(moves[rng.below(moves.size())], moves.back());
      const Move move = moves.back();
      moves.pop_back();
      if (move.to.is_on_board() && is_fair_to_ask(position, move) && !is_legal(position, move)) chosen.push_back(move);
    }
  };
  choose(special, most);
  choose(tempting, most - (most + 3) / 4);
  choose(others, std::min(most, chosen.size() + (most + 1) / 2));
  return chosen;
}

std::vector<Move> telling_moves(const Position& position, std::span<const Move> legal, Rng& rng, std::size_t most) {
  const std::vector<Move> candidates = candidate_moves(position);
  std::array<std::uint8_t, 64> arrivals{};
  for (const Move move : candidates) ++arrivals[move.to.index()];
  const Square other_king = position.board.king(opponent(position.to_move));

  // The fast board lists moves in an order of its own, so chance is tied to the move and not to its place.
  const std::uint64_t salt = rng.next();
  std::vector<std::pair<int, Move>> scored;
  scored.reserve(legal.size());
  for (const Move move : legal) {
    int score = Rng(salt + move.from.index() * 512 + move.to.index() * 8 +
                    static_cast<int>(move.promotion.value_or(Kind::Pawn)))
                    .below(100);
    if (is_special(position, move)) score += move.promotion ? 60 : 150;
    if (arrivals[move.to.index()] > 1 && has_rival(position, move, candidates))
      score += 30 + 20 * arrivals[move.to.index()];
    if (position.board.is_occupied(move.to)) score += 25;
    if (is_pawn_move(position, move)) score += 20;
    if (share_line(move.from, other_king) || share_line(move.to, other_king)) score += 10;
    scored.emplace_back(-score, move);
  }
  const std::size_t count = std::min(most, scored.size());
  std::ranges::partial_sort(scored, scored.begin() + count);
  std::vector<Move> chosen(count);
  for (std::size_t i = 0; i < count; ++i) chosen[i] = scored[i].second;
  return chosen;
}

std::optional<Move> move_named(const Position& position, std::string_view san) {
  if (!has_standard_form(san)) return std::nullopt;
  san = san.substr(0, san.find_first_of("+#"));
  const bool castles = san.starts_with('O');
  const std::size_t letter = capital_letters.find(san[0]);
  const Kind kind = castles ? Kind::King : letter == std::string_view::npos ? Kind::Pawn : kinds.at(letter);
  std::optional<Kind> promotion;
  if (san.find('=') != std::string_view::npos) promotion = kinds.at(capital_letters.find(san.back()));
  if (promotion) san.remove_suffix(2);

  std::vector<Move> attempts;
  if (castles) {
    add_castling_attempts(position, attempts);
    std::erase_if(attempts,
                  [&](Move move) { return (castling_wing(position, move) == Wing::Kingside) != (san == "O-O"); });
  } else {
    const Square to = *parse_square(san.substr(san.size() - 2));
    // A pawn that does not capture stays on its file.
    const std::string_view origin = kind == Kind::Pawn ? san.substr(0, 1) : san.substr(1, san.size() - 3);
    for (const Square from : squares) {
      if (!position.board.holds(from, {position.to_move, kind}) || castling_wing(position, {from, to})) continue;
      const auto fits = [&](char c) { return c == 'x' || c == 'a' + from.file() || c == '1' + from.rank(); };
      if (std::ranges::all_of(origin, fits)) attempts.push_back({from, to, promotion});
    }
  }
  std::erase_if(attempts, [&](Move move) { return !is_legal(position, move); });
  return attempts.size() == 1 ? std::optional(attempts.front()) : std::nullopt;
}

std::optional<std::string> illegal_san(const Position& position, Move move) {
  if (!position.board.holds(move.from, position.to_move)) return std::nullopt;
  const Kind kind = position.board.piece_on(move.from).kind;
  std::string san = name(move.to);
  if (const auto wing = castling_wing(position, move))
    san = wing == Wing::Kingside ? "O-O" : "O-O-O";
  else if (kind != Kind::Pawn)
    san = capital_letter(kind) + std::string(is_capture(position, move) ? "x" : "") + san;
  else if (move.from.file() != move.to.file())
    san = name(move.from).substr(0, 1) + "x" + san;
  if (move.promotion) san += {'=', capital_letter(*move.promotion)};
  return has_standard_form(san) && !could_be_read_as_legal(position, san) ? std::optional(san) : std::nullopt;
}

std::optional<std::string> ambiguous_san(const Position& position, Move move, Rng& rng) {
  const Piece piece = position.board.piece_on(move.from);
  if (piece.kind == Kind::Pawn || piece.kind == Kind::King) return std::nullopt;
  for (const Square from : squares) {
    if (from == move.from || !position.board.holds(from, piece) || !is_legal(position, {from, move.to})) continue;
    std::string san(1, capital_letter(piece.kind));
    if (from.file() == move.from.file() && rng.one_in(2)) san += name(from)[0];
    if (from.rank() == move.from.rank() && rng.one_in(2)) san += name(from)[1];
    // From the capture sign on, with the check mark. A reader could tell rivals apart by differing marks.
    const auto tail = [&](Move whole) {
      const std::string text = to_san(position, whole);
      return text.substr(text.rfind(name(move.to)) - (is_capture(position, move) ? 1 : 0));
    };
    if (tail(move) == tail({from, move.to})) return san + tail(move);
  }
  return std::nullopt;
}

std::string squares_to_touch(const Position& position, std::span<const Move> legal, Rng& rng) {
  std::vector<Square> men;
  for (const Square square : squares)
    if (position.board.is_occupied(square)) men.push_back(square);
  rng.shuffle(men);
  std::vector<Square> touched;
  // The men of one move, in either order: king and rook, or captor and victim.
  std::vector<Move> moves =
      rng.one_in(2) ? telling_moves(position, legal, rng, 1) : near_misses(position, legal, rng, 1);
  if (!moves.empty() && rng.percent(70)) {
    const Move move = moves.front();
    Square other = is_en_passant(position, move) ? Square(move.to.file(), move.from.rank()) : move.to;
    if (castling_wing(position, move) && position.variant == Variant::Standard)
      other = {move.to.file() > move.from.file() ? 7 : 0, move.to.rank()};
    touched = {move.from, other};
    rng.shuffle(touched);
    if (rng.one_in(4)) touched.pop_back();
  }
  for (int more = touched.empty() ? rng.between(1, 3) : rng.pick({0, 0, 0, 1}); more > 0 && !men.empty(); --more) {
    touched.insert(touched.begin() + rng.below(touched.size() + 1), men.back());
    men.pop_back();
  }
  std::vector<std::string> words;
  for (const Square square : touched)
    if (position.board.is_occupied(square) && std::ranges::count(words, name(square)) == 0)
      words.push_back(name(square));
  const Step touch = Step::ask(Request::Touch, join(words, " "));
  return is_fair_question(position, touch) ? touch.text : "";
}

bool must_be_refused(std::string_view fen) {
  const std::vector<std::string> fields = split_words(fen);
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~'; };
  if (fields.size() != 6 || !std::ranges::all_of(fen, is_plain)) return false;
  try {
    parse_fen(fen);
    return false;
  } catch (const NotationError& error) {
    const std::string_view cause = error.what();
    return std::ranges::none_of(
        std::array{"two digits in a row", "is repeated", "side rights", "must be on rank", "9 digits", "starts at 1"},
        [&](const char* lenient) { return cause.find(lenient) != std::string_view::npos; });
  }
}

bool is_fair_question(const Position& position, const Step& step) {
  switch (step.request) {
    case Request::Legal: return is_fair_to_ask(position, step.move);
    case Request::San: return is_legal(position, step.move);
    case Request::Parse:
      if (const auto move = move_named(position, step.text)) return to_san(position, *move) == step.text;
      return has_standard_form(step.text) && !could_be_read_as_legal(position, step.text);
    case Request::Touch: return is_fair_touch(position, touched_squares(step));
    default: return true;
  }
}

}  // namespace arbiter
