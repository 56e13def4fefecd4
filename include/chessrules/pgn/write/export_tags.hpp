// Writes a game's tags as the export format asks.
#pragma once

#include "../../notation/fen_reader.hpp"
#include "../../notation/fen_writer.hpp"
#include "../../text/printable.hpp"
#include "../record.hpp"
#include "../variant_tag.hpp"
#include "edits.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chessrules::detail::pgn {

// The record's own FEN stays if it is standard and right.
template <class P>
std::string exported_fen(const P& start, std::string_view given) {
  const CastlingForm form = castling_form_for(start);
  const Result<P> read =
      read_fen<P>(start.variant(), given,
                  {Strictness::strict, start.is_chess960() && form == CastlingForm::x_fen});
  if (read && read->to_setup() == start.to_setup()) return std::string(given);
  return to_fen(start, {EnPassantForm::always, form}).str();
}

// The record's tags, with those that describe the start made true of `start`.
template <class P>
std::vector<PgnTag> tags_for_start(const BasicPgnGame<P>& game, const P& start) {
  std::vector<PgnTag> tags;
  bool has_fen = start.is_chess960() || start != start_of<P>(start.variant());
  for (const PgnTag& tag : game.tags) {
    has_fen = has_fen || equal_in_any_case(tag.name, "fen");
    if (!equal_in_any_case(tag.name, "fen") && !equal_in_any_case(tag.name, "setup") &&
        !equal_in_any_case(tag.name, "variant")) {
      tags.push_back(tag);
    }
  }
  if (has_fen) tags.push_back({"FEN", exported_fen(start, game.tag("FEN").value_or(""))});
  if (has_fen || game.tag("SetUp")) tags.push_back({"SetUp", has_fen ? "1" : "0"});
  if (const auto variant = variant_tag_for(start, game.tag("Variant"))) {
    tags.push_back({"Variant", *variant});
  }
  return tags;
}

inline void write_tag(std::string& out, std::string_view tag_name, std::string_view value) {
  out.append("[").append(tag_name).append(" ").append(in_quotes(value)).append("]\n");
}

// The roster, and then the other tags in ASCII order.
template <class P>
Result<void> write_tags(std::string& out, const BasicPgnGame<P>& game, const Settled<P>& settled) {
  for (const std::string_view tag_name : roster_tags) {
    const std::string_view value =
        game.tag(tag_name).value_or(tag_name == "Date" ? "????.??.??" : "?");
    write_tag(out, tag_name, tag_name == "Result" ? settled.result_tag : value);
  }

  std::vector<PgnTag> tags =
      settled.keeps_start_tags ? game.tags : tags_for_start(game, settled.start);
  std::sort(tags.begin(), tags.end(),
            [](const PgnTag& one, const PgnTag& other) { return one.name < other.name; });
  std::string_view last_name;
  for (const PgnTag& tag : tags) {
    if (tag.name.empty() || tag.name.size() > max_word_bytes || tag.name.front() == '_' ||
        !std::all_of(tag.name.begin(), tag.name.end(), is_name_letter)) {
      return Refusal(ErrorCode::invalid_tag, {Quoted{tag.name},
                                              " is not a tag name, which is up to 255 "
                                              "letters, digits and inner underscores."});
    }
    if (tag.name == last_name) {
      return Refusal(ErrorCode::invalid_tag, {"The tag ", Quoted{tag.name}, " is repeated."});
    }
    last_name = tag.name;
    if (std::count(std::begin(roster_tags), std::end(roster_tags), tag.name) == 0) {
      write_tag(out, tag.name, tag.value);
    }
  }
  out += '\n';
  return {};
}

}  // namespace chessrules::detail::pgn
