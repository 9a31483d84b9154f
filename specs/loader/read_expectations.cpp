// Reads what stands under `expect`, and brings each statement into the one form that the oracle answers in.
#include <fmt/format.h>

#include <algorithm>

#include "model/answer.hpp"
#include "model/case_text.hpp"
#include "specs/loader/expectations.hpp"
#include "specs/loader/terms.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

constexpr std::uint64_t max_spec_perft_depth = 20;
constexpr std::uint64_t max_spec_count = 1'000'000'000;

// Correct writers of FEN differ on the en passant field, on Chess960 rights, and on giving the counters.
bool describes_position(const std::vector<std::string>& fields, const Position& position) {
  using enum EnPassantStyle;
  return std::ranges::any_of(
      std::array{AfterEveryDoubleStep, WhenPawnStandsBeside, WhenCaptureIsLegal}, [&](auto style) {
        std::vector<std::string> right = split_words(to_fen(position, style));
        right.resize(fields.size());
        const bool same_rights = position.variant == Variant::Chess960 && fields[2].size() == right[2].size() &&
                                 parse_fen(join(fields, " "), position.variant).castling == position.castling;
        if (same_rights) right[2] = fields[2];
        return fields == right;
      });
}

struct ExpectationReader {
  const ScenarioState& state;
  const Language& language;
  std::vector<Expectation> stated{};

  [[nodiscard]] const Position& position() const { return state.position(); }

  void read_entry(const YamlNode& entry) {
    const std::vector<std::string> words = split_words(entry.key());
    const ExpectationKey& key = expectation_key(words[0]);
    check_needs(key, entry);
    if (words.size() == 2) {
      stated.push_back({&key, words[1], value_of(key.value, entry), entry.line()});
    } else if (key.name == "legal" || (key.name == "illegal" && !entry.is_map())) {
      for (const MoveWord& word : move_words(entry)) read_listed_move(key, word);
    } else if (key.argument == Term::None) {
      stated.push_back({&key, {}, value_of(key.value, entry), entry.line()});
    } else {
      for (const YamlNode& item : entry.entries())
        stated.push_back({&key, argument_of(key.argument, item), value_of(key.value, item), item.line()});
    }
  }

  void check_needs(const ExpectationKey& key, const YamlNode& entry) const {
    if (key.needs == Needs::Ruling && !state.last_ruling())
      entry.fail(fmt::format("'{}' speaks of an event, and there has been none", key.name));
    const bool asks_of_board = key.needs == Needs::Position || key.needs == Needs::Sequence ||
                               key.needs == Needs::Search || key.value == Term::MoveSet;
    if (asks_of_board && !is_valid(position()))
      entry.fail(fmt::format("'{}' has no meaning here, because the position is illegal", key.name));
  }

  void read_listed_move(const ExpectationKey& key, const MoveWord& word) {
    if (key.name == "illegal" && language.code == english.code && names_no_piece(word.text, position()))
      stated.push_back({&expectation_key("parse"), word.text, "refused", word.node->line()});
    else
      stated.push_back({&key, to_uci(attempted_move_from(word, position(), language)), "true", word.node->line()});
  }

  [[nodiscard]] std::string argument_of(Term term, const YamlNode& item) const {
    const std::string& text = item.key();
    switch (term) {
      case Term::Move: return to_uci(attempted_move_from({text, &item}, position(), language));
      case Term::LegalMove: return to_uci(legal_move_from({text, &item}, position(), language));
      case Term::Colour: return std::string(name(colour_from(text, item)));
      case Term::Depth: {
        const auto depth = parse_count(text);
        if (!depth || *depth > max_spec_perft_depth)
          item.fail(fmt::format("a depth is a whole number from 0 to {}, not '{}'", max_spec_perft_depth, text));
        return std::to_string(*depth);
      }
      case Term::Square:
        if (!parse_square(text)) item.fail(fmt::format("'{}' is not a square", text));
        return text;
      case Term::Squares:
        if (std::string touched = squares_from(text, item); !touched.empty()) return touched;
        item.fail("expected the squares that are touched, as in 'e1 h1'");
      case Term::Target: {
        const std::vector<std::string> words = split_words(text);
        if (words.size() != 2) item.fail("expected a square and a side, as in 'e4 white'");
        return squares_from(words[0], item) + ' ' + std::string(name(colour_from(words[1], item)));
      }
      default: return text;
    }
  }

  [[nodiscard]] std::string value_of(Term term, const YamlNode& node) const {
    switch (term) {
      case Term::Truth: return node.boolean() ? "true" : "false";
      case Term::Count: return std::to_string(node.count(0, max_spec_count));
      case Term::SquareSet: return word_set(split_words(squares_from(join(node.texts(), " "), node)));
      case Term::MoveSet: return moves_of(node);
      case Term::Line: return line_of(node);
      case Term::Traits: return traits_in(node);
      case Term::Movetext: return join(split_words(node.text()), " ");
      case Term::San: return in_plain_san(node.text());
      case Term::ParsedMove:
        return node.text() == "refused" ? "refused"
                                        : to_uci(legal_move_from({node.text(), &node}, position(), english));
      case Term::Fen: return fen_of(node);
      case Term::Article: return article_from(node);
      default: return std::string(words_of(term)[node.one_of(words_of(term))]);
    }
  }

  [[nodiscard]] std::string moves_of(const YamlNode& node) const {
    if (node.is_empty()) node.fail(fmt::format("'{}' has no moves; write [] for none", node.key()));
    if (node.is_scalar() && node.text() == "any" && node.key() != "only") return move_set(legal_moves(position()));
    std::vector<Move> moves;
    for (const MoveWord& word : move_words(node)) moves.push_back(attempted_move_from(word, position(), language));
    return move_set(moves);
  }

  [[nodiscard]] std::string line_of(const YamlNode& node) const {
    if (node.is_scalar() && node.text() == "refused") return node.text();
    Game line(position());
    for (const MoveWord& word : move_words(node)) line.play(legal_move_from(word, line.position(), language));
    return to_uci_list(line.moves());
  }

  static std::string traits_in(const YamlNode& node) {
    std::vector<std::string> traits;
    for (const YamlNode& item : node.is_scalar() ? std::span(&node, 1) : std::span(node.items()))
      traits.emplace_back(trait_words.at(item.one_of(words_of(Term::Traits))));
    return word_set(traits);
  }

  // A FEN that is right in any convention becomes the oracle's own. A wrong one is left for the check to deny.
  [[nodiscard]] std::string fen_of(const YamlNode& node) const {
    const std::vector<std::string> fields = split_words(node.text());
    if (fields.size() != 4 && fields.size() != 6)
      node.fail(fmt::format("a FEN has six fields, or four, but this has {}", fields.size()));
    try {
      return describes_position(fields, position()) ? to_fen(position()) : join(fields, " ");
    } catch (const NotationError&) {
      return join(fields, " ");
    }
  }
};

}  // namespace

std::vector<Expectation> read_expectations(const YamlNode& expect, const ScenarioState& state,
                                           const Language& language) {
  ExpectationReader reader{state, language};
  std::vector<std::string_view> names;
  for (const ExpectationKey& key : expectation_keys()) names.push_back(key.name);
  names.insert(names.end(), {"canmate white", "canmate black"});  // As the protocol names them.
  expect.allow_keys(names);
  for (const YamlNode& entry : expect.entries()) {
    const std::size_t before = reader.stated.size();
    reader.read_entry(entry);
    // `legal: []` might be meant as "no move is legal", and would pass silently.
    if (reader.stated.size() == before) entry.fail(fmt::format("'{}' states nothing", entry.key()));
  }
  if (reader.stated.empty()) expect.fail("'expect' states nothing");
  return std::move(reader.stated);
}

}  // namespace arbiter
