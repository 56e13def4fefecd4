/// @file
/// Perft: counting the tree of legal moves, to test a move generator or for the number itself.
#pragma once

// IWYU pragma: begin_exports
#include "fen.hpp"
#include "perft/files/suite.hpp"
#include "perft/files/work.hpp"
#include "perft/files/work_merge.hpp"
#include "perft/files/work_split.hpp"
#include "perft/perft.hpp"
#include "perft/run.hpp"
#include "rules.hpp"
// IWYU pragma: end_exports
