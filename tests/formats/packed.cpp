#include <chessrules/notation.hpp>
#include <cstddef>
#include <cstdint>
#include <random>

#include "../support/bridge.hpp"
#include "../support/test.hpp"

TEST_SUITE("packed positions") {

using namespace chessrules;

namespace {

// Worked out from the layout of PackedPosition. Every release must read and write them.
constexpr PackedPosition packed_start = {
    1,    0,    0,    0,    0,    0,    1,    0,    0xff, 0xff, 0,    0,    0,    0,    0xff, 0xff,
    0x16, 0x42, 0x25, 0x61, 0x00, 0x00, 0x00, 0x00, 0x88, 0x88, 0x88, 0x88, 0x9e, 0xca, 0xad, 0xe9};

constexpr PackedPosition packed_shuffled = {1, 3,    20, 0, 0x02, 0x01, 0xe8, 0x03, 0x11, 0,
                                            0, 0x10, 0,  0, 0,    0x12, 0x53, 0xe0, 0x0d};
constexpr Position shuffled = "1r2k3/8/8/8/4P3/8/8/R3K3 b b e3 258 1000"_fen;

}  // namespace

static_assert(pack(Position{}).value() == packed_start);
static_assert(unpack(packed_start).value() == Position{});
static_assert(pack(shuffled).value() == packed_shuffled &&
              unpack(packed_shuffled).value() == shuffled);

TEST_CASE("a packed position has the documented bytes") {
  CHECK(pack(shuffled).value() == packed_shuffled);
  CHECK(unpack(packed_shuffled).value().to_setup() == shuffled.to_setup());
}

TEST_CASE(
    "any position of up to 32 pieces is packed, and any damage is refused or is another's bytes") {
  std::mt19937 random(3);
  for (const Position& position : support::random_positions(3, support::scaled(2000))) {
    const Result<PackedPosition> packed = pack(position);
    REQUIRE(packed.has_value() == (position.board().occupied().size() <= 32));
    if (!packed) continue;
    CHECK(unpack(*packed).value().to_setup() == position.to_setup());
    PackedPosition damaged = *packed;
    const auto bit = static_cast<unsigned>(random() % 256);
    damaged[bit / 8] ^= static_cast<std::uint8_t>(1U << (bit % 8));
    if (const Result<Position> other = unpack(damaged)) CHECK(pack(*other).value() == damaged);
  }
  const Position crowded = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPPPPPP/RNBQKBNR w - - 0 1"_fen;
  CHECK(pack(crowded).error().code() == ErrorCode::too_many_men_to_pack);
}

TEST_CASE("unpacking names what is wrong") {
  const auto with = [](PackedPosition bytes, std::size_t at, std::uint8_t value) {
    bytes.at(at) = value;
    return unpack(bytes).error().code();
  };
  CHECK(unpack({}).error().code() == ErrorCode::unknown_packed_version);
  CHECK(with(packed_start, 1, 4) == ErrorCode::invalid_packed_position);
  CHECK(with(packed_start, 2, 64) == ErrorCode::invalid_packed_position);
  CHECK(with(packed_start, 3, 1) == ErrorCode::invalid_packed_position);
  CHECK(with(packed_start, 10, 1) == ErrorCode::invalid_packed_position);
  CHECK(with(packed_start, 16, 0x17) == ErrorCode::invalid_packed_position);
  CHECK(with(packed_shuffled, 31, 0x10) == ErrorCode::invalid_packed_position);
  CHECK(with(packed_start, 18, 0x24) == ErrorCode::missing_king);
  CHECK(with(packed_start, 6, 0) == ErrorCode::counter_out_of_range);
}

}  // TEST_SUITE("packed positions")
