#pragma once

// Seeded positions of every theme, for comparing the library with the plain generator.

#include <algorithm>
#include <chessrules/rules.hpp>
#include <cstdint>
#include <functional>
#include <vector>

#include "../notation/plain_san.hpp"
#include "../support/bridge.hpp"
#include "../support/test.hpp"

namespace samples {

using namespace chessrules;
using support::to_library;
using support::to_reference;

// A position in both forms. The plain moves are in the order of the library's.
struct Sample {
  reference::Position plain;
  Position position;
  std::vector<Move> moves;
  std::vector<reference::Move> plain_moves;
};

inline constexpr MoveClass every_class[] = {MoveClass::all,      MoveClass::captures_and_promotions,
                                            MoveClass::quiet,    MoveClass::checks,
                                            MoveClass::captures, MoveClass::non_captures};

template <class Moves>
bool same_moves(const Moves& one, const std::vector<typename Moves::value_type>& other) {
  return std::is_permutation(one.begin(), one.end(), other.begin(), other.end());
}

// Checks on the way that the two agree on the legal moves.
inline void for_samples(std::uint64_t seed, int of_each_theme,
                        const std::function<void(const Sample&)>& check) {
  support::Random random(seed);
  for (int round = support::scaled(of_each_theme); round > 0; --round) {
    for (const support::Theme theme : support::all_themes) {
      const reference::Position plain = support::random_position(random, theme);
      INFO(reference::to_fen(plain));
      Sample sample{plain, to_library(plain), {}, {}};
      for (const Move move : sample.position.legal_moves()) {
        sample.moves.push_back(move);
        sample.plain_moves.push_back(to_reference(sample.position, move));
      }
      REQUIRE(same_moves(sample.plain_moves, reference::legal_moves(plain)));
      check(sample);
    }
  }
}

inline bool gives_check(const reference::Position& plain, const reference::Move& move) {
  return reference::in_check(reference::after(plain, move), reference::other(plain.turn));
}

// A position that was played into must be the one set up afresh, in what == leaves out as well.
inline void require_same(const Position& played, const reference::Position& plain) {
  const Position fresh = to_library(plain);
  REQUIRE(to_reference(played) == plain);
  REQUIRE(played == fresh);
  REQUIRE(played.hash() == fresh.hash());
  REQUIRE(played.checkers() == fresh.checkers());
  REQUIRE(played.count_legal_moves() == fresh.count_legal_moves());
  REQUIRE(played.en_passant_square().has_value() == reference::can_take_en_passant(plain));
}

// Keeps its own board, and counts the calls that make no sense on it.
struct Shadow {
  Board board;
  int surprises = 0;

  void put(Piece piece, Square square) {
    surprises += board.piece_at(square) ? 1 : 0;
    board.put(piece, square);
  }

  void remove(Piece piece, Square square) {
    surprises += board.piece_at(square) == piece ? 0 : 1;
    board.remove(square);
  }
};

inline bool is_in_step(const BasicPosition<Shadow>& position) {
  const Shadow& shadow = position.board().tracker();
  return shadow.surprises == 0 && shadow.board == position.board();
}

}  // namespace samples
