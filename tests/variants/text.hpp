#pragma once

// What the tests of the variants' text, games and PGN share.

#include <chessrules/variants.hpp>
#include <cstddef>
#include <string>
#include <string_view>

#include "../support/random.hpp"
#include "../support/test.hpp"

namespace variant_text {

using namespace chessrules;
using enum ChessVariant;

inline VariantPosition read(ChessVariant variant, std::string_view fen) {
  return parse_fen(variant, fen).value();
}

// `moves` has a space between each two.
inline VariantGame played(VariantGame game, std::string_view moves) {
  for (const std::string& move : support::split(moves, ' ')) game.play(move).value();
  return game;
}

inline VariantGame played(ChessVariant variant, std::string_view moves) {
  return played(VariantGame(variant), moves);
}

// A third of them are from a Chess960 start, where the variant has one.
inline VariantGame seeded_game(support::Random& random, ChessVariant variant,
                               std::size_t max_plies) {
  VariantPosition start(variant);
  if (random.chance(33))
    start = VariantPosition::chess960(variant, random.below(960)).value_or(start);
  VariantGame game(start);
  while (!game.outcome() && game.moves().size() < max_plies)
    game.play(random.pick(game.position().legal_moves())).value();
  return game;
}

}  // namespace variant_text
