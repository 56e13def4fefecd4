// The variants' answers to rules/seam.hpp, which says what each question means.
#pragma once

#include "../rules/seam.hpp"
#include "find_move.hpp"
#include "position.hpp"

#include <optional>

namespace chessrules::detail {

template <class Lazy>
struct Rules<BasicVariantPosition<Lazy>> {
  using P = BasicVariantPosition<Lazy>;
  using Promotion = std::optional<PieceType>;

  static constexpr Bitboard legal_movers(const P& position, PieceType type, Bitboard origins,
                                         Square to) noexcept {
    return Finder::legal_movers(parts(position), type, origins, to);
  }

  static constexpr Move sole_move(const P& position, PieceType type, Bitboard origins,
                                  Square to) noexcept {
    return Finder::sole_move(parts(position), type, origins, to);
  }

  static constexpr Move legal_step(const P& position, Square from, Square to,
                                   Promotion promotion) noexcept {
    return Finder::legal_step(parts(position), from, to, promotion);
  }

  static constexpr Result<Move> find_step(const P& position, Square from, Square to,
                                          Promotion promotion) noexcept {
    return Finder::find_step(parts(position), from, to, promotion);
  }

  static constexpr Move legal_castling(const P& position, CastlingSide side) noexcept {
    return Finder::legal_castling(parts(position), side);
  }

  static constexpr Result<Move> find_castling(const P& position, CastlingSide side) noexcept {
    return Finder::find_castling(parts(position), side);
  }

  static constexpr Result<Move> find_move(const P& position, Square from, Square to,
                                          Promotion promotion) noexcept {
    return Finder::find_move(parts(position), from, to, promotion);
  }

  static constexpr Result<Move> find_drop(const P& position, PieceType type, Square to) noexcept {
    return Finder::find_drop(parts(position), type, to);
  }

  static constexpr Result<void> check_movement(const P& position, Square from, Square to) noexcept {
    const auto fit = Reasons::check_movement(parts(position), from, to);
    if (!fit) return Reasons::about(parts(position), fit.error(), from, to);
    return {};
  }

  // Refuses once the variant's own ending has come.
  static constexpr Result<void> check_not_over(const P& position) noexcept {
    return Reasons::check_not_over(parts(position));
  }

  static constexpr void play(P& position, Move move) noexcept { Access::apply(position, move); }

  // As on Lichess, any move that leaves a winner is written as mate.
  static constexpr CheckSuffix check_suffix(const P& position, Move move) noexcept {
    P next = position;
    play(next, move);
    if (const auto end = next.outcome(); end && end->winner) return CheckSuffix::mate;
    return next.is_check() ? CheckSuffix::check : CheckSuffix::none;
  }

  static constexpr bool is_irreversible(const P& position, Move move) noexcept {
    return position.is_irreversible(move);
  }

  static constexpr std::optional<Outcome> ending(const P& position) noexcept {
    return position.outcome();
  }

  static constexpr bool repeats(const P& one, const P& other) noexcept {
    return one.repeats(other);
  }

  // Everything but the rights and the move counters.
  static constexpr Result<void> check_pieces(const VariantSetup& setup) noexcept {
    return Setups::check_pieces(setup);
  }

  static constexpr Result<void> check_castling_right(const VariantSetup& setup,
                                                     Square rook) noexcept {
    return Setups::check_castling_right(setup, rook);
  }

  static constexpr Result<void> check_en_passant(const VariantSetup& setup,
                                                 Square passed) noexcept {
    return detail::check_en_passant(setup.board, setup.side_to_move, passed);
  }

  static constexpr P from_checked_setup(const VariantSetup& setup) noexcept {
    return variants::PartsOf::wrap(Setups::assemble(setup));
  }

  static constexpr Result<void> check_reachable(const P& position) noexcept {
    return Setups::check_reachable(parts(position));
  }

 private:
  using Parts = variants::Parts<Lazy>;
  using Setups = variants::Setups<Parts>;
  using Finder = variants::Finder<Parts>;
  using Reasons = variants::Reasons<Parts>;

  static constexpr const Parts& parts(const P& position) noexcept {
    return variants::PartsOf::get(position);
  }
};

}  // namespace chessrules::detail
