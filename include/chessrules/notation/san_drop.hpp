#pragma once

// A piece from the pocket, as SAN and UCI both write it: "N@f3". A pawn's letter may be left out.

#include "../rules/position/position.hpp"
#include "san_syntax.hpp"

#include <optional>

namespace chessrules::detail {

// The text at `in` must hold an "@".
template <PlaysVariants P>
constexpr Result<Move> read_drop(const P& position, Scanner in,
                                 const PieceLetters& letters) noexcept {
  const Scanner start = in;
  const auto not_a_drop = [&start](const char* fault, std::size_t at) -> Error {
    return Refusal(ErrorCode::san_syntax, {Quoted{start.rest()}, " is not a move: ", fault, "."})
        .at(at);
  };
  const PieceType type = take_piece(in, letters).value_or(PieceType::pawn);
  if (!in.take('@'))
    return not_a_drop("only a piece letter may come before the @ of a drop", in.at());
  Scanner after = in;
  const std::optional<Square> to = take_square(after);
  if (!to) return not_a_drop("it names no square to drop on", in.at());
  const WrittenMove written = SanReader(in, letters).read(type);
  if (written.fault != nullptr || written.from() || written.promotion) {
    return not_a_drop("only marks such as + or ! may follow a drop", after.at());
  }
  const Result<Move> move = find_drop(position, type, *to);
  if (!move) return Refusal(move.error()).at(start.at());
  return move;
}

}  // namespace chessrules::detail
