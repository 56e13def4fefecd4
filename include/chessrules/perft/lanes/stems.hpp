// The stems of a batch, bit-sliced by groups: for each square and each thing that may stand there,
// the set of groups in which it does.
#pragma once

#include "../../rules/position/internals.hpp"
#include "../walk.hpp"
#include "summary.hpp"

#include <cstddef>
#include <cstdint>
#include <utility>

namespace chessrules::detail::lanes {

// A position and a move that leads from it to a stem, or the stem itself and no move.
struct StemSource {
  const Position* known;
  Move move;

  [[nodiscard]] CHESSRULES_DETAIL_NOINLINE Position position() const noexcept {
    return move == Move{} ? *known : played(*known, move);
  }

  friend bool operator==(const StemSource&, const StemSource&) noexcept = default;
};

// What a batch needs of a stem, which costs less to find than the whole position.
class Stem {
 public:
  Placement board;
  Bitboard castlers;
  bool can_take_en_passant = false;
  StemSource source;

  CHESSRULES_DETAIL_INLINE explicit Stem(const Position& position) noexcept
      : source{&position, {}} {
    take_from(position);
  }

  // The stem to which one of White's moves leads.
  CHESSRULES_DETAIL_INLINE Stem(const Position& root, Move move) noexcept
      : board(placement_of(root)), castlers(state_of(root).castlers), source{&root, move} {
    const Bitboard squares(move.from(), move.to());
    if (tag_of(move) > MoveTag::king || squares.intersects(castlers | board.of(Color::black)))
        [[unlikely]] {
      take_from(source.position());
    } else {
      board.toggle({Color::white, mover_of(move)}, squares);
    }
  }

 private:
  CHESSRULES_DETAIL_INLINE void take_from(const Position& position) noexcept {
    board = placement_of(position);
    castlers = state_of(position).castlers;
    can_take_en_passant = state_of(position).can_take_en_passant;
  }
};

// A set of groups, with a bit for each.
using Groups = std::uint64_t;

// One stem differs little from the last, so only the differences are written: each is toggled in
// the stem's first group and in all that follow, which are `onward`.
class GroupBoard {
 public:
  CHESSRULES_DETAIL_INLINE Groups operator[](Square square) const noexcept {
    return groups_[index(square)];
  }

  [[nodiscard]] CHESSRULES_DETAIL_INLINE Bitboard somewhere() const noexcept { return somewhere_; }

  // Says whether anything changed.
  CHESSRULES_DETAIL_INLINE bool write(Bitboard squares, Groups onward) noexcept {
    const Bitboard changed = last_ ^ squares;
    if (changed.empty()) return false;
    last_ = squares;
    somewhere_ |= squares;
    for (const Square square : changed) groups_[index(square)] ^= onward;
    return true;
  }

  CHESSRULES_DETAIL_NOINLINE void clear() noexcept {
    for (const Square square : std::exchange(somewhere_, {})) groups_[index(square)] = 0;
    last_ = {};
  }

 private:
  Bitboard last_;
  Bitboard somewhere_;
  Groups groups_[64]{};
};

struct Stems {
  // White's pieces, and both colours'.
  GroupBoard pawns;
  GroupBoard knights;
  GroupBoard diagonal;
  GroupBoard straight;
  GroupBoard king;
  GroupBoard white;
  GroupBoard black;
  PieceSets black_pieces;  // In some stem.
  Bitboard always_black = Bitboard::all();
  Bitboard castlers;  // In some stem.
  Square white_castling_king = Square::e1;

  CHESSRULES_DETAIL_NOINLINE void add(const Placement& board, Bitboard rights,
                                      std::size_t first_group) noexcept {
    const Groups onward = ~Groups{0} << first_group;
    const PieceSets kinds = piece_sets(board, Color::white);
    pawns.write(kinds.pawns, onward);
    knights.write(kinds.knights, onward);
    diagonal.write(kinds.diagonal, onward);
    straight.write(kinds.straight, onward);
    king.write(kinds.king, onward);
    white.write(board.of(Color::white), onward);
    if (black.write(board.of(Color::black), onward)) {
      black_pieces = black_pieces | piece_sets(board, Color::black);
      always_black &= board.of(Color::black);
    }
    castlers |= rights;
    if (rights.intersects(kinds.king)) white_castling_king = *kinds.king.begin();
  }

  void clear() noexcept {
    for (GroupBoard* const plane :
         {&pawns, &knights, &diagonal, &straight, &king, &white, &black}) {
      plane->clear();
    }
    black_pieces = {};
    always_black = Bitboard::all();
    castlers = {};
  }

  [[nodiscard]] CHESSRULES_DETAIL_INLINE Bitboard white_castling_rooks() const noexcept {
    return (castlers & home_rank(Color::white)) - Bitboard(white_castling_king);
  }

  [[nodiscard]] CHESSRULES_DETAIL_INLINE PieceSets white_pieces() const noexcept {
    return {pawns.somewhere(), knights.somewhere(), diagonal.somewhere(), straight.somewhere(),
            king.somewhere()};
  }

  // `arrivals` are the squares on which White's move may capture.
  [[nodiscard]] CHESSRULES_DETAIL_INLINE BlackSummary
  black_summary(Bitboard arrivals) const noexcept {
    return {black_pieces, always_black, (always_black - arrivals) | black_pieces.king,
            castlers & black_pieces.straight & home_rank(Color::black)};
  }
};

}  // namespace chessrules::detail::lanes
