#pragma once

// The plain generator's statement of the variants: it makes each move, and looks at what came of
// it.

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "reference.hpp"

namespace reference {

// A drop is a Move from a square to itself, of the normal kind, with the piece in `promotion`.
struct VariantPosition : Position {
  bool operator==(const VariantPosition&) const = default;

  std::string variant;  // as the library's name() spells it
  std::string pockets;  // both sides' pieces, sorted
  std::array<bool, 64> promoted{};
  std::array<int, 2> checks_left{3, 3};  // White's, then Black's
  // Where the kings that may castle began, once a move has been made; a side may gain another king.
  std::optional<std::array<int, 2>> castling_kings;
};

struct Ending {
  std::optional<Side> winner;
  std::string cause;  // as the library's name() spells it
};

constexpr bool is_drop(const Move& move) {
  return move.from == move.to && move.kind == Kind::normal;
}

bool in_check(const VariantPosition& position, Side side);
std::vector<Move> legal_moves(const VariantPosition& position);
VariantPosition after(const VariantPosition& position, const Move& move);
std::optional<Ending> ending(const VariantPosition& position);

// Reads a well-formed FEN, with any of "[Qn]" or "/Qn" after the board, "Q~" and "3+3".
VariantPosition from_fen(std::string_view variant, std::string_view fen);
// For messages: the variant, a FEN, and what the variant adds.
std::string describe(const VariantPosition& position);

}  // namespace reference
