/// @file
/// Positions as Forsyth-Edwards Notation. It brings in no streams.
#pragma once

// IWYU pragma: begin_exports
#include "notation/fen/printing.hpp"
#include "notation/fen/reader.hpp"
#include "notation/fen/writer.hpp"
#include "rules.hpp"
// IWYU pragma: end_exports
