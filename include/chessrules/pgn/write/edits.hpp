#pragma once

// A record says its result and its start twice: in a field, and in tags. This settles which counts.

#include "../../notation/fen/reader.hpp"
#include "../../notation/fen/writer.hpp"
#include "../../text/printable.hpp"
#include "../record.hpp"
#include "../variant_tag.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chessrules::detail::pgn {

template <class P>
struct Settled {
  P start;
  bool keeps_start_tags = false;  // As they were read, since they may be why the game was refused.
  PgnResult result = PgnResult::unknown;
  std::string_view result_tag{};
  std::vector<std::string> remarks{};  // On each edit that could not be followed.
};

template <class P>
void remark_on(Settled<P>& settled, std::string_view tag_name, std::string_view value) {
  settled.remarks.push_back(std::string("The ").append(tag_name).append(" tag was set to ") +
                            in_quotes(value) + ", which does not agree with the game.");
}

// Whichever was changed since the record was read counts. If both were, the field does.
template <class P>
void settle_result(const BasicPgnGame<P>& game, Settled<P>& settled) {
  const std::optional<std::string_view> tag = game.tag("Result");
  const std::string_view text = without_outer_spaces(tag.value_or(""));
  const std::optional<PgnResult> tagged = result_named(text);
  const bool says_something = !text.empty() && text != "?";
  const bool tag_edited = tag && (says_something || game.as_read.was_read) &&
                          !AsRead::had_tag(game.as_read.result_tag, *tag);
  const bool field_edited = game.result != game.as_read.result;
  const bool follows_tag = tag_edited && !field_edited;
  settled.result = follows_tag ? tagged.value_or(PgnResult::unknown) : game.result;
  settled.result_tag = says_something && !tagged && !field_edited ? *tag : name(settled.result);
  if (tag_edited && field_edited && game.as_read.was_read && tagged != game.result) {
    remark_on(settled, "Result", *tag);
  }
}

// The start that a FEN and a Variant tag describe, if there is one and the main line fits it.
template <class P>
std::optional<P> tagged_start(const BasicPgnGame<P>& game, std::optional<std::string_view> fen,
                              TaggedRules rules) {
  // A game from its usual start goes to that of the game that is now named.
  const P kept =
      game.start == start_of<P>(game.start.variant()) ? start_of<P>(rules.game) : game.start;
  const FenString own_fen = to_fen(kept, {EnPassantForm::always, castling_form_for(kept)});
  const Result<P> start = read_start<P>(rules.game, fen.value_or(own_fen),
                                        {.chess960 = rules.castling == CastlingRules::chess960});
  if (!start || !end_of_line(*start, game.main_line)) return std::nullopt;
  return *start;
}

// The same rule, for the FEN and Variant tags against the start.
template <class P>
void settle_start(const BasicPgnGame<P>& game, Settled<P>& settled) {
  const AsRead& read = game.as_read;
  const std::optional<std::string_view> fen = game.tag("FEN");
  const std::optional<std::string_view> variant = game.tag("Variant");
  const bool fen_edited = fen && !AsRead::had_tag(read.fen_tag, *fen);
  const bool variant_edited = variant && !AsRead::had_tag(read.variant_tag, *variant);
  const bool field_edited =
      read.was_read ? AsRead::digest(game.start) != read.start : game.start != P{};
  settled.keeps_start_tags = game.error && !field_edited && !(read.was_read && fen_edited);
  if (settled.keeps_start_tags || !(fen_edited || variant_edited)) return;
  if (field_edited && !read.was_read) return;

  const TaggedRules own{
      game.start.is_chess960() ? CastlingRules::chess960 : CastlingRules::standard,
      game.start.variant()};
  const std::optional<TaggedRules> rules = variant_edited ? rules_named(*variant) : own;
  const std::optional<P> start = rules && plays<P>(*rules)
                                     ? tagged_start(game, fen_edited ? fen : std::nullopt, *rules)
                                     : std::nullopt;
  if (start && (!field_edited || *start == game.start)) {
    settled.start = *start;
    return;
  }
  if (fen_edited) remark_on(settled, "FEN", *fen);
  if (variant_edited) remark_on(settled, "Variant", *variant);
}

template <class P>
Settled<P> settle(const BasicPgnGame<P>& game) {
  Settled<P> settled{game.start};
  settle_start(game, settled);
  settle_result(game, settled);
  return settled;
}

}  // namespace chessrules::detail::pgn
