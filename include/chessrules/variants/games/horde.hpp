// Horde: White has no king, and loses when its last piece is taken. Its pawns on the first rank may
// advance two squares too, and cannot then be taken en passant.
#pragma once

#include "horde_material.hpp"
#include "sandbox.hpp"

namespace chessrules::detail::variants {

struct Horde : Sandbox {
  static constexpr Features features{.has_equal_sides = false};

  static constexpr void set_out(VariantSetup& start) noexcept {
    constexpr Bitboard pawns =
        Bitboard(0xffffffff) | Bitboard(Square::b5, Square::c5, Square::f5, Square::g5);
    for (const Square square : pawns) start.board.put({Color::white, PieceType::pawn}, square);
    start.castling_rooks -= pawns;
  }

  static constexpr void check_pieces(const VariantSetup& setup, const auto& note) {
    const Placement& board = Access::placement(setup.board);
    if (const Bitboard kings = board.of(Color::white, PieceType::king); !kings.empty()) {
      note(Refusal(ErrorCode::too_many_kings,
                   {"There is a white king on ", kings.first(), ", but the horde has no king."})
               .blaming(kings));
    }
    note(check_king_count(board, Color::black));
    const Bitboard stray =
        (board.of(PieceType::pawn) & end_ranks) - (board.of(Color::white) & Bitboard(Rank::first));
    if (!stray.empty()) {
      note(Refusal(
               ErrorCode::pawn_on_end_rank,
               {"There is a ", name(board.piece_at(stray.first()).color), " pawn on ",
                stray.first(), ", but only White's pawns can stand on rank 1, and none on rank 8."})
               .blaming(stray));
    }
    if (setup.side_to_move == Color::white && board.has_one_king(Color::black)) {
      note(check_waiting_king(board, Color::white));
    }
  }

  template <class Sink>
  static constexpr Sink generate(const Parts& position, Sink sink) noexcept {
    if constexpr (std::is_same_v<Sink, CountSink>) {
      // Black moves as in chess.
      const auto count = position.us() == Color::black
                             ? count_with_vectors(position.pieces(), position.state)
                             : std::nullopt;
      if (count) return {sink.count + *count};
    }
    return generate_with_any_kings<Horde>(position, sink);
  }

  static constexpr Bitboard double_step_ranks(Color color) noexcept {
    return Chess::double_step_ranks(color) | home_rank(color);
  }

  static constexpr bool is_pseudo_legal(const Parts& position, Move step) noexcept {
    if (tag_of(step) != MoveTag::double_step ||
        !is_from_first_rank(position, step.from(), step.to())) {
      return Chess::is_pseudo_legal(position, step);
    }
    return !position.pieces().occupied().intersects(Bitboard(offset(step.from(), 8), step.to()));
  }

  static constexpr Bitboard own_premoves(const Parts& position, Square from) noexcept {
    const Bitboard pawn =
        position.pieces().of(PieceType::pawn) & Bitboard(Rank::first) & Bitboard(from);
    return ahead(Color::white, ahead(Color::white, pawn));
  }

  static constexpr Result<void> check_movement(const Parts& position, Square from,
                                               Square to) noexcept {
    const auto fit = Chess::check_movement(position, from, to);
    if (fit) return fit;
    const ErrorCode cause = fit.error().code();
    if (position.us() == Color::black) {
      const auto alongside = ahead(Color::white, Bitboard(to)) & Bitboard(Rank::third) &
                             position.pieces().of(Color::white, PieceType::pawn);
      if (cause != ErrorCode::pawn_nothing_to_capture || alongside.empty()) return fit;
      return cannot_move(cause, PieceType::pawn, from, to)
          .say(
              {"there is nothing to capture there, and a pawn of the horde is not taken en passant "
               "after a double step from rank 1."})
          .blaming(to);
    }
    if (cause != ErrorCode::pawn_past_first_move) return fit;
    if (!is_from_first_rank(position, from, to)) {
      return cannot_move(ErrorCode::pawn_past_first_move, PieceType::pawn, from, to)
          .say({"a pawn of the horde may advance two squares only from rank 1 or 2."})
          .blaming(from);
    }
    return check_pawn_path(position.pieces(), Color::white, from, to);
  }

  static constexpr std::optional<Outcome> own_ending(const Parts& position) noexcept {
    if (!position.pieces().of(Color::white).empty()) return std::nullopt;
    return Outcome{Color::black, Termination::horde_destroyed};
  }

  // Against a bare king, Lichess also counts a knight with bishops of one colour as too little,
  // though the knight's check can drive the king into their mate.
  static constexpr bool lacks_material(const Parts& position, Color color) noexcept {
    const Placement& board = position.pieces();
    const auto knights = board.of(PieceType::knight);
    const auto bishops = board.of(PieceType::bishop);
    const bool overlooked = !several(board.of(Color::black)) && !several(knights) &&
                            board.of(Color::white) == (knights | bishops) && on_one_color(bishops);
    return color == Color::white && (overlooked || cannot_win(position, color));
  }

  // Even a bare king can take what is left of the horde.
  static constexpr bool cannot_win(const Parts& position, Color color) noexcept {
    return color == Color::white && !horde_can_mate(position, color);
  }

 private:
  static constexpr bool is_from_first_rank(const Parts& position, Square from, Square to) noexcept {
    return position.us() == Color::white && rank_of(from) == Rank::first &&
           index(to) == index(from) + 16;
  }
};

}  // namespace chessrules::detail::variants
