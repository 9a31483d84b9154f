#include "generators/families/families.hpp"

#include <algorithm>
#include <arbiter/internal/letters.hpp>

#include "model/plausibility.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

// Reads an index as a row of independent choices, like the digits of a number.
class IndexReader {
 public:
  explicit IndexReader(std::uint64_t index) : rest_(index) {}

  int choose(std::uint64_t options) {
    const auto choice = static_cast<int>(rest_ % options);
    rest_ /= options;
    return choice;
  }
  auto among(const auto& options) { return options[choose(std::size(options))]; }
  Piece piece_but_king() { return {among(colours), kinds.at(choose(5))}; }

 private:
  std::uint64_t rest_;
};

bool put_if_empty(Board& board, Square square, Piece piece) {
  if (!square.is_on_board() || board.is_occupied(square)) return false;
  board.put(square, piece);
  return true;
}

// Adds to the case all the questions about the position, if it is plausible.
Case with_position(Case test_case, const Position& position) {
  const std::optional<Position> plausible = made_plausible(position);
  if (plausible) test_case.steps.insert(test_case.steps.end(), {Step::set_up(*plausible), Step::ask_all()});
  return test_case;
}

Case with_all_rights(const Position& bare) {
  Case test_case;
  if (!is_valid(bare)) return test_case;
  std::vector<Position> versions{bare};
  for (const Colour colour : colours) {
    for (const Wing wing : wings) {
      const int rook_file = wing == Wing::Kingside ? 7 : 0;
      if (!bare.board.holds({4, own_rank(colour, 1)}, {colour, Kind::King}) ||
          !bare.board.holds({rook_file, own_rank(colour, 1)}, {colour, Kind::Rook}))
        continue;
      for (Position version : std::vector(versions)) {
        version.castling.grant(colour, wing, rook_file);
        versions.push_back(version);
      }
    }
  }
  for (Position version : versions) {
    test_case = with_position(std::move(test_case), version);
    for (int file = 0; file < 8; ++file) {
      if (!bare.board.holds({file, own_rank(bare.to_move, 5)}, {opponent(bare.to_move), Kind::Pawn})) continue;
      version.en_passant_target = Square(file, own_rank(bare.to_move, 6));
      test_case = with_position(std::move(test_case), version);
    }
  }
  return test_case;
}

Case placement_of(const std::vector<Piece>& pieces, IndexReader& digits) {
  Position position{.to_move = digits.among(colours)};
  Square previous;
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const Square square = digits.among(squares);
    // Like pieces are interchangeable, so one order of their squares is enough.
    if (!put_if_empty(position.board, square, pieces[i]) || (i > 0 && pieces[i] == pieces[i - 1] && square < previous))
      return {};
    previous = square;
  }
  return with_all_rights(position);
}

constexpr std::uint64_t two_kings = 2 * 64 * 64;

Case three_pieces(std::uint64_t index) {
  std::vector<Piece> pieces{{Colour::White, Kind::King}, {Colour::Black, Kind::King}};
  IndexReader digits(index < two_kings ? index : index - two_kings);
  if (index >= two_kings) pieces.push_back(digits.piece_but_king());
  return placement_of(pieces, digits);
}

Case castling_set_up(std::uint64_t index) {
  IndexReader digits(index);
  const Colour player = digits.among(colours);
  Position position{.to_move = player};
  position.board.put({4, own_rank(player, 1)}, {player, Kind::King});
  const int rooks = digits.choose(3);
  for (const Wing wing : wings) {
    if (rooks == static_cast<int>(wing)) continue;
    position.castling.grant(player, wing, wing == Wing::Kingside ? 7 : 0);
    position.board.put(position.castling.rook(player, wing), {player, Kind::Rook});
  }
  if (!put_if_empty(position.board, digits.among(squares), {opponent(player), Kind::King})) return {};
  const Piece extra = digits.piece_but_king();
  return put_if_empty(position.board, digits.among(squares), extra) ? with_position({}, position) : Case{};
}

Case en_passant_set_up(std::uint64_t index) {
  IndexReader digits(index);
  const Colour player = digits.among(colours);
  const Colour enemy = opponent(player);
  const int file = digits.choose(8);
  Position position{.to_move = player, .en_passant_target = Square(file, own_rank(player, 6))};
  const int rank = own_rank(player, 5);
  position.board.put({file, rank}, {enemy, Kind::Pawn});
  const int capturers = digits.choose(3);
  for (const int side : {-1, 1})
    if (capturers != side + 1 && !put_if_empty(position.board, {file + side, rank}, {player, Kind::Pawn})) return {};
  const Kind kind = digits.among(std::array{Kind::Bishop, Kind::Rook, Kind::Queen});
  for (const Piece piece : {Piece{player, Kind::King}, {enemy, kind}, {enemy, Kind::King}})
    if (!put_if_empty(position.board, digits.among(squares), piece)) return {};
  return with_position({}, position);
}

}  // namespace

std::optional<std::vector<Piece>> pieces_of_material(const std::string& material) {
  std::vector<std::string> sides = split(material, 'v');
  if (sides.size() != 2) return std::nullopt;
  std::vector<Piece> pieces;
  for (const Colour colour : colours) {
    std::string& letters = sides[static_cast<std::size_t>(colour)];
    if (std::ranges::count(letters, 'K') != 1 || letters.find_first_not_of(capital_letters) != std::string::npos)
      return std::nullopt;
    std::ranges::sort(letters);
    for (const char letter : letters) pieces.push_back({colour, piece_of_fen_letter(letter)->kind});
  }
  return pieces;
}

Family family_named(const std::string& name) {
  if (name == "three-men")
    return {name, "every position of up to three pieces", two_kings * (1 + 10 * 64), three_pieces};
  if (name == "castling")
    return {name, "every castling set-up with one more piece", 2 * 3 * 64 * 10 * 64, castling_set_up};
  if (name == "en-passant")
    return {name, "every en passant set-up with both kings and one enemy line piece", 2 * 8 * 3 * 3 * 64 * 64 * 64,
            en_passant_set_up};

  const std::optional<std::vector<Piece>> pieces = pieces_of_material(name);
  if (!pieces)
    throw BadInput("--exhaustive: '" + printable(name, 40) +
                   "' is not three-men, castling, en-passant or a material such as KPvKR");
  if (pieces->size() > 6)
    throw BadInput("--exhaustive: " + name + " has more than 6 pieces, which no run would finish");
  const std::uint64_t size = std::uint64_t{2} << 6 * pieces->size();  // Either player to move, and 64 squares a piece.
  return {name, "every position of " + name + ", White's pieces first", size, [pieces = *pieces](std::uint64_t index) {
            IndexReader digits(index);
            return placement_of(pieces, digits);
          }};
}

}  // namespace arbiter
