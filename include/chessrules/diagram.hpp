/// @file
/// Pictures of a board: ASCII, Unicode, coloured for a terminal, and SVG.
#pragma once

// IWYU pragma: begin_exports
#include "diagram/svg.hpp"
#include "diagram/text.hpp"
#include "rules.hpp"
// IWYU pragma: end_exports
