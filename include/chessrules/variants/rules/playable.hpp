// What makes a VariantSetup playable, and the way from one to a position and back.
#pragma once

#include "dispatch.hpp"
#include "moves.hpp"

namespace chessrules::detail::variants {

template <class P>
struct Setups {
  using Unchecked = typename P::Unchecked;

  static constexpr bool has_castling(ChessVariant variant) noexcept {
    return with_rules<P>(variant, [](auto rules) { return decltype(rules)::has_castling; });
  }

  // The variant's start position, given that of chess or of Chess960.
  static constexpr P start(ChessVariant variant, const Setup& chess) noexcept {
    Unchecked setup{chess, variant};
    if (!has_castling(variant)) {
      setup.castling_rooks = {};
      // The mode is only about castling, and other readers of PGN know no "Antichess 960".
      setup.chess960 = false;
    }
    with_rules<P>(variant, [&](auto rules) { rules.set_out(setup); });
    return assemble(setup);
  }

  // Everything but the rights and the move counters.
  static constexpr Result<void> check_pieces(const Unchecked& setup) noexcept {
    if (index(setup.variant) >= sizeof every_chess_variant / sizeof(ChessVariant)) {
      return Refusal(ErrorCode::unknown_variant,
                     {"There is no variant number ", index(setup.variant), "."});
    }
    const auto lacks = [&setup](const char* part) {
      return Refusal(ErrorCode::not_in_variant, {name_in_prose(setup.variant), " has no ", part});
    };
    if (setup.variant != ChessVariant::crazyhouse) {
      if (!setup.pockets[0].empty() || !setup.pockets[1].empty()) return lacks("pockets.");
      if (!setup.promoted.empty())
        return lacks("marks for promoted pieces.").blaming(setup.promoted);
    }
    if (setup.variant != ChessVariant::three_check &&
        (setup.checks_left[0] != checks_to_win || setup.checks_left[1] != checks_to_win)) {
      return lacks("count of checks.");
    }
    return with_rules<P>(setup.variant, [&](auto rules) { return rules.check_pieces(setup); });
  }

  static constexpr Result<void> check_castling_right(const Unchecked& setup, Square rook) noexcept {
    Refusal refusal(ErrorCode::invalid_castling_rights,
                    {"The castling right on ", rook, " does not fit: "});
    refusal.blaming(rook);
    if (!has_castling(setup.variant)) {
      return refusal.say({pgn_variant_name(setup.variant), " has no castling."});
    }
    const Color color = rank_of(rook) == Rank::first ? Color::white : Color::black;
    if (end_ranks.contains(rook) && several(setup.board.pieces(color, PieceType::king))) {
      return refusal.say({color, " has more than one king."});
    }
    if (setup.promoted.contains(rook)) {
      return Refusal(ErrorCode::invalid_promoted_piece,
                     {"The piece on ", rook, " is marked as promoted, so it cannot castle."})
          .blaming(rook);
    }
    if (rights_of_exploded_king(setup).contains(rook)) return {};
    return detail::check_castling_right(setup, rook);
  }

  static constexpr Result<void> check_playable(const Unchecked& setup) noexcept {
    if (const auto fit = check_pieces(setup); !fit) return fit;
    for (const auto rook : setup.castling_rooks) {
      if (const auto fit = check_castling_right(setup, rook); !fit) return fit;
    }
    return check_en_passant_and_counters(setup);
  }

  // Refuses only what no game can reach. Only the variants that move as chess does are examined.
  static constexpr Result<void> check_reachable(const P& position) noexcept {
    const bool as_in_chess = position.variant == ChessVariant::standard ||
                             position.variant == ChessVariant::three_check ||
                             position.variant == ChessVariant::king_of_the_hill;
    return as_in_chess ? detail::check_reachable(Chess<P>::as_chess(position)) : Result<void>();
  }

  // `setup` must be playable.
  static constexpr P assemble(Unchecked setup) noexcept {
    setup.castling_rooks -= rights_of_exploded_king(setup);
    // Whether the capture is legal is for the variant to say.
    const auto passed = setup.en_passant_square;
    setup.en_passant_square = std::optional<Square>();
    P position{setup.board, state_of(setup), setup.promoted};
    position.variant = setup.variant;
    for (const Color color : colors) {
      position.checks_left[index(color)] =
          static_cast<std::uint8_t>(setup.checks_left[index(color)]);
      for (const PieceType type : piece_types) {
        position.pockets[index(color)] +=
            P::pocket_unit(type) * static_cast<unsigned>(setup.pockets[index(color)][type]);
      }
    }
    if (passed)
      with_rules(position, [&](auto rules) { note_passed_square(rules, position, *passed); });
    return position;
  }

  static constexpr P from_chess(const Position& chess) noexcept {
    return {chess.board(), Access::state(chess), {}};
  }

 private:
  // Lichess leaves these in the last position of an atomic game, so they are dropped, not refused.
  static constexpr Bitboard rights_of_exploded_king(const Unchecked& setup) noexcept {
    const Color loser = setup.side_to_move;
    if (setup.variant != ChessVariant::atomic ||
        !setup.board.pieces(loser, PieceType::king).empty())
      return {};
    return setup.board.pieces(loser, PieceType::rook) & home_rank(loser);
  }
};

}  // namespace chessrules::detail::variants
