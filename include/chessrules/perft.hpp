/// @file
/// Perft: counting the tree of legal moves, to test a move generator or for the number itself.
#pragma once

// IWYU pragma: begin_exports
#include "fen.hpp"
#include "perft/perft.hpp"
#include "perft/run.hpp"
#include "perft_files/suite.hpp"
#include "perft_files/work.hpp"
#include "perft_files/work_merge.hpp"
#include "perft_files/work_split.hpp"
#include "rules.hpp"
// IWYU pragma: end_exports
