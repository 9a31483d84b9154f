// Only the C functions of ICU are used, so that a build of it by any compiler will do.
#include "support/text_file.hpp"

#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/ustring.h>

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
  static const std::u16string characters = [] {
    std::array<char, 256> every_byte{};
    std::iota(every_byte.begin(), every_byte.end(), 0);
    std::u16string units(every_byte.size(), 0);
    UErrorCode outcome = U_ZERO_ERROR;
    const std::unique_ptr<UConverter, void (*)(UConverter*)> converter(ucnv_open("windows-1252", &outcome), ucnv_close);
    ucnv_toUChars(converter.get(), units.data(), every_byte.size(), every_byte.data(), every_byte.size(), &outcome);
    require_icu_success(outcome);
    return units;
  }();
  *status = U_ZERO_ERROR;
  for (const unsigned char byte : std::string_view(bytes, length))
    ucnv_cbToUWriteUChars(output, &characters[byte], 1, 0, status);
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
  const auto count = static_cast<int>(end - units.data());
  std::string text(std::size_t{3} * count, '\0');
  int size = 0;
  u_strToUTF8WithSub(text.data(), 3 * count, &size, units.data(), count, u'\uFFFD', nullptr, &status);
  require_icu_success(status);
  text.resize(size);

  // Joined files have a byte order mark at the start of each part, and DOS ended each with Ctrl-Z.
  text = replace_all(replace_all(text, "\uFEFF", ""), "\x1A", "");
  if (text.empty()) return text;
  if (std::exchange(after_return_, text.ends_with('\r')) && text.starts_with('\n')) text.erase(0, 1);
  return replace_all(replace_all(text, "\r\n", "\n"), "\r", "\n");
}

std::string decode_text(std::string_view bytes) { return TextDecoder(bytes).decode(bytes, true); }

TextStream::TextStream(const std::filesystem::path& path) {
  const std::string shown = printable(path.string());
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) throw BadInput(shown + ": is a folder, not a file");
  file_ = std::make_unique<std::ifstream>(path, std::ios::binary);
  if (!*file_) throw BadInput(shown + ": cannot open: " + std::generic_category().message(errno));
  input_ = std::make_unique<UnpackedInput>(*file_, shown);
  next_file();
}

TextStream::TextStream(std::istream& input, std::string_view name)
    : input_(std::make_unique<UnpackedInput>(input, printable(name))) {
  next_file();
}

bool TextStream::next_file() {
  decoder_.reset();
  has_files_ = has_files_ && input_->next_file();
  ended_ = !has_files_;
  return has_files_;
}

std::string_view TextStream::next() {
  text_.clear();
  while (text_.empty() && !ended_) {
    const std::string bytes = input_->read(text_piece_bytes);
    if (!decoder_) decoder_.emplace(bytes);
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
  if (stream.next_file()) throw BadInput(printable(path.string()) + ": holds several files; unpack it first");
  return text;
}

}  // namespace arbiter
