#include "model/reply.hpp"

namespace arbiter {
namespace {

constexpr bool is_optional_in_protocol(Request request) {
  return request != Request::Position && request != Request::Moves && request <= Request::Validate;
}

}  // namespace

std::vector<std::string> names(const Capabilities& capabilities) {
  std::vector<std::string> all;
  for (std::size_t i = 0; i < request_count; ++i) {
    const auto request = static_cast<Request>(i);
    if (is_optional_in_protocol(request) && capabilities.has(request)) all.emplace_back(name(request));
  }
  if (capabilities.chess960) all.emplace_back("chess960");
  return all;
}

Capabilities parse_capabilities(const std::vector<std::string>& words) {
  Capabilities capabilities;
  capabilities.add(Request::Position);
  capabilities.add(Request::Moves);
  for (const std::string& word : words) {
    const auto request = parse_request(word);
    if (request && is_optional_in_protocol(*request)) capabilities.add(*request);
    if (word == "chess960") capabilities.chess960 = true;
  }
  return capabilities;
}

}  // namespace arbiter
