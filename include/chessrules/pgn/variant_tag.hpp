#pragma once

// Which game a PGN game's tags name, for the reader and the writer alike. The spellings are those
// of Lichess, Chess.com, FICS, cutechess, XBoard and python-chess.

#include "../notation/fen/reader.hpp"
#include "../notation/names.hpp"
#include "../text/scanner.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace chessrules::detail::pgn {

// A tag that names a game may be silent on Chess960.
enum class CastlingRules : std::uint8_t { unnamed, standard, chess960 };

// What a tag says of how the game's FEN is to be read.
struct TaggedRules {
  CastlingRules castling = CastlingRules::unnamed;
  ChessVariant game = ChessVariant::standard;
  bool is_variant = false;  // It has a name of its own, even if its moves are those of chess.
  bool is_open = false;     // It names only a start, which may be one of any game.
};

inline constexpr std::string_view names_of_chess[] = {"standard", "chess",    "normal", "classical",
                                                      "regular",  "orthodox", "illegal"};

inline constexpr std::string_view names_of_chess960[] = {"chess960",
                                                         "960",
                                                         "fischerandom",
                                                         "fischerrandom",
                                                         "fischerandomchess",
                                                         "fischerrandomchess",
                                                         "freestyle",
                                                         "freestylechess",
                                                         "frc",
                                                         "dfrc",
                                                         "wildfr"};

// Games that have the moves of chess.
inline constexpr std::string_view games_like_chess[] = {"odds",  "oddschess", "nocastle", "wild2",
                                                        "wild3", "wild4",     "wild5",    "wild6",
                                                        "wild7", "wild8",     "wild8a"};

// FICS's games that no ChessVariant plays. The last two castle in ways of their own.
inline constexpr std::string_view other_fics_games[] = {"losers", "bughouse", "wild0", "wild1"};

inline constexpr std::string_view suffix_of_960 = "960";

// In lower case, without spaces or punctuation.
CHESSRULES_DETAIL_COLD inline std::string bare_name(std::string_view text) {
  std::string letters;
  for (Scanner in(text); !in.done();) {
    if (is_letter(in.peek()) ||
        !(in.take_space() || in.take_dash() || in.take_any({"_", "/", "?"})))
      letters += ascii_lower(in.take_byte());
  }
  return letters;
}

inline bool is_among(std::string_view bare, std::span<const std::string_view> names) noexcept {
  return std::count(names.begin(), names.end(), bare) != 0;
}

// What the value of a Variant tag means, if it is a game that the library plays.
CHESSRULES_DETAIL_COLD inline std::optional<TaggedRules> rules_named(std::string_view value) {
  const std::string bare = bare_name(value);
  if (bare.empty()) return TaggedRules{.is_open = true};
  if (is_among(bare, names_of_chess)) return TaggedRules{CastlingRules::standard};
  if (bare == "fromposition")
    return TaggedRules{.castling = CastlingRules::standard, .is_open = true};
  if (is_among(bare, names_of_chess960))
    return TaggedRules{.castling = CastlingRules::chess960, .is_open = true};
  std::string_view game = bare;
  const bool chess960 = game.ends_with(suffix_of_960);
  if (chess960) game.remove_suffix(suffix_of_960.size());
  const CastlingRules castling = chess960 ? CastlingRules::chess960 : CastlingRules::unnamed;
  if (const auto known = parse_variant(game)) return TaggedRules{castling, *known, true};
  if (is_among(game, games_like_chess))
    return TaggedRules{.castling = castling, .is_variant = true};
  return std::nullopt;
}

template <PositionKind P>
constexpr bool plays(const TaggedRules& rules) noexcept {
  return PlaysVariants<P> || !rules.is_variant;
}

// FICS's database names the game only in the Event tag: "FICS rated atomic game". This gives what a
// Variant tag would say instead, or nothing for an event in any other form.
CHESSRULES_DETAIL_COLD inline std::string_view game_of_event(std::string_view event) {
  constexpr std::string_view end = " game";
  Scanner in(without_outer_spaces(event));
  if (!in.take_any_case("fics rated ") && !in.take_any_case("fics unrated ")) return {};
  if (in.rest().size() <= end.size()) return {};
  const std::string_view word = in.rest().substr(0, in.rest().size() - end.size());
  if (!equal_in_any_case(in.rest().substr(word.size()), end) ||
      word.find(' ') != std::string_view::npos)
    return {};
  const std::optional<TaggedRules> rules = rules_named(word);
  const bool has_own_rules =
      rules ? rules->game != ChessVariant::standard || rules->castling == CastlingRules::chess960
            : is_among(bare_name(word), other_fics_games);
  return has_own_rules ? word : "?";
}

// The game that a FEN's pockets or count of checks belong to.
struct ShownGame {
  ChessVariant game;
  bool is_as_at_start;  // So that nothing is lost without them.
};

inline std::optional<ShownGame> game_shown_by(std::string_view fen) noexcept {
  const auto are_pocketed = [](std::string_view letters) {
    return !letters.empty() && letters.find_first_not_of("QRBNPqrbnp") == std::string_view::npos;
  };
  std::optional<ShownGame> shown;
  Scanner in(fen);
  for (int field = 0; !in.done() && (!shown || shown->is_as_at_start); ++field, in.skip_spaces()) {
    const std::size_t start = in.at();
    while (!in.done() && !Scanner(in).take_space()) in.skip();
    const std::string_view text = in.since(start);
    const bool has_ninth_rank = std::count(text.begin(), text.end(), '/') == 8;
    if (text.ends_with(']') && text.find('[') != std::string_view::npos) {
      shown = {ChessVariant::crazyhouse, text.ends_with("[]") || text.ends_with("[-]")};
    } else if ((has_ninth_rank || field == 6) && are_pocketed(text.substr(text.rfind('/') + 1))) {
      shown = {ChessVariant::crazyhouse, false};
    } else if (text.size() >= 3 && text[text.size() - 2] == '+' && is_decimal_digit(text.back())) {
      shown = {ChessVariant::three_check, text == "3+3" || text == "+0+0"};
    }
  }
  return shown;
}

inline bool lacks_king(const Board& board) noexcept {
  return board.pieces(Color::white, PieceType::king).empty() ||
         board.pieces(Color::black, PieceType::king).empty();
}

// What to write for a game from `start`, if it needs a tag. Programs disagree on the spellings, so
// a right one stays as it is `given`. A name with "960" after it is not right: hardly any reads it.
template <PositionKind P>
std::optional<std::string_view> variant_tag_for(const P& start,
                                                std::optional<std::string_view> given,
                                                std::string_view event) {
  // No other program knows the sandbox by name, and a missing king says it too.
  const bool passes_for_chess =
      start.variant() == ChessVariant::standard ||
      (start.variant() == ChessVariant::sandbox && lacks_king(start.board()));
  const std::string_view spelling = given.value_or("");
  if (const auto rules = rules_named(spelling); rules && !bare_name(spelling).empty()) {
    const bool says_960 = rules->castling == CastlingRules::chess960;
    const bool is_right = rules->game == ChessVariant::standard
                              ? passes_for_chess && says_960 == start.is_chess960() &&
                                    !(says_960 && rules->is_variant)
                              : rules->game == start.variant() && !says_960;
    if (is_right) return given;
  }
  if (!passes_for_chess) return pgn_variant_name(start.variant());
  if (start.is_chess960()) return "Chess960";
  if (!given && bare_name(game_of_event(event)).empty()) return std::nullopt;
  return "Standard";
}

// How the FEN tag shows castling rights. X-FEN's letters do where the Variant tag says Chess960.
template <PositionKind P>
CastlingForm castling_form_for(const P& start) noexcept {
  return start.variant() == ChessVariant::standard ? CastlingForm::x_fen : CastlingForm::shredder;
}

// A lesson without a king comes with no tag to say so. `options` must not be strict.
template <PositionKind P>
CHESSRULES_DETAIL_NOINLINE Result<P> read_start(ChessVariant game, std::string_view fen,
                                                FenOptions options) noexcept {
  const Result<P> start = read_fen<P, false>(game, fen, options);
  if (start || !PlaysVariants<P> || game != ChessVariant::standard) return start;
  const Result<P> lesson = read_fen<P, false>(ChessVariant::sandbox, fen, options);
  const bool kingless =
      lesson ? lacks_king(lesson->board()) : start.error().code() == ErrorCode::missing_king;
  return kingless ? lesson : start;
}

}  // namespace chessrules::detail::pgn
