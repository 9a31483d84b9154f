#include "model/case.hpp"

#include <algorithm>

#include "support/errors.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

constexpr std::array<std::string_view, request_count> request_names{
    "position",  "play",      "undo",         "moves",     "fen",      "legal", "perft",       "check",
    "checkmate", "stalemate", "insufficient", "threefold", "fivefold", "fifty", "seventyfive", "claimable",
    "canmate",   "san",       "parse",        "touch",     "validate", "drawn", "examine"};

Move read_move(std::string_view word) {
  const auto move = parse_uci(word);
  if (!move) throw BadInput("'" + printable(word, 20) + "' is not a move like e2e4");
  return *move;
}

Move read_legal_move(const Position& position, std::string_view word) {
  const Move move = read_move(word);
  if (!is_legal(position, move)) throw BadInput(std::string(word) + " is illegal. " + explain(position, move).text);
  return move;
}

// The text goes to an engine, where anything else could be taken for a command.
std::string read_plain_text(std::string_view text, std::string_view punctuation) {
  const auto is_plain = [&](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
           punctuation.find(c) != std::string_view::npos;
  };
  if (text.empty() || text.size() > 200 || !std::ranges::all_of(text, is_plain))
    throw BadInput("expected up to 200 letters, digits and signs from '" + std::string(punctuation) + "'");
  return std::string(text);
}

Step read_question(Request request, std::string_view argument, const Position& position) {
  switch (request) {
    case Request::Legal: return Step::ask(request, read_move(argument));
    case Request::San: return Step::ask(request, read_legal_move(position, argument));
    case Request::Parse: return Step::ask(request, read_plain_text(argument, "+#=-"));
    case Request::Perft: {
      const auto depth = parse_count(argument);
      if (!depth || *depth > 20) throw BadInput("the depth must be a number from 0 to 20");
      return Step::perft(static_cast<int>(*depth));
    }
    case Request::CanMate:
      if (argument != "white" && argument != "black") throw BadInput("expected 'white' or 'black'");
      return Step::can_mate(argument == "white" ? Colour::White : Colour::Black);
    case Request::Touch: {
      const std::vector<std::string> words = split_words(argument);
      if (words.empty() || !std::ranges::all_of(words, [](const auto& word) { return parse_square(word).has_value(); }))
        throw BadInput("expected one or more squares");
      return Step::ask(request, join(words, " "));
    }
    default:
      if (!argument.empty()) throw BadInput("nothing may follow '" + std::string(name(request)) + "'");
      return Step::ask(request);
  }
}

class CaseReader {
 public:
  void read(std::string_view text) {
    const std::string_view word = text.substr(0, text.find(' '));
    const std::string_view argument = trim(text.substr(word.size()));
    if (word == "chess960") {
      if (argument != "true" && argument != "false") throw BadInput("expected 'true' or 'false'");
      variant_ = argument == "true" ? Variant::Chess960 : Variant::Standard;
      return;
    }
    const auto request = parse_request(word);
    if (!request) throw BadInput("there is no such request");
    if (request == Request::Position)
      add(Step::set_up(parse_fen(argument, variant_)));
    else if (request == Request::Validate)
      add(Step::ask(*request, read_plain_text(argument, " /-+.?")));
    else
      read_within_game(*request, argument);
  }

  Case result;

 private:
  void read_within_game(Request request, std::string_view argument) {
    if (line_.empty()) throw BadInput("a position must be set first");
    if (request == Request::Play) {
      for (const std::string& move : split_words(argument)) add(Step::play(read_legal_move(line_.position(), move)));
      return;
    }
    if (request == Request::Undo && line_.moves().empty()) throw BadInput("there is no move to take back");
    add(read_question(request, argument, line_.position()));
  }

  void add(const Step& step) {
    line_.follow(step);
    result.steps.push_back(step);
  }

  Line line_;
  Variant variant_ = Variant::Standard;
};

}  // namespace

std::string_view name(Request request) { return request_names.at(static_cast<std::size_t>(request)); }

std::optional<Request> parse_request(std::string_view word) {
  const auto* const found = std::ranges::find(request_names, word);
  if (found == request_names.end()) return std::nullopt;
  return static_cast<Request>(found - request_names.begin());
}

Case last_game_of(const Case& whole) {
  const auto last = std::ranges::find_if(whole.steps.rbegin(), whole.steps.rend(), starts_game, &Step::request);
  return last == whole.steps.rend() ? whole : Case{{last.base() - 1, whole.steps.end()}};
}

std::vector<Square> touched_squares(const Step& step) {
  std::vector<Square> touched;
  for (const std::string& word : split_words(step.text)) touched.push_back(parse_square(word).value());
  return touched;
}

Line::Line(const Case& whole) {
  for (const Step& step : whole.steps) follow(step);
}

void Line::follow(const Step& step) {
  if (starts_game(step.request)) {
    positions_.clear();
    moves_.clear();
    if (step.request == Request::Position) positions_.push_back(step.position);
  } else if (step.request == Request::Play) {
    positions_.push_back(play(position(), step.move));
    moves_.push_back(step.move);
  } else if (step.request == Request::Undo) {
    positions_.pop_back();
    moves_.pop_back();
  }
}

std::string to_line(const Step& step) {
  std::string word(name(step.request));
  switch (step.request) {
    case Request::Position: return word + ' ' + to_fen(step.position);
    case Request::Play:
    case Request::Legal:
    case Request::San: return word + ' ' + to_uci(step.move);
    case Request::Perft: return word + ' ' + std::to_string(step.depth);
    case Request::CanMate: return word + ' ' + std::string(name(step.side));
    case Request::Parse:
    case Request::Touch:
    case Request::Validate: return word + ' ' + step.text;
    default: return word;
  }
}

std::vector<std::string> to_lines(const Case& test_case) {
  std::vector<std::string> lines;
  Variant variant = Variant::Standard;
  bool after_play = false;
  for (const Step& step : test_case.steps) {
    if (step.request == Request::Position && step.position.variant != variant) {
      variant = step.position.variant;
      lines.emplace_back(variant == Variant::Chess960 ? "chess960 true" : "chess960 false");
    }
    if (step.request == Request::Play && after_play)
      lines.back() += ' ' + to_uci(step.move);
    else
      lines.push_back(to_line(step));
    after_play = step.request == Request::Play;
  }
  return lines;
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

}  // namespace arbiter
