/// @file
/// For board editors: reading any Setup, all that is wrong with one, and repairing it.
#pragma once

#include "reader.hpp"

#include <cstddef>
#include <string_view>
#include <vector>

namespace chessrules {

/// `setup` without the castling rights and the en passant square that do not fit its board, as
/// Strictness::repair reads a FEN, and with each counter brought within its range. A variant loses
/// only the pockets, marks and checks that it cannot have. The pieces and the turn stay, so it may
/// still not be playable.
/// @snippet notation.cpp setup_problems
template <SetupKind S = Setup>
[[nodiscard]] constexpr S repaired_setup(S setup) noexcept {
  if constexpr (PlaysVariants<S>) detail::drop_unfit_extras(setup);
  detail::drop_unfit_rights(setup);
  if (const auto passed = setup.en_passant_square;
      passed && !detail::check_en_passant(setup.board, setup.side_to_move, *passed)) {
    setup.en_passant_square = std::optional<Square>();
  }
  const auto within_range = [](int counter, int least) {
    if (counter < least) return least;
    return counter > max_move_counter ? max_move_counter : counter;
  };
  setup.halfmove_clock = within_range(setup.halfmove_clock, 0);
  setup.fullmove_number = within_range(setup.fullmove_number, 1);
  return setup;
}

/// Every reason why `setup` is not playable. There is none exactly when `from_setup()`
/// takes it, and the first is the one that it gives.
///
/// Strictness::strict adds material and checks that no game can reach, and Strictness::repair
/// leaves out what repaired_setup() mends. Checks are judged only for a side with one king.
/// @snippet notation.cpp setup_problems
template <SetupKind S = Setup>
[[nodiscard]] std::vector<Error> setup_problems(const S& setup,
                                                Strictness strictness = Strictness::tolerant) {
  std::vector<Error> problems;
  const auto note = [&problems](const Result<void>& fit) {
    if (!fit) problems.push_back(fit.error());
  };
  detail::check_playable(strictness == Strictness::repair ? repaired_setup(setup) : setup, note);
  if (strictness == Strictness::strict) detail::check_reachable(repaired_setup(setup), note);
  return problems;
}

namespace detail {

constexpr Result<void> check_standard_spelling(const FenFields& fields) noexcept {
  const auto missing = [](ErrorCode code, const char* what, const FenField& field) -> Error {
    return Refusal(code, {"The ", what, " is missing, and a strict FEN has all six fields."})
        .at(field.at);
  };
  if (!fields.side.present)
    return missing(ErrorCode::fen_missing_side, "side to move", fields.side);
  if (!fields.castling.present) {
    return missing(ErrorCode::fen_missing_castling, "castling field", fields.castling);
  }
  if (!fields.en_passant.present) {
    return missing(ErrorCode::fen_missing_en_passant, "en passant field", fields.en_passant);
  }
  if (const auto fit = fields.check_spelling(); !fit) return fit;
  return fields.check_counters_present();
}

template <PositionKind P>
constexpr Result<SetupOf<P>> read_setup(ChessVariant variant, std::string_view fen,
                                        FenOptions options) noexcept {
  if (fen.size() > longest_fen) return text_too_long("a FEN", fen.size(), longest_fen);
  FenFieldReader reader(fen, FenDialect<P>(variant));
  if (const auto read = reader.read_whole_fen(); !read) return read.error();
  const FenFields& fields = reader.fields();
  const bool repairs = options.strictness == Strictness::repair;

  SetupOf<P> setup = reader.dialect().whole_setup(fields.setup);
  setup.chess960 = options.chess960 || fields.names_rooks_by_file();
  for (std::size_t at = 0; at < fields.castling_letters.size(); ++at) {
    const Bitboard rook =
        castling_rook_named(fields.castling_letters[at], setup.board, setup.chess960);
    if (!repairs && setup.castling_rooks.intersects(rook)) {
      return fields.right_named_twice(rook.first(), at);
    }
    setup.castling_rooks |= rook;
  }
  if (options.strictness == Strictness::strict) {
    if (const auto fit = check_standard_spelling(fields); !fit) return fit.error();
    if constexpr (PlaysVariants<P>) {
      if (const auto fit = reader.dialect().check_complete(fields); !fit) return fit.error();
    }
  }
  return repairs ? repaired_setup(setup) : setup;
}

}  // namespace detail

/// The `Setup` that a FEN describes, playable or not. Only its syntax can be refused.
///
/// The placement alone will do: then White is to move, with no rights. Strictness::strict asks for
/// the standard's spelling of all six fields, and Strictness::repair gives the repaired_setup().
/// "K" and "Q" mean the corners unless the setup is Chess960, by the option or by a file letter.
/// @snippet notation.cpp parse_setup
[[nodiscard]] constexpr Result<Setup> parse_setup(std::string_view fen,
                                                  FenOptions options = {}) noexcept {
  return detail::read_setup<Position>(ChessVariant::standard, fen, options);
}

}  // namespace chessrules
