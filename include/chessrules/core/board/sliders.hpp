/// @file
/// Two ways to look up a slider's attacks, a line or two at a time. A table for whole rooks would
/// cost every translation unit seconds to build. Each way has its own names, so that files built
/// with different -m flags never share a table that they lay out differently.
#pragma once

#include "geometry.hpp"

#include <cstddef>
#include <cstdint>

// AMD's processors before Zen 3 have PEXT, but in microcode that is slower than a multiplication.
#if defined(__GNUC__) && defined(__x86_64__) && defined(__BMI2__) && !defined(__znver1__) && \
    !defined(__znver2__) && !defined(__bdver4__) && !defined(__tune_znver1__) &&             \
    !defined(__tune_znver2__)
#define CHESSRULES_DETAIL_FAST_PEXT
#endif

namespace chessrules::detail {

// Kindergarten bitboards: a multiplication gathers the six inner squares of a line into an index.
namespace kindergarten {

inline constexpr std::uint64_t a_file = 0x0101010101010101;

constexpr std::uint64_t index_by_file(std::uint64_t line) noexcept {
  return (line * (a_file << 1U)) >> 58U;
}

constexpr std::uint64_t index_by_rank(std::uint64_t on_a_file) noexcept {
  return (on_a_file * 0x0004081020408000) >> 58U;
}

// The squares of the first rank from the nearest of `occupied` on one side of `file` to the nearest
// on the other. Walking there step by step would add 3% to the time to compile rules.hpp.
constexpr std::uint64_t along_first_rank(unsigned file, std::uint64_t occupied) noexcept {
  const std::uint64_t slider = std::uint64_t{1} << file;
  const std::uint64_t east = (occupied | 0x80U) & ~(slider - 1) & ~slider;
  const std::uint64_t nearest_west =
      std::uint64_t{1} << static_cast<unsigned>(highest_bit((occupied & (slider - 1)) | 1U));
  return (east ^ (east - 1)) & ~(nearest_west - 1) & ~slider & 0xffU;
}

// Turns the first rank about a1. Each rank gets a copy, and keeps its square of the long diagonal,
// which a carry then moves to the h-file.
constexpr std::uint64_t onto_a_file(std::uint64_t first_rank) noexcept {
  return ((((first_rank * a_file) & 0x8040201008040201) + (0x7f * a_file)) >> 7U) & a_file;
}

struct Tables {
  std::uint64_t rank[64]{};
  std::uint64_t rising[64]{};
  std::uint64_t falling[64]{};
  std::uint64_t along_rank[8][64]{};  // Repeated on every rank, for a line's mask to cut.
  std::uint64_t along_a_file[8][64]{};

  constexpr Tables() noexcept {
    for (int square = 0; square < 64; ++square) {
      rank[square] = reach.rook[square] & (std::uint64_t{0xff} << (square & 56));
      rising[square] = walk_line(square, 9, 0);
      falling[square] = reach.bishop[square] ^ rising[square];
    }
    for (std::uint64_t inner = 0; inner < 64; ++inner) {
      const std::uint64_t on_file = index_by_rank(onto_a_file(inner << 1U));
      for (unsigned place = 0; place < 8; ++place) {
        const std::uint64_t attacks = along_first_rank(place, inner << 1U);
        along_rank[place][inner] = attacks * a_file;
        along_a_file[place][on_file] = onto_a_file(attacks);
      }
    }
  }
};

inline constexpr Tables tables;

CHESSRULES_DETAIL_INLINE constexpr std::uint64_t along(std::uint64_t line, unsigned square,
                                                       std::uint64_t occupied) noexcept {
  return line & tables.along_rank[square % 8][index_by_file(line & occupied)];
}

CHESSRULES_DETAIL_INLINE constexpr std::uint64_t bishop(unsigned square,
                                                        std::uint64_t occupied) noexcept {
  return along(tables.rising[square], square, occupied) |
         along(tables.falling[square], square, occupied);
}

CHESSRULES_DETAIL_INLINE constexpr std::uint64_t along_rank(unsigned square,
                                                            std::uint64_t occupied) noexcept {
  return along(tables.rank[square], square, occupied);
}

CHESSRULES_DETAIL_INLINE constexpr std::uint64_t along_file(unsigned square,
                                                            std::uint64_t occupied) noexcept {
  const unsigned file = square % 8;
  return tables.along_a_file[square / 8][index_by_rank((occupied >> file) & a_file)] << file;
}

CHESSRULES_DETAIL_INLINE constexpr std::uint64_t rook(unsigned square,
                                                      std::uint64_t occupied) noexcept {
  return along_rank(square, occupied) | along_file(square, occupied);
}

}  // namespace kindergarten

#if defined(__GNUC__) && defined(__x86_64__)
namespace by_pext {

inline constexpr std::uint64_t inner_files = 0x7e7e7e7e7e7e7e7e;
inline constexpr std::uint64_t inner_ranks = 0x00ffffffffffff00;

// PEXT bitboards: the attacks along some lines from each square, for every set of pieces that could
// block them.
template <std::size_t Size>
struct Table {
  std::uint64_t blockers[64]{};  // The lines but for their ends, which stop nothing.
  std::uint64_t first[64]{};     // Where each square's entries begin.
  std::uint64_t attacks[Size]{};

  template <class Attacks>
  constexpr Table(std::uint64_t inner_squares, Attacks attacks_of) noexcept {
    std::uint64_t* next = attacks;
    for (unsigned square = 0; square < 64; ++square) {
      const std::uint64_t* const start = next;
      first[square] = static_cast<std::uint64_t>(start - attacks);
      *next++ = attacks_of(square, 0);
      blockers[square] = *start & inner_squares;
      // Each blocker is the next bit of the PEXT index, so it doubles the entries: the new half is
      // the old one, cut short at that blocker. One step an entry keeps the compile time low.
      for (std::uint64_t rest = blockers[square]; rest != 0; rest &= rest - 1) {
        const std::uint64_t not_hidden = attacks_of(square, rest & ~(rest - 1));
        const std::uint64_t* const half = next;
        for (const std::uint64_t* old = start; old != half; ++old) *next++ = *old & not_hidden;
      }
    }
  }

  [[nodiscard, gnu::target("bmi2")]] std::uint64_t at(unsigned square,
                                                      std::uint64_t occupied) const noexcept {
    return attacks[first[square] + __builtin_ia32_pext_di(occupied, blockers[square])];
  }
};

#ifdef CHESSRULES_DETAIL_FAST_PEXT
inline constexpr Table<2560> ranks(inner_files, kindergarten::along_rank);
inline constexpr Table<2560> files(inner_ranks, kindergarten::along_file);
inline constexpr Table<5248> diagonals(inner_files& inner_ranks, kindergarten::bishop);

CHESSRULES_DETAIL_INLINE std::uint64_t bishop(unsigned square, std::uint64_t occupied) noexcept {
  return diagonals.at(square, occupied);
}

CHESSRULES_DETAIL_INLINE std::uint64_t rook(unsigned square, std::uint64_t occupied) noexcept {
  return ranks.at(square, occupied) | files.at(square, occupied);
}
#endif

}  // namespace by_pext
#endif

}  // namespace chessrules::detail
