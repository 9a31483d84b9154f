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

struct WrittenStep {
  std::optional<std::string> fen{};
  bool chess960 = false;
  int undo = 0;
  bool passes = false;
  std::vector<std::string> moves{};
  std::optional<Expectation> expectation{};
};

void write_moves(YAML::Emitter& out, const std::vector<std::string>& moves) {
  constexpr std::size_t moves_per_line = 16;
  std::string text = moves.front();
  for (std::size_t i = 1; i < moves.size(); ++i) text += (i % moves_per_line == 0 ? '\n' : ' ') + moves[i];
  if (moves.size() > moves_per_line) out << YAML::Literal;
  out << text;
}

void write_expectation(YAML::Emitter& out, const Expectation& expectation) {
  const auto& [key, argument, value, line] = expectation;
  out << YAML::BeginMap << std::string(key->name);
  if (key->name == "legal") {
    out << YAML::Flow << std::vector{argument} << YAML::EndMap;
    return;
  }
  if (key->argument != Term::None) out << YAML::Flow << YAML::BeginMap << YamlString{argument};
  if (key->value == Term::MoveSet || key->value == Term::SquareSet || key->value == Term::Traits ||
      (key->value == Term::Line && value != "refused"))
    out << YAML::Flow << split_words(value);
  else if (key->value == Term::Truth || key->value == Term::Count)
    out << value;
  else
    out << YamlString{value};
  if (key->argument != Term::None) out << YAML::EndMap;
  out << YAML::EndMap;
}

// Adds the step's keys to the map that is open.
void write_step(YAML::Emitter& out, const WrittenStep& step) {
  if (step.chess960) out << "variant" << "chess960";
  if (step.fen) out << "fen" << YamlString{*step.fen};
  if (step.undo > 0) out << "undo" << step.undo;
  if (step.passes) out << "pass" << true;
  if (!step.moves.empty()) write_moves(out << "moves", step.moves);
  if (step.expectation) write_expectation(out << "expect", *step.expectation);
}

// The oracle's answer to a question, as a scenario states it.
Expectation expectation_for(const Step& question, const ScenarioState& state) {
  std::string_view key = name(question.request);
  if (question.request == Request::Legal && !is_legal(state.position(), question.move())) key = "illegal";
  if (question.request == Request::Moves) key = "only";
  if (question.request == Request::AskAll) key = "fen";
  Expectation expectation{&expectation_key(key), argument_text(question)};
  expectation.value = expectation.key->answer(state, expectation);
  // If the oracle cannot decide, another expectation is written, so that the position is still tested.
  const bool is_unknown =
      expectation.value == "undecided" || (question.request == Request::Perft && !parse_count(expectation.value));
  return is_unknown ? expectation_for(Step::ask_all(), state) : expectation;
}

// A step of the file for each action, and for each question, so that their order is kept.
std::vector<WrittenStep> written_steps(const std::vector<Step>& steps, const MateTest& can_mate) {
  std::vector<WrittenStep> written;
  ScenarioState state({}, can_mate);
  for (const Step& step : steps) {
    const bool follows_question = !written.empty() && written.back().expectation;
    if (starts_game(step.request) || follows_question) written.emplace_back();
    if (step.request == Request::Position) {
      written.back() = {.fen = to_fen(step.position()), .chess960 = step.position().variant == Variant::Chess960};
      state.set_up(step.position());
    } else if (step.request == Request::Validate) {
      written.back() = {.fen = step.bad_fen(), .expectation = Expectation{&expectation_key("valid"), "", "false"}};
    } else if (step.request == Request::Play) {
      if (written.back().undo > 0 || written.back().passes) written.emplace_back();
      written.back().moves.push_back(to_san(state.position(), step.move()));
      state.play(step.move());
    } else if (step.request == Request::Undo) {
      if (!written.back().moves.empty() || written.back().passes) written.emplace_back();
      ++written.back().undo;
      state.undo(1);
    } else if (step.request == Request::Null) {
      if (!follows_question) written.emplace_back();
      written.back().passes = true;
      state.pass();
    } else {
      written.back().expectation = expectation_for(step, state);
    }
  }
  return written;
}

}  // namespace

std::string to_scenario_file(const Finding& finding, const MateTest& can_mate) {
  std::vector<Step> steps = finding.test_case.steps;
  if (steps.empty()) steps.push_back(Step::set_up(initial_position()));
  if (!is_question(steps.back().request)) steps.push_back(Step::ask_all());
  const std::vector<WrittenStep> written = written_steps(steps, can_mate);

  const std::string id = safe_id(finding.id);
  YAML::Emitter out;
  out << YAML::Comment("Saved by arbiter certify. The engine's answer was: " + printable(finding.actual, 200));
  out << YAML::BeginMap << "format" << 1 << "scenarios" << YAML::BeginSeq << YAML::BeginMap;
  out << "id" << "found/" + id;
  out << "title" << prose(printable(finding.expected, 200), id);
  out << "article" << YamlString{is_article(finding.article) ? finding.article : "3.10.1"};
  out << "why" << prose(finding.explanation, "An engine disagreed with the Laws here.");
  // The first step is part of the scenario's own map, and the others go under `then`.
  write_step(out, written.front());
  if (written.size() > 1) out << "then" << YAML::BeginSeq;
  for (std::size_t i = 1; i < written.size(); ++i) {
    write_step(out << YAML::BeginMap, written[i]);
    out << YAML::EndMap;
  }
  if (written.size() > 1) out << YAML::EndSeq;
  out << YAML::EndMap << YAML::EndSeq << YAML::EndMap << YAML::Newline;
  return out.c_str();
}

std::string scenario_file_name(const Finding& finding) { return replace_all(safe_id(finding.id), "/", "-") + ".yaml"; }

}  // namespace arbiter
