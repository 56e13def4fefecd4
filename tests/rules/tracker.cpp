#include <chessrules/rules.hpp>

#include "../support/test.hpp"
#include "samples.hpp"

TEST_SUITE("tracker") {

using namespace chessrules;
using namespace samples;

TEST_CASE("a tracker hears of each piece put on or taken off, and is copied with the board") {
  for_samples(10, 100, [](const Sample& sample) {
    BasicPosition<Shadow> position(sample.position);
    for (const Move move : sample.moves) {
      REQUIRE(is_in_step(position.after(move)));
      REQUIRE(position.after(move) == sample.position.after(move));
      REQUIRE(position.hash_after(move) == sample.position.after(move).hash());
      position.undo(position.play(move));
      REQUIRE(is_in_step(position));
    }
  });
  CHECK(is_in_step(BasicPosition<Shadow>()));
  CHECK(is_in_step(BasicPosition<Shadow>::chess960(7).value()));
}

}  // TEST_SUITE("tracker")
