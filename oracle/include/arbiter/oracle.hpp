// The FIDE Laws of Chess (2023) and their notations. Needs the standard library alone.
#pragma once

#include <arbiter/board.hpp>
#include <arbiter/game.hpp>
#include <arbiter/notation.hpp>
#include <arbiter/position.hpp>
