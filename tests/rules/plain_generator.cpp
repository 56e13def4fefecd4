// The generator that the library is compared with, and the seeded positions.

#include <algorithm>
#include <chessrules/rules.hpp>
#include <string_view>
#include <vector>

#include "../support/bridge.hpp"
#include "../support/test.hpp"

TEST_SUITE("plain generator") {

using namespace chessrules;
using support::describe;

TEST_CASE("the plain generator gives the published counts") {
  const auto count = [](std::string_view fen) {
    return reference::perft(reference::from_fen(fen), 3);
  };
  CHECK(reference::perft(support::start_position(), 3) == 8902);
  CHECK(count("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -") == 97862);
  CHECK(count("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -") == 2812);
  CHECK(count("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -") == 9467);
  CHECK(count("R3rkrR/8/8/8/8/8/8/r3RKRr w EGeg -") == 15541);
  CHECK(count("4r3/3k4/8/8/8/8/6PP/qR1K1R2 w KQ -") == 12858);
}

TEST_CASE("a seed gives the same positions everywhere") {
  support::Random random(0);
  CHECK(random.next() == 0xe220a8397b1dcdaf);  // SplitMix64's first output
  CHECK(describe(support::random_positions(1, 11).back()) ==
        "r2k3r/8/4b3/8/8/8/5P2/2R3KR w HCha - 0 32");
}

TEST_CASE("each theme is rich in what it names") {
  const auto share = [](support::Theme theme, bool (*holds)(const Position&)) {
    const std::vector<Position> positions = support::random_positions(1, 200, theme);
    return std::count_if(positions.begin(), positions.end(), holds) / 2;
  };
  static constexpr auto offers = [](const Position& position, MoveKind kind) {
    const MoveList moves = position.legal_moves();
    return std::any_of(moves.begin(), moves.end(), [&](Move move) { return move.kind() == kind; });
  };
  using Theme = support::Theme;
  using Ref = const Position&;
  CHECK(share(Theme::pins, [](Ref it) { return !it.pinned(it.side_to_move()).empty(); }) > 30);
  CHECK(share(Theme::checks, [](Ref it) { return it.checkers().size() > 1; }) > 20);
  CHECK(share(Theme::en_passant, [](Ref it) { return offers(it, MoveKind::en_passant); }) > 20);
  CHECK(share(Theme::promotions, [](Ref it) { return offers(it, MoveKind::promotion); }) > 30);
  CHECK(share(Theme::castling, [](Ref it) { return offers(it, MoveKind::castling); }) > 30);
  CHECK(share(Theme::chess960_castling, [](Ref it) { return offers(it, MoveKind::castling); }) >
        20);
  CHECK(share(Theme::dense, [](Ref it) { return it.board().occupied().size() > 32; }) > 30);
}

}  // TEST_SUITE("plain generator")
