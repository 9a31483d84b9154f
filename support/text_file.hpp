// Users' text files, as people really save them.
#pragma once

#include <cstdint>
#include <filesystem>
#include <istream>
#include <memory>
#include <string>
#include <string_view>

namespace arbiter {

// UTF-8 with "\n" line ends and no BOM, from UTF-8, UTF-16 or Latin-1 with any line ends.
std::string decode_text(std::string_view bytes);

// The whole file, decoded. Throws BadInput, with the path and the cause, if it cannot be read or is over the limit.
std::string read_text_file(const std::filesystem::path& path, std::size_t max_bytes = std::size_t{64} << 20U);

// `decode_text` for bytes that come in pieces. The result does not depend on where they are cut.
class TextDecoder {
 public:
  // Appends what can be decoded so far.
  void feed(std::string_view bytes, std::string& text);
  void finish(std::string& text);

 private:
  enum class Encoding : std::uint8_t { Unknown, Bytes, Utf16Little, Utf16Big, Utf32Little, Utf32Big };

  static Encoding detect(std::string_view start);
  void decode(std::string& text, bool last);
  // Each returns how much of `bytes` it used.
  std::size_t decode_bytes(std::string_view bytes, std::string& text, bool last);
  std::size_t decode_units(std::string_view bytes, std::string& text, bool last);
  void put(char32_t character, std::string& text);

  Encoding encoding_ = Encoding::Unknown;
  std::string pending_;
  bool after_return_ = false;
};

// Decoded text of any length, a piece at a time. Throws BadInput if the input cannot be read or is compressed.
class TextStream {
 public:
  explicit TextStream(const std::filesystem::path& path);
  // `input` must outlive this stream. `name` is for messages.
  TextStream(std::istream& input, std::string_view name);

  // Empty only at the end. No character is cut in two. Valid until the next call.
  std::string_view next();
  // Safe to print.
  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] std::uint64_t bytes_read() const { return bytes_read_; }

 private:
  std::unique_ptr<std::istream> file_;
  std::istream* input_;
  std::string name_;
  TextDecoder decoder_;
  std::string bytes_;
  std::string text_;
  std::uint64_t bytes_read_ = 0;
  bool ended_ = false;
};

}  // namespace arbiter
