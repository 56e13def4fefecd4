#pragma once

// Positions and helpers for the tests of UCI and SAN.

#include <chessrules/notation.hpp>
#include <string>
#include <string_view>

namespace move_text {

using namespace chessrules;

inline constexpr SanOptions strict{.strictness = Strictness::strict};
inline constexpr SanStyle styles[] = {SanStyle::standard, SanStyle::long_algebraic,
                                      SanStyle::score_sheet};

inline const Position start;

// White can castle long, take en passant, and promote with or without a capture.
inline const Position rich = "r3k3/1P6/8/3pP3/8/8/8/R3K1NR w Q d6 0 9"_fen;
inline const Position castles = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"_fen;

inline std::string shown(const Position& position, const Result<Move>& move) {
  return move ? to_uci(position, *move).str() : move.error().message();
}

inline std::string read(const Position& position, std::string_view text,
                        const SanOptions& options = {}) {
  return shown(position, parse_san(position, text, options));
}

}  // namespace move_text
