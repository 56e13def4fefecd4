#pragma once

// The library's legal moves, named in UCI by the plain generator.

#include <chessrules/rules.hpp>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "../support/bridge.hpp"
#include "../support/test.hpp"

namespace listed_moves {

using namespace chessrules;
using support::position_from;

inline std::string text_of(const Position& position, Move move) {
  return reference::to_uci(support::to_reference(position), support::to_reference(position, move));
}

inline std::optional<Move> listed(const Position& position, std::string_view text) {
  for (const Move move : position.legal_moves()) {
    if (text_of(position, move) == text) return move;
  }
  return std::nullopt;
}

inline bool allows(const Position& position, std::string_view text) {
  return listed(position, text).has_value();
}

inline bool allows(std::string_view fen, std::string_view text) {
  return allows(position_from(fen), text);
}

inline Position played(Position position, std::string_view moves) {
  for (const std::string& text : support::split(moves, ' ')) {
    position.play(listed(position, text).value());
  }
  return position;
}

inline Position played(std::string_view fen, std::string_view moves) {
  return played(position_from(fen), moves);
}

// In alphabetical order.
inline std::string all_moves(std::string_view fen) {
  const Position position = position_from(fen);
  std::set<std::string> texts;
  for (const Move move : position.legal_moves()) texts.insert(text_of(position, move));
  std::string joined;
  for (const std::string& text : texts) joined += (joined.empty() ? "" : " ") + text;
  return joined;
}

inline ErrorCode refusal_of(const Setup& setup) {
  const Result<Position> position = Position::from_setup(setup);
  REQUIRE_FALSE(position);
  return position.error().code();
}

}  // namespace listed_moves
