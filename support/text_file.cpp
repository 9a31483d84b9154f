#include "support/text_file.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>
#include <utility>

#include "support/errors.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

constexpr char32_t byte_order_mark = 0xFEFF;
constexpr char32_t replacement_character = 0xFFFD;
constexpr std::size_t bytes_to_detect_encoding = 4;
constexpr std::size_t text_piece_bytes = std::size_t{64} << 10U;

// Files called Latin-1 are mostly Windows-1252, which has printable characters at 0x80 to 0x9F.
char32_t from_windows_1252(unsigned char byte) {
  static constexpr std::array<char16_t, 32> printable_range{
      0x20AC, 0x81,   0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
      0x2039, 0x0152, 0x8D,   0x017D, 0x8F,   0x90,   0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
      0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x9D,   0x017E, 0x0178};
  return byte >= 0x80 && byte < 0xA0 ? printable_range[byte - 0x80] : byte;
}

bool is_scalar_value(char32_t code) { return code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF); }

struct DecodedCharacter {
  char32_t character;
  std::size_t length;
};

// UTF-8 where it is valid, else one Windows-1252 byte: joined collections mix the two.
DecodedCharacter first_character(std::string_view bytes) {
  const auto lead = static_cast<unsigned char>(bytes[0]);
  const DecodedCharacter single{from_windows_1252(lead), 1};
  const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC2 || lead > 0xF4 || bytes.size() < length) return single;

  char32_t code = lead & (0x7FU >> length);
  for (const char byte : bytes.substr(1, length - 1)) {
    const auto next = static_cast<unsigned char>(byte);
    if ((next & 0xC0U) != 0x80) return single;
    code = code << 6U | (next & 0x3FU);
  }
  const bool overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x10000);
  return overlong || !is_scalar_value(code) ? single : DecodedCharacter{code, length};
}

void append_as_utf8(char32_t code, std::string& text) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const unsigned following = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>(0xFF80U >> following | code >> (6 * following));
  for (unsigned left = following; left > 0; --left)
    text += static_cast<char>(0x80U | (code >> (6 * (left - 1)) & 0x3FU));
}

// How to unpack a file that starts with these bytes. Empty if it is not packed.
std::string_view unpacking_command(std::string_view start) {
  using namespace std::string_view_literals;
  static constexpr std::array<std::pair<std::string_view, std::string_view>, 6> signatures{{
      {"\x1F\x8B"sv, "gzip -d"},
      {"\x28\xB5\x2F\xFD"sv, "zstd -d"},
      {"\x50\x2A\x4D\x18"sv, "zstd -d"},
      {"\xFD\x37\x7A\x58\x5A"sv, "xz -d"},
      {"PK\x03\x04"sv, "unzip"},
      {"7z\xBC\xAF"sv, "7z x"},
  }};
  for (const auto& [signature, command] : signatures)
    if (start.starts_with(signature)) return command;
  return start.starts_with("BZh") && start.size() > 4 && start.substr(4).starts_with("1AY&SY") ? "bzip2 -d" : "";
}

}  // namespace

// Without a byte order mark, wide text shows in the zero bytes of its first, ASCII, character.
TextDecoder::Encoding TextDecoder::detect(std::string_view start) {
  using namespace std::string_view_literals;
  if (start.starts_with("\xFF\xFE\0\0"sv)) return Encoding::Utf32Little;
  if (start.starts_with("\0\0\xFE\xFF"sv)) return Encoding::Utf32Big;
  if (start.starts_with("\xFF\xFE")) return Encoding::Utf16Little;
  if (start.starts_with("\xFE\xFF")) return Encoding::Utf16Big;
  if (start.size() < 2 || (start[0] == 0) == (start[1] == 0)) return Encoding::Bytes;
  return start[0] == 0 ? Encoding::Utf16Big : Encoding::Utf16Little;
}

void TextDecoder::feed(std::string_view bytes, std::string& text) {
  pending_ += bytes;
  decode(text, false);
}

void TextDecoder::finish(std::string& text) { decode(text, true); }

void TextDecoder::decode(std::string& text, bool last) {
  if (encoding_ == Encoding::Unknown) {
    if (!last && pending_.size() < bytes_to_detect_encoding) return;
    encoding_ = detect(pending_);
  }
  pending_.erase(
      0, encoding_ == Encoding::Bytes ? decode_bytes(pending_, text, last) : decode_units(pending_, text, last));
}

std::size_t TextDecoder::decode_bytes(std::string_view bytes, std::string& text, bool last) {
  const auto is_plain = [](char byte) { return byte >= ' ' && byte <= '~'; };
  std::string_view rest = bytes;
  while (!rest.empty()) {
    const auto plain = static_cast<std::size_t>(std::ranges::find_if_not(rest, is_plain) - rest.begin());
    if (plain > 0) {
      text += rest.substr(0, plain);
      after_return_ = false;
      rest.remove_prefix(plain);
      continue;
    }
    const bool may_be_cut = static_cast<unsigned char>(rest[0]) >= 0x80 && rest.size() < 4;
    if (may_be_cut && !last) break;
    const auto [character, length] = first_character(rest);
    put(character, text);
    rest.remove_prefix(length);
  }
  return bytes.size() - rest.size();
}

std::size_t TextDecoder::decode_units(std::string_view bytes, std::string& text, bool last) {
  const std::size_t width = encoding_ == Encoding::Utf16Little || encoding_ == Encoding::Utf16Big ? 2 : 4;
  const bool big_endian = encoding_ == Encoding::Utf16Big || encoding_ == Encoding::Utf32Big;
  const auto unit_at = [&](std::size_t offset) {
    char32_t unit = 0;
    for (std::size_t i = 0; i < width; ++i)
      unit = unit << 8U | static_cast<unsigned char>(bytes[offset + (big_endian ? i : width - 1 - i)]);
    return unit;
  };

  std::size_t used = 0;
  for (; used + width <= bytes.size(); used += width) {
    char32_t code = unit_at(used);
    if (width == 2 && code >= 0xD800 && code < 0xDC00) {
      const bool has_next = used + 4 <= bytes.size();
      if (!has_next && !last) break;
      if (const char32_t low = has_next ? unit_at(used + 2) : 0; low >= 0xDC00 && low <= 0xDFFF) {
        code = 0x10000 + ((code - 0xD800) << 10U) + (low - 0xDC00);
        used += 2;
      }
    }
    put(is_scalar_value(code) ? code : replacement_character, text);
  }
  if (!last || used == bytes.size()) return used;
  put(replacement_character, text);
  return bytes.size();
}

void TextDecoder::put(char32_t character, std::string& text) {
  // Joined files have a mark at every seam, and DOS ended each with Ctrl-Z.
  if (character == byte_order_mark || character == 0x1A) return;
  const bool ends_a_pair = after_return_ && character == '\n';
  after_return_ = character == '\r';
  if (!ends_a_pair) append_as_utf8(after_return_ ? U'\n' : character, text);
}

std::string decode_text(std::string_view bytes) {
  std::string text;
  TextDecoder decoder;
  decoder.feed(bytes, text);
  decoder.finish(text);
  return text;
}

TextStream::TextStream(const std::filesystem::path& path) : input_(nullptr), name_(printable(path.string())) {
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) throw BadInput(name_ + ": is a folder, not a file");
  file_ = std::make_unique<std::ifstream>(path, std::ios::binary);
  if (!*file_) throw BadInput(name_ + ": cannot open: " + std::generic_category().message(errno));
  input_ = file_.get();
}

TextStream::TextStream(std::istream& input, std::string_view name) : input_(&input), name_(printable(name)) {}

std::string_view TextStream::next() {
  text_.clear();
  while (text_.empty() && !ended_) {
    bytes_.resize(text_piece_bytes);
    input_->read(bytes_.data(), static_cast<std::streamsize>(bytes_.size()));
    bytes_.resize(static_cast<std::size_t>(input_->gcount()));
    if (input_->bad()) throw BadInput(name_ + ": cannot read: " + std::generic_category().message(errno));
    if (const std::string_view command = bytes_read_ == 0 ? unpacking_command(bytes_) : ""; !command.empty())
      throw BadInput(name_ + ": is compressed; unpack it first (" + std::string(command) + ")");
    bytes_read_ += bytes_.size();
    ended_ = bytes_.size() < text_piece_bytes;
    decoder_.feed(bytes_, text_);
    if (ended_) decoder_.finish(text_);
  }
  return text_;
}

std::string read_text_file(const std::filesystem::path& path, std::size_t max_bytes) {
  TextStream stream(path);
  std::string text;
  for (std::string_view piece = stream.next(); !piece.empty(); piece = stream.next()) {
    if (stream.bytes_read() > max_bytes)
      throw BadInput(stream.name() + ": is over the limit of " + with_commas(max_bytes) + " bytes");
    text += piece;
  }
  return text;
}

}  // namespace arbiter
