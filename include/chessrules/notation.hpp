/// @file
/// Positions and moves as text and as bytes.
#pragma once

// IWYU pragma: begin_exports
#include "fen.hpp"
#include "formats/epd_reader.hpp"
#include "formats/epd_writer.hpp"
#include "formats/exact_key.hpp"
#include "formats/packed.hpp"
#include "formats/polyglot.hpp"
#include "notation/fen/setup.hpp"
#include "notation/names.hpp"
#include "san.hpp"
// IWYU pragma: end_exports
