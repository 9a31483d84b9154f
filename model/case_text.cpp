#include "model/case_text.hpp"

#include <algorithm>

#include "support/errors.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

constexpr std::uint64_t deepest_perft = 20;

template <typename Value>
Value value_or_refuse(const std::optional<Value>& value, std::string_view text, std::string_view wanted) {
  if (!value) throw BadInput("'" + printable(text, 40) + "' is not " + std::string(wanted));
  return *value;
}

// True for the first word, false for the second.
bool parse_choice(std::string_view text, const std::string& first, const std::string& second) {
  if (text != first && text != second) throw BadInput("expected '" + first + "' or '" + second + "'");
  return text == first;
}

Colour parse_side(std::string_view text) {
  return parse_choice(text, "white", "black") ? Colour::White : Colour::Black;
}

int parse_depth(std::string_view text) {
  const std::optional<std::uint64_t> depth = parse_count(text);
  if (!depth || *depth > deepest_perft) throw BadInput("the depth must be a number from 0 to 20");
  return static_cast<int>(*depth);
}

std::vector<Square> parse_squares(std::string_view text) {
  std::vector<Square> named;
  for (const std::string& word : split_words(text))
    named.push_back(value_or_refuse(parse_square(word), word, "a square"));
  return named;
}

Target parse_target(std::string_view text) {
  const std::vector<std::string> words = split_words(text);
  if (words.size() != 2) throw BadInput("expected a square and a side, as in 'e4 white'");
  return {parse_squares(words[0]).front(), parse_side(words[1])};
}

class CaseReader {
 public:
  void read(std::string_view line) {
    const std::string_view word = line.substr(0, line.find(' '));
    const std::string_view argument = trim(line.substr(word.size()));
    if (word == "chess960") {
      variant_ = parse_variant(argument);
      return;
    }
    const std::optional<Request> request = parse_request(word);
    if (!request) throw BadInput("there is no such request");
    if (!starts_game(*request) && game_.kind_of_start() == CaseGame::Start::None)
      throw BadInput("a position must be set first");
    if (request == Request::Play) {
      for (const std::string& move : split_words(argument)) add(parse_step(*request, move));
    } else {
      add(parse_step(*request, argument, variant_));
    }
  }

  Case result;

 private:
  void add(const Step& step) {
    const ArgumentType takes = info_of(step.request).takes;
    if (takes == ArgumentType::LegalMove && game_.kind_of_start() == CaseGame::Start::Invalid)
      throw BadInput("no move is legal in this position");
    if (takes == ArgumentType::LegalMove && !is_legal(game_.position(), step.move()))
      throw BadInput(to_uci(step.move()) + " is illegal. " + explain(game_.position(), step.move()).text);
    if ((takes == ArgumentType::San || takes == ArgumentType::LooseMove || takes == ArgumentType::BadFen) &&
        !is_safe_to_send(argument_text(step)))
      throw BadInput("expected up to 200 letters, digits and signs from ' /-+.?#='");
    if (step.request == Request::Undo && !game_.can_undo()) throw BadInput("there is no move to take back");
    if (step.request == Request::Null && is_in_check(game_.position())) throw BadInput("a player in check cannot pass");
    apply_step(game_, step);
    result.steps.push_back(step);
  }

  CaseGame game_;
  Variant variant_ = Variant::Standard;
};

}  // namespace

std::string to_uci_list(std::span<const Move> moves) {
  std::string text;
  for (const Move move : moves) (text += text.empty() ? "" : " ") += to_uci(move);
  return text;
}

std::string argument_text(const Step& step) {
  std::string text;
  switch (info_of(step.request).takes) {
    case ArgumentType::Nothing: break;
    case ArgumentType::Position: return to_fen(step.position());
    case ArgumentType::BadFen: return step.bad_fen();
    case ArgumentType::Move:
    case ArgumentType::LegalMove: return to_uci(step.move());
    case ArgumentType::Depth: return std::to_string(step.depth());
    case ArgumentType::Side: return std::string(name(step.side()));
    case ArgumentType::San:
    case ArgumentType::LooseMove: return step.san_text();
    case ArgumentType::Movetext: return step.movetext();
    case ArgumentType::Square: return name(step.square());
    case ArgumentType::SquareAndSide: return name(step.target().square) + ' ' + std::string(name(step.target().by));
    case ArgumentType::Squares:
      for (const Square square : step.touched()) text += (text.empty() ? "" : " ") + name(square);
  }
  return text;
}

std::string to_line(const Step& step) {
  const std::string argument = argument_text(step);
  return std::string(name(step.request)) + (argument.empty() ? "" : " ") + argument;
}

std::vector<std::string> to_lines(const Case& test_case) {
  std::vector<std::string> lines;
  Variant variant = Variant::Standard;
  bool after_play = false;
  for (const Step& step : test_case.steps) {
    if (step.request == Request::Position && step.position().variant != variant) {
      variant = step.position().variant;
      lines.emplace_back(variant == Variant::Chess960 ? "chess960 true" : "chess960 false");
    }
    if (step.request == Request::Play && after_play)
      lines.back() += ' ' + to_uci(step.move());
    else
      lines.push_back(to_line(step));
    after_play = step.request == Request::Play;
  }
  return lines;
}

Step parse_step(Request request, std::string_view argument, Variant variant) {
  const ArgumentType takes = info_of(request).takes;
  if (argument.empty() != (takes == ArgumentType::Nothing))
    throw BadInput((argument.empty() ? "an argument must follow '" : "nothing may follow '") +
                   std::string(name(request)) + "'");
  switch (takes) {
    case ArgumentType::Nothing: break;
    case ArgumentType::Position: return {request, parse_fen(argument, variant)};
    case ArgumentType::BadFen: return {request, Fen{std::string(argument)}};
    case ArgumentType::Move:
    case ArgumentType::LegalMove: return {request, value_or_refuse(parse_uci(argument), argument, "a move like e2e4")};
    case ArgumentType::Depth: return {request, parse_depth(argument)};
    case ArgumentType::Side: return {request, parse_side(argument)};
    case ArgumentType::San:
    case ArgumentType::LooseMove: return {request, San{std::string(argument)}};
    case ArgumentType::Movetext: return {request, Movetext{std::string(argument)}};
    case ArgumentType::Square: return {request, value_or_refuse(parse_square(argument), argument, "a square")};
    case ArgumentType::SquareAndSide: return {request, parse_target(argument)};
    case ArgumentType::Squares: return {request, parse_squares(argument)};
  }
  return Step::ask(request);
}

Variant parse_variant(std::string_view argument) {
  return parse_choice(argument, "true", "false") ? Variant::Chess960 : Variant::Standard;
}

Case parse_case(const std::vector<std::string>& lines) {
  CaseReader reader;
  for (const std::string& line : lines) {
    try {
      if (!trim(line).empty()) reader.read(trim(line));
    } catch (const std::runtime_error& error) {
      throw BadInput("in the step '" + printable(trim(line), 100) + "': " + printable(error.what()));
    }
  }
  if (reader.result.steps.empty()) throw BadInput("a case needs at least one step");
  return reader.result;
}

bool is_safe_to_send(std::string_view text) {
  const auto is_plain = [](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || contains(" /-+.?#=", {&c, 1});
  };
  return !text.empty() && text.size() <= 200 && trim(text) == text && std::ranges::all_of(text, is_plain);
}

}  // namespace arbiter
