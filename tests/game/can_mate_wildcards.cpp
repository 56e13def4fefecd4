// The proof with wildcards must cover every real move and every real mate, whichever of the loser's
// pieces are chosen.

#include <algorithm>
#include <chessrules/game.hpp>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "../support/bridge.hpp"
#include "../support/test.hpp"
#include "mate_oracle.hpp"
#include "verdicts.hpp"

TEST_SUITE("can_mate: wildcards") {

using namespace chessrules;
using namespace verdicts;
namespace helpmate = detail::helpmate;

namespace {

// From the public list of the CHA-Solver project. Black's king is walled in by its own pieces, and
// its three free pawns make the positions that can follow too many to list.
constexpr std::string_view walled_in = "8/6pp/8/8/ppp5/bkp4Q/qnp2p2/n1K5 b - -";

Bitboard any_wildcards(support::Random& random, const Position& position, Color winner) {
  const Bitboard pieces =
      position.board().pieces(opposite(winner)) - position.board().pieces(PieceType::king);
  return pieces & Bitboard(random.chance(50) ? random.next() : random.next() & random.next());
}

Bitboard wildcards_after(const Position& position, Move move, Bitboard wildcards) {
  const MoveEffects effects = position.move_effects(move);
  if (effects.capture) wildcards -= Bitboard(effects.capture->square);
  return wildcards.contains(move.from()) ? wildcards ^ Bitboard(move.from(), move.to()) : wildcards;
}

bool stands_for(const helpmate::PartialPosition& partial, const Position& position,
                Bitboard wildcards) {
  detail::Placement shown = detail::placement_of(position);
  for (const Square square : wildcards) shown.toggle(shown.piece_at(square), Bitboard(square));
  return partial.board == shown && partial.mover == position.side_to_move() &&
         !partial.vacated.intersects(wildcards);
}

// Follows random play in both games, and tries every move on the way. Returns the mates it met.
int play_in_step(support::Random& random, Position position, Color winner, Bitboard wildcards,
                 Bitboard reach, int plies) {
  const helpmate::WildcardGame game(position, winner, wildcards, reach);
  helpmate::PartialPosition partial = game.start();
  int mates = 0;
  for (; plies > 0; --plies) {
    std::vector<helpmate::PartialPosition> successors;
    game.for_each_successor(
        partial, [&](const helpmate::PartialPosition& next) { successors.push_back(next); });
    std::vector<std::pair<Move, helpmate::PartialPosition>> steps;
    for (const Move move : position.legal_moves()) {
      const Position next = position.after(move);
      if (next.is_stalemate()) continue;
      const Bitboard moved = wildcards_after(position, move, wildcards);
      const auto found =
          std::find_if(successors.begin(), successors.end(),
                       [&](const auto& successor) { return stands_for(successor, next, moved); });
      const bool mate = next.side_to_move() != winner && next.is_checkmate();
      if (found == successors.end() || (mate && !game.could_be_mate(*found))) {
        FAIL(move << " is missed in " << position << " with the wildcards " << wildcards);
      }
      mates += mate ? 1 : 0;
      steps.emplace_back(move, *found);
    }
    if (steps.empty()) break;
    const auto [move, next] = random.pick(steps);
    wildcards = wildcards_after(position, move, wildcards);
    position.play(move);
    partial = next;
  }
  return mates;
}

int play_in_step(support::Random& random, const Position& position, int plies) {
  const Color winner = mate_oracle::any_color(random);
  const Bitboard wildcards = any_wildcards(random, position, winner);
  // For one ply, the wildcards reach no further than their legal moves go.
  Bitboard near_reach = wildcards;
  for (const Move move : position.legal_moves({.from = wildcards}))
    near_reach |= Bitboard(move.to());
  return play_in_step(random, position, winner, wildcards, near_reach, 1) +
         play_in_step(random, position, winner, wildcards,
                      helpmate::reach_of(position, winner, wildcards), plies);
}

}  // namespace

TEST_CASE("a lock is proved whatever the free pieces do") {
  CHECK(who_mates(walled_in, {.max_nodes = 20'000}) == "-B");
  CHECK(ask(mirrored(read(walled_in)), Color::white, {.max_nodes = 20'000}) == Answer::no);
  CHECK(ask(read("r6n/6pp/8/8/ppp5/bkp4Q/qnp5/n1K5 w - -"), Color::white) == Answer::no);
}

TEST_CASE("a pawn that goes to an empty square with no wildcard on it has taken en passant") {
  const Position position = read("4k3/8/8/3pP3/8/8/8/4K3 w - -");
  for (const Color winner : every_color) {
    const helpmate::WildcardGame game(position, winner, {}, {});
    int captures = 0;
    game.for_each_successor(game.start(), [&](const helpmate::PartialPosition& next) {
      if (!next.board.occupied().contains(Square::d6)) return;
      CHECK_FALSE(next.board.occupied().contains(Square::d5));
      ++captures;
    });
    CHECK(captures == 1);
  }
}

TEST_CASE("every real move and mate is one of the game with wildcards") {
  support::Random random(164);
  int mates = 0;
  for (const Position& position : support::random_positions(164, support::scaled(1500))) {
    Setup setup = position.to_setup();
    setup.castling_rooks = {};
    mates += play_in_step(random, Position::from_setup(setup).value(), 6);
  }
  for (const Position& position : closed_positions(165, support::scaled(300))) {
    mates += play_in_step(random, position, 40);
  }
  CHECK(mates > 0);
}

TEST_CASE("a wildcard may stand between a defender and the checker") {
  support::Random random(167);
  const Position position = read("rn5k/6pp/8/8/8/8/8/1K1R4 w - -");
  CHECK(play_in_step(random, position, Color::white, Bitboard(Square::b8), Bitboard::all(), 1) ==
        1);
}

TEST_CASE("the main search finds no mate where the proof rules it out") {
  support::Random random(166);
  int proved = 0;
  int mates = 0;
  for (int round = support::scaled(150); round > 0; --round) {
    const Position position = mate_oracle::variation(random, read(walled_in));
    const Color winner = mate_oracle::any_color(random);
    if (position.is_checkmate()) continue;
    const Bitboard wildcards = helpmate::choose_wildcards(position, winner);
    const Answer proof = helpmate::search_with_wildcards(position, winner, wildcards, 2000).answer;
    const Answer search = helpmate::Search(position, winner).run(UINT64_MAX, 5000).value().answer;
    if (proof == Answer::no && search == Answer::yes) FAIL(winner << " can mate in " << position);
    proved += proof == Answer::no ? 1 : 0;
    mates += search == Answer::yes ? 1 : 0;
  }
  CHECK(proved > 0);
  CHECK(mates > 0);
}

}  // TEST_SUITE("can_mate: wildcards")
