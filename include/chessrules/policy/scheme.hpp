/// @file
/// The ways in which networks number moves.
#pragma once

#include "../core/board/attacks.hpp"
#include "../rules/moves/move.hpp"

#include <cstddef>
#include <cstdint>

namespace chessrules {

/// A numbering of moves. Each flips the ranks when Black is to move. docs/learning.md defines them.
enum class PolicyScheme : std::uint8_t {
  leela,  ///< Leela Chess Zero's list of 1,858 moves.
  pgx,    ///< The 64 by 73 moves of AlphaZero's paper, in the order of the library pgx.
};

/// How many indices `scheme` has.
[[nodiscard]] constexpr std::size_t policy_size(PolicyScheme scheme) noexcept {
  return scheme == PolicyScheme::leela ? 1858 : 4672;
}

namespace detail {

// A scheme as tables, for White's moves. Two squares are `64 * from + to`, as in a Move's bits.
struct PolicyTables {
  // What an index stands for.
  struct Entry {
    std::uint16_t squares : 12 = 0;   // Zero if the move would leave the board.
    std::uint16_t promotion : 4 = 0;  // A PieceType; the pawn if the index names none.
  };

  PieceType implied_promotion;  // The one that takes the plain index of its squares.
  std::uint16_t plain[64 * 64]{};
  std::uint16_t promotions[8][8][5]{};  // By the two files and the type.
  Entry entries[policy_size(PolicyScheme::pgx)]{};

  constexpr explicit PolicyTables(PolicyScheme scheme) noexcept
      : implied_promotion(scheme == PolicyScheme::leela ? PieceType::knight : PieceType::queen) {
    const bool in_order = scheme == PolicyScheme::leela;
    int next = 0;
    for (const Square from : every_square) {
      for (const Square to : bishop_reach(from) | rook_reach(from) | knight_attacks(from)) {
        const int place = in_order ? next++ : first_plane(from) + plane_of(from, to);
        plain[(64 * index(from)) + index(to)] = enter(place, from, to, PieceType::pawn);
      }
    }
    for (const Square from : Bitboard(Rank::seventh)) {
      for (const Square to : king_attacks(from) & Bitboard(Rank::eighth)) {
        auto& by_type = promotions[index(file_of(from))][index(file_of(to))];
        by_type[index(implied_promotion)] = plain[(64 * index(from)) + index(to)];
        int plane = (files_between(from, to) + 3) % 3;  // Ahead, right, left.
        for (const PieceType type : promotion_choices) {
          if (type == implied_promotion) continue;
          by_type[index(type)] =
              enter(in_order ? next++ : first_plane(from) + plane, from, to, type);
          plane += 3;
        }
      }
    }
  }

 private:
  constexpr std::uint16_t enter(int place, Square from, Square to, PieceType promotion) noexcept {
    entries[place].squares = ((64 * index(from)) + index(to)) & 0xfffU;
    entries[place].promotion = index(promotion) & 0xfU;
    return static_cast<std::uint16_t>(place);
  }

  static constexpr int files_between(Square from, Square to) noexcept {
    return static_cast<int>(file_of(to)) - static_cast<int>(file_of(from));
  }

  static constexpr int first_plane(Square from) noexcept {
    return 73 * ((8 * static_cast<int>(file_of(from))) + static_cast<int>(rank_of(from)));
  }

  static constexpr int plane_of(Square from, Square to) noexcept {
    const int files = files_between(from, to);
    const int ranks = static_cast<int>(rank_of(to)) - static_cast<int>(rank_of(from));
    const auto slide = [](int line, int steps) {
      return 9 + (14 * line) + steps + (steps < 0 ? 7 : 6);
    };
    if (files == 0) return slide(0, ranks);
    if (ranks == 0) return slide(1, files);
    if (files == ranks) return slide(2, files);
    if (files == -ranks) return slide(3, files);
    return 65 + (files > 0 ? 4 : 0) + (ranks % 2 == 0 ? 2 : 0) + (ranks > 0 ? 1 : 0);
  }
};

inline constexpr PolicyTables leela_tables(PolicyScheme::leela);
inline constexpr PolicyTables pgx_tables(PolicyScheme::pgx);

constexpr const PolicyTables& tables_of(PolicyScheme scheme) noexcept {
  return scheme == PolicyScheme::leela ? leela_tables : pgx_tables;
}

}  // namespace detail
}  // namespace chessrules
