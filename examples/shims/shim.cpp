// A starter shim in C++:  c++ -o shim shim.cpp && arbiter doctor -- ./shim
#include <iostream>
#include <string>
#include <vector>

// BEGIN your engine. Until you call it here, every position has no moves.
// Starts a new game from a six-field FEN. Returns false to refuse it.
static bool set_position(const std::string& fen) { return !fen.empty(); }

// Each legal move, as in "e2e4", "e7e8q" or "e1g1".
static std::vector<std::string> legal_moves() { return {}; }
// END your engine

static std::string reply_to(const std::string& request, const std::string& argument) {
  if (request == "hello") return "= name";  // Name each optional request that you add: "= name play fen check".
  if (request == "name") return "= My C++ engine";
  if (request == "position") return set_position(argument) ? "=" : "? bad FEN";
  if (request == "moves") {
    std::string reply = "=";
    for (const std::string& move : legal_moves()) reply += " " + move;
    return reply;
  }
  return "? unknown request";
}

int main() {
  std::ios::sync_with_stdio(false);
  for (std::string line; std::getline(std::cin, line);) {
    const std::size_t gap = line.find(' ');
    const std::string argument = gap == std::string::npos ? "" : line.substr(gap + 1);
    // On a pipe, nothing is sent without the flush.
    std::cout << reply_to(line.substr(0, gap), argument) << '\n' << std::flush;
  }
}
