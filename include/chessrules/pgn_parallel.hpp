/// @file
/// Reading a PGN file on several threads.
#pragma once

// IWYU pragma: begin_exports
#include "pgn.hpp"
#include "pgn/read/threads/parallel.hpp"
// IWYU pragma: end_exports
