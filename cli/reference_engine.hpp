// The oracle and the mate search as an engine, with every capability.
#pragma once

#include <arbiter/engine.hpp>
#include <memory>

namespace arbiter {

std::unique_ptr<Engine> make_reference_engine();

}  // namespace arbiter
