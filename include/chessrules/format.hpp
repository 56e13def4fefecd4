/// @file
/// Squares, pieces, moves and positions as arguments of `std::format`, where there is one. It
/// stands apart because `<format>` is slow to compile.
#pragma once

// IWYU pragma: begin_exports
#include "fen.hpp"
#include "notation/std_format.hpp"
// IWYU pragma: end_exports
