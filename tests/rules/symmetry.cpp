#include <chessrules/rules.hpp>

#include "../support/bridge.hpp"
#include "../support/test.hpp"
#include "samples.hpp"

TEST_SUITE("symmetry") {

using namespace chessrules;
using namespace samples;
using reference::Side;

TEST_CASE("mirrored and colour-flipped positions are the plain images") {
  for_samples(12, 100, [](const Sample& sample) {
    const reference::Position& plain = sample.plain;
    reference::Position mirror = plain;
    reference::Position flip = plain;
    mirror.rights = flip.rights = {};
    flip.turn = reference::other(plain.turn);
    for (int square = 0; square < 64; ++square) {
      const char piece = plain.at(square);
      const char type = reference::type_of(piece);
      mirror.put(square ^ 7, piece);
      flip.put(square ^ 56, reference::belongs_to(piece, Side::black)
                                ? reference::piece_of(Side::white, type)
                                : type);
      if (plain.has_right(square)) flip.grant_right(square ^ 56);
    }
    if (plain.skipped) {
      mirror.skipped = *plain.skipped ^ 7;
      flip.skipped = *plain.skipped ^ 56;
    }
    require_same(mirrored(sample.position), mirror);
    require_same(color_flipped(sample.position), flip);
  });
}

}  // TEST_SUITE("symmetry")
