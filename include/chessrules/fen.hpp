/// @file
/// Positions as Forsyth-Edwards Notation. It brings in no streams.
#pragma once

// IWYU pragma: begin_exports
#include "notation/fen_printing.hpp"
#include "notation/fen_reader.hpp"
#include "notation/fen_writer.hpp"
#include "rules.hpp"
// IWYU pragma: end_exports
