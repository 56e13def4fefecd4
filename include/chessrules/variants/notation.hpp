/// @file
/// FEN, UCI and SAN for the variants.
#pragma once

#include "../core/deferred.hpp"
#include "../notation/fen_reader.hpp"
#include "../notation/san_reader.hpp"
#include "../notation/uci.hpp"
#include "fen_dialect.hpp"

#include <concepts>
#include <iosfwd>
#include <optional>
#include <string_view>

namespace chessrules {

/// The text of a variant's FEN, which may be longer than a FenString.
using VariantFenString = FixedString<253>;

/// The position of `variant` that a FEN describes, or the first thing wrong with it.
///
/// Pockets are `[Qn]` or `/Qn` after the board, and `~` follows a promoted piece. The checks are
/// `3+3` for those left, or `+0+0` for those given, before or after the counters. Pockets or checks
/// that are left out are as at the start. Strictness::strict takes only the spelling of to_fen(),
/// with the pockets in any order, and Strictness::repair drops what the variant has no use for.
/// @snippet variants.cpp fen
template <std::same_as<ChessVariant> V>
[[nodiscard]] constexpr Result<BasicVariantPosition<detail::Deferred<void, V>>> parse_fen(
    V variant, std::string_view text, FenOptions options = {}) noexcept {
  using P = BasicVariantPosition<detail::Deferred<void, V>>;
  return detail::read_fen<P>(text, options, detail::FenDialect<P>(variant));
}

/// The FEN of `position`, as python-chess, shakmaty and Fairy-Stockfish spell it: `[Qn]`, `Q~` and
/// `3+3`. It does not name the variant.
/// @snippet variants.cpp fen
template <class Lazy>
[[nodiscard]] constexpr detail::Deferred<VariantFenString, Lazy> to_fen(
    const BasicVariantPosition<Lazy>& position, FenWriteOptions options = {}) noexcept {
  return detail::write_fen(position, options);
}

/// Writes a variant's position as its FEN.
template <class Traits, class Lazy>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                             const BasicVariantPosition<Lazy>& position) {
  return out << to_fen(position);
}

/// As for a Position, and also a drop such as `N@f3`, and a promotion to a king.
template <class Lazy>
[[nodiscard]] constexpr Result<Move> parse_uci(const BasicVariantPosition<Lazy>& position,
                                               std::string_view text) noexcept {
  return detail::read_uci(position, text);
}

/// As for a Position. A drop is `N@f3` or `P@e4`.
template <class Lazy>
[[nodiscard]] constexpr MoveString to_uci(const BasicVariantPosition<Lazy>& position, Move move,
                                          UciWriteOptions options = {}) noexcept {
  return detail::write_uci(position, move, options);
}

/// As for a Position, and also a drop such as `N@f3`, `P@e4` or `@e4`, and a promotion to a king.
/// @snippet variants.cpp position
template <class Lazy>
[[nodiscard]] constexpr Result<Move> parse_san(const BasicVariantPosition<Lazy>& position,
                                               std::string_view text,
                                               const SanOptions& options = {}) noexcept {
  return detail::read_san(position, text, options);
}

/// As for a Position. A drop is `N@f3` or `@e4`, and `#` marks every move that ends the game with a
/// winner.
template <class Lazy>
[[nodiscard]] constexpr MoveString to_san(const BasicVariantPosition<Lazy>& position, Move move,
                                          const SanWriteOptions& options = {}) {
  detail::Access::require_legal(position, move);
  return detail::write_san(position, move, options);
}

}  // namespace chessrules
