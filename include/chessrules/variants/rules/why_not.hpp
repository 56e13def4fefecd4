// Why a move is illegal in a variant, with the faults in the order of rules/why_not.hpp. Nothing
// here runs until a move has been refused.
#pragma once

#include "dispatch.hpp"
#include "moves.hpp"

namespace chessrules::detail::variants {

template <class P>
struct Reasons {
  using Promotion = std::optional<PieceType>;

  // Checkmate and stalemate need no such check: then each move has a reason of its own.
  static constexpr Result<void> check_not_over(const P& position) noexcept {
    const auto ending =
        with_rules(position, [&](auto rules) { return rules.own_ending(position); });
    if (!ending) return {};
    const std::string_view cause = termination_texts[index(ending->termination)].cause;
    Refusal refusal(ErrorCode::game_over, {"The game is already over: "});
    if (!ending->winner) return refusal.say({"it was drawn ", cause, "."});
    return refusal.say({*ending->winner, " won ", cause, "."});
  }

  static constexpr Result<void> check_movement(const P& position, Square from, Square to) noexcept {
    return with_rules(position,
                      [&](auto rules) { return rules.check_movement(position, from, to); });
  }

  // Whether a move from `from` to `to` is legal, if it is not read as castling.
  CHESSRULES_DETAIL_COLD static constexpr Result<void> check_step(const P& position, Square from,
                                                                  Square to,
                                                                  Promotion promotion) noexcept {
    const auto& board = position.pieces();
    if (const auto fit = check_not_over(position); !fit) return fit;
    if (const auto fit = check_owner(board, position.us(), from); !fit) return fit;
    if (const auto fit = check_movement(position, from, to); !fit) return fit;
    const Move step = step_between(board, from, to);
    const auto allowed = with_rules(position, [&](auto rules) {
      return rules.allows(position, step) ? Result<void>() : rules.why_not_allowed(position, step);
    });
    return allowed ? check_promotion(position, from, to, promotion) : allowed;
  }

  // Castling on `side` must be illegal.
  CHESSRULES_DETAIL_COLD static constexpr Error why_not_castle(const P& position,
                                                               CastlingSide side) noexcept {
    if (const auto fit = check_not_over(position); !fit) return fit.error();
    if (!with_rules(position, [](auto rules) { return decltype(rules)::has_castling; })) {
      return Refusal(ErrorCode::castling_not_allowed,
                     {"There is no castling in ", pgn_variant_name(position.variant), "."});
    }
    if (!position.has_one_king(position.us())) {
      const bool kingless = position.pieces().of(position.us(), PieceType::king).empty();
      return Refusal(
          ErrorCode::castling_not_allowed,
          {position.us(), " cannot castle ", kingless ? "without a king." : "with several kings."});
    }
    const auto checkers_on = [&position](Square square, Bitboard blockers) {
      return with_rules(position,
                        [&](auto rules) { return rules.checkers_on(position, square, blockers); });
    };
    return detail::why_not_castle(position.pieces(), position.state, side, checkers_on);
  }

  // The drop must be illegal.
  CHESSRULES_DETAIL_COLD static constexpr Error why_not_drop(const P& position, PieceType type,
                                                             Square to) noexcept {
    const auto goes_on = check_not_over(position);
    const auto reason = [&](auto rules) { return rules.why_not_drop(position, type, to); };
    return Refusal(goes_on ? with_rules(position, reason) : goes_on.error())
        .moving(Piece{position.us(), type}, std::nullopt, to);
  }

  // `move` may be any 16 bits, and must be illegal.
  CHESSRULES_DETAIL_COLD static constexpr Error why_not(const P& position, Move move) noexcept {
    if (move == Move{}) return no_move_at_all();
    if (const auto type = move.dropped()) return why_not_drop(position, *type, move.to());
    return about(position, first_fault(position, move), move.from(), move.to());
  }

  static constexpr Error about(const P& position, const Error& error, Square from,
                               Square to) noexcept {
    return about_move(error, position.pieces(), from, to);
  }

 private:
  static constexpr Result<void> check_promotion(const P& position, Square from, Square to,
                                                Promotion promotion) noexcept {
    const auto fit = detail::check_promotion(position.pieces().type_at(from), from, to, promotion);
    if (fit || !with_rules(position, [](auto rules) { return decltype(rules)::promotes_to_king; }))
      return fit;
    const ErrorCode code = fit.error().code();
    if (code != ErrorCode::promotion_missing && code != ErrorCode::promotion_wrong_piece)
      return fit;
    if (promotion == PieceType::king) return {};
    return Refusal(code, {"The pawn that reaches ", to,
                          " must become a queen, rook, bishop, knight or king",
                          promotion ? "." : ": say which."})
        .blaming(to);
  }

  static constexpr Error first_fault(const P& position, Move move) noexcept {
    if (const auto fit = check_not_over(position); !fit) return fit.error();
    return detail::first_fault(
        position.pieces(), position.us(), move,
        [&](CastlingSide side) { return why_not_castle(position, side); },
        [&] { return check_step(position, move.from(), move.to(), move.promotion()); });
  }
};

}  // namespace chessrules::detail::variants
