// A position as Perch stores it in a file. It has a fault, for docs/properties.md to find.
#pragma once

#include <sstream>
#include <string>

namespace perch {

struct Packed {
  std::string pieces_turn_and_rights;
  int en_passant_file = 0;  // 0 for none.
};

inline Packed pack(const std::string& fen) {
  std::string pieces, turn, rights, en_passant;
  std::istringstream(fen) >> pieces >> turn >> rights >> en_passant;
  return {pieces + ' ' + turn + ' ' + rights, en_passant == "-" ? 0 : en_passant[0] - 'a'};
}

inline std::string unpack(const Packed& packed) {
  const bool white = packed.pieces_turn_and_rights.find(" w ") != std::string::npos;
  const std::string square{static_cast<char>('a' + packed.en_passant_file), white ? '6' : '3'};
  return packed.pieces_turn_and_rights + ' ' + (packed.en_passant_file == 0 ? "-" : square) + " 0 1";
}

}  // namespace perch
