/// @file
/// Reading and writing games in Portable Game Notation.
#pragma once

// IWYU pragma: begin_exports
#include "game.hpp"
#include "notation.hpp"
#include "pgn/commands.hpp"
#include "pgn/conversion.hpp"
#include "pgn/evaluation.hpp"
#include "pgn/read/annotated_visitor.hpp"
#include "pgn/read/reader.hpp"
#include "pgn/saved_game.hpp"
#include "pgn/write/writer.hpp"
// IWYU pragma: end_exports
