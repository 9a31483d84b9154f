#include "support/sha256.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/evp.h>
#include <openssl/sha.h>

#include <array>
#include <fstream>
#include <memory>

namespace arbiter {

std::string sha256_of_file(const std::filesystem::path& path, std::uint64_t most_bytes) {
  std::error_code error;
  if (!std::filesystem::is_regular_file(path, error)) return {};
  std::ifstream file(path, std::ios::binary);
  const std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> hash(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  if (!file || !hash || EVP_DigestInit(hash.get(), EVP_sha256()) != 1) return {};

  std::string buffer(std::size_t{64} << 10U, '\0');
  for (std::uint64_t read = 0; read < most_bytes && file.read(buffer.data(), std::ssize(buffer)).gcount() > 0;
       read += buffer.size())
    if (EVP_DigestUpdate(hash.get(), buffer.data(), static_cast<std::size_t>(file.gcount())) != 1) return {};
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  if (file.bad() || EVP_DigestFinal(hash.get(), digest.data(), nullptr) != 1) return {};
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

std::string sha256_of_text(std::string_view text) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  EVP_Digest(text.data(), text.size(), digest.data(), nullptr, EVP_sha256(), nullptr);
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

}  // namespace arbiter
