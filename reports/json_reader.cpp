#include "reports/json_reader.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "model/case_text.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "support/text_file.hpp"

namespace arbiter {
namespace {

// A value that knows where it stands, so that every complaint can name the place.
class ReportValue {
 public:
  ReportValue(const nlohmann::ordered_json& value, const std::string& file, std::string place)
      : value_(&value), file_(&file), place_(std::move(place)) {}

  [[noreturn]] void refuse(std::string_view cause) const {
    throw BadInput(
        fmt::format("{}: {}{}{}", printable(*file_), printable(place_, 200), place_.empty() ? "" : ": ", cause));
  }

  [[nodiscard]] bool has(const std::string& key) const { return value_->contains(key) && !value_->at(key).is_null(); }

  ReportValue operator[](const std::string& key) const {
    require(value_->is_object(), "an object");
    if (!value_->contains(key)) refuse(fmt::format("the key '{}' is missing", key));
    return {value_->at(key), *file_, place_.empty() ? key : place_ + "." + key};
  }

  [[nodiscard]] std::string text() const {
    require(value_->is_string(), "text");
    return value_->get<std::string>();
  }
  [[nodiscard]] bool truth() const {
    require(value_->is_boolean(), "true or false");
    return value_->get<bool>();
  }
  [[nodiscard]] std::uint64_t count() const {
    require(value_->is_number_unsigned(), "a count in digits");
    return value_->get<std::uint64_t>();
  }
  [[nodiscard]] double seconds() const {
    require(value_->is_number() && value_->get<double>() >= 0 && value_->get<double>() < 1e12, "a number of seconds");
    return value_->get<double>();
  }

  template <typename Read>
  [[nodiscard]] auto list(Read read) const {
    require(value_->is_array(), "a list");
    std::vector<std::invoke_result_t<Read, ReportValue>> items;
    items.reserve(value_->size());
    for (const auto& item : *value_)
      items.push_back(std::invoke(read, ReportValue(item, *file_, fmt::format("{}[{}]", place_, items.size()))));
    return items;
  }
  [[nodiscard]] std::vector<std::string> texts() const { return list(&ReportValue::text); }

  [[nodiscard]] std::map<std::string, std::uint64_t> counts() const {
    require(value_->is_object(), "an object");
    std::map<std::string, std::uint64_t> found;
    for (const auto& item : value_->items())
      found[item.key()] = ReportValue(item.value(), *file_, place_ + "." + item.key()).count();
    return found;
  }

  template <typename Enum, std::size_t N>
  [[nodiscard]] Enum one_of(const std::array<Enum, N>& choices) const {
    std::vector<std::string> words;
    for (const Enum choice : choices) {
      if (name(choice) == text()) return choice;
      words.emplace_back(name(choice));
    }
    refuse(fmt::format("'{}' is not one of {}", printable(text(), 60), join(words, ", ")));
  }

 private:
  void require(bool holds, std::string_view what) const {
    if (holds) return;
    const std::string container = value_->is_array() ? "a list" : "an object";
    refuse(fmt::format("expected {}, found {}", what,
                       value_->is_structured() ? container : printable(value_->dump(), 60)));
  }

  const nlohmann::ordered_json* value_;
  const std::string* file_;
  std::string place_;
};

Move reported_move(const ReportValue& value) {
  const std::optional<Move> move = parse_uci(value.text());
  if (!move) value.refuse(fmt::format("'{}' is not a move in UCI notation", printable(value.text(), 60)));
  return *move;
}

Case reported_case(const ReportValue& value) {
  const std::vector<std::string> lines = value.texts();
  try {
    return lines.empty() ? Case() : parse_case(lines);
  } catch (const BadInput& error) {
    value.refuse(error.what());
  }
}

Finding reported_finding(const ReportValue& value) {
  return {.id = value["id"].text(),
          .severity = value["severity"].one_of(std::array{Severity::Error, Severity::Note}),
          .area = value["area"].one_of(areas),
          .article = value["article"].text(),
          .test_case = reported_case(value["case"]),
          .expected = value["expected"].text(),
          .actual = value["actual"].text(),
          .explanation = value["explanation"].text(),
          .transcript = value["transcript"].texts(),
          .log = value["log"].texts(),
          .move = value.has("move") ? std::optional(reported_move(value["move"])) : std::nullopt,
          .attacks = value["attacks"].list(reported_move),
          .source = value["source"].text(),
          .command = value["command"].text(),
          .repeats = value["repeats"].truth(),
          .known = value["known"].truth(),
          .also = value["also"].texts(),
          .symptom = value["symptom"].text(),
          .cause = value["cause"].text(),

          .order = value["order"].count(),
          .follows_from = value["follows_from"].texts()};
}

SpecOutcome reported_spec(const ReportValue& value) {
  return {value["id"].text(), value["article"].text(),
          value["status"].one_of(std::array{Status::Pass, Status::Fail, Status::Partial, Status::Untested})};
}

CoverageRow reported_coverage(const ReportValue& value) { return {value["situation"].text(), value["cells"].counts()}; }

FamilyRun reported_family(const ReportValue& value) {
  return {value["name"].text(), value["description"].text(), value["positions"].count(), value["complete"].truth()};
}

Shard reported_shard(const ReportValue& value) {
  const Shard shard{value["index"].count(), value["count"].count()};
  if (shard.index < 1 || shard.index > shard.count)
    value.refuse(fmt::format("there is no shard {} of {}", shard.index, shard.count));
  return shard;
}

Result reported_result(const ReportValue& report) {
  if (!report.has("format") || !report.has("arbiter")) report.refuse("not a JSON report of `arbiter certify`");
  if (const std::uint64_t format = report["format"].count(); format != report_format)
    report.refuse(fmt::format("format {} is {}: this version of arbiter reads format {}", format,
                              format > report_format ? "newer" : "unknown", report_format));
  Result result;
  result.version = report["arbiter"].text();
  const ReportValue engine = report["engine"];
  result.engine = {engine["name"].text(), engine["protocol"].text(), engine["capabilities"].texts(),
                   engine["command"].texts(), engine["sha256"].text()};
  result.seed = report["seed"].count();
  result.cases = report["cases"].count();
  result.positions = report["positions"].count();
  result.seconds = report["seconds"].seconds();
  result.strict = report["strict"].truth();
  result.selection = report["selection"].text();
  result.cut_short = report["cut_short"].text();
  for (const Area area : areas) {
    const ReportValue record = report["area_details"][std::string(name(area))];
    result.areas[area] = {record["answers"].count(), record["seen_in_part"].truth(), record["untested"].texts()};
  }
  result.articles = report["articles"].counts();
  result.unobserved = report["unobserved"].count();
  result.specs = report["specs"].list(reported_spec);
  result.coverage = report["coverage"].list(reported_coverage);
  result.exhaustive = report["exhaustive"].list(reported_family);
  result.findings = report["findings"].list(reported_finding);
  result.stale_known = report["stale_known"].texts();
  if (report.has("shard")) {
    result.shard = reported_shard(report["shard"]);
    result.raw_findings = report["leads"].list(reported_finding);
  }
  // Or a report that has lost its findings would come back as a pass.
  if (const ReportValue stated = report["verdict"]; stated.text() != name(verdict(result)))
    stated.refuse(fmt::format("'{}' does not follow from the rest of the report", printable(stated.text(), 60)));
  return result;
}

}  // namespace

Result parse_report(std::string_view text, const std::string& file_name) {
  using Parsed = nlohmann::ordered_json;
  if (trim(text).empty()) throw BadInput(printable(file_name) + ": the file is empty");
  // The library copies nested values by recursion.
  const auto limit_depth = [&](int depth, Parsed::parse_event_t /*event*/, Parsed& /*value*/) {
    if (depth > 32) throw BadInput(printable(file_name) + ": nested more than 32 deep");
    return true;
  };
  Parsed report;
  try {
    report = Parsed::parse(text, limit_depth);
  } catch (const Parsed::exception& error) {
    const std::string_view cause = error.what();  // After the library's own tag, in brackets.
    throw BadInput(
        fmt::format("{}: not JSON: {}", printable(file_name), printable(cause.substr(cause.find(' ') + 1), 200)));
  }
  return reported_result(ReportValue(report, file_name, ""));
}

Result read_report(const std::filesystem::path& path) { return parse_report(read_text_file(path), path.string()); }

}  // namespace arbiter
