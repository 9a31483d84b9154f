// A strict reader of YAML. It gives a plain tree, and every complaint is a BadInput that reads "file:line: cause".
#pragma once

#include <cstdint>
#include <filesystem>
#include <limits>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace arbiter {

inline constexpr std::size_t max_yaml_bytes = std::size_t{16} << 20U;
inline constexpr std::size_t max_yaml_depth = 32;

// The accessors throw if the node is not of the kind that they read.
class YamlNode {
 public:
  enum class Kind : std::uint8_t { Empty, Scalar, List, Map };

  [[nodiscard]] bool is_empty() const { return kind_ == Kind::Empty; }
  [[nodiscard]] bool is_scalar() const { return kind_ == Kind::Scalar; }
  [[nodiscard]] bool is_list() const { return kind_ == Kind::List; }
  [[nodiscard]] bool is_map() const { return kind_ == Kind::Map; }

  [[nodiscard]] const std::string& file() const { return *file_; }
  [[nodiscard]] int line() const { return line_; }  // From 1. For a value in a map, the line of its key.
  [[nodiscard]] std::string place() const;          // "file:line"
  // The key that this value stands under. The items of a list have the key of the list.
  [[nodiscard]] const std::string& key() const { return key_; }
  [[noreturn]] void fail(std::string_view cause) const;

  // Exactly as written: `3.10` stays "3.10", and `no` stays "no".
  [[nodiscard]] const std::string& text() const;
  // `true` or `false` in any case. `yes`, `no`, `on` and `off` are refused.
  [[nodiscard]] bool boolean() const;
  // Decimal digits only.
  [[nodiscard]] std::uint64_t count(std::uint64_t least = 0,
                                    std::uint64_t most = std::numeric_limits<std::uint64_t>::max()) const;
  // The index of the text among the choices.
  [[nodiscard]] std::size_t one_of(const std::vector<std::string_view>& choices) const;

  // A key with nothing after it reads as a list of no items.
  [[nodiscard]] const std::vector<YamlNode>& items() const;
  // A list of scalars, or one scalar as a list of one.
  [[nodiscard]] std::vector<std::string> texts() const;

  // The values of a map in the order written, each with its `key()`.
  [[nodiscard]] const std::vector<YamlNode>& entries() const;
  [[nodiscard]] const YamlNode* optional(std::string_view key) const;
  [[nodiscard]] const YamlNode& required(std::string_view key) const;
  // Refuses any other key, and suggests the nearest.
  void allow_keys(const std::vector<std::string_view>& keys) const;
  // Whatever the quoting, the layout and the comments.
  [[nodiscard]] bool has_same_content(const YamlNode& other) const;
  // Requires `format: N` with N from 1 to `newest`, and returns N. Call it before `allow_keys`, so that a newer
  // file is refused for its number and not for its keys.
  int require_format(int newest = 1) const;  // NOLINT(modernize-use-nodiscard)

 private:
  friend class YamlTreeBuilder;

  [[noreturn]] void fail_kind(std::string_view wanted) const;

  Kind kind_ = Kind::Empty;
  int line_ = 1;
  std::shared_ptr<const std::string> file_;
  std::string key_;
  std::string text_;
  std::vector<YamlNode> children_;
};

// Takes one document in any encoding that `decode_text` reads. Refuses repeated keys, anchors, aliases and tags.
// `file` is the name that messages give.
YamlNode parse_yaml(std::string_view bytes, const std::string& file);
YamlNode read_yaml_file(const std::filesystem::path& path);

}  // namespace arbiter
