#include "specs/loader/writer.hpp"

#include <algorithm>
#include <cctype>
#include <optional>

#include "model/case_text.hpp"
#include "specs/loader/clauses.hpp"
#include "specs/loader/expectations.hpp"
#include "support/text.hpp"
#include "support/yaml_writer.hpp"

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

YamlString prose(const std::string& text, std::string_view otherwise) {
  return {trim(text).empty() ? std::string(otherwise) : printable(text, 2000)};
}

struct WrittenExpectation {
  Expectation question;
  std::string answer;
};

struct WrittenStep {
  std::optional<std::string> fen{};
  bool chess960 = false;
  int undo = 0;
  std::vector<std::string> moves{};
  std::optional<WrittenExpectation> expectation{};
};

void write_moves(YAML::Emitter& out, const std::vector<std::string>& moves) {
  constexpr std::size_t moves_per_line = 16;
  std::string text = moves.front();
  for (std::size_t i = 1; i < moves.size(); ++i) text += (i % moves_per_line == 0 ? '\n' : ' ') + moves[i];
  if (moves.size() > moves_per_line) out << YAML::Literal;
  out << text;
}

void write_expectation(YAML::Emitter& out, const WrittenExpectation& expectation) {
  const auto& [question, answer] = expectation;
  const ExpectationKey& key = expectation_key(question.key);
  out << YAML::BeginMap << std::string(key.name);
  if (key.name == "legal") {
    out << YAML::Flow << YAML::BeginSeq << question.argument << YAML::EndSeq << YAML::EndMap;
    return;
  }
  if (key.argument != Term::None) out << YAML::Flow << YAML::BeginMap << YamlString{question.argument};
  if (key.value == Term::MoveSet)
    out << YAML::Flow << split_words(answer);
  else if (key.value == Term::Truth || key.value == Term::Count)
    out << answer;
  else
    out << YamlString{answer};
  if (key.argument != Term::None) out << YAML::EndMap;
  out << YAML::EndMap;
}

// Adds the step's keys to the map that is open.
void write_step(YAML::Emitter& out, const WrittenStep& step) {
  if (step.chess960) out << "variant" << "chess960";
  if (step.fen) out << "fen" << YamlString{*step.fen};
  if (step.undo > 0) out << "undo" << step.undo;
  if (!step.moves.empty()) write_moves(out << "moves", step.moves);
  if (step.expectation) write_expectation(out << "expect", *step.expectation);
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
      case Request::Validate:
        steps_.push_back({.fen = step.bad_fen(), .expectation = WrittenExpectation{{"valid"}, "false"}});
        break;
      default: ask(question_as_expectation(step, walk_.position()));
    }
  }

  // The first step is part of the scenario's own map, and the others go under `then`.
  void write(YAML::Emitter& out) const {
    write_step(out, steps_.front());
    if (steps_.size() == 1) return;
    out << "then" << YAML::BeginSeq;
    for (std::size_t i = 1; i < steps_.size(); ++i) {
      write_step(out << YAML::BeginMap, steps_[i]);
      out << YAML::EndMap;
    }
    out << YAML::EndSeq;
  }

 private:
  void set_up(const Position& position) {
    steps_.push_back({.fen = to_fen(position), .chess960 = position.variant == Variant::Chess960});
    walk_.set_up(position);
  }

  void play(Move move) {
    if (steps_.back().undo > 0 || steps_.back().expectation) steps_.emplace_back();
    steps_.back().moves.push_back(to_san(walk_.position(), move));
    walk_.play(move);
  }

  void undo() {
    if (steps_.back().undo == 0 || steps_.back().expectation) steps_.emplace_back();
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
    if (steps_.back().expectation) steps_.emplace_back();
    steps_.back().expectation = {question, answer};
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
  YAML::Emitter out;
  out << YAML::Comment("Saved by arbiter certify. The engine's answer was: " + printable(finding.actual, 200));
  out << YAML::BeginMap << "format" << 1 << "scenarios" << YAML::BeginSeq << YAML::BeginMap;
  out << "id" << "found/" + id;
  out << "title" << prose(printable(finding.expected, 200), id);
  out << "article" << YamlString{is_article(finding.article) ? finding.article : "3.10.1"};
  out << "why" << prose(finding.explanation, "An engine disagreed with the Laws here.");
  writer.write(out);
  out << YAML::EndMap << YAML::EndSeq << YAML::EndMap << YAML::Newline;
  return out.c_str();
}

std::string scenario_file_name(const Finding& finding) { return join(split(safe_id(finding.id), '/'), "-") + ".yaml"; }

}  // namespace arbiter
