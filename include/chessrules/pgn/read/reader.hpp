/// @file
/// Reading PGN, one game at a time.
#pragma once

#include "../record.hpp"
#include "game_reader.hpp"
#include "options.hpp"
#include "record_builder.hpp"
#include "visitor.hpp"

#include <cstddef>
#include <cstdint>
#include <istream>
#include <iterator>
#include <optional>
#include <ostream>
#include <string_view>
#include <utility>
#include <vector>

namespace chessrules {

/// Reads the games of a PGN file in turn, and checks every move against the rules.
///
/// Tags and comments keep the file's bytes, in UTF-8 or any code page that keeps ASCII, unless
/// PgnOptions::encoding names one. UTF-16 is refused. Any line ends will do. A bad game comes with
/// its error, and never costs the next one. A stream that fails, or that could not be opened, gives
/// a last game with the error ErrorCode::read_failed. Time is linear in the input, and memory is
/// bounded by PgnLimits whatever the file's size. A reader that has been moved from has no more
/// games.
/// @snippet pgn.cpp read
template <PositionKind P>
class BasicPgnReader {
 public:
  /// Reads from `stream`, which must outlive the reader and is best opened in binary mode.
  /// The reader takes more from it than the games that it has given.
  explicit BasicPgnReader(std::istream& stream, const PgnOptions& options = {})
      : games_(detail::TextInput(stream), options) {}

  /// Reads from `text`, which must outlive the reader.
  explicit BasicPgnReader(std::string_view text CHESSRULES_DETAIL_LIFETIMEBOUND,
                          const PgnOptions& options = {})
      : games_(detail::TextInput(text), options) {}

  /// Reads from a temporary `std::string`, which the reader keeps.
  template <std::same_as<std::string> Text>
  explicit BasicPgnReader(Text&& text, const PgnOptions& options = {})
      : games_(detail::TextInput(std::forward<Text>(text)), options) {}

  /// The next game, good or refused; none after the last.
  [[nodiscard]] std::optional<BasicPgnGame<P>> read_game() {
    BasicPgnGame<P> game;
    detail::pgn::RecordBuilder<P> builder(game, games_.spares());
    if (!read_game(builder)) return std::nullopt;
    return game;
  }

  /// Calls `visitor` for each part of the next game, and allocates nothing for a move. The visitor
  /// must not call this reader.
  /// @return False after the last game, and then the visitor is not called.
  /// @snippet pgn.cpp visitor
  bool read_game(BasicPgnVisitor<P>& visitor) { return games_.read_game(visitor, visitor); }

  /// Goes to a game that a reader of the same input has found, so that it is read next, with the
  /// same number and lines. With an offset alone, they count from 1 there. Refused, with nothing
  /// changed, if the stream cannot seek.
  /// @snippet pgn.cpp seek
  Result<void> seek(const PgnGameLocation& location) {
    if (games_.seek(location)) return {};
    return detail::Refusal(ErrorCode::read_failed,
                           {"The input cannot seek to byte ", location.offset, "."});
  }

  /// The unchecked moves and move numbers of the line of `game` in which a reader found `fault`.
  /// Comments, variations and marks that stand apart are left out, except for question marks, which
  /// may stand for an unreadable move. `game` must be the text that the reader had, of one game.
  /// @snippet pgn.cpp words_around
  [[nodiscard]] static std::vector<std::string_view> words_around(
      std::string_view game CHESSRULES_DETAIL_LIFETIMEBOUND, const PgnProblem& fault,
      const PgnOptions& options = {}) {
    using namespace detail::pgn;
    detail::TextInput input(game);
    BasicPgnVisitor<P> deaf;
    Report unheard(input, deaf, options, 0, FastPaths::on);
    TagFacts tags;
    skip_to_game(input, options, [] {});
    TagSection(input, unheard, deaf, tags).read();
    std::vector<std::vector<std::string_view>> lines(1);  // Those that are open.
    std::size_t depth = 0;                                // That of the fault.
    MovetextScanner scanner(input, unheard, tags);
    for (Part part = scanner.next(); !scanner.is_over(); part = scanner.next()) {
      const auto [line, column] = input.place();
      if (std::pair(line, column) <= std::pair(fault.line, fault.column)) depth = scanner.depth();
      if (scanner.depth() < depth) break;
      lines.resize(scanner.depth() + 1);
      if (part != Part::word && part != Part::double_zero) continue;
      const auto word =
          game.substr(static_cast<std::size_t>(input.byte_offset()), scanner.length());
      if (word[0] == '?' || (word[0] != '$' && !is_marks(word))) lines.back().push_back(word);
    }
    return lines[depth];
  }

  /// An input iterator over the games that are left.
  class Iterator {
   public:
    /// @cond
    using value_type = BasicPgnGame<P>;
    using difference_type = std::ptrdiff_t;

    BasicPgnGame<P>& operator*() const noexcept { return *game_; }

    BasicPgnGame<P>* operator->() const noexcept { return &*game_; }

    Iterator& operator++() {
      if (game_) reader_->games_.spares().take_from(*game_);
      game_ = reader_->read_game();
      return *this;
    }

    void operator++(int) { ++*this; }

    bool operator==(std::default_sentinel_t /*end*/) const noexcept { return !game_; }

    /// @endcond

   private:
    friend class BasicPgnReader;

    explicit Iterator(BasicPgnReader& reader) : reader_(&reader), game_(reader.read_game()) {}

    BasicPgnReader* reader_;
    mutable std::optional<BasicPgnGame<P>> game_;
  };

  /// Reads the next game, so that a range-for can go over those that are left.
  /// @snippet pgn.cpp read
  [[nodiscard]] Iterator begin() { return Iterator(*this); }

  /// The end of the games.
  [[nodiscard]] static std::default_sentinel_t end() noexcept { return {}; }

  /// The bytes taken from the input so far, to show progress. It runs a little ahead of the games:
  /// for their exact places, see PgnGameLocation.
  [[nodiscard]] std::uint64_t bytes_read() const noexcept { return games_.input().bytes_read(); }

  /// Whether the bytes of all the games so far were UTF-8.
  [[nodiscard]] bool is_utf8() const noexcept { return games_.input().is_utf8(); }

 private:
  detail::pgn::GameReader<P> games_;
};

/// Reads games of standard chess and Chess960, and refuses any other.
/// @snippet pgn.cpp read
using PgnReader = BasicPgnReader<Position>;

}  // namespace chessrules
