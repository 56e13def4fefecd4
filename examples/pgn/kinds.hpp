#pragma once

// The library's names for reading standard chess, and for reading with --variants. Each command is
// a template on one of the two.

#include <chessrules/pgn_parallel.hpp>
#include <chessrules/study.hpp>
#include <chessrules/variants.hpp>

namespace pgn_example {

struct Chess {
  using Position = chessrules::Position;
  using Game = chessrules::PgnGame;
  using GameEnd = chessrules::PgnGameEnd;
  using Reader = chessrules::PgnReader;
  using Tree = chessrules::PgnTree;
  using Visitor = chessrules::PgnVisitor;

  static auto visit(auto&&... arguments) { return chessrules::visit_pgn_in_parallel(arguments...); }

  static auto transform(auto&&... arguments) {
    return chessrules::transform_pgn_in_parallel(arguments...);
  }

  static bool same(const Position& one, const Position& other) { return same_position(one, other); }
};

struct Variants {
  using Position = chessrules::VariantPosition;
  using Game = chessrules::VariantPgnGame;
  using GameEnd = chessrules::VariantPgnGameEnd;
  using Reader = chessrules::VariantPgnReader;
  using Tree = chessrules::VariantPgnTree;
  using Visitor = chessrules::VariantPgnVisitor;

  static auto visit(auto&&... arguments) {
    return chessrules::visit_variant_pgn_in_parallel(arguments...);
  }

  static auto transform(auto&&... arguments) {
    return chessrules::transform_variant_pgn_in_parallel(arguments...);
  }

  static bool same(const Position& one, const Position& other) { return one.repeats(other); }
};

}  // namespace pgn_example
