/// @file
/// Games: history, the ways to end, draw claims, and whether a side can still mate.
#pragma once

// IWYU pragma: begin_exports
#include "game/can_mate.hpp"
#include "game/game.hpp"
#include "notation.hpp"
#include "rules.hpp"
// IWYU pragma: end_exports
