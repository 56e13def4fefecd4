/// @file
/// Positions and moves as text and as bytes.
#pragma once

// IWYU pragma: begin_exports
#include "notation/epd_reader.hpp"
#include "notation/epd_writer.hpp"
#include "notation/fen_reader.hpp"
#include "notation/fen_writer.hpp"
#include "notation/packed.hpp"
#include "notation/polyglot.hpp"
#include "notation/san_reader.hpp"
#include "notation/san_writer.hpp"
#include "notation/square_reader.hpp"
#include "notation/uci.hpp"
#include "rules.hpp"
// IWYU pragma: end_exports
