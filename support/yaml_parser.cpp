// Builds the tree from yaml-cpp's events. Its own `Load` would drop text, follow aliases and accept repeated keys.
#include <fmt/format.h>
#include <yaml-cpp/emitterstyle.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <optional>
#include <sstream>
#include <utility>

#include "support/errors.hpp"
#include "support/text.hpp"
#include "support/text_file.hpp"
#include "support/yaml.hpp"

namespace arbiter {
namespace {

constexpr std::size_t not_in_text = std::string_view::npos;
constexpr std::string_view unclosed_quote = "the quote that opens here is not closed";

[[noreturn]] void refuse_yaml(const std::string& file, int line, std::string_view cause) {
  throw BadInput(fmt::format("{}:{}: {}", printable(file), line, printable(cause, 300)));
}

// The text starts with a quote.
std::size_t closing_quote(std::string_view text) {
  const char quote = text.front();
  for (std::size_t i = 1; i < text.size(); ++i) {
    const bool escape = quote == '"' ? text[i] == '\\' : text.substr(i, 2) == "''";
    if (escape) {
      ++i;
    } else if (text[i] == quote) {
      return i;
    }
  }
  return not_in_text;
}

bool starts_with_quote(std::string_view text) { return text.starts_with('"') || text.starts_with('\''); }

// What follows the dashes and the key of a line.
std::string_view value_on_line(std::string_view line) {
  line = trim(line);
  while (line.starts_with("- ")) line = trim(line.substr(2));
  if (line.starts_with('#')) return {};
  const std::size_t colon = line.find(": ");
  return colon == not_in_text || starts_with_quote(line) ? line : trim(line.substr(colon + 2));
}

// yaml-cpp takes some control characters for the end of the file, and scans open brackets without any limit.
void check_yaml_characters(std::string_view text, const std::string& file) {
  int line = 1;
  int open_brackets = 0;
  for (const char c : text) {
    if (c == '\n') ++line;
    if (c == '[' || c == '{') ++open_brackets;
    if ((c == ']' || c == '}') && open_brackets > 0) --open_brackets;
    if (open_brackets > 10'000) refuse_yaml(file, line, fmt::format("nested more than {} deep", max_yaml_depth));
    if (static_cast<unsigned char>(c) < 0x20 && c != '\n' && c != '\t')
      refuse_yaml(file, line, fmt::format("control character 0x{:02x}: is this a text file?", static_cast<int>(c)));
  }
}

// Text copied from a web page has no-break spaces, which YAML would take for letters.
std::string with_plain_spaces(std::string_view text) {
  std::string plain;
  for (std::size_t at = text.find("\u00a0"); at != not_in_text; at = text.find("\u00a0")) {
    plain.append(text.substr(0, at)) += ' ';
    text.remove_prefix(at + 2);
  }
  return plain.append(text);
}

std::optional<std::string> likely_slip(std::string_view line) {
  if (line.substr(0, line.find_first_not_of(" \t")).find('\t') != not_in_text)
    return "a tab in the indentation; YAML needs spaces";
  if (line.starts_with("```")) return "a Markdown code fence; keep only the lines inside it";
  const std::string_view value = value_on_line(line);
  if (value.empty()) return std::nullopt;
  const std::string advice = fmt::format("put '{}' in double quotes", printable(value, 60));
  if (starts_with_quote(value)) {
    const std::string_view rest = trim(value.substr(std::min(closing_quote(value), value.size() - 1) + 1));
    if (rest.empty() || rest.starts_with('#') || rest.starts_with(':')) return std::nullopt;
    return "text follows the closing quote; quote the whole value";
  }
  if (value.starts_with('[') || value.starts_with('{')) {
    if (value.find('?') != not_in_text) return "inside brackets, a value with '?' needs quotes";
    return std::nullopt;
  }
  if (value == "-" || std::string_view("*&!%@`,?").find(value.front()) != not_in_text)
    return fmt::format("'{}' has a meaning of its own in YAML; {}", value.front(), advice);
  const bool has_key = value.size() < trim(line).size() && !trim(line).ends_with("- " + std::string(value));
  if (has_key && (value.find(": ") != not_in_text || value.ends_with(':')))
    return "a colon inside a value starts a new key; " + advice;
  return std::nullopt;
}

}  // namespace

class YamlTreeBuilder : public YAML::EventHandler {
 public:
  YamlTreeBuilder(std::string_view text, const std::string& file)
      : text_(with_plain_spaces(text)), file_(std::make_shared<const std::string>(file)) {
    root_.file_ = file_;
  }

  YamlNode build() {
    check_yaml_characters(text_, *file_);
    std::istringstream stream(text_);
    try {
      YAML::Parser parser(stream);
      while (parser.HandleNextDocument(*this)) {
      }
    } catch (const YAML::Exception& error) {
      explain(error);
    }
    return std::move(root_);
  }

  void OnDocumentStart(const YAML::Mark& mark) override {
    if (!std::exchange(started_, true)) return;
    refuse(mark, source_at(mark).starts_with("---") ? "a second document starts here; a file may hold only one"
                                                    : "this text stands outside the document; check its indentation");
  }
  void OnDocumentEnd() override {}

  void OnAnchor(const YAML::Mark& mark, const std::string& /*name*/) override {
    refuse(mark, "anchors (&) and aliases (*) are not supported; write the value out, or quote it");
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override { OnAnchor(mark, {}); }

  void OnNull(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override {
    add(node_at(mark, YamlNode::Kind::Empty, {}));
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t /*anchor*/,
                const std::string& value) override {
    if (starts_with_quote(source_at(mark))) check_quote_closes(mark);
    YamlNode node = node_at(mark, YamlNode::Kind::Scalar, tag);
    node.text_ = value;
    add(std::move(node));
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t /*anchor*/,
                       YAML::EmitterStyle::value style) override {
    open(mark, node_at(mark, YamlNode::Kind::List, tag), style);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t /*anchor*/,
                  YAML::EmitterStyle::value style) override {
    open(mark, node_at(mark, YamlNode::Kind::Map, tag), style);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  struct Open {
    YamlNode node;
    int column = 0;
    bool in_brackets = false;
    std::optional<YamlNode> key{};  // Waits for its value.
    std::map<std::string, int> key_lines{};
  };

  [[noreturn]] void refuse(const YAML::Mark& mark, std::string_view cause) const {
    refuse_yaml(*file_, mark.line + 1, cause);
  }

  [[nodiscard]] std::string_view source_at(const YAML::Mark& mark) const {
    return std::string_view(text_).substr(std::min<std::size_t>(std::max(mark.pos, 0), text_.size()));
  }

  [[nodiscard]] YamlNode node_at(const YAML::Mark& mark, YamlNode::Kind kind, const std::string& tag) const {
    const bool untagged = tag.empty() || tag == "?" || tag == "!";
    if (!untagged && tag != "tag:yaml.org,2002:str") refuse(mark, "tags (!) are not supported; quote the value");
    YamlNode node;
    node.kind_ = kind;
    node.file_ = file_;
    node.line_ = mark.line + 1;
    if (!open_.empty()) node.key_ = open_.back().key ? open_.back().key->text_ : open_.back().node.key_;
    if (!open_.empty() && open_.back().key) node.line_ = open_.back().key->line_;
    return node;
  }

  // An open quote swallows the rest of the file, or every key up to the next quote.
  void check_quote_closes(const YAML::Mark& mark) const {
    const std::string_view rest = source_at(mark);
    const std::size_t end = closing_quote(rest);
    if (end == not_in_text) refuse(mark, unclosed_quote);
    if (open_.empty() || open_.back().in_brackets) return;
    const std::string_view quoted = rest.substr(0, end + 1);
    for (std::size_t at = quoted.find('\n'); at != not_in_text; at = quoted.find('\n', at + 1)) {
      const std::size_t word = quoted.find_first_not_of(' ', at + 1);
      const bool outdented = std::cmp_less_equal(word - at - 1, open_.back().column);
      if (outdented && quoted[word] != '\n' && word != end) refuse(mark, unclosed_quote);
    }
  }

  void open(const YAML::Mark& mark, YamlNode node, YAML::EmitterStyle::value style) {
    if (open_.size() == max_yaml_depth) refuse(mark, fmt::format("nested more than {} deep", max_yaml_depth));
    open_.push_back({.node = std::move(node), .column = mark.column, .in_brackets = style == YAML::EmitterStyle::Flow});
  }

  void close() {
    YamlNode node = std::move(open_.back().node);
    open_.pop_back();
    add(std::move(node));
  }

  void add(YamlNode node) {
    if (open_.empty()) {
      root_ = std::move(node);
      return;
    }
    Open& parent = open_.back();
    if (parent.node.is_map() && !parent.key) {
      if (!node.is_scalar()) node.fail("a key must be a single word or text");
      const auto [first, is_new] = parent.key_lines.emplace(node.text_, node.line_);
      if (!is_new) node.fail(fmt::format("repeated key '{}' (first on line {})", node.text_, first->second));
      parent.key = std::move(node);
      return;
    }
    parent.key.reset();
    parent.node.children_.push_back(std::move(node));
  }

  // yaml-cpp names what its parser missed, often lines below the slip. Name the slip.
  [[noreturn]] void explain(const YAML::Exception& error) const {
    const std::vector<std::string> lines = split(text_, '\n');
    const int last = std::clamp(error.mark.line, 0, std::max(0, static_cast<int>(lines.size()) - 1));
    std::size_t offset = 0;
    for (int i = 0; i <= last && std::cmp_less(i, lines.size()); offset += lines[i++].size() + 1) {
      const std::string_view value = value_on_line(lines[i]);
      if (!starts_with_quote(value) || closing_quote(value) != not_in_text) continue;
      const std::string_view rest = std::string_view(text_).substr(offset + (value.data() - lines[i].data()));
      const auto spanned = std::ranges::count(rest.substr(0, closing_quote(rest)), '\n');
      if (i + spanned >= last) refuse_yaml(*file_, i + 1, unclosed_quote);
    }
    if (const auto slip = lines.empty() ? std::nullopt : likely_slip(lines[last])) refuse_yaml(*file_, last + 1, *slip);
    if (!open_.empty() && open_.back().in_brackets)
      open_.back().node.fail("the bracket that opens here is not closed, or a comma is missing inside it");
    const bool is_layout = error.msg == YAML::ErrorMsg::END_OF_MAP || error.msg == YAML::ErrorMsg::END_OF_SEQ ||
                           error.msg == YAML::ErrorMsg::MAP_VALUE || error.msg == YAML::ErrorMsg::BLOCK_ENTRY;
    refuse_yaml(*file_, last + 1,
                is_layout ? "this line does not fit under the one above; check the indentation, and that each key "
                            "ends in ': '"
                          : "not valid YAML: " + error.msg);
  }

  std::string text_;
  std::shared_ptr<const std::string> file_;
  std::vector<Open> open_;
  YamlNode root_;
  bool started_ = false;
};

YamlNode parse_yaml(std::string_view bytes, const std::string& file) {
  if (bytes.size() > max_yaml_bytes)
    throw BadInput(fmt::format("{}: larger than the limit of {} MB", printable(file), max_yaml_bytes >> 20U));
  return YamlTreeBuilder(decode_text(bytes), file).build();
}

YamlNode read_yaml_file(const std::filesystem::path& path) {
  return YamlTreeBuilder(read_text_file(path, max_yaml_bytes), path.string()).build();
}

}  // namespace arbiter
