#pragma once

// What PGN's Variant tag says of a variant, as Lichess, Chess.com and FICS write it.

#include "../pgn/variant_tag.hpp"
#include "notation.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace chessrules::detail::pgn {

template <class Lazy>
struct VariantTag<BasicVariantPosition<Lazy>> {
  using P = BasicVariantPosition<Lazy>;
  using Dialect = FenDialect<P>;

  static TaggedRules<P> named(std::string_view value) {
    const Variant as_chess = ChessTag::named(value).variant;
    if (as_chess != Variant::unsupported) return {as_chess};
    const std::string letters = without_punctuation(value);
    std::string_view game = letters;
    const bool chess960 = game.ends_with(suffix_of_960);
    if (chess960) game.remove_suffix(suffix_of_960.size());
    const Variant variant = chess960 ? Variant::chess960 : Variant::unnamed;
    if (const auto known = parse_variant(game)) return {variant, Dialect(*known)};
    for (const Alias& alias : aliases) {
      if (equal_in_any_case(game, alias.letters)) return {variant, Dialect(alias.variant)};
    }
    return {Variant::unsupported};
  }

  // Lichess's name, which other programs know best.
  static std::optional<std::string> to_write(const P& start,
                                             std::optional<std::string_view> given) {
    if (start.variant() == ChessVariant::standard) return ChessTag::to_write(start, given);
    // No other program knows the sandbox by name, and a missing king says it too.
    if (start.variant() == ChessVariant::sandbox && lacks_king(start.board())) {
      return ChessTag::to_write(start, given);
    }
    std::string text(pgn_variant_name(start.variant()));
    // With no castling right, the FEN cannot show it.
    if (start.is_chess960() && start.castling_rooks().empty())
      text.append(" ").append(suffix_of_960);
    return text;
  }

  static CastlingForm castling_form(const P& start) noexcept {
    return start.variant() == ChessVariant::standard ? CastlingForm::x_fen : CastlingForm::shredder;
  }

  // A lesson without a king comes with no tag to say so.
  static Result<P> read_start(std::string_view fen, FenOptions options,
                              const Dialect& dialect) noexcept {
    const Result<P> start = read_fen<P>(fen, options, dialect);
    if (start || dialect.variant() != ChessVariant::standard) return start;
    const Result<P> lesson = read_fen<P>(fen, options, Dialect(ChessVariant::sandbox));
    const bool kingless =
        lesson ? lacks_king(lesson->board()) : start.error().code() == ErrorCode::missing_king;
    return kingless ? lesson : start;
  }

  static const char* advice(ErrorCode cause) noexcept {
    if (cause != ErrorCode::unsupported_variant) return "";
    return "; only chess, Chess960 and the seven variants of Lichess are";
  }

 private:
  using ChessTag = VariantTag<Deferred<Position, Lazy>>;

  struct Alias {
    std::string_view letters;
    ChessVariant variant;
  };

  static constexpr std::string_view suffix_of_960 = "960";

  // Games that have another's moves. Suicide scores a stalemate otherwise, and giveaway lets the
  // king castle. FICS's wild/0 and wild/1 are left out, since they castle in ways of their own.
  static constexpr Alias aliases[] = {
      {"suicide", ChessVariant::antichess}, {"giveaway", ChessVariant::antichess},
      {"odds", ChessVariant::standard},     {"oddschess", ChessVariant::standard},
      {"wild2", ChessVariant::standard},    {"wild3", ChessVariant::standard},
      {"wild4", ChessVariant::standard},    {"wild5", ChessVariant::standard},
      {"wild8", ChessVariant::standard},    {"wild8a", ChessVariant::standard},
  };

  static bool lacks_king(const Board& board) noexcept {
    return board.pieces(Color::white, PieceType::king).empty() ||
           board.pieces(Color::black, PieceType::king).empty();
  }
};

}  // namespace chessrules::detail::pgn
