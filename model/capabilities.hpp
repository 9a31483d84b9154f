// What an engine can be asked, in the words of docs/protocol.md whatever it really speaks.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/request.hpp"

namespace arbiter {

inline constexpr std::string_view syntax_capability = "syntax";
inline constexpr std::string_view multiline_capability = "multiline";

struct Capabilities {
  RequestSet requests;           // `Position` always. Without `Moves`, `Legal` is asked move by move.
  RequestSet partly_observable;  // Requests of which a good share of the answers cannot be seen whole.
  bool chess960 = false;
  bool checks_syntax = false;    // It refuses a malformed FEN, which is the first half of `Validate`.
  bool reads_multiline = false;  // `ReadPgn` may have line breaks.
  bool sets_positions = true;    // False if every game must start from the initial position.
  int max_perft_depth = 99;      // 1 where only a count of moves is to be had.

  [[nodiscard]] bool has(Request request) const { return requests.has(request); }
  [[nodiscard]] bool has_any(const RequestSet& some) const { return !(requests & some).empty(); }
  [[nodiscard]] bool is_partly_observable(Request request) const { return partly_observable.has(request); }
  [[nodiscard]] bool lists_moves() const { return has(Request::Moves) && !is_partly_observable(Request::Moves); }
  void add(Request request) { requests.add(request); }
  void add_partly_observable(Request request) {
    add(request);
    partly_observable.add(request);
  }
  void remove(Request request) {
    requests.remove(request);
    checks_syntax = checks_syntax && request != Request::Validate;
  }
};

// Every request of the protocol, and Chess960.
Capabilities all_capabilities();

// The optional capabilities by name, as a reply to `hello` lists them.
std::vector<std::string> names(const Capabilities& capabilities);
// Only those that have no request.
std::vector<std::string> names_of_flags(const Capabilities& capabilities);
// The required requests and those named. Unknown names are ignored, so that later versions can add some.
Capabilities parse_capabilities(const std::vector<std::string>& words);

}  // namespace arbiter
