/// @file
/// Reading moves in algebraic notation.
#pragma once

#include "languages.hpp"
#include "san_drop.hpp"
#include "san_meaning.hpp"
#include "san_quick.hpp"
#include "san_syntax.hpp"
#include "san_writer.hpp"
#include "strictness.hpp"

#include <cstddef>
#include <optional>
#include <string_view>

namespace chessrules {

/// Options of parse_san().
struct SanOptions {
  /// Strictness::strict takes only what to_san() writes in SanStyle::standard with these letters.
  Strictness strictness = Strictness::tolerant;
  /// The pieces' letters, in place of the English ones. A tolerant reader also knows figurines.
  PieceLetters letters{};
};

namespace detail {

inline constexpr std::size_t longest_san = 64;

constexpr bool is_null_move(std::string_view word) noexcept {
  if (word.empty() || (is_name_letter(word[0]) && word[0] != 'Z' && word[0] != '0')) return false;
  Scanner dashes(word);
  if (dashes.take_with_any_dash("---") || dashes.take_with_any_dash("--")) return dashes.done();
  return word == "Z0" || word == "0000" || word == "@@@@" || word == "<>";
}

constexpr bool is_null_move_text(Scanner in) noexcept {
  const std::size_t start = in.at();
  while (!in.done() && !Scanner(in).take_space()) in.skip();
  const std::string_view word = in.since(start);
  in.skip_spaces();
  return in.done() && is_null_move(word);
}

// With national letters, the last letter of "e7e8r" is still UCI's.
constexpr bool is_uci_promotion(Scanner in) noexcept {
  if (!take_square(in) || !take_square(in) || !in.take_any({"q", "r", "b", "n"})) return false;
  in.skip_spaces();
  return in.done();
}

// Passes a move number such as "1." or "12...", if there is one and it is that of the move due.
template <PositionKind P>
constexpr Result<void> take_move_number(const P& position, Scanner& in) noexcept {
  Scanner after = in;
  const std::string_view digits = in.rest().substr(0, digits_length(in.rest()));
  after.skip(digits.size());
  int dots = 0;
  for (; !digits.empty(); after.skip_spaces()) {
    const bool ellipsis = after.take_ellipsis();
    if (!ellipsis && !after.take('.')) break;
    dots += ellipsis ? 3 : 1;
  }
  if (dots == 0) return {};
  const int due = position.fullmove_number();
  const bool black = position.side_to_move() == Color::black;
  if (digits[0] == '0' || number_named(digits, due) != due || black != (dots > 1)) {
    return Refusal(ErrorCode::wrong_move_number,
                   {Quoted{in.rest()}, " has the wrong number: the move due is ",
                    position.side_to_move(), "'s, numbered ", due, black ? "..." : "."})
        .at(in.at());
  }
  in = after;
  return {};
}

template <PositionKind P>
constexpr Result<Move> find_legible_move(const P& position, const WrittenMove& plain,
                                         const WrittenMove& lettered,
                                         const PieceLetters& letters) noexcept {
  if (plain.fault != nullptr) return find_written_move(position, lettered, letters);
  if (lettered.fault != nullptr) return find_written_move(position, plain, letters);
  return find_pawn_or_piece_move(position, plain, lettered, letters);
}

template <PositionKind P>
CHESSRULES_DETAIL_NOINLINE constexpr Result<Move> read_any_san(
    const P& position, std::string_view text, const PieceLetters& letters) noexcept {
  if (text.size() > longest_san) return text_too_long("a move", text.size(), longest_san);
  Scanner in(text);
  in.take_byte_order_mark();
  in.skip_spaces();
  if (const Result<void> numbered = take_move_number(position, in); !numbered)
    return numbered.error();
  if (in.done()) return Refusal(ErrorCode::empty_text, {"No move was given."});
  if (is_null_move_text(in)) return no_move_at_all().at(in.at());
  if constexpr (PlaysVariants<P>) {
    if (text.find('@') != std::string_view::npos) return read_drop(position, in, letters);
  }

  // The text is read both without a piece letter and with one, since "b" may be either.
  constexpr PieceLetters english;
  const WrittenMove plain = SanReader(in, is_uci_promotion(in) ? english : letters).read({});
  WrittenMove lettered;
  lettered.fault = "";
  if (Scanner ahead = in; const std::optional<PieceType> type = take_piece(ahead, letters)) {
    lettered = SanReader(ahead, letters).read(type);
  }
  if (plain.fault != nullptr && lettered.fault != nullptr) {
    const WrittenMove& further = lettered.fault_at > plain.fault_at ? lettered : plain;
    return Refusal(ErrorCode::san_syntax,
                   {Quoted{in.rest()}, " is not a move: ", further.fault, "."})
        .at(further.fault_at);
  }
  const Result<Move> move = find_legible_move(position, plain, lettered, letters);
  if (!move) return Refusal(move.error()).at(in.at());
  return move;
}

template <PositionKind P>
CHESSRULES_DETAIL_COLD constexpr Result<Move> require_canonical(
    const P& position, Move move, std::string_view text, const PieceLetters& letters) noexcept {
  const MoveString canonical = write_san(position, move, {.letters = letters});
  if (canonical == text) return move;
  const std::string_view expected = canonical;
  std::size_t same = 0;
  while (same < text.size() && same < expected.size() && text[same] == expected[same]) ++same;
  return Refusal(ErrorCode::san_not_canonical,
                 {Quoted{text}, " is not canonical SAN: the move is written ", canonical, "."})
      .blaming(Bitboard(move.from(), move.to()))
      .at(same);
}

template <PositionKind P>
constexpr bool is_legal_san(const P& position, std::string_view text,
                            const PieceLetters& letters) noexcept {
  return read_any_san(position, text, letters).has_value();
}

// Text that is no move with these letters may be one in another language.
template <PositionKind P>
CHESSRULES_DETAIL_NOINLINE constexpr Result<Move> read_san_with_hint(
    const P& position, std::string_view text, const PieceLetters& letters) noexcept {
  const Result<Move> move = read_any_san(position, text, letters);
  if (move || move.error().code() != ErrorCode::san_syntax) return move;
  return with_language_hint(move.error(), text, [&](const PieceLetters& other) {
    return is_legal_san(position, text, other);
  });
}

template <PositionKind P>
constexpr Result<Move> read_san(const P& position, std::string_view text) noexcept {
  if (const Move move = quick_san(position, text); move != Move{}) return move;
  return read_san_with_hint(position, text, PieceLetters{});
}

template <PositionKind P>
constexpr Result<Move> read_san(const P& position, std::string_view text,
                                const SanOptions& options) noexcept {
  const Result<Move> move = options.letters == PieceLetters{}
                                ? read_san(position, text)
                                : read_san_with_hint(position, text, options.letters);
  if (!move || options.strictness != Strictness::strict) return move;
  return require_canonical(position, *move, text, options.letters);
}

}  // namespace detail

/// The legal move that `text` means in algebraic notation, or why there is none.
///
/// It reads whatever has one meaning: SAN, long forms, coordinates, score-sheet spellings and
/// figurines. Marks of capture and check may be missing or wrong. A move number, as in `1. e4` or
/// `1... e5`, may come first, and must be right. Any bytes are safe to pass, and
/// text of more than 64 bytes is refused unread. No moves are listed. In a variant it also reads a
/// drop, such as `N@f3`, `P@e4` or `@e4`, and a promotion to a king.
/// @snippet notation.cpp parse_san
template <PositionKind P = Position>
[[nodiscard]] constexpr Result<Move> parse_san(const P& position, std::string_view text) noexcept {
  return detail::read_san<detail::KindOf<P>>(position, text);
}

/// The legal move that `text` means, read strictly or with national piece letters.
/// @snippet notation.cpp letters
template <PositionKind P = Position>
[[nodiscard]] constexpr Result<Move> parse_san(const P& position, std::string_view text,
                                               const SanOptions& options) noexcept {
  return detail::read_san<detail::KindOf<P>>(position, text, options);
}

}  // namespace chessrules
