// print_variant_games VARIANT SEED POSITIONS: plays seeded games, and prints a line for each
// position for compare_variants.py:
//
//   MOVE;FEN;TERMINATION WINNER REPETITIONS CLAIM LACKING;UCI SAN;UCI;...
//
// MOVE led there, or is `standard` or `chess960` at a game's start. LACKING has a `w` or a `b` for
// each side with too little material to win. Every legal move follows: with its SAN if it ends the
// game, castles or promotes, and for about three more at random.

#include <chessrules/variants.hpp>
#include <cstddef>
#include <iostream>
#include <string>

#include "../support/random.hpp"

using namespace chessrules;

namespace {

constexpr std::size_t max_plies = 400;

template <class Enum>
std::string_view name_or_dash(std::optional<Enum> value) {
  return value ? name(*value) : "-";
}

void print_position(support::Random& random, std::string_view reached_by, const VariantGame& game) {
  const VariantPosition& position = game.position();
  const std::optional<Outcome> outcome = game.outcome();
  std::cout << reached_by << ';' << position << ';' << (outcome ? name(outcome->termination) : "-")
            << ' ' << (outcome ? name_or_dash(outcome->winner) : "-") << ' ' << game.repetitions()
            << ' ' << name_or_dash(game.draw_claim()) << ' '
            << (has_insufficient_material(position, Color::white) ? 'w' : '-')
            << (has_insufficient_material(position, Color::black) ? 'b' : '-');
  const MoveList moves = position.legal_moves();
  for (const Move move : moves) {
    std::cout << ';' << to_uci(position, move);
    const bool special = move.kind() != MoveKind::normal || !position.after(move).has_legal_move();
    if (special || random.below(static_cast<int>(moves.size())) < 3)
      std::cout << ' ' << to_san(position, move);
  }
  std::cout << '\n';
}

// Even chances would hardly ever castle, take en passant or repeat a position.
Move choose_move(support::Random& random, const VariantGame& game, int retreat_percent) {
  const MoveList moves = game.position().legal_moves();
  const std::size_t plies = game.moves().size();
  const bool retreats = plies >= 2 && random.chance(retreat_percent);
  for (const Move move : moves) {
    const bool rare = move.kind() == MoveKind::castling || move.kind() == MoveKind::en_passant;
    if (rare && random.chance(50)) return move;
    if (!retreats) continue;
    const Move last = game.moves()[plies - 2];
    if (move.from() == last.to() && move.to() == last.from()) return move;
  }
  return random.pick(moves);
}

// Returns the number of positions.
std::size_t print_game(support::Random& random, ChessVariant variant) {
  VariantPosition start(variant);
  if (random.chance(30))
    start = VariantPosition::chess960(variant, random.below(960)).value_or(start);
  VariantGame game(start);
  const int retreat_percent = random.chance(20) ? 50 : 0;
  print_position(random, start.is_chess960() ? "chess960" : "standard", game);
  while (!game.outcome() && game.moves().size() < max_plies) {
    const Move move = choose_move(random, game, retreat_percent);
    const MoveString uci = to_uci(game.position(), move);
    game.play(move).value();
    print_position(random, uci, game);
  }
  return game.moves().size() + 1;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 4) {
    std::cerr << "Usage: print_variant_games VARIANT SEED POSITIONS\n";
    return 2;
  }
  std::ios::sync_with_stdio(false);
  const ChessVariant variant = parse_variant(argv[1]).value();
  support::Random random(std::stoull(argv[2]));
  const auto wanted = static_cast<std::size_t>(std::stoull(argv[3]));
  for (std::size_t printed = 0; printed < wanted;) printed += print_game(random, variant);
  return std::cout.flush() ? 0 : 1;
}
