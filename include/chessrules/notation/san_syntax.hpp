// The syntax of a move in algebraic notation, with no thought yet for the position:
//
//   move    = (castling | [piece] [file] [rank] [link] square [promotion]) {mark}
//   link    = "x" | ":" | "-"
//   mark    = "+" | "++" | "#" | "e.p." | "!" | "?" | "(=)"
#pragma once

#include "../rules/moves/castling.hpp"
#include "letters.hpp"
#include "piece_letters.hpp"

#include <cstddef>
#include <optional>
#include <string_view>

namespace chessrules::detail {

inline constexpr std::string_view draw_offer = "(=)";  // As on a score sheet (Appendix C).

struct WrittenMove {
  std::optional<CastlingSide> castling;
  std::optional<PieceType> type;
  std::optional<File> from_file;
  std::optional<Rank> from_rank;
  Square to = Square::a1;
  std::optional<PieceType> promotion;
  bool capture_mark = false;

  // Set if the text is no move after all.
  const char* fault = nullptr;
  std::size_t fault_at = 0;

  // The start square, if it is given in full.
  [[nodiscard]] constexpr std::optional<Square> from() const noexcept {
    if (!from_file || !from_rank) return std::nullopt;
    return make_square(*from_file, *from_rank);
  }

  [[nodiscard]] constexpr Bitboard origins() const noexcept {
    return (from_file ? Bitboard(*from_file) : Bitboard::all()) &
           (from_rank ? Bitboard(*from_rank) : Bitboard::all());
  }

  // For a pawn: whether the text shows it leaving its file.
  [[nodiscard]] constexpr bool is_pawn_capture() const noexcept {
    return from_file ? *from_file != file_of(to) : capture_mark;
  }
};

// U+2654 to U+265F: king, queen, rook, bishop, knight and pawn, in white and then in black.
constexpr std::optional<PieceType> take_figurine(Scanner& in) noexcept {
  const int place = static_cast<unsigned char>(in.peek(2)) - 0x94;
  if (in.peek() != '\xe2' || in.peek(1) != '\x99' || place < 0 || place >= 12) return std::nullopt;
  in.skip(3);
  in.take_any({"\xef\xb8\x8e", "\xef\xb8\x8f"});  // These ask for the text or the emoji form.
  return static_cast<PieceType>(5 - (place % 6));
}

// A figurine, or the longest of `letters` that fits, or failing those a letter in lower case.
constexpr std::optional<PieceType> take_piece(Scanner& in, const PieceLetters& letters) noexcept {
  if (const std::optional<PieceType> figurine = take_figurine(in)) return figurine;
  std::optional<PieceType> found;
  std::size_t length = 0;
  for (const PieceType type : piece_types) {
    const std::string_view letter = letter_in(letters, type);
    if (letter.size() > length && in.rest().starts_with(letter)) {
      found = type;
      length = letter.size();
    }
  }
  in.skip(length);
  if (found) return found;
  for (const PieceType type : piece_types) {
    const std::string_view letter = letter_in(letters, type);
    if (letter.size() == 1 && in.take(ascii_lower(letter[0]))) return type;
  }
  if (in.take('P') || in.take('p')) return PieceType::pawn;
  return std::nullopt;
}

// Reads one move that fills the rest of a scanner's text.
class SanReader {
 public:
  constexpr SanReader(Scanner in, const PieceLetters& letters) noexcept
      : in_(in), letters_(&letters) {}

  // `type` is that of a piece letter which has been taken already.
  constexpr WrittenMove read(std::optional<PieceType> type) noexcept {
    move_.type = type;
    if ((type || !read_castling()) && (!read_squares() || !read_promotion())) return move_;
    read_marks();
    return move_;
  }

 private:
  constexpr bool fail(const char* fault) noexcept {
    move_.fault = fault;
    move_.fault_at = in_.at();
    return false;
  }

  // "O-O", "0-0" or "o-o". Letters of one case may leave the dashes out, but "00" is a number.
  constexpr bool read_castling() noexcept {
    const auto take_ring = [](Scanner& in) { return in.take_any({"O", "0", "o"}); };
    Scanner in = in_;
    const char first = in.peek();
    if (!take_ring(in)) return false;
    int rings = 1;
    for (; rings < 3; ++rings) {
      Scanner ahead = in;
      const bool another = ahead.take_dash() ? take_ring(ahead) : first != '0' && ahead.take(first);
      if (!another) break;
      in = ahead;
    }
    if (rings == 1) return false;
    move_.castling = rings == 2 ? CastlingSide::kingside : CastlingSide::queenside;
    in_ = in;
    return true;
  }

  constexpr bool read_squares() noexcept {
    const Scanner start = in_;
    move_.from_file = take_file(in_);
    move_.from_rank = take_rank(in_);
    const std::optional<Square> first_square = move_.from();
    move_.capture_mark = in_.take_any({"x", "X", ":", "\xc3\x97"});
    const bool dash = !move_.capture_mark && (move_.type || first_square) && in_.take_dash();
    if (const std::optional<Square> to = take_square(in_)) {
      move_.to = *to;
    } else if (first_square && !move_.capture_mark && !dash) {
      move_.to = *first_square;
      move_.from_file = std::optional<File>();
      move_.from_rank = std::optional<Rank>();
    } else {
      const bool nothing_read = !move_.type && in_.at() == start.at();
      return fail(nothing_read ? "it starts with neither a piece letter nor a file"
                               : "it names no square to move to");
    }
    if (!is_pawns() || move_.from()) return true;
    if (!move_.from_rank && (!move_.capture_mark || move_.is_pawn_capture())) return true;
    in_ = start;
    return fail(move_.from_rank ? "a pawn is named by its file, not its rank"
                                : "a pawn does not capture along its own file");
  }

  [[nodiscard]] constexpr bool is_pawns() const noexcept {
    return move_.type.value_or(PieceType::pawn) == PieceType::pawn;
  }

  // "=Q", "Q", "/Q" or "(Q)".
  constexpr bool read_promotion() noexcept {
    if (Scanner ahead = in_; in_.done() || take_en_passant_mark(ahead) || ahead.take(draw_offer))
      return true;
    const bool sign = in_.take('=') || in_.take('/');
    const bool bracket = in_.take('(');
    move_.promotion = take_piece(in_, *letters_);
    if (!move_.promotion && (sign || bracket)) {
      return fail("the letter of the new piece is missing");
    }
    return !bracket || in_.take(')') || fail("a bracket is not closed");
  }

  static constexpr bool take_en_passant_mark(Scanner& in) noexcept {
    return in.take_any({"e.p.", "e. p.", "e.p", "ep.", "ep", "(e.p.)", "(ep)"});
  }

  // Marks say nothing that the position does not, so their truth is left to a strict reader.
  constexpr void read_marks() noexcept {
    bool check_allowed = true;
    bool en_passant_allowed = !move_.castling && is_pawns() && move_.is_pawn_capture();
    for (in_.skip_spaces(); !in_.done(); in_.skip_spaces()) {
      if (check_allowed &&
          in_.take_any({"++", "+", "#", "\xe2\x80\xa0", "\xe2\x80\xa1", "\x86", "\x87"})) {
        check_allowed = false;
      } else if (en_passant_allowed && take_en_passant_mark(in_)) {
        en_passant_allowed = false;
      } else if (!in_.take_any({"!", "?", draw_offer, "\xe2\x80\xbc", "\xe2\x81\x87",
                                "\xe2\x81\x88", "\xe2\x81\x89"})) {
        fail("only marks such as + or ! may follow a move");
        return;
      }
    }
  }

  Scanner in_;
  const PieceLetters* letters_;
  WrittenMove move_;
};

}  // namespace chessrules::detail
