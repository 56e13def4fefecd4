// What the types promise beyond the rules of play: sizes, constexpr, threads and no allocation.

#include <array>
#include <chessrules/rules.hpp>
#include <cstdint>
#include <ranges>
#include <string_view>
#include <thread>
#include <type_traits>
#include <vector>

#include "../support/allocations.hpp"
#include "../support/bridge.hpp"
#include "../support/test.hpp"
#include "fixtures.hpp"

TEST_SUITE("guarantees") {

using namespace chessrules;
using namespace fixtures;
using enum Square;
using support::describe;
using support::position_from;

namespace {

// Counts two plies, the long way round, through most of the interface.
constexpr int two_plies(const Position& start) {
  BasicPosition<Headcount> position(start);
  int leaves = 0;
  for (const Move move : start.legal_moves()) {
    const bool foretold = position.is_legal(move) && position.gives_check(move);
    const std::uint64_t hash = position.hash_after(move);
    const Undo token = position.play(move);
    if (position.is_check() == foretold && position.hash() == hash) {
      leaves += position.count_legal_moves({MoveClass::captures_and_promotions});
      position.for_each_legal_move({MoveClass::quiet}, [&](Move) { ++leaves; });
    }
    position.undo(token);
  }
  return leaves;
}

constexpr std::string_view kiwipete =
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -";

// position_from() is not constexpr, so this runs while statics are being initialised.
const int counted_before_main = two_plies(position_from(kiwipete));

}  // namespace

// The default tracker and note cost no bytes.
static_assert(sizeof(Move) == 2 && sizeof(BasicMove<std::int16_t>) == 4);
static_assert(sizeof(Board) == 8 * sizeof(Bitboard));
static_assert(sizeof(Position) < sizeof(BasicPosition<Headcount>));

static_assert(std::is_trivially_copyable_v<Position> && std::is_trivially_copyable_v<Undo> &&
              std::is_trivially_copyable_v<BasicPosition<Headcount>> &&
              std::is_nothrow_copy_constructible_v<MoveList> &&
              std::is_trivially_destructible_v<MoveList> && std::is_trivially_copyable_v<Setup>);
static_assert(std::ranges::contiguous_range<MoveList> && std::ranges::sized_range<MoveList>);

static_assert(std::is_convertible_v<BasicPosition<Headcount>, Position> &&
              !std::is_convertible_v<Position, BasicPosition<Headcount>> &&
              std::is_convertible_v<BasicMove<int>, Move> && !std::is_constructible_v<Move, int>);

// Constant expressions.
static_assert(two_plies(Position()) == 400);
static_assert(Position::chess960(959)->count_legal_moves() == 20);
static_assert(Position::chess960(960).error().code() == ErrorCode::invalid_chess960_number);
static_assert(Position::from_setup(Position().to_setup()).value() == Position());
static_assert(Position::from_setup({}).error().message_view() == "White has no king.");
static_assert(mirrored(Position()).king_square(Color::white) == d1);
static_assert(color_flipped(Position()).side_to_move() == Color::black);
static_assert(BasicPosition<Headcount>().board().tracker().pieces == 32);
static_assert(Position().legal_moves<BasicMove<int>>()[19].note() == 0);
static_assert(!Position().try_play(Move{}) && Position().pass() && !Position().is_checkmate());

TEST_CASE("a static initialiser gets right answers") { CHECK(counted_before_main == 2039); }

TEST_CASE("many threads may share a position") {
  const Position shared = position_from(kiwipete);
  std::array<int, 4> sums{};
  std::vector<std::thread> threads;
  threads.reserve(sums.size());
  for (int& sum : sums) {
    threads.emplace_back([&shared, &sum] {
      for (const Move move : shared.legal_moves()) sum += two_plies(shared.after(move));
    });
  }
  for (std::thread& thread : threads) thread.join();
  for (const int sum : sums) CHECK(sum == 97862);
}

TEST_CASE("nothing allocates, not even a refusal") {
  Position position = position_from(kiwipete);
  const int before = support::allocations();
  const int leaves = two_plies(color_flipped(position));
  const bool refused = !position.try_play(Move{}) && !Position::chess960(-1) &&
                       !Position::from_setup({}) && Position::chess960(3) && position.pass();
  const int made = support::allocations() - before;
  CHECK(leaves == 2039);
  CHECK(refused);
  CHECK(made == 0);
  CHECK(!describe(position).empty());
  CHECK(support::allocations() > before);  // so the count does see allocations
}

}  // TEST_SUITE("guarantees")
