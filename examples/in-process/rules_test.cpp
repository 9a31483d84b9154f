#include <arbiter/gtest.hpp>

#include "perch_engine.hpp"

ARBITER_GTEST(PerchEngine)
