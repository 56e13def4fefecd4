/// @file
/// Perft: counting the tree of legal moves, to test a move generator or for the number itself.
#pragma once

// IWYU pragma: begin_exports
#include "perft/perft.hpp"
#include "rules.hpp"
// IWYU pragma: end_exports
