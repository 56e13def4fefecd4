#include <chessrules/game.hpp>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>

#include "../support/bridge.hpp"
#include "../support/test.hpp"
#include "mate_oracle.hpp"
#include "verdicts.hpp"

TEST_SUITE("can_mate") {

using namespace chessrules;
using namespace verdicts;
using mate_oracle::Closure;
namespace helpmate = detail::helpmate;

namespace {

constexpr MateLimits no_search{.max_nodes = 0};

}  // namespace

TEST_CASE("a locked pawn wall is dead without a search") {
  const Position wall = read(cramped[0]);
  CHECK(who_mates(wall, no_search) == "--");
  CHECK(detail::is_plainly_dead(wall));
  CHECK(Closure::of(wall, 2000).value().positions().size() == 1152);
  CHECK(detail::is_plainly_dead(read("2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3 w - -")));
  CHECK(detail::is_plainly_dead(read("4k3/p7/8/p2p2p1/P2P2P1/8/6P1/4K3 w - -")));
  CHECK_FALSE(detail::is_plainly_dead(read("4k3/8/8/p2p4/P2P4/8/8/4K3 w - -")));
  CHECK_FALSE(detail::is_plainly_dead(Position{}));
}

TEST_CASE("a wall that rules out one side's mate alone is not dead") {
  for (const std::string_view fen : {"3k4/b7/8/p1p1p1p1/P1P1P1P1/3B4/2B3B1/4bK2 w - -",
                                     "kB6/7p/4b1pP/1p1p1pP1/1P1P1P2/6K1/8/8 w - -"}) {
    INFO(fen);
    CHECK(who_mates(fen) != "--");
    CHECK_FALSE(detail::is_plainly_dead(read(fen)));
  }
}

TEST_CASE("an en passant capture can open a wall") {
  const std::string wall = "4k3/8/8/p2p2p1/Pp1P2P1/1P6/8/4K3 b - ";
  CHECK(who_mates(wall + "-") == "--");
  CHECK(who_mates(wall + "a3") == "WB");
  CHECK_FALSE(detail::is_plainly_dead(read(wall + "a3")));
}

TEST_CASE("Chess960 castling can free pieces that no other move could") {
  // The king and the rook can only change places.
  const std::string board = "k7/8/8/8/8/2p1p1p1/2PpP1P1/3B1KRB w ";
  CHECK(who_mates(board + "- -") == "--");
  CHECK(who_mates(board + "G -") == "WB");
  // Castling is the only move, and the king has no other square to go to.
  CHECK(who_mates("k7/8/8/8/5p2/2p1pPp1/2P1PRP1/3BRKRB w G -") == "WB");
  // The rook hops over a king that stays where it is.
  CHECK(who_mates("k7/Pp6/1P6/8/8/3p1p1p/3PpP1P/4B1KR w H -") == "WB");
}

TEST_CASE("a game that is over has its answer on the board") {
  const Position mated = read("rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq -");
  CHECK(who_mates(mated, no_search) == "-B");
  CHECK(can_mate(mated, Color::black).line.empty());
  CHECK(who_mates("7k/5Q2/6K1/8/8/8/8/8 b - -", no_search) == "--");
}

TEST_CASE("forced moves count") {
  CHECK(who_mates("7k/6Q1/8/8/8/8/8/K7 b - -") == "--");
  CHECK(who_mates("7k/6Q1/8/8/8/8/P7/K7 b - -") == "W-");
  CHECK(who_mates("5r1k/6P1/7K/5q2/8/8/8/8 b - -") == "-B");
}

TEST_CASE("a king cannot break in where that would give stalemate") {
  CHECK(who_mates("8/8/7p/2b2p1P/1bkb1p1K/2b2Pp1/6P1/8 b - -", no_search) == "--");
  CHECK(who_mates("6k1/6P1/6K1/8/8/8/8/8 w - -") == "W-");
  CHECK(who_mates("8/8/8/8/8/6k1/7p/7K b - -") == "-B");
}

TEST_CASE("a check that leaves a flight too many is never mate") {
  // Dark bishops attack no light square, and Black has one piece to put on the two that remain.
  const Position position = read("k6B/1b4B1/5B2/4B3/3B4/1pB1B3/pP1B4/K7 w - -");
  CHECK(ask(position, Color::white, no_search) == Answer::no);
}

TEST_CASE("no proof rules out a mate that turns on one of its rules") {
  for (const std::string_view fen : {
           "2bBRK1k/1pPpPP2/1P1P3p/6pP/6p1/6P1/8/8 w - g6",  // Only en passant frees a pawn.
           "8/8/8/k7/P7/2p1p1p1/2PpP1P1/3B1KRB b - -",       // The king that blocks a pawn leaves.
           "k7/Pp6/1P4p1/6P1/8/8/7p/7K w - -",               // A cornered king is no wall.
           "6k1/p2p2p1/P2P2P1/8/8/6P1/6P1/3K3B w - -",       // A pawn follows the one ahead.
           "b6k/rp4pP/pP4P1/P7/8/6p1/6Pp/7K w - -",          // A capture clears a file.
           "8/8/8/8/4K3/8/2p1kB2/8 b - -",                   // The loser promotes to a blocker.
       }) {
    INFO(fen);
    CHECK(ask(read(fen), Color::white) == Answer::yes);
  }
}

TEST_CASE("the search keeps apart positions whose hashes share their low 32 bits") {
  support::Random random(17);
  std::unordered_map<std::uint32_t, Position> by_tag;
  for (;;) {
    Setup setup;
    setup.board.put({Color::white, PieceType::king}, Square::a1);
    setup.board.put({Color::black, PieceType::king}, Square::h8);
    for (int pawns = 0; pawns < 8; ++pawns) {
      setup.board.put({Color::white, PieceType::pawn}, static_cast<Square>(random.between(8, 47)));
    }
    const Position position = Position::from_setup(setup).value();
    const auto tag = static_cast<std::uint32_t>(position.hash());
    if (const Position& twin = by_tag.try_emplace(tag, position).first->second; twin != position) {
      CHECK(helpmate::Graph(twin).add(position, helpmate::Graph::root, Move{}).has_value());
      return;
    }
  }
}

TEST_CASE("a mate behind a wall is found, however many pieces are free to shuffle") {
  // From the public list of the CHA-Solver project. Two white bishops must block their king in.
  const Position position = read("k1b1b3/8/8/1pBpBpBp/1PbPbPbP/8/8/K1B1B3 w - -");
  for (const Position& turned : {position, mirrored(position), color_flipped(position)}) {
    CHECK(ask(turned, opposite(turned.side_to_move()), {.max_nodes = 100'000}) == Answer::yes);
  }
}

TEST_CASE("the node limit also holds across the pauses of a long search") {
  for (const std::string_view fen : {"k1b1b3/8/8/1pBpBpBp/1PbPbPbP/8/8/K1B1B3 w - -",
                                     "N1k5/QNP2P2/BKP4q/PPP5/8/8/6PP/8 w - -"}) {
    const Position position = read(fen);
    const MateVerdict full = can_mate(position, Color::black);
    REQUIRE(full.answer != Answer::unknown);
    const MateVerdict just = can_mate(position, Color::black, {.max_nodes = full.nodes});
    CHECK((just.answer == full.answer && just.line == full.line));
    for (const std::uint64_t limit : {std::uint64_t{4096}, full.nodes - 1}) {
      const MateVerdict cut = can_mate(position, Color::black, {.max_nodes = limit});
      CHECK((cut.answer == Answer::unknown && cut.nodes == limit));
    }
  }
}

TEST_CASE("the move counters are left aside") {
  CHECK(who_mates("4k3/8/8/8/8/8/8/R3K3 w - - 149 200") == "W-");
}

TEST_CASE("the node limit is kept, and the same call gives the same verdict") {
  const MateVerdict full = can_mate(Position{}, Color::white);
  REQUIRE(full.answer == Answer::yes);
  CHECK(can_mate(Position{}, Color::white, {.max_nodes = full.nodes}).line == full.line);
  CHECK(can_mate(Position{}, Color::white, {.max_nodes = UINT64_MAX}).line == full.line);
  CHECK(ask(Position{}, Color::white, {.max_nodes = full.nodes - 1}) == Answer::unknown);
  CHECK(who_mates(Position{}, no_search) == "??");
}

}  // TEST_SUITE("can_mate")
