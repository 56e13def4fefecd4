/// @file
/// Storing a Game whole, and bringing it back.
#pragma once

#include "../notation/names.hpp"
#include "../notation/uci.hpp"
#include "../text/numbers.hpp"
#include "conversion.hpp"
#include "read/reader.hpp"
#include "write/writer.hpp"

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace chessrules {
namespace detail {
namespace saved_game {

// The comment on save_game() gives the format. None of this may change without a new version.
inline constexpr std::uint64_t version = 2;

inline constexpr std::string_view tag_prefix = "Chessrules";
inline constexpr std::string_view version_tag = "ChessrulesVersion";
inline constexpr std::string_view automatic_draws_tag = "ChessrulesAutomaticDraws";
inline constexpr std::string_view max_nodes_tag = "ChessrulesMaxNodes";
inline constexpr std::string_view ending_tag = "ChessrulesEnding";
inline constexpr std::string_view proved_tag = "ChessrulesProved";
inline constexpr std::string_view declared_move_tag = "ChessrulesDeclaredMove";
inline constexpr std::string_view awarded_tag = "ChessrulesAwarded";  // Since format 2.
inline constexpr std::string_view checksum_tag = "ChessrulesChecksum";

// It covers the game and not the text, so line ends and the players' names may change.
template <PositionKind P>
std::string checksum_of(const BasicPgnGame<P>& record, const BasicGame<P>& game) {
  std::uint64_t hash = fnv_start;
  const auto add_line = [&hash](std::string_view line) {
    for (const char byte : line) hash = fnv_with(hash, byte);
    hash = fnv_with(hash, '\n');
  };
  add_line(to_fen(record.start, {.en_passant = EnPassantForm::always}));
  add_line(record.start.is_chess960() ? "1" : "0");
  if (record.start.variant() != ChessVariant::standard) add_line(name(record.start.variant()));
  for (std::size_t ply = 0; ply < game.moves().size(); ++ply) {
    add_line(write_uci(game.position_at(ply), game.moves()[ply], {}));
  }
  add_line(name(record.result));
  for (const std::string_view tag_name : {version_tag, automatic_draws_tag, max_nodes_tag,
                                          ending_tag, proved_tag, declared_move_tag}) {
    add_line(record.tag(tag_name).value_or(""));
  }
  if (const auto awarded = record.tag(awarded_tag)) add_line(*awarded);
  return std::to_string(hash);
}

template <PositionKind P>
BasicPgnGame<P> record_of(const BasicGame<P>& game) {
  BasicPgnGame<P> record = to_pgn_game(game);
  record.set_tag(automatic_draws_tag, game.options().automatic_draws ? "1" : "0");
  record.set_tag(max_nodes_tag, std::to_string(game.options().mate_limits.max_nodes));
  if (const std::optional<Outcome> outcome = game.outcome()) {
    record.set_tag(ending_tag, name(outcome->termination));
    if (!outcome->proved) record.set_tag(proved_tag, "0");
    const bool is_always_awarded = outcome->termination == Termination::adjudication ||
                                   outcome->termination == Termination::abandonment;
    if (outcome->is_short_of_a_point() || (outcome->awarded && !is_always_awarded))
      record.set_tag(awarded_tag, result_text(*outcome));
  }
  // The oldest format that can hold the game, so that as many releases as possible open it.
  record.set_tag(version_tag, record.tag(awarded_tag) ? "2" : "1");
  if (const std::optional<Move> declared = game.declared_move()) {
    record.set_tag(declared_move_tag, write_uci(game.position(), *declared, {}));
  }
  record.set_tag(checksum_tag, checksum_of(record, game));
  return record;
}

CHESSRULES_DETAIL_COLD inline Error damaged(std::initializer_list<Phrase> reason) noexcept {
  return Refusal(ErrorCode::invalid_saved_game, {"The saved game is damaged: "}).say(reason);
}

template <PositionKind P>
Result<void> check_version(const BasicPgnGame<P>& record) {
  const std::optional<std::string_view> text = record.tag(version_tag);
  if (!text) {
    return Refusal(ErrorCode::invalid_saved_game,
                   {"The text is not a saved game: it has no ", version_tag, " tag."});
  }
  const std::uint64_t found = parse_number<std::uint64_t>(*text).value_or(0);
  if (found == 0) return damaged({Quoted{*text}, " is not a version."});
  if (found <= version) return {};
  return Refusal(ErrorCode::newer_saved_game,
                 {"The game was saved in format ", found, ", and this release reads up to format ",
                  version, "."});
}

// Whether `read` says what saving the restored game would, so that nothing in it went unheeded.
template <PositionKind P>
Result<void> check_same(const BasicPgnGame<P>& read, const BasicPgnGame<P>& expected) {
  const std::string_view result = expected.tag("Result").value_or(name(expected.result));
  if (read.result != expected.result || read.tag("Result") != result) {
    return damaged({"its result does not fit its ending."});
  }
  for (const BasicPgnGame<P>* const record : {&read, &expected}) {
    for (const PgnTag& tag : record->tags) {
      if (tag.name.starts_with(tag_prefix) && read.tag(tag.name) != expected.tag(tag.name)) {
        return damaged({"its tag ", Quoted{tag.name}, " does not fit the game."});
      }
    }
  }
  // Sites put words of their own in this tag, so only the standard's for another ending are wrong.
  const std::string_view words = read.tag("Termination").value_or("");
  for (const Termination ending : {Termination::timeout, Termination::abandonment,
                                   Termination::adjudication, Termination::illegal_move}) {
    const std::optional<std::string_view> standard = pgn::termination_tag(ending);
    if (equal_in_any_case(words, *standard) && expected.tag("Termination") != standard) {
      return damaged({"its tag \"Termination\" names another ending."});
    }
  }
  return {};
}

}  // namespace saved_game

struct GameRestorer {
  template <PositionKind P>
  static Result<BasicGame<P>> restore(const BasicPgnGame<P>& record) {
    namespace saved = saved_game;
    const auto max_nodes =
        parse_number<std::uint64_t>(record.tag(saved::max_nodes_tag).value_or(""));
    BasicGame<P> game(record.start,
                      {.automatic_draws = record.tag(saved::automatic_draws_tag) == "1",
                       .mate_limits = {.max_nodes = max_nodes.value_or(0)}});
    for (const PgnMove& recorded : record.main_line.moves) {
      reopen_if_dead(game);
      if (const Result<void> played = game.play(recorded.move.value_or(Move{})); !played) {
        return saved::damaged({"a move is refused. ", played.error().message_view()});
      }
    }
    reopen_if_dead(game);
    if (const auto ending = record.tag(saved::ending_tag); ending && !game.outcome()) {
      const Result<Outcome> ended = parse_termination(*ending).and_then(
          [&](Termination termination) { return end(game, record, termination); });
      if (!ended) return saved::damaged({"its ending is refused. ", ended.error().message_view()});
    }
    const Result<void> same = saved::check_same(record, saved::record_of(game));
    if (!same) return same.error();
    return game;
  }

 private:
  // A later release may find more dead positions than the one that saved the game, and must still
  // bring that game back as it was.
  template <PositionKind P>
  static void reopen_if_dead(BasicGame<P>& game) noexcept {
    if (game.outcome_ && game.outcome_->termination == Termination::dead_position)
      game.outcome_.reset();
  }

  // Claims and agreements are judged again. What took a search is taken on trust.
  template <PositionKind P>
  static Result<Outcome> end(BasicGame<P>& game, const BasicPgnGame<P>& record,
                             Termination termination) {
    if (const auto awarded = record.tag(saved_game::awarded_tag)) {
      return parse_awarded_result(*awarded).and_then(
          [&](AwardedResult result) { return game.adjudicate(result, termination); });
    }
    std::optional<Color> winner;
    if (record.result == PgnResult::white_wins) winner = Color::white;
    if (record.result == PgnResult::black_wins) winner = Color::black;
    switch (termination) {
      case Termination::threefold_repetition:
      case Termination::fifty_moves: {
        const std::optional<std::string_view> declared = record.tag(saved_game::declared_move_tag);
        if (!declared) return game.claim_draw();
        return read_uci(game.position(), *declared).and_then([&](Move move) {
          return game.claim_draw(move);
        });
      }
      case Termination::agreement: return game.agree_draw();
      case Termination::abandonment:
      case Termination::adjudication: return game.adjudicate(winner, termination);
      case Termination::dead_position: return game.end({std::nullopt, termination});
      case Termination::resignation:
      case Termination::timeout:
      case Termination::illegal_move:
        return game.end({winner, termination, !winner || !record.tag(saved_game::proved_tag)});
      default:
        return Refusal(ErrorCode::invalid_termination,
                       {"The moves do not end in ", name(termination), "."});
    }
  }
};

namespace saved_game {

// `amend` may change the record before it is judged.
template <PositionKind P>
Result<BasicGame<P>> restore(std::string_view text, void (*amend)(BasicPgnGame<P>&)) {
  // A game without automatic draws has no longest length, and whatever was saved must come back.
  PgnOptions options;
  options.limits.max_game_items = text.size();
  BasicPgnReader<P> reader(text, options);
  auto record = reader.read_game();
  if (!record) return Refusal(ErrorCode::invalid_saved_game, {"The text holds no game."});
  if (const Result<void> known = check_version(*record); !known) return known.error();
  if (record->error && record->error->cause.suggests(Remedy::variant_reader)) {
    return Refusal(ErrorCode::invalid_saved_game,
                   {"The saved game is not one of standard chess: for a variant, call "
                    "restore_game<VariantGame>()."});
  }
  amend(*record);
  if (record->error || !record->warnings.empty()) {
    const PgnProblem& problem = record->error ? *record->error : record->warnings.front();
    return damaged({"see line ", problem.line, ". ", problem.cause.message_view()});
  }
  const std::string_view content = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
  if (reader.read_game() || !content.ends_with(name(record->result))) {
    return damaged({"the text does not end with the game's result."});
  }
  return GameRestorer::restore(*record);
}

// Release 2.0 let the king castle in suicide, and a game that it saved keeps those rights. Its
// moves are giveaway's, so it is read as that; the checksum then tells whether that was right.
template <PlaysVariants P>
Result<BasicGame<P>> restore_suicide_with_castling(std::string_view text) {
  constexpr std::string_view tag = "[Variant \"Suicide\"]";
  const std::size_t at = text.find(tag);
  if (at == std::string_view::npos) return damaged({"it is no game of suicide."});
  const std::string as_giveaway =
      std::string(text).replace(at, tag.size(), "[Variant \"Giveaway\"]");
  return restore<P>(as_giveaway, [](BasicPgnGame<P>& record) {
    SetupOf<P> setup = record.start.to_setup();
    setup.variant = ChessVariant::suicide;
    record.start = Rules<P>::from_playable(setup);
    // The two games score a stalemate differently, and check_same() judges the result again.
    std::erase_if(record.warnings, [](const PgnProblem& warning) {
      return warning.cause.code() == ErrorCode::conflicting_result;
    });
  });
}

}  // namespace saved_game
}  // namespace detail

/// `game` as ordinary PGN, with tags for what PGN lacks. Every later release will restore it.
///
/// `ChessrulesVersion` is `1`, or `2` if there is a `ChessrulesAwarded` tag. A higher version is
/// refused with ErrorCode::newer_saved_game. `ChessrulesAutomaticDraws` is `1` or `0`.
/// `ChessrulesMaxNodes` holds GameOptions::mate_limits. `ChessrulesEnding` holds the name of the
/// `Termination`, once the game is over. `ChessrulesProved` is `0` if Outcome::proved is false, and
/// is otherwise absent. `ChessrulesDeclaredMove` holds, in UCI, the move that was declared in a
/// claim. `ChessrulesAwarded` holds the result of Game::adjudicate(), unless that is a win or a
/// draw by adjudication or abandonment. `ChessrulesChecksum` is a 64-bit FNV-1a hash, in decimal.
///
/// The checksum is of these lines, each ended by a line feed: the start's FEN, with
/// EnPassantForm::always; `1` for Chess960, or else `0`; the variant's name(), unless the game is
/// standard chess; each move, in UCI; the result that ends the moves; the value of each of the
/// first six tags above, with an empty line for an absent tag; and the value of
/// `ChessrulesAwarded`, if there is one.
/// @snippet game.cpp save
template <PositionKind P>
[[nodiscard]] std::string save_game(const BasicGame<P>& game) {
  BasicPgnGame<P> record = detail::saved_game::record_of(game);
  detail::pgn::Settled<P> settled = detail::pgn::settle(record);
  // With no castling right, a variant's FEN cannot show Chess960, and the checksum covers that.
  if (record.start.is_chess960() && record.start.castling_rooks().empty() &&
      record.tag("Variant") != "Chess960") {
    record.set_tag("Variant", std::string(pgn_variant_name(record.start.variant())) + " 960");
    settled.keeps_start_tags = true;
  }
  return detail::pgn::write_game(record, settled, {}).value();
}

/// The game that save_game() stored, with the same moves, options, claims and outcome. It runs no
/// can_mate() search. For a VariantGame, call `restore_game<VariantGame>(text)`.
///
/// Any bytes are safe to pass. Text that was changed so as to mean another game is refused with
/// ErrorCode::invalid_saved_game, but line ends, comments and tags such as `White` may change. The
/// checksum has no secret, so it does not stop a forger who works it out again.
/// @snippet game.cpp save
template <class G = Game>
[[nodiscard]] Result<G> restore_game(std::string_view text) {
  using P = decltype(G().start_position());
  Result<G> game = detail::saved_game::restore<P>(text, [](BasicPgnGame<P>& /*record*/) {});
  if constexpr (PlaysVariants<P>) {
    if (!game) {
      if (Result<G> old = detail::saved_game::restore_suicide_with_castling<P>(text)) return old;
    }
  }
  return game;
}

}  // namespace chessrules
