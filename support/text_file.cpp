#include "support/text_file.hpp"

#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/unistr.h>

#include <array>
#include <cerrno>
#include <fstream>
#include <numeric>
#include <stdexcept>
#include <system_error>
#include <utility>

#include "support/errors.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

constexpr std::size_t text_piece_bytes = std::size_t{64} << 10U;

void require_icu_success(UErrorCode status) {
  if (U_FAILURE(status) != 0) throw std::runtime_error(std::string("cannot decode text: ") + u_errorName(status));
}

// ICU's statistical detector is of no use here: it names one encoding for a whole file, and joined files mix them.
const char* unicode_encoding(std::string_view start) {
  UErrorCode status = U_ZERO_ERROR;
  const char* marked = ucnv_detectUnicodeSignature(start.data(), static_cast<int>(start.size()), nullptr, &status);
  // The marks of other encodings, such as the "+/v8" of UTF-7, could be ordinary text.
  if (marked != nullptr && (contains(marked, "UTF-16") || contains(marked, "UTF-32"))) return marked;
  // UTF-16 without a mark shows in the zero byte of its first character.
  if (start.size() < 2 || (start[0] == 0) == (start[1] == 0)) return "UTF-8";
  return start[0] == 0 ? "UTF-16BE" : "UTF-16LE";
}

// ICU calls this with the bytes that are not UTF-8. Windows-1252 has all the printable characters of Latin-1.
void read_as_windows_1252(const void* /*context*/, UConverterToUnicodeArgs* output, const char* bytes, int length,
                          UConverterCallbackReason reason, UErrorCode* status) {
  if (reason > UCNV_IRREGULAR) return;  // The converter is being reset or closed.
  // Converted once, as opening a converter for each byte is slow.
  static const icu::UnicodeString characters = [] {
    std::array<char, 256> every_byte{};
    std::iota(every_byte.begin(), every_byte.end(), 0);
    return icu::UnicodeString(every_byte.data(), static_cast<int>(every_byte.size()), "windows-1252");
  }();
  *status = U_ZERO_ERROR;
  for (const unsigned char byte : std::string_view(bytes, length))
    ucnv_cbToUWriteUChars(output, characters.getBuffer() + byte, 1, 0, status);
}

// How to unpack a file that starts with these bytes. Empty if it is not compressed.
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

TextDecoder::TextDecoder(std::string_view start) : converter_(nullptr, ucnv_close) {
  UErrorCode status = U_ZERO_ERROR;
  converter_.reset(ucnv_open(unicode_encoding(start), &status));
  require_icu_success(status);
  if (ucnv_getType(converter_.get()) == UCNV_UTF8)
    ucnv_setToUCallBack(converter_.get(), read_as_windows_1252, nullptr, nullptr, nullptr, &status);
}

std::string TextDecoder::decode(std::string_view bytes, bool is_last) {
  // A byte gives one unit at most, and the converter may hold a few bytes of the piece before.
  std::u16string units(bytes.size() + 4, 0);
  char16_t* end = units.data();
  const char* source = bytes.data();
  UErrorCode status = U_ZERO_ERROR;
  ucnv_toUnicode(converter_.get(), &end, end + units.size(), &source, source + bytes.size(), nullptr,
                 static_cast<UBool>(is_last), &status);
  require_icu_success(status);
  std::string text;
  icu::UnicodeString(units.data(), static_cast<int>(end - units.data())).toUTF8String(text);

  // Joined files have a byte order mark at the start of each part, and DOS ended each with Ctrl-Z.
  text = replace_all(replace_all(text, "\uFEFF", ""), "\x1A", "");
  if (text.empty()) return text;
  if (std::exchange(after_return_, text.ends_with('\r')) && text.starts_with('\n')) text.erase(0, 1);
  return replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
}

std::string decode_text(std::string_view bytes) { return TextDecoder(bytes).decode(bytes, true); }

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
    std::string bytes(text_piece_bytes, '\0');
    bytes.resize(static_cast<std::size_t>(input_->read(bytes.data(), std::ssize(bytes)).gcount()));
    if (input_->bad()) throw BadInput(name_ + ": cannot read: " + std::generic_category().message(errno));
    if (!decoder_) {
      if (const std::string_view command = unpacking_command(bytes); !command.empty())
        throw BadInput(name_ + ": is compressed; unpack it first (" + std::string(command) + ")");
      decoder_.emplace(bytes);
    }
    bytes_read_ += bytes.size();
    ended_ = bytes.size() < text_piece_bytes;
    text_ = decoder_->decode(bytes, ended_);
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
