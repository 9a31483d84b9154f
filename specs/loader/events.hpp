// The events of a scenario: how they are written, and what they mean to the oracle.
#pragma once

#include <arbiter/internal/written_move.hpp>
#include <arbiter/rulings.hpp>
#include <string_view>
#include <vector>

#include "specs/loader/scenario.hpp"
#include "support/yaml.hpp"

namespace arbiter {

class ScenarioState;

// The keys that name an event, and those that only add a detail to one.
const std::vector<std::string_view>& event_keys();
const std::vector<std::string_view>& event_detail_keys();

// The event of a step, if it has one.
std::optional<ScenarioEvent> read_event(const YamlNode& step, const ScenarioState& state, const Language& language);

// More than one only where several pieces are touched.
std::vector<GameEvent> game_events(const ScenarioEvent& happening, const Position& position);

}  // namespace arbiter
