// --only and --skip.
#pragma once

#include <string>
#include <vector>

#include "model/reply.hpp"
#include "model/result.hpp"
#include "specs/loader/scenario.hpp"

namespace arbiter {

// Each word is an area, an article with all its parts, or a glob for the ids of scenarios.
class Selection {
 public:
  Selection() = default;
  // Throws BadInput for a word that names nothing, which is most likely mistyped.
  Selection(const std::vector<std::string>& only, const std::vector<std::string>& skip,
            const std::vector<const Scenario*>& scenarios);

  [[nodiscard]] bool includes(const Scenario& scenario) const;
  [[nodiscard]] bool includes(const Finding& finding) const;
  [[nodiscard]] bool includes_generated_cases() const;
  // Without the requests whose answers are of no interest.
  [[nodiscard]] Capabilities narrowed(Capabilities capabilities) const;
  // What was left out is untested, however many answers touched on it.
  void withhold_from(Result& result) const;

 private:
  struct Words {
    std::vector<Area> areas;
    std::vector<std::string> articles;
    std::vector<std::string> globs;

    [[nodiscard]] bool empty() const { return areas.empty() && articles.empty() && globs.empty(); }
    [[nodiscard]] bool has(Area area) const;
    [[nodiscard]] bool has_article(std::string_view article) const;
    [[nodiscard]] bool has_id(const std::string& id) const;
  };

  static Words read(const char* option, const std::vector<std::string>& words,
                    const std::vector<const Scenario*>& scenarios);
  [[nodiscard]] bool may_include(Area area) const;

  Words only_;
  Words skip_;
};

}  // namespace arbiter
