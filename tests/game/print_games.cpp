// print_games SEED POSITIONS: plays seeded games and prints what Game says of each position, for
// compare_outcomes.py. A game is a `start` line, a `move` line for each move, and an `end` line.

#include <chessrules/game.hpp>
#include <iostream>
#include <string>

#include "../support/bridge.hpp"
#include "wandering.hpp"

using namespace chessrules;

namespace {

constexpr std::size_t max_plies = 300;

template <class Enum>
std::string_view name_or_dash(std::optional<Enum> value) {
  return value ? name(*value) : "-";
}

void print_state(const Game& game) {
  const std::optional<Outcome> outcome = game.outcome();
  std::cout << (outcome ? name(outcome->termination) : "-") << ' '
            << (outcome ? name_or_dash(outcome->winner) : "-") << ' ' << game.repetitions() << ' '
            << name_or_dash(game.draw_claim());
}

// The winner if each side's flag fell.
void print_end(const Game& game) {
  std::cout << "end";
  for (const Color color : {Color::white, Color::black}) {
    Game copy = game;
    if (const Result<Outcome> outcome = copy.flag_fall(color)) {
      std::cout << ' ' << name_or_dash(outcome->winner);
    }
  }
  std::cout << '\n';
}

// Returns the number of positions.
std::size_t print_game(support::Random& random) {
  // Sparse boards are where mates, stalemates and dead positions are near.
  const support::Theme theme =
      random.chance(50) ? support::Theme::sparse : random.pick(support::all_themes);
  Setup setup = support::to_setup(support::random_position(random, theme));
  setup.halfmove_clock = !setup.en_passant_square && random.chance(30) ? random.below(150) : 0;
  const Position start = Position::from_setup(setup).value();
  const Habits habits{random.chance(30) ? 75 : 0, random.chance(30) ? 98 : 0};

  Game game(start, {.mate_limits = {0}});
  std::cout << "start ";
  print_state(game);
  std::cout << ' ' << (start.is_chess960() ? "chess960 " : "standard ") << to_fen(start) << '\n';
  while (!game.outcome() && game.moves().size() < max_plies) {
    const Move move = wandering_move(random, game, habits);
    const MoveString uci = to_uci(game.position(), move);
    const std::optional<Termination> declared = game.draw_claim(move);
    game.play(move).value();
    std::cout << "move ";
    print_state(game);
    std::cout << ' ' << uci << ' ' << name_or_dash(declared) << '\n';
  }
  print_end(game);
  return game.moves().size() + 1;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 3) {
    std::cerr << "Usage: print_games SEED POSITIONS\n";
    return 2;
  }
  support::Random random(std::stoull(argv[1]));
  const auto wanted = static_cast<std::size_t>(std::stoull(argv[2]));
  for (std::size_t printed = 0; printed < wanted;) printed += print_game(random);
  return std::cout.flush() ? 0 : 1;
}
