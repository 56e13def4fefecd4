/// @file
/// Playing backwards: every move that could have led to a position.
#pragma once

// IWYU pragma: begin_exports
#include "retro/legal_unmoves.hpp"
#include "retro/position_before.hpp"
#include "rules.hpp"
// IWYU pragma: end_exports
