/// @file
/// Editing games: a tree of variations, numbered SAN, and the commands in comments.
#pragma once

// IWYU pragma: begin_exports
#include "pgn.hpp"
#include "pgn/command_edits.hpp"
#include "pgn/drawing_commands.hpp"
#include "pgn/tree/reading_limits.hpp"
#include "pgn/tree/tree.hpp"
// IWYU pragma: end_exports
