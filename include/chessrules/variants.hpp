/// @file
/// Lichess's seven variants, and teaching boards with any pieces.
#pragma once

// IWYU pragma: begin_exports
#include "diagram.hpp"
#include "perft.hpp"
#include "pgn_parallel.hpp"
#include "study.hpp"
#include "variants/diagram.hpp"
#include "variants/find_move.hpp"
#include "variants/game.hpp"
#include "variants/notation.hpp"
#include "variants/perft.hpp"
#include "variants/perft_suite.hpp"
#include "variants/pgn.hpp"
#include "variants/pgn_parallel.hpp"
#include "variants/position.hpp"
#include "variants/run_perft.hpp"
#include "variants/seam.hpp"
// IWYU pragma: end_exports
