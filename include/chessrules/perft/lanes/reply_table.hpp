// Which of Black's replies each stem of a batch allows.
#pragma once

#include "stems.hpp"

#include <cstddef>
#include <cstdint>

namespace chessrules::detail::lanes {

// For each origin, a number below 27 that differs for each square to which one piece can move.
struct TargetSlots {
  std::uint8_t of[64][64]{};

  constexpr TargetSlots() noexcept {
    for (std::size_t from = 0; from < 64; ++from) {
      for (const std::uint64_t targets :
           {reach.bishop[from] | reach.rook[from], reach.knight[from]}) {
        std::uint8_t slot = 0;
        for (std::uint64_t rest = targets; rest != 0; rest &= rest - 1) {
          of[from][lowest_bit(rest)] = slot++;
        }
      }
    }
  }
};

inline constexpr TargetSlots target_slots;

// The groups in which each of Black's replies is legal, en passant aside. It has room for the
// replies of as many pieces as a game gives one side, and the stack has none for more.
// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): `targets_` says which groups are written.
class ReplyTable {
 public:
  Groups castlings[2]{};  // By CastlingSide.

  // Empties it, and makes room for the first of `pieces`.
  CHESSRULES_DETAIL_NOINLINE void make_room_for(Bitboard pieces) noexcept {
    pieces_ = origins_ = {};
    castlings[0] = castlings[1] = 0;
    size_ = 0;
    std::uint8_t row = 0;
    for (const Square from : pieces) {
      if (row == most_pieces) break;
      pieces_ |= Bitboard(from);
      targets_[row] = {};
      sizes_[row] = 0;
      rows_[index(from)] = row++;
    }
  }

  // Those for which it has room.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE Bitboard pieces() const noexcept { return pieces_; }

  // Those that have a reply, castling aside.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE Bitboard origins() const noexcept { return origins_; }

  [[nodiscard]] CHESSRULES_DETAIL_INLINE Bitboard targets(Square from) const noexcept {
    return targets_[rows_[index(from)]];
  }

  // About how many replies the other pieces have.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE std::size_t size_without(Square from) const noexcept {
    return size_ - sizes_[rows_[index(from)]];
  }

  [[nodiscard]] CHESSRULES_DETAIL_INLINE Groups groups(Square from, Square to) const noexcept {
    return groups_[rows_[index(from)]][target_slots.of[index(from)][index(to)]];
  }

  CHESSRULES_DETAIL_NOINLINE void add(Square from, Square to, Groups groups) noexcept {
    if (!pieces_.contains(from)) return;
    const std::size_t row = rows_[index(from)];
    Groups& slot = groups_[row][target_slots.of[index(from)][index(to)]];
    slot = targets_[row].contains(to) ? slot | groups : groups;
    ++sizes_[row];
    ++size_;
    targets_[row] |= Bitboard(to);
    origins_ |= Bitboard(from);
  }

 private:
  static constexpr std::size_t most_pieces = 16;

  Bitboard pieces_;
  Bitboard origins_;
  std::size_t size_;
  std::uint8_t sizes_[most_pieces];
  std::uint8_t rows_[64];
  Bitboard targets_[most_pieces];
  Groups groups_[most_pieces][27];
};

}  // namespace chessrules::detail::lanes
