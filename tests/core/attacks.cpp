#include <chessrules/rules.hpp>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "../support/bridge.hpp"
#include "../support/test.hpp"

TEST_SUITE("attacks") {

using namespace chessrules;
using enum Square;

namespace {

// What `piece` attacks from `from`, by the plain generator.
Bitboard plain_attacks(char letter, Square from, Bitboard occupied) {
  reference::Position plain;
  for (const Square square : occupied) plain.put(static_cast<int>(square), 'n');
  plain.put(static_cast<int>(from), letter);
  std::uint64_t attacked = 0;
  for (int to = 0; to < 64; ++to) {
    if (reference::attacks(plain, static_cast<int>(from), to)) attacked |= std::uint64_t{1} << to;
  }
  return Bitboard(attacked);
}

}  // namespace

static_assert(rook_attacks(a1, Bitboard(a3, c1)) == Bitboard(a2, a3, b1, c1));
static_assert(bishop_attacks(h1, Bitboard(f3)) == Bitboard(g2, f3));

TEST_CASE("each piece attacks what the plain generator says, from every square") {
  support::Random random(1);
  for (const Square from : Bitboard::all()) {
    for (int round = support::scaled(20); round > 0; --round) {
      const Bitboard thinning(random.next());
      const Bitboard occupied = Bitboard(random.next()) & thinning;
      std::size_t kind = 0;
      for (const char letter : std::string_view("PNBRQKpnbrqk")) {
        const Piece piece{static_cast<Color>(kind / 6), static_cast<PieceType>(kind % 6)};
        REQUIRE(attacks(piece, from, occupied) == plain_attacks(letter, from, occupied));
        ++kind;
      }
    }
  }
}

TEST_CASE("sliders are exact for every set of blockers on each line") {
  for (const Square from : Bitboard::all()) {
    for (const Square neighbour : king_attacks(from)) {
      const std::uint64_t line = line_through(from, neighbour).bits();
      std::uint64_t subset = 0;
      do {
        const Bitboard occupied(subset);
        REQUIRE(rook_attacks(from, occupied) == plain_attacks('r', from, occupied));
        REQUIRE(bishop_attacks(from, occupied) == plain_attacks('b', from, occupied));
        subset = (subset - line) & line;
      } while (subset != 0);
    }
  }
}

TEST_CASE("between and line_through are exact for every pair of squares") {
  for (const Square one : Bitboard::all()) {
    for (const Square other : Bitboard::all()) {
      Bitboard inner;
      Bitboard line;
      for (const char letter : {'r', 'b'}) {
        const Bitboard ends(one, other);
        if (!plain_attacks(letter, one, {}).contains(other)) continue;
        inner = plain_attacks(letter, one, ends) & plain_attacks(letter, other, ends);
        line = (plain_attacks(letter, one, {}) & plain_attacks(letter, other, {})) | ends;
      }
      REQUIRE(between(one, other) == inner);
      REQUIRE(line_through(one, other) == line);
    }
  }
}

}  // TEST_SUITE("attacks")
