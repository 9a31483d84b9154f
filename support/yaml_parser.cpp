// Builds the tree from yaml-cpp's events. Its own `Load` would drop text, follow aliases and accept repeated keys.
#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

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

constexpr std::string_view unclosed_quote = "the quote that opens here is not closed";

[[noreturn]] void refuse_yaml(const std::string& file, int line, std::string_view cause) {
  throw BadInput(fmt::format("{}:{}: {}", printable(file), line, printable(cause, 300)));
}

// yaml-cpp takes some control characters for the end of the file, and keeps any number of open brackets in memory.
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

bool ends_inside_quotes(std::string_view text) {
  try {
    // yaml-cpp misses an open quote if the last line is blank, so a comment is put there.
    YAML::Load(std::string(text) + "\n#");
    return false;
  } catch (const YAML::Exception& error) {
    return error.msg == YAML::ErrorMsg::EOF_IN_SCALAR;
  }
}

// yaml-cpp names the token that it missed. This names what people usually did wrong.
std::string likely_cause(const std::string& message, std::string_view line) {
  namespace error = YAML::ErrorMsg;
  if (line.find('\t') < line.find_first_not_of(" \t")) return "a tab in the indentation; YAML needs spaces";
  if (line.starts_with("```")) return "a Markdown code fence; keep only the lines inside it";
  if (message == error::ALIAS_NOT_FOUND || message.starts_with(error::UNKNOWN_ANCHOR))
    return "'*' has a meaning of its own in YAML; put '*' in double quotes";
  if (message == error::UNKNOWN_TOKEN) return "a value that starts with '@', '%' or '`' needs double quotes";
  if (message.starts_with(error::INVALID_ESCAPE) || message == error::INVALID_HEX)
    return "inside double quotes a backslash starts an escape; use single quotes";
  if (message == error::BLOCK_ENTRY) return "a list cannot start here; if it is a value, put '-' in double quotes";
  if (message == error::MAP_VALUE)
    return "a key cannot start here; check the indentation and the quotes above, and put a value that holds ': ' in "
           "double quotes";
  if (message == error::END_OF_MAP || message == error::END_OF_SEQ)
    return "this line does not fit under the one above; check the indentation, the quotes, and that each key ends in "
           "': '";
  return fmt::format("not valid YAML ({}); a value with punctuation may need double quotes", message);
}

}  // namespace

class YamlTreeBuilder : public YAML::EventHandler {
 public:
  // Text copied from a web page has no-break spaces, which YAML would take for letters.
  YamlTreeBuilder(std::string_view text, const std::string& file)
      : text_(replace_all(text, "\u00a0", " ")), file_(std::make_shared<const std::string>(file)) {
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
    // A key whose quote is left open arrives as a key without a value.
    if (last_quote_ && !open_.empty() && open_.back().key) check_quote_closes(*last_quote_);
    add(node_at(mark, YamlNode::Kind::Empty, {}));
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t /*anchor*/,
                const std::string& value) override {
    const bool is_quoted = source_at(mark).starts_with('"') || source_at(mark).starts_with('\'');
    if (is_quoted && !awaits_key()) check_quote_closes(mark);
    YamlNode node = node_at(mark, YamlNode::Kind::Scalar, tag);
    node.text_ = value;
    add(std::move(node));
    if (is_quoted) last_quote_ = mark;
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

  [[nodiscard]] bool awaits_key() const { return !open_.empty() && open_.back().node.is_map() && !open_.back().key; }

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

  // yaml-cpp lets an open quote swallow the rest of the file, or every key up to the next quote. A quoted value must
  // end within the lines that are indented under its key or dash, though its closing quote may start the next line.
  void check_quote_closes(const YAML::Mark& mark) const {
    const std::string_view rest = source_at(mark);
    if (open_.empty() && ends_inside_quotes(rest.substr(0, rest.find('\n')))) refuse(mark, unclosed_quote);
    if (open_.empty() || open_.back().in_brackets) return;
    std::size_t end = rest.find('\n');
    for (; end != std::string_view::npos; end = rest.find('\n', end + 1)) {
      const std::size_t word = rest.find_first_not_of(' ', end + 1);
      if (word >= rest.size() || rest[word] == '\n' || std::cmp_greater(word - end - 1, open_.back().column)) continue;
      if (rest[word] == rest.front()) return;
      break;
    }
    if (ends_inside_quotes(rest.substr(0, end))) refuse(mark, unclosed_quote);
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
    last_quote_.reset();
    if (open_.empty()) {
      root_ = std::move(node);
      return;
    }
    Open& parent = open_.back();
    if (awaits_key()) {
      if (!node.is_scalar()) node.fail("a key must be a single word or text");
      const auto [first, is_new] = parent.key_lines.emplace(node.text_, node.line_);
      if (!is_new) node.fail(fmt::format("repeated key '{}' (first on line {})", node.text_, first->second));
      parent.key = std::move(node);
      return;
    }
    parent.key.reset();
    parent.node.children_.push_back(std::move(node));
  }

  [[noreturn]] void explain(const YAML::Exception& error) const {
    const Open* const parent = open_.empty() ? nullptr : &open_.back();
    // The library notices an open quote or bracket only further down.
    if (error.msg == YAML::ErrorMsg::EOF_IN_SCALAR && parent != nullptr && parent->key)
      parent->key->fail(unclosed_quote);
    if (parent != nullptr && parent->in_brackets) {
      if (source_at(error.mark).starts_with('?')) refuse(error.mark, "inside brackets, a value with '?' needs quotes");
      parent->node.fail("the bracket that opens here is not closed, or a comma or quote is missing inside it");
    }
    if (last_quote_ && last_quote_->line == error.mark.line && parent != nullptr && !parent->key)
      refuse(error.mark, "text follows the closing quote; quote the whole value");
    const std::string_view from_line_start = std::string_view(text_).substr(
        std::min<std::size_t>(std::max(error.mark.pos - error.mark.column, 0), text_.size()));
    refuse(error.mark, likely_cause(error.msg, from_line_start));
  }

  std::string text_;
  std::shared_ptr<const std::string> file_;
  std::vector<Open> open_;
  YamlNode root_;
  bool started_ = false;
  std::optional<YAML::Mark> last_quote_;  // Where the latest node starts, if it is a quoted one.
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
