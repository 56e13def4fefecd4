// Writes a game's tags as the export format asks.
#pragma once

#include "../../notation/fen_reader.hpp"
#include "../../notation/fen_writer.hpp"
#include "../../text/printable.hpp"
#include "../record.hpp"
#include "../variant_tag.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chessrules::detail::pgn {

template <class Record>
PgnResult exported_result(const Record& game) noexcept {
  if (game.result != PgnResult::unknown) return game.result;
  return result_named(game.tag("Result").value_or("*")).value_or(PgnResult::unknown);
}

// The record's own FEN stays if it is standard and right.
template <class Record>
std::string exported_fen(const Record& game) {
  const std::string_view given = game.tag("FEN").value_or("");
  const auto read =
      read_fen<decltype(game.start)>(given, {Strictness::strict, game.start.is_chess960()});
  if (read && read->to_setup() == game.start.to_setup()) return std::string(given);
  return write_fen(game.start, {EnPassantForm::always, CastlingForm::x_fen}).str();
}

// The tags beyond the roster, in ASCII order, with those that describe the start made true.
template <class Record>
std::vector<PgnTag> supplemental_tags(const Record& game) {
  std::vector<PgnTag> tags;
  bool has_fen = game.start.is_chess960() || game.start != decltype(game.start){};
  for (const PgnTag& tag : game.tags) {
    has_fen = has_fen || equal_in_any_case(tag.name, "fen");
    if (!equal_in_any_case(tag.name, "fen") && !equal_in_any_case(tag.name, "setup") &&
        !equal_in_any_case(tag.name, "variant")) {
      tags.push_back(tag);
    }
  }
  if (has_fen) tags.push_back({"FEN", exported_fen(game)});
  if (has_fen || game.tag("SetUp")) tags.push_back({"SetUp", has_fen ? "1" : "0"});
  if (const auto variant = variant_to_write(game.start, game.tag("Variant"))) {
    tags.push_back({"Variant", std::string(*variant)});
  }
  std::sort(tags.begin(), tags.end(),
            [](const PgnTag& one, const PgnTag& other) { return one.name < other.name; });
  return tags;
}

inline void write_tag(std::string& out, std::string_view tag_name, std::string_view value) {
  out.append("[").append(tag_name).append(" ").append(in_quotes(value)).append("]\n");
}

template <class Record>
Result<void> write_tags(std::string& out, const Record& game) {
  constexpr std::string_view roster[] = {"Event", "Site", "Date", "Round", "White", "Black"};
  for (const std::string_view tag_name : roster) {
    write_tag(out, tag_name, game.tag(tag_name).value_or(tag_name == "Date" ? "????.??.??" : "?"));
  }
  write_tag(out, "Result", name(exported_result(game)));

  const std::vector<PgnTag> tags = supplemental_tags(game);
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
    if (tag.name != "Result" && std::count(std::begin(roster), std::end(roster), tag.name) == 0) {
      write_tag(out, tag.name, tag.value);
    }
  }
  out += '\n';
  return {};
}

}  // namespace chessrules::detail::pgn
