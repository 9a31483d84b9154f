// Which requests of the protocol ask about a clause, or about a scenario. No other answer counts towards it.
#pragma once

#include <string_view>

#include "model/request.hpp"
#include "specs/loader/scenario.hpp"

namespace arbiter {

struct ClauseRequests {
  RequestSet needed;    // Without one of these, the clause is tested only in part. `legal` can stand in for `moves`.
  RequestSet relevant;  // Those, and the others whose answers also depend on the clause.
};

// Both sets are empty if no engine can be asked about the clause, as for an offer of a draw.
ClauseRequests requests_about(std::string_view article);

// Those of its clause. If it has none of those, it is about its own expectations, provided that all can be asked.
RequestSet requests_about(const Scenario& scenario);

// Is part of what it is about never put to any engine, such as a resignation or a move in FIDE's own notation?
bool has_unaskable_part(const Scenario& scenario);

}  // namespace arbiter
