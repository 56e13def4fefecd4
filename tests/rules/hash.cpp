#include <chessrules/rules.hpp>
#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include "../notation/plain_san.hpp"
#include "../support/bridge.hpp"
#include "../support/identity.hpp"
#include "../support/test.hpp"
#include "samples.hpp"

TEST_SUITE("hash") {

using namespace chessrules;
using namespace samples;
using support::to_library;

TEST_CASE("hashes and same_position tell apart just what Article 9.2.3 does") {
  std::unordered_map<std::uint64_t, std::string> identities;
  std::unordered_map<std::string, Position> positions;
  const auto record = [&](const reference::Position& plain) {
    const Position position = to_library(plain);
    const std::string text = reference::identity(plain);
    REQUIRE(identities.emplace(position.hash(), text).first->second == text);
    const Position& earlier = positions.emplace(text, position).first->second;
    REQUIRE(earlier.hash() == position.hash());
    REQUIRE(same_position(earlier, position));
  };
  for_samples(11, 100, [&](const Sample& sample) {
    std::vector<reference::Position> variants(4, sample.plain);
    variants[0].halfmove_clock += 1;
    variants[1].chess960 = true;
    variants[2].skipped.reset();
    if (!sample.position.is_check()) {
      variants[3].skipped.reset();
      variants[3].turn = reference::other(sample.plain.turn);
    }
    for (const Square rook : sample.position.castling_rooks()) {
      variants.emplace_back(sample.plain).revoke_right(static_cast<int>(rook));
    }
    record(sample.plain);
    for (const reference::Position& variant : variants) {
      record(variant);
      REQUIRE(same_position(sample.position, to_library(variant)) ==
              (reference::identity(sample.plain) == reference::identity(variant)));
    }
    for (const auto& move : sample.plain_moves) record(reference::after(sample.plain, move));
  });
}

TEST_CASE("without rights, a hash is the XOR of the public keys") {
  for (const Position& position : support::random_positions(12, 200)) {
    if (position.castling_rooks() || position.en_passant_square()) continue;
    std::uint64_t key = position.side_to_move() == Color::black ? zobrist_side_key() : 0;
    for (const Square square : position.board().occupied())
      key ^= zobrist_key(position.board().piece_at(square).value(), square);
    REQUIRE(position.hash() == key);
  }
}

}  // TEST_SUITE("hash")
