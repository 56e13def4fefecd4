// san-samples COUNT: prints that many seeded positions for compare_san.py, one a line:
//
//   FEN;UCI SAN;UCI SAN LONG;...
//
// The plain generator chooses the moves: every one that is hard to write, and about two at random,
// which also get their long form.

#include <charconv>
#include <chessrules/notation.hpp>
#include <cstddef>
#include <cstring>
#include <iostream>
#include <vector>

#include "../support/bridge.hpp"

namespace {

// Pinned rivals count too, since leaving them out is what can go wrong.
bool is_hard_to_write(const reference::Position& position, const reference::Move& move) {
  if (move.kind != reference::Kind::normal) return true;
  for (const int rival : reference::attackers(position, move.to, position.turn)) {
    if (rival != move.from && position.at(rival) == position.at(move.from)) return true;
  }
  const reference::Position next = reference::after(position, move);
  return reference::in_check(next, next.turn);
}

void print_sample(support::Random& random, const reference::Position& plain) {
  using namespace chessrules;
  const Position position = support::to_library(plain);
  const std::vector<reference::Move> legal = reference::legal_moves(plain);
  std::cout << to_fen(position);
  for (const reference::Move& plain_move : legal) {
    const bool by_chance = random.below(static_cast<int>(legal.size())) < 2;
    if (!by_chance && !is_hard_to_write(plain, plain_move)) continue;
    const Move move = support::to_library(position, plain_move);
    std::cout << ';' << to_uci(position, move, {UciCastling::king_takes_rook}) << ' '
              << to_san(position, move);
    if (by_chance) std::cout << ' ' << to_san(position, move, {.style = SanStyle::long_algebraic});
  }
  std::cout << '\n';
}

}  // namespace

int main(int argc, char** argv) {
  const char* const argument = argc == 2 ? argv[1] : "";
  const char* const end = argument + std::strlen(argument);
  std::size_t count = 0;
  if (std::from_chars(argument, end, count).ptr != end || count == 0) {
    std::cerr << "usage: san-samples COUNT\n";
    return 2;
  }
  std::ios::sync_with_stdio(false);
  support::Random random(1);
  for (std::size_t sample = 0; sample < count; ++sample) {
    const support::Theme theme = support::all_themes[sample % support::all_themes.size()];
    print_sample(random, support::random_position(random, theme));
  }
  return std::cout.flush() ? 0 : 1;
}
