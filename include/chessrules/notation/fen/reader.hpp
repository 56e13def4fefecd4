/// @file
/// Reading Forsyth-Edwards Notation.
#pragma once

#include "../../rules/setup/reachable.hpp"
#include "../strictness.hpp"
#include "dialect.hpp"
#include "writer.hpp"

#include <cstddef>
#include <string_view>

namespace chessrules {

/// Options of parse_fen().
struct FenOptions {
  Strictness strictness = Strictness::tolerant;  ///< How much is forgiven.
  /// Whether the position is Chess960. File letters in the castling field also make it so.
  bool chess960 = false;
};

namespace detail {

inline constexpr std::size_t longest_fen = 1024;

// Turns a FEN's fields into a position, and points each fault at its place in the text.
template <PositionKind P>
class FenInterpreter {
 public:
  constexpr FenInterpreter(const FenFieldReader<FenDialect<P>>& reader, FenOptions options) noexcept
      : fields_(&reader.fields()),
        dialect_(&reader.dialect()),
        setup_(dialect_->whole_setup(fields_->setup)),
        strictness_(options.strictness) {
    setup_.chess960 = options.chess960;
    if constexpr (FenDialect<P>::has_extras) {
      if (repairs()) drop_unfit_extras(setup_);
    }
  }

  constexpr Result<P> interpret() noexcept {
    if (const auto fit = settle_side(); !fit) return fit.error();
    if (const auto fit = check_pieces(setup_); !fit) return on_board(fit.error());
    if (const auto fit = settle_castling(); !fit) return fit.error();
    if (const auto fit = settle_en_passant(); !fit) return fit.error();
    return Rules<P>::from_playable(setup_);
  }

  constexpr Result<P> interpret_strictly() noexcept {
    const Result<P> position = interpret();
    if (!position) return position.error();
    if (const auto fit = fields_->check_spelling(); !fit) return fit.error();
    if constexpr (FenDialect<P>::has_extras) {
      if (const auto fit = dialect_->check_complete(*fields_); !fit) return fit.error();
    }
    const auto checks = [this](const auto& note) { check_reachable(setup_, note); };
    if (const auto fit = first_fault_of(checks); !fit) return on_board(fit.error());
    return *position;
  }

 private:
  [[nodiscard]] constexpr const Board& board() const noexcept { return setup_.board; }

  [[nodiscard]] constexpr bool repairs() const noexcept {
    return strictness_ == Strictness::repair;
  }

  [[nodiscard]] CHESSRULES_DETAIL_COLD constexpr Error on_board(const Error& error) const noexcept {
    if constexpr (FenDialect<P>::has_extras) {
      if (const auto at = dialect_->place_of(error)) return Refusal(error).at(*at);
    }
    const Bitboard culprits = error.squares();
    return Refusal(error).at(culprits.empty() ? fields_->board.at
                                              : fields_->letter_at(culprits.first()));
  }

  constexpr Result<void> settle_side() noexcept {
    if (fields_->side.present) return {};
    if (!repairs()) {
      return Refusal(ErrorCode::fen_missing_side,
                     {"The side to move is missing: w or b must follow the board."})
          .at(fields_->side.at);
    }
    if (!check_pieces(setup_)) setup_.side_to_move = Color::black;
    return {};
  }

  CHESSRULES_DETAIL_COLD constexpr Result<void> do_without_castling_field() const noexcept {
    if (repairs()) return {};
    Bitboard possible;
    for (const Square rook : board().pieces(PieceType::rook) & end_ranks) {
      SetupOf<P> alone = setup_;
      alone.castling_rooks = Bitboard(rook);
      if (check_castling_right(alone, rook)) possible |= Bitboard(rook);
    }
    if (possible.empty() && strictness_ != Strictness::strict) return {};
    return Refusal(ErrorCode::fen_missing_castling,
                   {"The castling rights are missing",
                    possible.empty() ? "" : ", and some are possible here",
                    ": write letters such as KQkq, or a hyphen for none."})
        .blaming(possible)
        .at(fields_->castling.at);
  }

  constexpr Result<void> settle_castling() noexcept {
    if (!fields_->castling.present) return do_without_castling_field();
    const std::string_view letters = fields_->castling_letters;
    if (fields_->names_rooks_by_file()) setup_.chess960 = true;
    for (std::size_t at = 0; at < letters.size(); ++at) {
      // Read as in Chess960 even without the option, so that the refusal can ask for it.
      const Bitboard rook = castling_rook_named(letters[at], board(), /*chess960=*/true);
      if (rook.empty()) continue;
      const bool repeated = setup_.castling_rooks.intersects(rook);
      setup_.castling_rooks |= rook;
      if (repairs()) continue;
      if (repeated) return fields_->right_named_twice(rook.first(), at);
      if (const auto fit = check_castling_right(setup_, rook.first()); !fit) {
        return Refusal(fit.error()).at(fields_->castling.at + at);
      }
    }
    if (repairs()) drop_unfit_rights(setup_);
    return {};
  }

  // The squares on which an en passant capture would be legal, had the FEN named them.
  [[nodiscard]] CHESSRULES_DETAIL_COLD constexpr Bitboard possible_en_passant() const noexcept {
    const Color us = setup_.side_to_move;
    Bitboard possible;
    if (setup_.halfmove_clock > 0) return possible;
    for (const Square passed : attacks_of_pawns(us, board().pieces(us, PieceType::pawn)) &
                                   Bitboard(relative_rank(us, Rank::sixth))) {
      if (!check_en_passant(board(), setup_.side_to_move, passed)) continue;
      SetupOf<P> named = setup_;
      named.en_passant_square = std::optional(passed);
      if (Rules<P>::from_playable(named).en_passant_square()) possible |= Bitboard(passed);
    }
    return possible;
  }

  CHESSRULES_DETAIL_COLD constexpr Result<void> do_without_en_passant_field() const noexcept {
    if (repairs()) return {};
    const Bitboard possible = possible_en_passant();
    if (possible.empty() && strictness_ != Strictness::strict) return {};
    return Refusal(ErrorCode::fen_missing_en_passant,
                   {"The en passant field is missing",
                    possible.empty() ? "" : ", and such a capture is possible here",
                    ": write the square, or a hyphen for none."})
        .blaming(possible)
        .at(fields_->en_passant.at);
  }

  constexpr Result<void> settle_en_passant() noexcept {
    if (!fields_->en_passant.present) return do_without_en_passant_field();
    if (!setup_.en_passant_square) return {};
    const auto fit = check_en_passant(board(), setup_.side_to_move, *setup_.en_passant_square);
    if (fit) return {};
    if (!repairs()) return Refusal(fit.error()).at(fields_->en_passant.at);
    setup_.en_passant_square = std::optional<Square>();
    return {};
  }

  const FenFields* fields_;
  const FenDialect<P>* dialect_;
  SetupOf<P> setup_;
  Strictness strictness_;
};

// A caller that cannot be strict says so, and is spared the time to compile those checks.
template <PositionKind P, bool MayBeStrict = true>
constexpr Result<P> read_fen(ChessVariant variant, std::string_view text,
                             FenOptions options) noexcept {
  if (text.size() > longest_fen) return text_too_long("a FEN", text.size(), longest_fen);
  FenFieldReader reader(text, FenDialect<P>(variant));
  if (const auto read = reader.read_whole_fen(); !read) return read.error();
  FenInterpreter<P> interpreter(reader, options);
  if constexpr (MayBeStrict) {
    if (options.strictness == Strictness::strict) {
      const Result<P> position = interpreter.interpret_strictly();
      const Result<void> whole = reader.fields().check_counters_present();
      return position && !whole ? whole.error() : position;
    }
  }
  return interpreter.interpret();
}

template <class P>
struct FenPrefix {
  P position;
  std::size_t end = 0;  // Just past the last field that was read.
};

// Reads the four fields that start an EPD line. A semicolon ends a field as a space does.
template <PositionKind P>
constexpr Result<FenPrefix<P>> parse_fen_prefix(ChessVariant variant, std::string_view line,
                                                FenOptions options) noexcept {
  FenFieldReader reader(line, FenDialect<P>(variant));
  if (const auto read = reader.read_start_of_line(); !read) return read.error();
  FenInterpreter<P> interpreter(reader, options);
  const Result<P> position = options.strictness == Strictness::strict
                                 ? interpreter.interpret_strictly()
                                 : interpreter.interpret();
  if (!position) return position.error();
  return FenPrefix<P>{*position, reader.end()};
}

}  // namespace detail

/// The position that a FEN, X-FEN or Shredder-FEN describes, or the first thing wrong with it.
///
/// Any bytes are safe to pass. An error's offset points into `text`, and text of more than 1,024
/// bytes is refused unread. See `Strictness` for what is forgiven.
/// @snippet notation.cpp parse_fen
[[nodiscard]] constexpr Result<Position> parse_fen(std::string_view text) noexcept {
  return detail::read_fen<Position, false>(ChessVariant::standard, text, {});
}

/// The position that a FEN describes, read strictly, with repairs or as Chess960.
[[nodiscard]] constexpr Result<Position> parse_fen(std::string_view text,
                                                   FenOptions options) noexcept {
  return detail::read_fen<Position>(ChessVariant::standard, text, options);
}

/// Text as the argument of a template, which is how a `_fen` literal gets its FEN.
template <std::size_t Size>
struct LiteralText {
  char text[Size]{};  ///< The bytes, and then a zero.

  /// The text of a string literal.
  // NOLINTNEXTLINE(google-explicit-constructor): a literal operator's text converts to it.
  constexpr LiteralText(const char (&bytes)[Size]) noexcept
      : LiteralText(std::string_view(bytes, Size - 1)) {}

  /// A copy of `bytes`, which must be fewer than `Size`.
  constexpr explicit LiteralText(std::string_view bytes) noexcept {
    for (std::size_t at = 0; at < bytes.size(); ++at) text[at] = bytes[at];
  }
};

namespace detail {

// The compiler shows these arguments with the failed assertion.
template <ErrorCode Cause, LiteralText Reason>
consteval void this_fen_literal_is_refused() noexcept {
  static_assert(Cause == ErrorCode::user_defined,
                "A _fen literal is refused: see the Cause and the Reason.");
}

template <LiteralText Fen>
inline constexpr Result<Position> literal_fen = parse_fen({Fen.text, sizeof Fen.text - 1});

template <LiteralText Fen>
inline constexpr Position literal_position = literal_fen<Fen>.value_or(Position());

// Before version 16, clang crashes if it tries to fold a call on a temporary that such a literal
// made, and fails. There the literal names a constant.
#if defined(__clang__) && __clang_major__ < 16
#define CHESSRULES_DETAIL_LITERAL_REFERENCE const&
#else
#define CHESSRULES_DETAIL_LITERAL_REFERENCE
#endif

}  // namespace detail

/// User-defined literals. `using namespace chessrules::literals` brings in nothing else.
inline namespace literals {

/// The position that parse_fen() reads, made at compile time. A bad FEN is a compile error, which
/// shows the reason.
/// @snippet notation.cpp literal
template <LiteralText Fen>
[[nodiscard]] consteval Position CHESSRULES_DETAIL_LITERAL_REFERENCE operator""_fen() noexcept {
  constexpr const Result<Position>& position = detail::literal_fen<Fen>;
  if constexpr (!position) {
    constexpr std::size_t size = position.error().message_view().size() + 1;
    detail::this_fen_literal_is_refused<position.error().code(),
                                        LiteralText<size>(position.error().message_view())>();
  }
  return detail::literal_position<Fen>;
}

}  // namespace literals
}  // namespace chessrules
