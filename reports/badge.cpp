#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "reports/formats.hpp"
#include "reports/page.hpp"
#include "reports/wording.hpp"

namespace arbiter {
namespace {

// The text and the colour. Green is kept for a whole run in which every area passed.
std::pair<std::string, std::string_view> badge_message(const Result& result) {
  if (verdict(result) == Status::Fail) return {"fail", "#c62828"};
  if (verdict(result) == Status::Untested) return {"untested", "#6e7378"};
  if (!areas_with(result, Status::Fail).empty()) {
    const auto errors = std::ranges::count(result.findings, Severity::Error, &Finding::severity);
    return {counted(errors, "known error"), "#b34d00"};
  }
  if (verdict(result) == Status::Partial || is_one_of_several_shards(result)) return {"partial", "#8f6c00"};
  const std::size_t passed = areas_with(result, Status::Pass).size();
  if (passed == areas.size()) return {"pass", "#2e7d32"};
  if (!areas_with(result, Status::Partial).empty())
    return {fmt::format("partial, {} of {} areas pass", passed, areas.size()), "#8f6c00"};
  return {fmt::format("{} of {} areas pass, {} untested", passed, areas.size(), areas.size() - passed), "#1f66b0"};
}

}  // namespace

std::string to_badge(const Result& result) {
  const auto [text, colour] = badge_message(result);
  // `textLength` makes the words fit, whichever font the viewer has.
  constexpr std::size_t label_width = 70;
  const std::size_t text_width = text.size() * 23 / 4;
  const std::size_t width = label_width + text_width + 14;
  return fmt::format(
      R"svg(<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="20" role="img" aria-label="FIDE Laws: {text}{left_out}">
<title>FIDE Laws: {text}{left_out}</title>
<clipPath id="round"><rect width="{width}" height="20" rx="3"/></clipPath>
<g clip-path="url(#round)"><rect width="{width}" height="20" fill="{colour}"/><rect width="{label}" height="20" fill="#444"/></g>
<g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
<text x="7" y="14" textLength="56">FIDE Laws</text>
<text x="{text_x}" y="14" textLength="{text_width}" lengthAdjust="spacingAndGlyphs">{text}</text>
</g>
</svg>
)svg",
      fmt::arg("width", width), fmt::arg("text", text), fmt::arg("colour", colour), fmt::arg("label", label_width),
      fmt::arg("text_x", label_width + 7), fmt::arg("text_width", text_width),
      fmt::arg("left_out", result.left_out.empty() ? "" : "; " + escaped(left_out_remark(result))));
}

}  // namespace arbiter
