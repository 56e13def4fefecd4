#include <array>
#include <chessrules/notation.hpp>
#include <map>
#include <string>
#include <unordered_set>

#include "../rules/samples.hpp"
#include "../support/identity.hpp"

TEST_SUITE("exact key") {

using namespace chessrules;

static_assert(exact_key(Position()) == exact_key(Position::chess960(518).value()));

TEST_CASE("keys are equal exactly when the positions repeat") {
  std::map<std::string, ExactPositionKey> by_identity;
  std::map<ExactPositionKey, std::string> by_key;
  std::unordered_set<ExactPositionKey> hashed;
  const auto add = [&](const reference::Position& plain) {
    const ExactPositionKey key = exact_key(support::to_library(plain));
    const std::string identity = reference::identity(plain);
    REQUIRE(by_identity.emplace(identity, key).first->second == key);
    REQUIRE(by_key.emplace(key, identity).first->second == identity);
    hashed.insert(key);
  };
  samples::for_samples(162, 100, [&](const samples::Sample& sample) {
    reference::Position plain = sample.plain;
    add(plain);
    plain.halfmove_clock = plain.fullmove_number = 77;
    plain.chess960 = true;
    add(plain);
    plain.skipped.reset();
    add(plain);
    for (int rook = 0; rook < 64; ++rook) {
      if (!plain.has_right(rook)) continue;
      plain.revoke_right(rook);
      add(plain);
    }
    if (reference::in_check(plain, plain.turn)) return;
    plain.turn = reference::other(plain.turn);
    add(plain);
  });
  CHECK(hashed.size() == by_identity.size());
}

TEST_CASE("there are 5,362 distinct positions after three plies") {
  // OEIS A083276, which counts an en passant right only where the capture is legal.
  std::unordered_set<ExactPositionKey> keys;
  const Position start;
  for (const Move first : start.legal_moves()) {
    for (const Move second : start.after(first).legal_moves()) {
      const Position position = start.after(first).after(second);
      for (const Move third : position.legal_moves()) keys.insert(exact_key(position.after(third)));
    }
  }
  CHECK(keys.size() == 5362);
}

}  // TEST_SUITE("exact key")
