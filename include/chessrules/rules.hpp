/// @file
/// Boards, moves and positions: which moves are legal, and why the others are not.
#pragma once

// IWYU pragma: begin_exports
#include "core/attacks.hpp"
#include "core/fixed_string.hpp"
#include "core/printing.hpp"
#include "core/result.hpp"
#include "core/to_index.hpp"
#include "rules/find_move.hpp"
#include "rules/position.hpp"
#include "rules/symmetry.hpp"
// IWYU pragma: end_exports
