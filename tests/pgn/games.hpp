#pragma once

// Games in a form that is easy to compare, and streams that misbehave.

#include <chessrules/pgn.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <istream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace games {

using namespace chessrules;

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

// BoardUpdater over `text` in a first piece of one size and later pieces of another.
class Pieces : public std::streambuf {
 public:
  enum class Then { end, fail };

  Pieces(std::string text, std::size_t first, std::size_t later, Then then = Then::end)
      : text_(std::move(text)), next_(first), later_(later), then_(then) {}

  std::istream stream{this};

 private:
  int_type underflow() override {
    if (given_ == text_.size() && then_ == Then::fail) throw std::runtime_error("cannot read");
    if (given_ == text_.size()) return traits_type::eof();
    char* const start = text_.data() + given_;
    given_ += std::min(std::exchange(next_, later_), text_.size() - given_);
    setg(start, start, text_.data() + given_);
    return traits_type::to_int_type(*start);
  }

  std::string text_;
  std::size_t given_ = 0;
  std::size_t next_;
  std::size_t later_;
  Then then_;
};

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
