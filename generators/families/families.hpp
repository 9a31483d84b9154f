// Families of positions that are small enough to run whole.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "model/case.hpp"

namespace arbiter {

struct Family {
  std::string name;
  std::string description;
  std::uint64_t size = 0;
  // One placement of the pieces, with each set of rights that it allows. No steps where it is not plausible.
  std::function<Case(std::uint64_t)> member;
};

// From "KPvKR", with White's first. None if it has not that form.
std::optional<std::vector<Piece>> pieces_of_material(const std::string& material);

// "three-men", "four-men", "castling", "en-passant", or a material such as "KPvKR". Throws BadInput otherwise.
Family family_named(const std::string& name);

}  // namespace arbiter
