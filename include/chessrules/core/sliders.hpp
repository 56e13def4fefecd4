/// @file
/// Two ways to look up a slider's attacks, one line at a time. A table for whole rooks would cost
/// every translation unit seconds to build. Each way has its own names, so that files built with
/// different -m flags never share a table that they lay out differently.
#pragma once

#include "geometry.hpp"

#include <cstdint>

// AMD's processors before Zen 3 have PEXT, but in microcode that is slower than a multiplication.
#if defined(__GNUC__) && defined(__x86_64__) && defined(__BMI2__) && !defined(__znver1__) && \
    !defined(__znver2__) && !defined(__bdver4__) && !defined(__tune_znver1__) &&             \
    !defined(__tune_znver2__)
#define CHESSRULES_DETAIL_FAST_PEXT
#endif

namespace chessrules::detail {

// A multiplication gathers the six inner squares of a line into an index.
namespace by_multiplication {

inline constexpr std::uint64_t a_file = 0x0101010101010101;

constexpr std::uint64_t index_by_file(std::uint64_t line) noexcept {
  return (line * (a_file << 1U)) >> 58U;
}

constexpr std::uint64_t index_by_rank(std::uint64_t on_a_file) noexcept {
  return (on_a_file * 0x0004081020408000) >> 58U;
}

struct Tables {
  std::uint64_t rank[64]{};
  std::uint64_t rising[64]{};
  std::uint64_t falling[64]{};
  std::uint64_t along_rank[8][64]{};  // Repeated on every rank, for a line's mask to cut.
  std::uint64_t along_a_file[8][64]{};

  constexpr Tables() noexcept {
    for (int square = 0; square < 64; ++square) {
      rank[square] = walk_line(square, 1, 0);
      rising[square] = walk_line(square, 9, 0);
      falling[square] = walk_line(square, 7, 0);
    }
    for (std::uint64_t inner = 0; inner < 64; ++inner) {
      std::uint64_t upright = 0;
      for (unsigned bit = 0; bit < 6; ++bit) upright |= ((inner >> bit) & 1U) << (8 * (bit + 1));
      for (int place = 0; place < 8; ++place) {
        along_rank[place][inner] = walk_line(place, 1, inner << 1U) * a_file;
        along_a_file[place][index_by_rank(upright)] = walk_line(place * 8, 8, upright);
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

CHESSRULES_DETAIL_INLINE constexpr std::uint64_t rook(unsigned square,
                                                      std::uint64_t occupied) noexcept {
  const unsigned file = square % 8;
  return along(tables.rank[square], square, occupied) |
         (tables.along_a_file[square / 8][index_by_rank((occupied >> file) & a_file)] << file);
}

}  // namespace by_multiplication

#ifdef CHESSRULES_DETAIL_FAST_PEXT
namespace by_pext {

struct LineTable {
  std::uint64_t blockers[64]{};  // The line but for its ends, which stop nothing.
  std::uint64_t attacks[64][64]{};

  template <class Attacks>
  constexpr LineTable(int step, Attacks attacks_of) noexcept {
    for (unsigned square = 0; square < 64; ++square) {
      const std::uint64_t line = walk_line(static_cast<int>(square), step, 0);
      const std::uint64_t inner = line & (step == 8 ? ~std::uint64_t{0} : 0x7e7e7e7e7e7e7e7e) &
                                  (step == 1 ? ~std::uint64_t{0} : 0x00ffffffffffff00);
      blockers[square] = inner;
      // Subsets come in the order of their PEXT indices.
      std::uint64_t subset = 0;
      for (std::uint64_t& entry : attacks[square]) {
        entry = attacks_of(square, subset) & line;
        subset = (subset - inner) & inner;
        if (subset == 0) break;
      }
    }
  }

  [[nodiscard]] std::uint64_t at(unsigned square, std::uint64_t occupied) const noexcept {
    return attacks[square][__builtin_ia32_pext_di(occupied, blockers[square])];
  }
};

inline constexpr LineTable ranks(1, by_multiplication::rook);
inline constexpr LineTable files(8, by_multiplication::rook);
inline constexpr LineTable rising(9, by_multiplication::bishop);
inline constexpr LineTable falling(7, by_multiplication::bishop);

CHESSRULES_DETAIL_INLINE std::uint64_t bishop(unsigned square, std::uint64_t occupied) noexcept {
  return rising.at(square, occupied) | falling.at(square, occupied);
}

CHESSRULES_DETAIL_INLINE std::uint64_t rook(unsigned square, std::uint64_t occupied) noexcept {
  return ranks.at(square, occupied) | files.at(square, occupied);
}

}  // namespace by_pext
#endif

}  // namespace chessrules::detail
