/// @file
/// Boards, moves and positions: which moves are legal, and why the others are not.
#pragma once

// IWYU pragma: begin_exports
#include "core/board/attacks.hpp"
#include "core/board/to_index.hpp"
#include "core/errors/result.hpp"
#include "core/strings/fixed_string.hpp"
#include "core/strings/printing.hpp"
#include "rules/moves/find_move.hpp"
#include "rules/position/position.hpp"
#include "rules/position/symmetry.hpp"
// IWYU pragma: end_exports
