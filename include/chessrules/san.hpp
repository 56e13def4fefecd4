/// @file
/// Moves and squares as text: algebraic notation and UCI. It brings in no streams.
#pragma once

// IWYU pragma: begin_exports
#include "notation/san_reader.hpp"
#include "notation/san_writer.hpp"
#include "notation/square_reader.hpp"
#include "notation/uci.hpp"
#include "rules.hpp"
// IWYU pragma: end_exports
