/// @file
/// Playing backwards: every move that could have led to a position, and whether a game can reach
/// it.
#pragma once

// IWYU pragma: begin_exports
#include "retro/can_reach.hpp"
#include "retro/legal_unmoves.hpp"
#include "retro/position_before.hpp"
#include "rules.hpp"
// IWYU pragma: end_exports
