#pragma once

// A move as a person types it. parse_san() reads the notations, which are all that a file may
// hold. This adds words, spaces and capitals.

#include <chessrules/variants.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace example {

struct TypedMove {
  chessrules::Result<chessrules::Move> move;
  // If the text is refused for fitting several legal moves, those, in the order of their SAN.
  std::vector<chessrules::Move> choices{};
  // What to say after the refusal's message, such as a legal move spelt rightly. It may be empty.
  std::string advice{};
};

// The one legal move that `text` can mean in `game`, or why there is none.
[[nodiscard]] TypedMove read_typed_move(const chessrules::VariantGame& game, std::string_view text);

// The one of `choices` that `answer` tells from the rest, as "2", "queen", "b1" or "long" may.
[[nodiscard]] std::optional<chessrules::Move> pick_choice(
    const chessrules::VariantPosition& position, const std::vector<chessrules::Move>& choices,
    std::string_view answer);

// `move` in plain words, such as "knight from g1 to f3", which read_typed_move() reads back.
[[nodiscard]] std::string in_words(const chessrules::VariantPosition& position,
                                   chessrules::Move move);

}  // namespace example
