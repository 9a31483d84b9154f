// libFuzzer's entry point. ARBITER_FUZZ_TARGET names the target.
#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "tests/fuzz/targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using arbiter::fuzz::Target;
  using arbiter::fuzz::targets;
  static const Target target = [] {
    const char* name = std::getenv("ARBITER_FUZZ_TARGET");
    const auto* found = std::ranges::find(targets, std::string_view(name != nullptr ? name : ""), &Target::name);
    if (found == targets.end()) throw std::invalid_argument("ARBITER_FUZZ_TARGET names no target");
    return *found;
  }();
  target.run({reinterpret_cast<const char*>(data), size});
  return 0;
}
