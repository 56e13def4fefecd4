#pragma once

/// @file
/// Reading the name of a square.

#include <optional>
#include <string_view>

#include "../core/errors/result.hpp"
#include "letters.hpp"

namespace chessrules {

/// The square that name(Square) calls `text`, such as "e4": a file in lower case, a rank, and
/// nothing else. Any bytes are safe to pass.
/// @snippet game.cpp drag
[[nodiscard]] constexpr Result<Square> parse_square(std::string_view text) noexcept {
  detail::Scanner in(text);
  const std::optional<Square> square = take_square(in);
  if (square && in.done()) return *square;
  return detail::Refusal(ErrorCode::square_syntax,
                         {detail::Quoted{text}, " is not a square, which is named a1 to h8."})
      .at(in.at());
}

}  // namespace chessrules
