// yaml-cpp's emitter, with strings that stay strings.
#pragma once

#include <yaml-cpp/emitter.h>
#include <yaml-cpp/stlemitter.h>

#include <string>

namespace arbiter {

// `out << YamlString{text}` also quotes what the emitter alone would let a reader take for a number or a truth, such as
// 3.10 and "no". Unicode noncharacters and bytes that are not UTF-8 are written as U+FFFD.
struct YamlString {
  std::string text;
};

YAML::Emitter& operator<<(YAML::Emitter& out, const YamlString& string);

}  // namespace arbiter
