// The un-moves of a position, handed to a sink as whole sets of origins. A sink has:
//
//   moves(MoveTag, Origins, Square to, UncaptureSquares)   a capture for each type allowed on `to`
//   special(Unmove)                                        castling or en passant
//   done()                                                 true if the rest may be left out
//   wants_little_code                                      optional: compile fast, and run slower
//
// The earlier position is given just the later one's castling rights, and the right that its move
// uses. Any other right would be lost by the move, and could not make it legal.
#pragma once

#include "../rules/backward/move_origins.hpp"
#include "../rules/backward/uncastling.hpp"
#include "../rules/position/internals.hpp"
#include "limits.hpp"

namespace chessrules::detail {

template <class Sink>
class UnmoveGenerator {
 public:
  CHESSRULES_DETAIL_INLINE constexpr UnmoveGenerator(const Position& position,
                                                     UnmoveOptions options, Sink& sink) noexcept
      : position_(position),
        board_(placement_of(position)),
        us_(opposite(position.side_to_move())),
        known_double_step_(options.use_double_step_square ? position.double_step_square()
                                                          : position.en_passant_square()),
        limits_(board_, us_, position.halfmove_clock(), options),
        origins_(board_, us_),
        sink_(sink) {}

  CHESSRULES_DETAIL_INLINE constexpr void run() {
    if (known_double_step_) {
      if (limits_.pawn_moves) double_step(offset(*known_double_step_, forward(us_)));
      return;
    }
    if (limits_.pawn_moves) {
      pawns();
      promotions();
    }
    if (sink_.done()) return;
    // A rook that keeps its castling right has not moved, and neither has its king.
    const Bitboard unmoved_rooks = position_.castling_rooks() & board_.of(us_);
    pieces(PieceType::knight, board_.of(us_));
    pieces(PieceType::bishop, board_.of(us_));
    pieces(PieceType::rook, board_.of(us_) - unmoved_rooks);
    pieces(PieceType::queen, board_.of(us_));
    if (!unmoved_rooks.empty() || sink_.done()) return;
    pieces(PieceType::king, board_.of(us_));
    if (limits_.quiet_piece_moves) castlings();
  }

 private:
  [[nodiscard]] constexpr Bitboard rank(Rank ours) const noexcept {
    return Bitboard(relative_rank(us_, ours));
  }

  CHESSRULES_DETAIL_INLINE constexpr void add_unmoves(MoveTag tag, Origins origins, Square to) {
    if (!limits_.captures) origins.capturing = {};
    sink_.moves(tag, origins, to, limits_.uncaptures);
  }

  CHESSRULES_DETAIL_INLINE constexpr void pieces(PieceType type, Bitboard movers) {
    if constexpr (requires { Sink::wants_little_code; }) {
      pieces_in_one_copy(type, movers);
    } else {
      pieces_of(type, movers);
    }
  }

  CHESSRULES_DETAIL_NOINLINE constexpr void pieces_in_one_copy(PieceType type, Bitboard movers) {
    pieces_of(type, movers);
  }

  CHESSRULES_DETAIL_INLINE constexpr void pieces_of(PieceType type, Bitboard movers) {
    for (const Square to : movers& board_.of(type)) {
      Origins origins = origins_.of_piece(type, to);
      if (!limits_.quiet_piece_moves) origins.quiet = {};
      add_unmoves(plain_tag(type), origins, to);
    }
  }

  CHESSRULES_DETAIL_INLINE constexpr void pawns() {
    const Bitboard all = board_.of(us_, PieceType::pawn);
    for (const Square to : all - rank(Rank::second))
      add_unmoves(MoveTag::pawn, origins_.of_pawn(to), to);
    for (const Square to : all& rank(Rank::fourth)) {
      // Had the double step allowed en passant, the position would have that right.
      const Square passed = offset(to, -forward(us_));
      if (en_passant_capturers(board_, opposite(us_), passed).empty()) double_step(to);
    }
    if (!limits_.captures) return;
    for (const Square to : all& rank(Rank::sixth) & limits_.uncaptures.of(PieceType::pawn)) {
      for (const Square from : origins_.of_en_passant(to)) {
        sink_.special({make_move(from, to, MoveTag::en_passant), PieceType::pawn});
      }
    }
  }

  CHESSRULES_DETAIL_INLINE constexpr void double_step(Square to) {
    add_unmoves(MoveTag::double_step, {origins_.of_double_step(to), {}}, to);
  }

  CHESSRULES_DETAIL_INLINE constexpr void promotions() {
    const Bitboard promoted = (board_.of(us_) & rank(Rank::eighth)) - board_.of(PieceType::king);
    for (const Square to : promoted& limits_.unpromotions) {
      add_unmoves(promotion_tag(board_.type_at(to)), origins_.of_pawn(to), to);
    }
  }

  CHESSRULES_DETAIL_INLINE constexpr void castlings() {
    for_each_uncastling(position_, us_, [this](const CastlingPath& path) {
      sink_.special({path.move(), std::nullopt, path.rook});
    });
  }

  const Position& position_;
  const Placement& board_;
  Color us_;  // The side that has just moved.
  std::optional<Square> known_double_step_;
  UnmoveLimits limits_;
  MoveOrigins origins_;
  Sink& sink_;
};

// Returns the sink. It is passed by value so that it can live in registers.
template <class Sink>
constexpr Sink generate_unmoves(const Position& position, UnmoveOptions options, Sink sink) {
  UnmoveGenerator<Sink>(position, options, sink).run();
  return sink;
}

}  // namespace chessrules::detail
