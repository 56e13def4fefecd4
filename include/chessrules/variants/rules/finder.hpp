// From the squares that a player or a text names to a legal move. The members are those of the same
// names in rules/seam.hpp.
#pragma once

#include "../../rules/find_move.hpp"
#include "../../rules/movers.hpp"
#include "why_not.hpp"

namespace chessrules::detail::variants {

template <class P>
struct Finder {
  using Promotion = std::optional<PieceType>;
  using Why = Reasons<P>;

  static constexpr bool is_legal(const P& position, Move move) noexcept {
    return with_rules(position,
                      [&](auto rules) { return variants::is_legal(rules, position, move); });
  }

  static constexpr Move legal_step(const P& position, Square from, Square to,
                                   Promotion promotion) noexcept {
    if (from == to || promotion == PieceType::pawn) return {};
    const Move move = promotion ? make_move(from, to, promotion_tag(*promotion))
                                : step_between(position.pieces(), from, to);
    return is_legal(position, move) ? move : Move{};
  }

  static constexpr Result<Move> find_step(const P& position, Square from, Square to,
                                          Promotion promotion) noexcept {
    if (const Move move = legal_step(position, from, to, promotion); move != Move{}) return move;
    return Why::about(position, Why::check_step(position, from, to, promotion).error(), from, to);
  }

  static constexpr Bitboard legal_movers(const P& position, PieceType type, Bitboard origins,
                                         Square to) noexcept {
    const bool pawn = type == PieceType::pawn;
    const Bitboard in_range = pawn ? pawn_attacks(position.them(), to) | Bitboard(file_of(to))
                                   : empty_board_attacks.of[index(type)][index(to)];
    const Promotion promotion = pawn && end_ranks.contains(to) ? PieceType::queen : Promotion();
    Bitboard movers;
    for (const auto from : position.pieces().of(position.us(), type) & origins & in_range) {
      if (legal_step(position, from, to, promotion) != Move{}) movers |= Bitboard(from);
    }
    return movers;
  }

  static constexpr Move sole_move(const P& position, PieceType type, Bitboard origins,
                                  Square to) noexcept {
    if (type == PieceType::pawn && end_ranks.contains(to)) return {};
    const auto movers = legal_movers(position, type, origins, to);
    if (movers.empty() || several(movers)) return {};
    return step_between(position.pieces(), movers.first(), to);
  }

  static constexpr Move legal_castling(const P& position, CastlingSide side) noexcept {
    const auto rook = rook_with_right(position, position.us(), side);
    if (rook.empty()) return {};
    const Move move = CastlingPath(position.pieces().king(position.us()), rook.first()).move();
    return is_legal(position, move) ? move : Move{};
  }

  static constexpr Result<Move> find_castling(const P& position, CastlingSide side) noexcept {
    if (const Move move = legal_castling(position, side); move != Move{}) return move;
    const Error error = Why::why_not_castle(position, side);
    if (!position.has_one_king(position.us())) return error;
    const Square to = side == CastlingSide::kingside ? Square::g1 : Square::c1;
    return Why::about(position, error, position.pieces().king(position.us()),
                      relative_square(position.us(), to));
  }

  static constexpr Result<Move> find_move(const P& position, Square from, Square to,
                                          Promotion promotion) noexcept {
    const auto& board = position.pieces();
    if (!board.of(position.us(), PieceType::king).contains(from) ||
        !asks_to_castle(board, position.state, from, to)) {
      return find_step(position, from, to, promotion);
    }
    const CastlingSide side = side_of_rook(from, to);
    const Result<Move> move = find_castling(position, side);
    const auto refuse = [&](const Error& error) { return Why::about(position, error, from, to); };
    if (!move && (move.error().code() == ErrorCode::game_over ||
                  move.error().code() == ErrorCode::castling_not_allowed)) {
      return refuse(move.error());
    }
    const bool names_a_rook =
        position.state.chess960 || file_of(to) == File::a || file_of(to) == File::h;
    if (names_a_rook && !position.state.castlers.contains(to)) {
      return refuse(no_castling_right(board, position.state, side).blaming(to));
    }
    if (!move) return refuse(move.error());
    if (!promotion) return move;
    return refuse(check_promotion(PieceType::king, from, to, promotion).error());
  }

  static constexpr Result<Move> find_drop(const P& position, PieceType type, Square to) noexcept {
    const Move move = make_move(to, to, plain_tag(type));
    if (is_legal(position, move)) return move;
    return Why::why_not_drop(position, type, to);
  }

  static constexpr Result<Move> decode_move(const P& position, std::uint16_t code) noexcept {
    if (code == 0) return no_move_at_all();
    const Move squares = Move::from_bits(code);
    const unsigned special = unsigned{code} >> 12U;
    const Square from = squares.from();
    const Square to = squares.to();
    if (special == 0) return find_step(position, from, to, std::nullopt);
    if (special < castling_code)
      return find_step(position, from, to, static_cast<PieceType>(special));
    if (from == to && special >= drop_code && special <= drop_code + index(PieceType::queen)) {
      return find_drop(position, static_cast<PieceType>(special - drop_code), to);
    }
    if (special != castling_code) {
      return Refusal(ErrorCode::invalid_move_code, {code, " is not the code of a move."});
    }
    const Move move = make_move(from, to, MoveTag::castling);
    if (is_legal(position, move)) return move;
    return Why::why_not(position, move);
  }
};

}  // namespace chessrules::detail::variants
