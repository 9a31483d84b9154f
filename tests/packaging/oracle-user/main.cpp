#include <arbiter/oracle.hpp>
#include <iostream>

int main() {
  const arbiter::Position position = arbiter::parse_fen("7k/8/8/KPp4r/8/8/8/8 w - c6 0 2");
  std::cout << arbiter::legal_moves(position).size() << " legal moves\n";
}
