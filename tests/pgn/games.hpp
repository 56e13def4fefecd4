#pragma once

// Games in a form that is easy to compare.

#include <chessrules/pgn.hpp>

#include <bit>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../support/streams.hpp"

namespace games {

using namespace chessrules;
using support::Pieces;

inline std::vector<PgnGame> read_all(PgnReader&& reader) {
  std::vector<PgnGame> all;
  while (auto game = reader.read_game()) all.push_back(std::move(*game));
  return all;
}

inline std::vector<PgnGame> read_all(std::string_view text, const PgnOptions& options = {}) {
  return read_all(PgnReader(text, options));
}

inline void add_comments(std::string& out, const std::vector<std::string>& comments) {
  for (const std::string& comment : comments) {
    out += '{';
    for (const char letter : comment) {
      const bool blank = letter == ' ' || (letter >= '\t' && letter <= '\r');
      if (!blank || out.back() != ' ') out += blank ? ' ' : letter;
    }
    out += "} ";
  }
}

inline void add_line(std::string& out, const PgnLine& line) {
  add_comments(out, line.comments_before);
  for (const PgnMove& recorded : line.moves) {
    const std::optional<Move> move = recorded.move;
    out += move ? name(move->from()) : "-";
    out += move ? name(move->to()) : "-";
    if (move && move->promotion()) out += name(*move->promotion());
    for (const std::uint8_t nag : recorded.nags) (out += '$') += std::to_string(nag);
    out += ' ';
    add_comments(out, recorded.comments);
    for (const PgnLine& variation : recorded.variations) {
      out += "( ";
      add_line(out, variation);
      out += ") ";
      add_comments(out, variation.comments_after);
    }
  }
}

// The moves as squares, with their annotations and the result; made without the writer.
inline std::string movetext(const PgnGame& game) {
  std::string out;
  add_line(out, game.main_line);
  return out += name(game.result);
}

inline std::string brief(const PgnProblem& problem) {
  return std::string(name(problem.cause.code())) + '@' + std::to_string(problem.line) + ':' +
         std::to_string(problem.column);
}

// Every game with its tags and problems, parted by " | ".
inline std::string outline(const std::vector<PgnGame>& all) {
  std::string out;
  for (const PgnGame& game : all) {
    if (!out.empty()) out += " | ";
    for (const PgnTag& tag : game.tags) out += '[' + tag.name + '=' + tag.value + "] ";
    out += movetext(game);
    for (const PgnProblem& warning : game.warnings) (out += " warning ") += brief(warning);
    if (game.error) (out += " error ") += brief(*game.error);
  }
  return out;
}

inline std::string outline(std::string_view text, const PgnOptions& options = {}) {
  return outline(read_all(text, options));
}

inline std::string repeat(std::string_view text, std::size_t times) {
  std::string out;
  while (times-- > 0) out += text;
  return out;
}

inline std::string utf16(std::u16string_view text, std::endian order) {
  std::string bytes;
  for (const char16_t unit : text) {
    const auto low = static_cast<char>(unit & 0xffU);
    const auto high = static_cast<char>(unit >> 8U);
    bytes += order == std::endian::little ? std::string{low, high} : std::string{high, low};
  }
  return bytes;
}

}  // namespace games
