#include "model/answer.hpp"

#include <arbiter/internal/uci.hpp>

#include "model/case_text.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

// Stops at the first word that `take` refuses. A list of moves is the commonest reply, so this copies nothing.
bool for_each_word(std::string_view text, const auto& take) {
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    for (end = start; end < text.size() && !is_white_space(text[end]);) ++end;
    if (end > start && !take(text.substr(start, end - start))) return false;
  }
  return true;
}

std::optional<MoveList> parse_move_list(std::string_view text) {
  MoveList list;
  list.moves.reserve(text.size() / 5 + 1);
  const bool all_are_moves =
      for_each_word(text, [&](std::string_view word) { return read_uci(word, list.moves.emplace_back()); });
  return all_are_moves ? std::optional(std::move(list)) : std::nullopt;
}

bool has_fields_of_fen(std::string_view text) {
  int fields = 0;
  for_each_word(text, [&](std::string_view) { return ++fields <= 6; });
  return fields == 4 || fields == 6;
}

std::optional<WordSet> parse_words(AnswerType type, std::string_view text) {
  WordSet answer{split_words(text)};
  std::ranges::sort(answer.words);
  const auto is_known = [&](const std::string& word) {
    if (type == AnswerType::Squares) return parse_square(word).has_value();
    return std::ranges::count(type == AnswerType::Traits ? trait_words : outcome_words, word) > 0;
  };
  const bool has_right_number = type != AnswerType::Outcome || answer.words.size() == 1;
  return has_right_number && std::ranges::all_of(answer.words, is_known) ? std::optional(answer) : std::nullopt;
}

struct AnswerWriter {
  std::string operator()(Unobserved /*answer*/) const { return "unknown"; }
  std::string operator()(Done /*answer*/) const { return ""; }
  std::string operator()(bool truth) const { return truth ? "true" : "false"; }
  std::string operator()(Count count) const { return std::to_string(count.value); }
  std::string operator()(Move move) const { return to_uci(move); }
  std::string operator()(const MoveList& list) const { return to_uci_list(list.moves); }
  std::string operator()(const Fen& fen) const { return fen.text; }
  std::string operator()(const San& san) const { return san.text; }
  std::string operator()(const Movetext& movetext) const { return movetext.text; }
  std::string operator()(const WordSet& answer) const { return join(answer.words, " "); }
  std::string operator()(const SearchReport& search) const { return search.text; }
  std::string operator()(const HashKey& key) const { return key.text; }
  std::string operator()(const Refused& refusal) const { return refusal.reason; }
  std::string operator()(const Unreadable& reply) const { return reply.text; }
};

}  // namespace

Answer parse_answer(Request request, std::string_view text) {
  text = trim(text);
  if (request == Request::CanMate && text == "unknown") return Unobserved{};
  switch (info_of(request).gives) {
    case AnswerType::Nothing: return Done{};
    case AnswerType::Search: break;  // No part of the protocol.
    case AnswerType::Key:
      if (split_words(text).size() == 1) return HashKey{std::string(text)};
      break;
    case AnswerType::Movetext: return Movetext{std::string(text)};
    case AnswerType::Squares:
    case AnswerType::Traits:
    case AnswerType::Outcome:
      if (std::optional<WordSet> words = parse_words(info_of(request).gives, text)) return std::move(*words);
      break;
    case AnswerType::San: return San{std::string(text)};
    case AnswerType::Bool: {
      // A mating line may follow the answer to `canmate`.
      const std::string_view word = request == Request::CanMate ? text.substr(0, text.find(' ')) : text;
      if (word == "true" || word == "false") return word == "true";
      break;
    }
    case AnswerType::Count:
      if (const std::optional<std::uint64_t> count = parse_count(text)) return Count{*count};
      break;
    case AnswerType::Move:
      if (const std::optional<Move> move = parse_uci(text)) return *move;
      break;
    case AnswerType::Moves:
    case AnswerType::Line:
      if (std::optional<MoveList> list = parse_move_list(text)) return std::move(*list);
      break;
    case AnswerType::Fen:
      if (has_fields_of_fen(text)) return Fen{std::string(text)};
      break;
  }
  return Unreadable{std::string(text)};
}

std::string to_text(const Answer& answer) { return std::visit(AnswerWriter(), answer); }

}  // namespace arbiter
