#include "specs/loader/writer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <utility>

#include "model/case_text.hpp"
#include "specs/loader/clauses.hpp"
#include "specs/loader/expectations.hpp"
#include "support/text.hpp"
#include "support/yaml.hpp"

namespace arbiter {
namespace {

// Keeps what an id may hold.
std::string safe_id(std::string_view id) {
  std::vector<std::string> words;
  for (std::string word : split(id.substr(0, 150), '/')) {
    std::ranges::replace_if(word, [](unsigned char c) { return std::isalnum(c) == 0 && c != '.' && c != '_'; }, '-');
    word.erase(0, word.find_first_not_of("._-"));
    if (!word.empty()) words.push_back(word);
  }
  return words.empty() ? "finding" : join(words, "/");
}

std::string prose_scalar(const std::string& text, std::string_view otherwise) {
  return yaml_scalar(trim(text).empty() ? std::string(otherwise) : printable(text, 2000));
}

Expectation question_as_expectation(const Step& step, const Position& position) {
  switch (step.request) {
    case Request::Legal: return {is_legal(position, step.move()) ? "legal" : "illegal", argument_text(step)};
    case Request::Moves: return {"only"};
    case Request::AskAll: return {"fen"};
    default: return {std::string(name(step.request)), argument_text(step)};
  }
}

// A step of the file for each action, and for each question, so that their order is kept.
class StepWriter {
 public:
  explicit StepWriter(const MateTest& can_mate) : walk_({}, can_mate) {}

  void follow(const Step& step) {
    switch (step.request) {
      case Request::Position: set_up(step.position()); break;
      case Request::Play: play(step.move()); break;
      case Request::Undo: undo(); break;
      case Request::Validate: steps_.push_back({.fen = step.bad_fen(), .expectation = "valid: false"}); break;
      default: ask(question_as_expectation(step, walk_.position()));
    }
  }

  [[nodiscard]] std::string text() const {
    std::string out;
    for (std::size_t i = 0; i < steps_.size(); ++i) {
      if (i == 1) out += "    then:\n";
      std::string_view indent = i == 0 ? "    " : "      - ";
      for (const std::string& line : steps_[i].lines())
        out += fmt::format("{}{}\n", std::exchange(indent, i == 0 ? "    " : "        "), line);
    }
    return out;
  }

 private:
  struct WrittenStep {
    std::optional<std::string> fen{};
    bool chess960 = false;
    int undo = 0;
    std::vector<std::string> moves{};
    std::string expectation{};

    [[nodiscard]] std::vector<std::string> lines() const {
      std::vector<std::string> all;
      if (chess960) all.emplace_back("variant: chess960");
      if (fen) all.push_back("fen: " + yaml_scalar(*fen));
      if (undo > 0) all.push_back(fmt::format("undo: {}", undo));
      for (std::size_t i = 0; i < moves.size(); ++i) {
        if (i % 16 == 0) all.emplace_back(i == 0 ? "moves:" : " ");
        all.back() += ' ' + moves[i];
      }
      if (!expectation.empty()) all.insert(all.end(), {"expect:", "  " + expectation});
      return all;
    }
  };

  void set_up(const Position& position) {
    steps_.push_back({.fen = to_fen(position), .chess960 = position.variant == Variant::Chess960});
    walk_.set_up(position);
  }

  void play(Move move) {
    if (steps_.back().undo > 0 || !steps_.back().expectation.empty()) steps_.emplace_back();
    steps_.back().moves.push_back(to_san(walk_.position(), move));
    walk_.play(move);
  }

  void undo() {
    if (steps_.back().undo == 0 || !steps_.back().expectation.empty()) steps_.emplace_back();
    ++steps_.back().undo;
    walk_.undo(1);
  }

  void ask(const Expectation& question) {
    const std::string answer = oracle_value(walk_, question);
    // What the oracle cannot decide, a scenario cannot state. Any other statement still has the engine examined here.
    if (answer == "undecided" || answer.starts_with("more than")) {
      ask({"fen"});
      return;
    }
    if (!steps_.back().expectation.empty()) steps_.emplace_back();
    const ExpectationKey& key = expectation_key(question.key);
    std::string value = key.value == Term::MoveSet ? fmt::format("[{}]", fmt::join(split_words(answer), ", "))
                        : key.value == Term::Truth || key.value == Term::Count ? answer
                                                                               : yaml_scalar(answer);
    if (key.name == "legal") {
      value = fmt::format("[{}]", question.argument);
    } else if (key.argument != Term::None) {
      value = fmt::format("{{{}: {}}}", yaml_scalar(question.argument), value);
    }
    steps_.back().expectation = fmt::format("{}: {}", key.name, value);
  }

  ScenarioState walk_;
  std::vector<WrittenStep> steps_;
};

}  // namespace

std::string to_scenario_file(const Finding& finding, const MateTest& can_mate) {
  std::vector<Step> steps = finding.test_case.steps;
  if (steps.empty()) steps.push_back(Step::set_up(initial_position()));
  if (!is_question(steps.back().request)) steps.push_back(Step::ask_all());
  StepWriter writer(can_mate);
  for (const Step& step : steps) writer.follow(step);

  const std::string id = safe_id(finding.id);
  return fmt::format(
      "# Saved by arbiter certify. The engine's answer was: {}\n"
      "format: 1\n"
      "scenarios:\n"
      "  - id: found/{}\n"
      "    title: {}\n"
      "    article: \"{}\"\n"
      "    why: {}\n"
      "{}",
      printable(finding.actual, 200), id, prose_scalar(printable(finding.expected, 200), id),
      is_article(finding.article) ? finding.article : "3.10.1",
      prose_scalar(finding.explanation, "An engine disagreed with the Laws here."), writer.text());
}

std::string scenario_file_name(const Finding& finding) { return join(split(safe_id(finding.id), '/'), "-") + ".yaml"; }

}  // namespace arbiter
