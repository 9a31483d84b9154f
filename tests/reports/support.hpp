// Results to report on, and a folder to write in.
#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "model/case_text.hpp"
#include "model/result.hpp"
#include "support/errors.hpp"
#include "tests/support/support.hpp"

namespace arbiter {

using testing::HasSubstr;
using testing::Not;

inline const std::filesystem::path report_samples = ARBITER_SOURCE_DIR "/tests/reports/samples";

// Markup of every format, an escape code, a NUL and bytes that are not UTF-8.
inline const std::string hostile_text =
    std::string("<script>alert(1)</script>\"'&]]> | ``` [x](https://example.org) \x1b[31m\xff\n# h") + '\0';

inline Finding en_passant_finding() {
  return {.id = "en-passant/exposes-king",
          .area = Area::Moves,
          .article = "3.9.2",
          .test_case = parse_case({"position 7k/2p5/8/KP5r/8/8/8/8 b - - 0 1", "play c7c5", "moves"}),
          .expected = "b5c6 is illegal",
          .actual = "b5c6 is listed",
          .explanation = "bxc6 e.p. takes both pawns off the fifth rank, so the rook on h5 attacks the king on a5.",
          .transcript = {"position 7k/2p5/8/KP5r/8/8/8/8 b - - 0 1", "play c7c5", "moves"},
          .move = parse_uci("b5c6"),
          .attacks = {*parse_uci("h5a5")},
          .source = "en-passant/both-pawns-leave-the-rank",
          .command = "arbiter certify --only 3.9.2 -- ./example",
          .symptom = "extra en passant",
          .group = "pin",
          .first_case = {.index = 7}};
}

// Every area passed.
inline Result clean_result() {
  Result result;
  result.version = "0.1.0";
  result.engine = {"Example 1.0", "arbiter", {"play", "fen"}, {"./example", "two words"}, std::string(64, 'a')};
  result.cases = 412000;
  result.positions = 900000;
  result.seconds = 10.25;
  for (const Area area : areas) result.areas[area].answers = 1000;
  result.articles = {{"3.6", 500}, {"3.9.2", 40}};
  result.scenarios = {{"knight/jumps", "3.6", Status::Pass}};
  result.coverage = {{"en passant pinned", {{"black", 0}, {"white", 12}}}};
  return result;
}

// An area and a scenario of each status.
inline Result failing_result() {
  Result result = clean_result();
  result.areas[Area::Draws] = {.untested = {"threefold", "fifty"}};
  result.areas[Area::State].partly_observed = true;
  result.scenarios.push_back({"en-passant/pinned", "3.9.2", Status::Fail});
  result.scenarios.push_back({"draws/threefold", "9.2.2", Status::Untested});
  result.scenarios.push_back({"castling/rook-moved", "3.8.2.1", Status::Partial});
  result.findings = {en_passant_finding()};
  return result;
}

// Hostile text wherever a report can hold text.
inline Result hostile_result() {
  const std::string& text = hostile_text;
  Result result = failing_result();
  result.version = result.selection = result.cut_short = text;
  result.engine = {text, text, {text}, {text}, text};
  result.areas[Area::Draws].untested = result.stale_known = {text};
  result.left_out = result.required = result.unmet = {text};
  result.articles[text] = result.dropped[text] = result.wrong_answers[text] = 1;
  result.scenarios.push_back({text, text, Status::Fail});
  result.coverage.push_back({text, {{text, 1}}});
  result.families.push_back({text, text, 1, true});
  Finding& finding = result.findings.front();
  finding.id = finding.article = finding.expected = finding.actual = finding.explanation = text;
  finding.source = finding.command = text;
  finding.transcript = finding.log = finding.also = {text};
  result.findings.push_back(finding);
  result.findings.back().test_case = {{Step::validate(text)}};
  return result;
}

}  // namespace arbiter
