// White's move in each lane, bit-sliced: for each thing that may be true of a move, the lanes in
// which it is.

// A delta swap between two rows of a matrix that are `distance` apart.
CHESSRULES_DETAIL_INLINE void swap_quarters(Lanes& row, Lanes& later, unsigned distance) noexcept {
  const std::uint64_t lower_halves = ~std::uint64_t{0} / ((std::uint64_t{1} << distance) + 1);
  const Lanes change = ((row >> distance) ^ later) & lower_halves;
  row ^= change << distance;
  later ^= change;
}

// Two of the four rounds that transpose matrices of 16 by 16 bits, which stand side by side. They
// swap rows that are `Distance` apart, and twice that.
template <unsigned Distance>
CHESSRULES_DETAIL_NOINLINE void transpose_by(const Lanes* rows, Lanes* result) noexcept {
  CHESSRULES_DETAIL_UNROLL(1)
  for (std::size_t row = 0; row < 16 - (3 * Distance); row += Distance == 1 ? 4 : 1) {
    Lanes four[4];
    for (std::size_t at = 0; at < 4; ++at) four[at] = rows[row + (at * Distance)];
    swap_quarters(four[0], four[2], 2 * Distance);
    swap_quarters(four[1], four[3], 2 * Distance);
    swap_quarters(four[0], four[1], Distance);
    swap_quarters(four[2], four[3], Distance);
    for (std::size_t at = 0; at < 4; ++at) result[row + (at * Distance)] = four[at];
  }
}

// By each number that `count` bits may spell, the lanes in which they do.
CHESSRULES_DETAIL_NOINLINE inline void decode(const Lanes* bits, std::size_t count,
                                              Lanes* by_number) noexcept {
  by_number[0] = ~Lanes{};
  CHESSRULES_DETAIL_UNROLL(1)
  for (std::size_t bit = 0, known = 1; bit < count; ++bit, known *= 2) {
    const Lanes set = bits[bit];
    CHESSRULES_DETAIL_UNROLL(1)
    for (std::size_t number = 0; number < known; ++number) {
      const Lanes lanes = by_number[number];
      by_number[number + known] = lanes & set;
      by_number[number] = lanes & ~set;
    }
  }
}

// NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): decode_all() writes all.
struct WhiteMoves {
  // By square: a black piece there stops the move. That holds for its origin, for the squares that
  // it crosses, and for its target unless it may capture.
  Lanes paths[64];
  Lanes to_file[8];
  Lanes to_rank[8];
  // What stands on the target afterwards. A queen is both diagonal and straight.
  Lanes pawn;
  Lanes knight;
  Lanes diagonal;
  Lanes straight;
  Lanes king;
  Lanes used;  // An idle lane has no move.
  Lanes pawn_capture;
  Lanes double_step;
  Lanes castling[2];  // By CastlingSide.

  [[nodiscard]] CHESSRULES_DETAIL_INLINE Lanes path_has(Square square) const noexcept {
    return paths[index(square)];
  }

  [[nodiscard]] CHESSRULES_DETAIL_INLINE Lanes target_is(Square square) const noexcept {
    return to_file[index(square) % 8] & to_rank[index(square) / 8];
  }

  [[nodiscard]] CHESSRULES_DETAIL_INLINE Lanes double_step_to(Square to) const noexcept {
    return double_step & to_file[index(to) % 8];
  }

  CHESSRULES_DETAIL_NOINLINE void decode_all(const Batch& batch) noexcept {
    // A Move has three bits each for the file and rank of its target and its origin, then its tag.
    Lanes bits[16];
    std::memcpy(static_cast<void*>(paths), batch.moves, sizeof bits);
    transpose_by<4>(paths, bits);
    transpose_by<1>(bits, bits);
    decode(bits, 3, to_file);
    decode(bits + 3, 3, to_rank);
    decode(bits + 12, 4, paths);
    const auto* const tags = paths;
    const Lanes leaps = tags[index(MoveTag::knight)] | tags[index(MoveTag::castling)];
    const Lanes changes_file = (bits[0] ^ bits[6]) | (bits[1] ^ bits[7]) | (bits[2] ^ bits[8]);
    const Lanes changes_rank = (bits[3] ^ bits[9]) | (bits[4] ^ bits[10]) | (bits[5] ^ bits[11]);
    const Lanes promotion = bits[14] & bits[15];
    used = changes_file | changes_rank | leaps;
    read_tags(tags);
    pawn_capture = (pawn | promotion) & changes_file;
    const Lanes pushes = (pawn | promotion) & ~changes_file;
    find_paths(bits + 6, batch.stems.white.somewhere(),
               {~(changes_file & changes_rank), leaps, pushes});
  }

 private:
  struct Shapes {
    Lanes straight;
    Lanes leaps;  // No square lies on its way. A castling's are added later.
    Lanes pushes;
  };

  // The lanes in which the move leaves a piece of `type` on its target, which is no pawn or king.
  CHESSRULES_DETAIL_INLINE static Lanes lands(const Lanes* tags, PieceType type) noexcept {
    return tags[index(plain_tag(type))] | tags[index(promotion_tag(type))];
  }

  CHESSRULES_DETAIL_INLINE void read_tags(const Lanes* tags) noexcept {
    const Lanes castles = tags[index(MoveTag::castling)];
    double_step = tags[index(MoveTag::double_step)];
    pawn = (tags[index(MoveTag::pawn)] & used) | double_step;
    knight = lands(tags, PieceType::knight);
    diagonal = lands(tags, PieceType::bishop) | lands(tags, PieceType::queen);
    straight = lands(tags, PieceType::rook) | lands(tags, PieceType::queen);
    king = tags[index(MoveTag::king)] | castles;
    castling[index(CastlingSide::kingside)] = castles & to_file[index(File::g)];
    castling[index(CastlingSide::queenside)] = castles & to_file[index(File::c)];
  }

  // Turns the lanes of each file or rank into those in which it lies from the origin's to the
  // target's.
  CHESSRULES_DETAIL_NOINLINE static void span(Lanes* from, const Lanes* to,
                                              const Lanes& lanes) noexcept {
    Lanes inside{};
    CHESSRULES_DETAIL_UNROLL(1)
    for (std::size_t at = 0; at < 8; ++at) {
      inside ^= from[at] ^ to[at];
      from[at] |= (inside | to[at]) & lanes;
    }
  }

  // A move passes over the squares of the rectangle between its two ends: all of them if it is
  // straight, and otherwise those on a diagonal through its origin.
  CHESSRULES_DETAIL_NOINLINE void find_paths(const Lanes* origin_bits, Bitboard origins,
                                             const Shapes& shapes) noexcept {
    Lanes files[8];
    Lanes ranks[8];
    decode(origin_bits, 3, files);
    decode(origin_bits + 3, 3, ranks);
    Lanes rising[15];
    Lanes falling[15];
    CHESSRULES_DETAIL_UNROLL(1)
    for (std::size_t at = 0; at < 15; ++at) rising[at] = falling[at] = shapes.straight;
    for (const Square square : origins) {
      const std::size_t file = index(square) % 8;
      const std::size_t rank = index(square) / 8;
      const Lanes lanes = files[file] & ranks[rank];
      rising[7 + file - rank] |= lanes;
      falling[file + rank] |= lanes;
    }
    span(files, to_file, ~shapes.leaps);
    span(ranks, to_rank, ~shapes.leaps);
    CHESSRULES_DETAIL_UNROLL(1)
    for (std::size_t rank = 0; rank < 8; ++rank) {
      const Lanes spans = ranks[rank];
      const Lanes may_capture = to_rank[rank] & ~shapes.pushes;
      CHESSRULES_DETAIL_UNROLL(1)
      for (std::size_t file = 0; file < 8; ++file) {
        paths[(8 * rank) + file] = spans & files[file] &
                                   (rising[7 + file - rank] | falling[file + rank]) &
                                   ~(may_capture & to_file[file]);
      }
    }
  }
};
