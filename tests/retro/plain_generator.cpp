// Un-moves against the plain generator, both ways, on seeded and odd positions.

#include <algorithm>
#include <chessrules/retro.hpp>
#include <map>
#include <string>
#include <vector>

#include "../support/bridge.hpp"
#include "../support/test.hpp"
#include "earlier_boards.hpp"

TEST_SUITE("un-moves and the plain generator") {

using namespace chessrules;

namespace {

using reference::Predecessor;

char letter_of(std::optional<PieceType> type) {
  return type ? "pnbrqk"[static_cast<int>(*type)] : reference::vacant;
}

// All that sets one un-move apart from another, and the earlier position without its counters.
std::string describe(Predecessor earlier) {
  earlier.position.halfmove_clock = earlier.position.fullmove_number = 1;
  return reference::to_uci(earlier.position, earlier.move) + " kind " +
         std::to_string(static_cast<int>(earlier.move.kind)) + " takes " + earlier.captured +
         " in " + reference::to_fen(earlier.position);
}

std::string describe(const Position& position, Unmove unmove) {
  const Position before = position_before(position, unmove);
  return describe({support::to_reference(before), support::to_reference(before, unmove.move),
                   letter_of(unmove.captured)});
}

bool is_allowed(const Predecessor& earlier, const reference::Position& later,
                UnmoveOptions options) {
  const reference::Position replayed = reference::after(earlier.position, earlier.move);
  if (!options.uncaptures && earlier.captured != reference::vacant) return false;
  if (options.use_halfmove_clock && (replayed.halfmove_clock == 0) != (later.halfmove_clock == 0)) {
    return false;
  }
  if (options.use_double_step_square && later.skipped && replayed.skipped != later.skipped) {
    return false;
  }
  return !options.reachable_material || reference::has_reachable_material(earlier.position);
}

// The list, the visitor and the count, with each of the 16 sets of options.
void check_options(const Position& position, const std::vector<Predecessor>& all_earlier,
                   const std::vector<Unmove>& as_unmoves) {
  const reference::Position plain = support::to_reference(position);
  for (unsigned bits = 0; bits < 16; ++bits) {
    const UnmoveOptions options{(bits & 1U) == 0, (bits & 2U) != 0, (bits & 4U) != 0,
                                (bits & 8U) != 0};
    CAPTURE(bits);
    std::vector<Unmove> expected;
    for (std::size_t place = 0; place < all_earlier.size(); ++place) {
      if (is_allowed(all_earlier[place], plain, options)) expected.push_back(as_unmoves[place]);
    }
    const UnmoveList listed = legal_unmoves(position, options);
    REQUIRE(listed.size() == expected.size());
    REQUIRE(std::ranges::all_of(expected, [&](Unmove unmove) { return listed.contains(unmove); }));
    REQUIRE(count_legal_unmoves(position, options) == std::ssize(expected));
    std::vector<Unmove> visited;
    for_each_legal_unmove(position, options, [&](Unmove unmove) { visited.push_back(unmove); });
    REQUIRE(std::ranges::is_permutation(visited, listed));
  }
}

void check_against_earlier_boards(const Position& position) {
  INFO(support::describe(position));
  const reference::EarlierBoards boards(support::to_reference(position));
  std::map<std::string, Unmove> listed;
  for (const Unmove unmove : legal_unmoves(position)) {
    REQUIRE(listed.emplace(describe(position, unmove), unmove).second);
  }
  std::vector<Unmove> as_unmoves;
  for (const Predecessor& earlier : boards.found()) {
    const std::string expected = describe(earlier);
    INFO("missing: ", expected);
    const auto match = listed.extract(expected);
    REQUIRE_FALSE(match.empty());
    as_unmoves.push_back(match.mapped());
  }
  for (const auto& extra : listed) FAIL("extra: ", extra.first);
  check_options(position, boards.found(), as_unmoves);
}

Unmove unmove_of(const reference::Position& plain, const reference::Move& move, Move ours) {
  Unmove unmove{ours};
  if (move.kind == reference::Kind::castling) {
    unmove.castling_rook = static_cast<Square>(move.rook);
  } else if (move.kind == reference::Kind::en_passant) {
    unmove.captured = PieceType::pawn;
  } else if (reference::is_capture(plain, move)) {
    unmove.captured = support::to_setup(plain).board.piece_at(ours.to())->type;
  }
  return unmove;
}

// Seeded positions, and what their rarer moves lead to, since few seeded boards look like that.
std::vector<Position> positions_and_results(std::uint64_t seed, int count) {
  std::vector<Position> positions;
  support::Random random(seed);
  for (const Position& position : support::random_positions(seed, count)) {
    positions.push_back(position);
    for (const Move move : position.legal_moves()) {
      const Position next = position.after(move);
      const bool is_rare = move.kind() == MoveKind::castling ||
                           move.kind() == MoveKind::en_passant || next.checkers().size() > 1 ||
                           next.en_passant_square();
      const bool is_telling = move.promotion() || next.double_step_square() || next.is_check();
      if (is_rare || (is_telling && random.chance(8))) positions.push_back(next);
    }
  }
  return positions;
}

}  // namespace

TEST_CASE("the un-moves are those that trying every earlier board finds") {
  for (const Position& position : positions_and_results(1, support::scaled(330))) {
    check_against_earlier_boards(position);
  }
}

TEST_CASE("that holds where a double step is forgotten, and where Chess960 is switched on") {
  for (const Position& position : positions_and_results(2, support::scaled(330))) {
    Setup setup = position.to_setup();
    const Square king = position.king_square(opposite(position.side_to_move()));
    const bool may_have_castled =
        Bitboard(Square::c1, Square::g1, Square::c8, Square::g8).contains(king);
    if (!setup.en_passant_square && !may_have_castled) continue;
    setup.en_passant_square.reset();
    setup.chess960 = true;
    check_against_earlier_boards(Position::from_setup(setup).value());
  }
}

TEST_CASE("that holds on odd positions") {
  for (const char* fen : {
           "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1",  // 218 moves
           "3Q4/1Q4Q1/4Q3/2Q4R/Q4Q2/3Q4/1Q4Rp/1K1BBNNk b - - 0 1",
           "QQQQQQBk/Q6B/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ b - - 0 1",
           "QNRBQNRB/8/8/8/8/8/pp6/kb5K b - - 0 1",      // eight promotions
           "k7/8/8/PPPPPPPP/PPPPPPPP/8/8/K7 b - - 0 1",  // sixteen pawns
           "k7/8/PPPPPPPP/8/8/8/8/K7 b - - 0 1",         // en passant on every file
           "4k3/8/3N4/1B6/8/8/4R3/4K3 b - - 0 1",        // triple check
           "4k2r/8/8/8/8/8/8/7K w k - 0 1",              // check by a rook that has not moved
           "8/8/8/8/8/8/8/3k1RK1 b - - 0 1",             // castling past the other king
           "8/8/8/8/8/8/8/1k3RK1 b - - 0 1",             // the king shielded it from the rook
           "8/8/3P4/k6R/8/8/8/K7 b - - 0 1",             // en passant cleared a rank
           "8/8/R2P3k/8/8/8/8/K7 b - - 0 1",      // before en passant, nothing shielded the king
           "3k4/8/3P4/8/8/8/8/K2R4 b - - 0 1",    // the pawn taken en passant shielded it
           "8/8/4P3/3k4/8/1B6/8/K2R4 b - - 0 1",  // a double check that nothing explains
           "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
           "1nbqkbn1/pppppppp/8/8/3Q4/8/PPP1PPPP/RNBQKBNR b KQ - 0 1",  // no pawn to spare
           "Qn1qk1nr/pppppppp/8/8/3N4/8/PPPPPPPP/4K3 b - - 0 1",
       }) {
    const Position position = support::position_from(fen);
    check_against_earlier_boards(position);
    check_against_earlier_boards(color_flipped(position));
  }
}

TEST_CASE("each legal move is among the un-moves of its result") {
  for (const Position& position : support::random_positions(3, support::scaled(2200))) {
    INFO(support::describe(position));
    const reference::Position plain = support::to_reference(position);
    for (const Move move : position.legal_moves()) {
      const reference::Move plain_move = support::to_reference(position, move);
      INFO(reference::to_uci(plain, plain_move));
      const Unmove unmove = unmove_of(plain, plain_move, move);
      const Position next = position.after(move);
      REQUIRE(legal_unmoves(next).contains(unmove));
      REQUIRE(legal_unmoves(next, {.use_halfmove_clock = true, .use_double_step_square = true})
                  .contains(unmove));
      const Position before = position_before(next, unmove);
      REQUIRE(before.board() == position.board());
      REQUIRE(before.fullmove_number() == position.fullmove_number());
      REQUIRE((before.castling_rooks() - position.castling_rooks()).empty());
    }
  }
}

TEST_CASE("each un-move replays to the position, from one that is playable") {
  for (const Position& position : positions_and_results(4, support::scaled(550))) {
    INFO(support::describe(position));
    const UnmoveList fit_the_clock = legal_unmoves(position, {.use_halfmove_clock = true});
    for (const Unmove unmove : legal_unmoves(position)) {
      const Position before = position_before(position, unmove);
      const Result<Position> rebuilt = Position::from_setup(before.to_setup());
      REQUIRE(rebuilt);
      REQUIRE(*rebuilt == before);
      REQUIRE(rebuilt->hash() == before.hash());
      REQUIRE(before.is_chess960() == position.is_chess960());
      REQUIRE(before.is_legal(unmove.move));
      const Position replayed = before.after(unmove.move);
      REQUIRE(same_position(replayed, position));
      REQUIRE(replayed.hash() == position.hash());
      REQUIRE((replayed.halfmove_clock() == position.halfmove_clock()) ==
              fit_the_clock.contains(unmove));
    }
  }
}

}  // TEST_SUITE("un-moves and the plain generator")
