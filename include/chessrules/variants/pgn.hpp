/// @file
/// Reading and writing PGN files that mix variants, and saving a VariantGame.
#pragma once

#include "../pgn/conversion.hpp"
#include "../pgn/saved_game.hpp"
#include "../pgn/tree/tree.hpp"
#include "../pgn/write/writer.hpp"
#include "game.hpp"
#include "pgn_record.hpp"
#include "pgn_tag.hpp"

#include <ostream>
#include <string>

namespace chessrules {

/// As PgnReader, for files that mix variants. It gives a VariantPgnGame, or calls a
/// VariantPgnVisitor.
///
/// The Variant tag says which rules hold. A game of standard chess whose FEN lacks a king is read
/// as ChessVariant::sandbox.
/// @snippet variants.cpp pgn
using VariantPgnReader = BasicPgnReader<VariantPosition>;

/// As PgnTree, for a game of any variant.
using VariantPgnTree = BasicPgnTree<VariantPosition, VariantPgnGame>;

/// As for a PgnGame. The Variant tag is written as Lichess spells it.
/// @snippet variants.cpp pgn
template <class Lazy>
[[nodiscard]] Result<std::string> to_pgn(const BasicVariantPgnGame<Lazy>& game,
                                         PgnWriteOptions options = {}) {
  return detail::pgn::write_game(game, options);
}

/// As for a PgnGame.
template <class Lazy>
[[nodiscard]] Result<void> write_pgn(std::ostream& stream, const BasicVariantPgnGame<Lazy>& game,
                                     PgnWriteOptions options = {}) {
  return detail::pgn::write_flushed(stream, to_pgn(game, options));
}

/// As for a Game.
template <class Lazy>
[[nodiscard]] BasicVariantPgnGame<Lazy> to_pgn_game(const BasicVariantGame<Lazy>& game) {
  return detail::pgn::record_of<BasicVariantPgnGame<Lazy>>(game);
}

/// As for a PgnGame.
template <class Lazy>
[[nodiscard]] Result<BasicVariantGame<Lazy>> to_game(const BasicVariantPgnGame<Lazy>& record,
                                                     PgnReplayOptions options = {}) {
  return detail::pgn::replay<BasicVariantGame<Lazy>>(record, options);
}

/// As for a Game; `restore_game<VariantGame>(text)` brings it back. A game of standard chess is
/// saved just as a Game is.
/// @snippet variants.cpp game
template <class Lazy>
[[nodiscard]] std::string save_game(const BasicVariantGame<Lazy>& game) {
  return to_pgn(detail::saved_game::record_of<BasicVariantPgnGame<Lazy>>(game)).value();
}

}  // namespace chessrules
