// The fuzz targets. Each takes any bytes, and throws only if a reader breaks a promise.
#pragma once

#include <arbiter/notation.hpp>
#include <array>
#include <stdexcept>
#include <string>
#include <string_view>

namespace arbiter::fuzz {

void fen(std::string_view bytes);
void move(std::string_view bytes);
void text(std::string_view bytes);
void records(std::string_view bytes);
void scenario(std::string_view bytes);
void profile(std::string_view bytes);
void report(std::string_view bytes);
void reply(std::string_view bytes);

struct Target {
  std::string_view name;  // Also its folder under samples/.
  void (*run)(std::string_view bytes);
};

inline constexpr std::array targets{Target{"fen", fen},         Target{"move", move},     Target{"text", text},
                                    Target{"pgn", records},     Target{"epd", records},   Target{"scenario", scenario},
                                    Target{"profile", profile}, Target{"report", report}, Target{"reply", reply}};

inline void require(bool holds, const char* promise) {
  if (!holds) throw std::logic_error(std::string("broken promise: ") + promise);
}

// Between them: castling in both variants, en passant, promotions, pins, like pieces and a check.
inline const std::array<Position, 3>& rich_positions() {
  static const std::array positions{parse_fen("r3k3/1P6/8/3pP3/8/5N2/8/RN2K2R w KQq d6 0 20"),
                                    parse_fen("1r3kr1/8/8/q6q/3pP3/8/1p5p/q1N1NK2 b gb e3 0 40"),
                                    parse_fen("4r1k1/8/8/8/1b6/8/2N1N3/4K2R w K - 99 90")};
  return positions;
}

}  // namespace arbiter::fuzz
