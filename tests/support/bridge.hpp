#pragma once

// Between the library's types and the plain generator's, and seeded positions in the library's.

#include <chessrules/rules.hpp>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "random.hpp"
#include "reference.hpp"

namespace support {

chessrules::Setup to_setup(const reference::Position& position);
chessrules::Position to_library(const reference::Position& position);
// The legal move that is `move`. Throws if the library lists none.
chessrules::Move to_library(const chessrules::Position& position, const reference::Move& move);

reference::Position to_reference(const chessrules::Position& position);
reference::Move to_reference(const chessrules::Position& position, chessrules::Move move);

// A position from a well-formed FEN, read without the library's parser.
chessrules::Position position_from(std::string_view fen);
// Its FEN, written without the library's writer: for `INFO(support::describe(position))`.
std::string describe(const chessrules::Position& position);

// `count` playable positions, rich in one theme, or in each theme by turns.
std::vector<chessrules::Position> random_positions(std::uint64_t seed, int count, Theme theme);
std::vector<chessrules::Position> random_positions(std::uint64_t seed, int count);

// The moves of a random game from `start`, chosen by the plain generator.
std::vector<chessrules::Move> random_game(Random& random, const chessrules::Position& start,
                                          int max_plies);

}  // namespace support
