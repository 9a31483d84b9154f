#include "support/yaml_writer.hpp"

#include <yaml-cpp/yaml.h>

#include <cctype>

#include "support/text.hpp"

namespace arbiter {

YAML::Emitter& operator<<(YAML::Emitter& out, const YamlString& string) {
  const std::string& text = string.text;
  // `parse_yaml` reads a no-break space as a space, unless it is escaped.
  if (printable(text) != text || contains(text, "\u00a0") || contains(text, "\uFEFF"))
    return out << YAML::DoubleQuoted << YAML::EscapeNonAscii << text;
  bool truth = false;
  const bool starts_with_letter = !text.empty() && std::isalpha(static_cast<unsigned char>(text.front())) != 0;
  if (!starts_with_letter || YAML::convert<bool>::decode(YAML::Node(text), truth)) out << YAML::DoubleQuoted;
  return out << text;
}

}  // namespace arbiter
