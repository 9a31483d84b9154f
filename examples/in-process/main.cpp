#include <arbiter/cli.hpp>

#include "perch_engine.hpp"

ARBITER_MAIN(PerchEngine)
