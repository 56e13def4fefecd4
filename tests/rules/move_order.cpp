// The order of moves, their stable codes, and erasing them from a list.

#include <algorithm>
#include <chessrules/rules.hpp>
#include <concepts>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "samples.hpp"

TEST_SUITE("move order and codes") {

using namespace chessrules;
using namespace samples;
using enum Square;

namespace {

// The documented layout, from the plain generator's move.
int plain_code(const reference::Move& move) {
  const auto promoted = static_cast<int>(std::string_view(".nbrq").find(move.promotion));
  return move.to + (64 * move.from) +
         (4096 * (move.kind == reference::Kind::castling ? 6 : promoted));
}

auto plain_place(const reference::Move& move) {
  return std::tuple(move.from, move.to, plain_code(move));
}

}  // namespace

static_assert(std::totally_ordered<Move> && std::three_way_comparable<BasicMove<int>>);
static_assert(Move{}.stable_code() == 0 && Position().decode_move(0x031c)->to() == e4);

TEST_CASE("moves are ordered by their squares, then by promotion and castling") {
  for_samples(155, 10, [](const Sample& sample) {
    for (std::size_t one = 0; one < sample.moves.size(); ++one) {
      for (std::size_t other = 0; other < sample.moves.size(); ++other) {
        const bool same =
            (sample.moves[one] <=> BasicMove<int>(sample.moves[other], 7)) ==
            (plain_place(sample.plain_moves[one]) <=> plain_place(sample.plain_moves[other]));
        REQUIRE(same);
      }
    }
  });
}

TEST_CASE("each legal move has the documented code, which reads back") {
  for_samples(156, 60, [](const Sample& sample) {
    for (std::size_t at = 0; at < sample.moves.size(); ++at) {
      const Move move = sample.moves[at];
      REQUIRE(move.stable_code() == plain_code(sample.plain_moves[at]));
      REQUIRE(sample.position.decode_move(move.stable_code()).value() == move);
    }
  });
}

TEST_CASE("of all 65,536 codes, just those of the legal moves are read") {
  // In the second, the king can both step and castle from f1 to g1.
  for (const char* fen :
       {"r3k3/1P6/8/3pP3/8/8/P7/R3K2R w KQq d6 0 2", "4k3/8/8/8/8/8/8/R4K1R w HA - 0 1"}) {
    std::set<int> expected;
    for (const auto& move : reference::legal_moves(reference::from_fen(fen)))
      expected.insert(plain_code(move));
    const Position position = support::position_from(fen);
    std::set<int> read;
    for (int code = 0; code <= 0xffff; ++code) {
      if (position.decode_move(static_cast<std::uint16_t>(code))) read.insert(code);
    }
    CHECK(read == expected);
    CHECK(static_cast<int>(read.size()) == position.count_legal_moves());
  }
  CHECK(Position().decode_move(0).error().code() == ErrorCode::null_move);
  CHECK(Position().decode_move(0x531c).error().code() == ErrorCode::invalid_move_code);
  CHECK(Position().decode_move(0x0008).error().code() == ErrorCode::own_piece_on_target);
}

TEST_CASE("a list erases as a vector does, notes and all") {
  using Named = BasicMove<std::string>;
  BasicMoveList<Named> whole = Position().legal_moves<Named>();
  for (Named& move : whole) move.note() = std::string(30, ' ') + std::to_string(move.bits());
  const auto same = [](const BasicMoveList<Named>& list, const std::vector<Named>& model) {
    return std::equal(list.begin(), list.end(), model.begin(), model.end(),
                      [](const Named& one, const Named& other) {
                        return one == other && one.note() == other.note();
                      });
  };
  for (const auto& [first, last] : {std::pair{0, 0}, {0, 20}, {3, 3}, {3, 9}, {19, 20}}) {
    BasicMoveList<Named> list = whole;
    std::vector<Named> model(whole.begin(), whole.end());
    CHECK(list.erase(list.begin() + first, list.begin() + last) == list.begin() + first);
    model.erase(model.begin() + first, model.begin() + last);
    CHECK(same(list, model));
  }
  std::vector<Named> model(whole.begin(), whole.end());
  whole.erase(whole.begin() + 1);
  model.erase(model.begin() + 1);
  const auto kingside = [](const Named& move) { return file_of(move.to()) > File::d; };
  CHECK(whole.erase_if(kingside) == std::erase_if(model, kingside));
  CHECK(same(whole, model));
}

}  // TEST_SUITE("move order and codes")
