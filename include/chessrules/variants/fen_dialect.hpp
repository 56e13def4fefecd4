#pragma once

// What a variant's FEN holds besides the six standard fields:
//
//   pockets   "[Qn]" after the board, or as Lichess writes them, "/Qn"
//   promoted  "~" after the piece
//   checks    "3+3", those left to give, before the counters; or Lichess's "+0+0", those given,
//             after them

#include "../notation/fen_fields.hpp"
#include "../notation/fen_writer.hpp"
#include "position.hpp"
#include "seam.hpp"

#include <cstddef>
#include <optional>
#include <string_view>

namespace chessrules::detail {

template <class Lazy>
struct FenDialect<BasicVariantPosition<Lazy>> {
 private:
  using P = BasicVariantPosition<Lazy>;

 public:
  static constexpr bool has_extras = true;
  // 64 promoted pieces on the board and as many in the pockets take 201 bytes, and the rest 22.
  static constexpr std::size_t longest_written = 253;

  constexpr FenDialect() noexcept = default;

  constexpr explicit FenDialect(ChessVariant game) noexcept { own_.variant = game; }

  static constexpr FenDialect of(const P& position) noexcept {
    return FenDialect(position.variant());
  }

  [[nodiscard]] constexpr ChessVariant variant() const noexcept { return own_.variant; }

  // None for standard chess.
  [[nodiscard]] constexpr std::optional<std::string_view> game_name() const noexcept {
    if (variant() == ChessVariant::standard) return std::nullopt;
    return name(variant());
  }

  [[nodiscard]] constexpr P start() const noexcept { return P(variant()); }

  // Reading.

  // The cursor is at the letter of the piece on `square`, and is left at the piece's last byte.
  constexpr void read_piece_mark(Scanner& in, Square square) noexcept {
    if (in.peek(1) != '~') return;
    own_.promoted |= Bitboard(square);
    in.skip();
  }

  // `text` is what the first field has after the eighth rank and any slash.
  constexpr Result<void> read_after_board(Scanner& in, std::string_view text,
                                          FenFields& fields) noexcept {
    const bool bracketed = text.starts_with('[');
    // In any other game, letters here are a ninth rank.
    if (!bracketed && (!has_pockets() || text.empty())) return {};
    pockets_ = {in.at(), true};
    if (!has_pockets()) fields.note_nonstandard(in.at(), "only crazyhouse has pockets");
    if (bracketed) in.skip();
    if (bracketed && in.peek() == '-' && in.peek(1) == ']') {
      fields.note_nonstandard(in.at(), "empty pockets are []");
      in.skip();
    }
    const std::size_t end = pockets_.at + text.size();
    for (; in.at() < end && (!bracketed || in.peek() != ']'); in.skip()) {
      const std::optional<PieceType> type = type_named(in.peek());
      if (!type)
        return bad_pockets(text, in.at(),
                           {" have ", in.character(), ", which is not a piece letter."});
      ++own_.pockets[index(in.peek() < 'a' ? Color::white : Color::black)][*type];
    }
    if (bracketed && !in.take(']'))
      return bad_pockets(text, in.at(), {" lack their closing bracket."});
    if (in.at() != end) return bad_pockets(text, in.at(), {" must end the first field."});
    return {};
  }

  static constexpr bool is_field(std::string_view text) noexcept {
    const std::size_t last_sign = text.rfind('+');
    return last_sign != std::string_view::npos && last_sign > 0;
  }

  constexpr Result<void> read_field(std::string_view text, std::size_t at,
                                    FenFields& fields) noexcept {
    if (checks_.present) {
      return Refusal(ErrorCode::fen_bad_checks, {"The FEN counts the checks twice."}).at(at);
    }
    checks_ = {at, true};
    const bool given = text.starts_with('+');
    const std::string_view counts = text.substr(given ? 1 : 0);
    const auto is_count = [](char digit) { return digit >= '0' && digit <= '0' + checks_to_win; };
    if (counts.size() != 3 || !is_count(counts[0]) || counts[1] != '+' || !is_count(counts[2])) {
      return Refusal(ErrorCode::fen_bad_checks, {"The checks are ", Quoted{text},
                                                 ", not two numbers from 0 to 3: those left, as in "
                                                 "3+2, or those given, as in +0+1."})
          .at(at);
    }
    for (const Color color : colors) {
      const int count = counts[2 * index(color)] - '0';
      own_.checks_left[index(color)] = given ? checks_to_win - count : count;
    }
    if (!counts_checks()) fields.note_nonstandard(at, "only three-check counts checks");
    if (given || fields.halfmove_clock.present) {
      fields.note_nonstandard(at, "the checks left come before the counters, as in 3+3");
    }
    return {};
  }

  [[nodiscard]] constexpr SetupOf<P> whole_setup(const Setup& standard) const noexcept {
    SetupOf<P> setup = own_;
    static_cast<Setup&>(setup) = standard;
    return setup;
  }

  // Drops what the game has no use for.
  constexpr void repair(SetupOf<P>& setup) const noexcept {
    for (const Color color : colors) {
      if (!has_pockets()) setup.pockets[index(color)] = {};
      if (!counts_checks()) setup.checks_left[index(color)] = checks_to_win;
    }
    const Board& board = setup.board;
    setup.promoted -= has_pockets() ? board.pieces(PieceType::pawn) | board.pieces(PieceType::king)
                                    : setup.promoted;
  }

  // Where the field stands that a refusal of the setup is about, if it is one of these.
  [[nodiscard]] constexpr std::optional<std::size_t> place_of(const Error& error) const noexcept {
    const bool misplaced = error.code() == ErrorCode::not_in_variant && error.squares().empty();
    const bool holds_pieces = !own_.pockets[0].empty() || !own_.pockets[1].empty();
    if (holds_pieces &&
        (error.code() == ErrorCode::invalid_pocket || (misplaced && !has_pockets())))
      return pockets_.at;
    const bool both_won = error.code() == ErrorCode::both_sides_won && counts_checks();
    if (checks_.present && (both_won || misplaced)) return checks_.at;
    return std::nullopt;
  }

  // For a strict reader.
  [[nodiscard]] constexpr Result<void> check_complete(const FenFields& fields) const noexcept {
    if (has_pockets() && !pockets_.present) {
      return Refusal(ErrorCode::fen_bad_pockets,
                     {"The pockets are missing, and a strict FEN has [] for empty ones."})
          .at(fields.side.at - 1);
    }
    if (counts_checks() && !checks_.present) {
      return Refusal(ErrorCode::fen_bad_checks,
                     {"The checks left are missing, and a strict FEN has them, as in 3+3."})
          .at(fields.halfmove_clock.at);
    }
    return {};
  }

  // Writing.

  template <std::size_t N>
  static constexpr void write_board(TextBuilder<N>& out, const P& position) noexcept {
    write_fen_board(out, position.board(), position.promoted());
    if (!of(position).has_pockets()) return;
    out << '[';
    for (const Color color : colors) {
      const auto pocket = position.pocket(color);
      for (const PieceType type : {PieceType::queen, PieceType::rook, PieceType::bishop,
                                   PieceType::knight, PieceType::pawn}) {
        for (int left = pocket[type]; left > 0; --left) out << letter_of(Piece{color, type});
      }
    }
    out << ']';
  }

  template <std::size_t N>
  static constexpr void write_field(TextBuilder<N>& out, const P& position) noexcept {
    if (!of(position).counts_checks()) return;
    out << ' ' << static_cast<char>('0' + position.checks_left(Color::white)) << '+'
        << static_cast<char>('0' + position.checks_left(Color::black));
  }

 private:
  static constexpr int checks_to_win = variants::checks_to_win;

  [[nodiscard]] constexpr bool has_pockets() const noexcept {
    return variant() == ChessVariant::crazyhouse;
  }

  [[nodiscard]] constexpr bool counts_checks() const noexcept {
    return variant() == ChessVariant::three_check;
  }

  static constexpr Error bad_pockets(std::string_view text, std::size_t at,
                                     std::initializer_list<Phrase> fault) noexcept {
    return Refusal(ErrorCode::fen_bad_pockets, {"The pockets ", Quoted{text}}).say(fault).at(at);
  }

  SetupOf<P> own_{};  // Only what it adds to a Setup.
  FenField pockets_;
  FenField checks_;
};

}  // namespace chessrules::detail
