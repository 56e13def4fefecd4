#pragma once

// What PGN's Variant tag says, as Lichess, Chess.com and FICS write it, for the reader and the
// writer alike.

#include "../notation/fen_reader.hpp"
#include "../notation/names.hpp"
#include "../text/scanner.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace chessrules::detail::pgn {

// A tag that names a game may be silent on Chess960.
enum class CastlingRules : std::uint8_t { unnamed, standard, chess960 };

// What a Variant tag says of how the game's FEN is to be read.
struct TaggedRules {
  CastlingRules castling = CastlingRules::unnamed;
  ChessVariant game = ChessVariant::standard;
};

struct ChessSpelling {
  std::string_view text;
  CastlingRules castling;
  bool widely_known;  // To other programs, so that the writer may keep it.
};

// The first of each is the writer's own.
inline constexpr ChessSpelling chess_spellings[] = {
    {"Standard", CastlingRules::standard, true},
    {"From Position", CastlingRules::standard, true},
    {"Chess", CastlingRules::standard, true},
    {"Normal", CastlingRules::standard, true},
    {"Classical", CastlingRules::standard, true},
    {"Regular", CastlingRules::standard, false},
    {"Orthodox", CastlingRules::standard, false},
    {"Chess960", CastlingRules::chess960, true},
    {"Chess 960", CastlingRules::chess960, true},
    {"Fischerandom", CastlingRules::chess960, true},
    {"FischerRandom", CastlingRules::chess960, true},
    {"Fischerandom Chess", CastlingRules::chess960, false},
    {"Fischer Random Chess", CastlingRules::chess960, false},
    {"Freestyle", CastlingRules::chess960, false},
    {"Freestyle Chess", CastlingRules::chess960, false},
    {"960", CastlingRules::chess960, false},
    {"FRC", CastlingRules::chess960, false},
    {"DFRC", CastlingRules::chess960, false},
    {"wild/fr", CastlingRules::chess960, false},
};

// Games that have the moves of chess. FICS's wild/0 and wild/1 are left out, since they castle in
// ways of their own.
inline constexpr std::string_view games_like_chess[] = {"odds",  "oddschess", "wild2", "wild3",
                                                        "wild4", "wild5",     "wild8", "wild8a"};

inline constexpr std::string_view suffix_of_960 = "960";

inline std::string without_punctuation(std::string_view text) {
  std::string letters;
  for (Scanner in(text); !in.done();) {
    if (!in.take_space() && !in.take_dash() && !in.take_any({"_", "/", "?"}))
      letters += in.take_byte();
  }
  return letters;
}

// None if a position of that kind cannot hold the game. Neither case nor punctuation matters.
template <PositionKind P>
std::optional<TaggedRules> rules_named(std::string_view value) {
  const std::string letters = without_punctuation(value);
  if (letters.empty()) return TaggedRules{};
  for (const ChessSpelling& spelling : chess_spellings) {
    if (equal_in_any_case(letters, without_punctuation(spelling.text)))
      return TaggedRules{spelling.castling};
  }
  if constexpr (PlaysVariants<P>) {
    std::string_view game = letters;
    const bool chess960 = game.ends_with(suffix_of_960);
    if (chess960) game.remove_suffix(suffix_of_960.size());
    const CastlingRules castling = chess960 ? CastlingRules::chess960 : CastlingRules::unnamed;
    if (const auto known = parse_variant(game)) return TaggedRules{castling, *known};
    for (const std::string_view like_chess : games_like_chess) {
      if (equal_in_any_case(game, like_chess)) return TaggedRules{castling};
    }
  }
  return std::nullopt;
}

inline bool lacks_king(const Board& board) noexcept {
  return board.pieces(Color::white, PieceType::king).empty() ||
         board.pieces(Color::black, PieceType::king).empty();
}

// The record's own value stays if it is right and other programs know it. Standard chess needs
// none.
inline std::optional<std::string> chess_tag_for(CastlingRules castling,
                                                std::optional<std::string_view> given) {
  std::optional<std::string_view> own;
  for (const ChessSpelling& spelling : chess_spellings) {
    if (spelling.castling != castling || !spelling.widely_known) continue;
    if (given && equal_in_any_case(*given, spelling.text)) return std::string(*given);
    if (!own) own = spelling.text;
  }
  if (!given && castling == CastlingRules::standard) return std::nullopt;
  return std::string(*own);
}

// What to write for a game from `start`. A variant has Lichess's name, which other programs know
// best.
template <PositionKind P>
std::optional<std::string> variant_tag_for(const P& start, std::optional<std::string_view> given) {
  // No other program knows the sandbox by name, and a missing king says it too.
  if (start.variant() == ChessVariant::standard ||
      (start.variant() == ChessVariant::sandbox && lacks_king(start.board()))) {
    return chess_tag_for(start.is_chess960() ? CastlingRules::chess960 : CastlingRules::standard,
                         given);
  }
  std::string text(pgn_variant_name(start.variant()));
  // With no castling right, the FEN cannot show it.
  if (start.is_chess960() && start.castling_rooks().empty()) text.append(" ").append(suffix_of_960);
  return text;
}

// How the FEN tag shows castling rights. X-FEN's letters do where the Variant tag says Chess960.
template <PositionKind P>
CastlingForm castling_form_for(const P& start) noexcept {
  return start.variant() == ChessVariant::standard ? CastlingForm::x_fen : CastlingForm::shredder;
}

// A lesson without a king comes with no tag to say so.
template <PositionKind P>
Result<P> read_start(ChessVariant game, std::string_view fen, FenOptions options) noexcept {
  const Result<P> start = read_fen<P>(game, fen, options);
  if (start || !PlaysVariants<P> || game != ChessVariant::standard) return start;
  const Result<P> lesson = read_fen<P>(ChessVariant::sandbox, fen, options);
  const bool kingless =
      lesson ? lacks_king(lesson->board()) : start.error().code() == ErrorCode::missing_king;
  return kingless ? lesson : start;
}

}  // namespace chessrules::detail::pgn
