/// @file
/// Lichess's seven variants, and teaching boards with any pieces.
#pragma once

// IWYU pragma: begin_exports
#include "rules.hpp"
#include "variants/find_move.hpp"
#include "variants/perft.hpp"
#include "variants/position.hpp"
#include "variants/run_perft.hpp"
#include "variants/seam.hpp"
// IWYU pragma: end_exports
