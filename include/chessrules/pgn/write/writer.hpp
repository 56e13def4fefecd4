/// @file
/// Writing PGN in the standard's export format.
#pragma once

#include "../../core/with_avx2.hpp"
#include "../../notation/san_writer.hpp"
#include "../commands.hpp"
#include "../record.hpp"
#include "export_tags.hpp"
#include "layout.hpp"

#include <cstddef>
#include <cstdint>
#include <ostream>
#include <string>
#include <utility>
#include <vector>

namespace chessrules {

/// Options of to_pgn() and write_pgn().
struct PgnWriteOptions {
  /// Whether a comment's lines are broken only where its text has them, however long they are. By
  /// default those of over 79 columns are broken too.
  bool keep_line_breaks = false;
  bool variations = true;   ///< If not, only the main line is written.
  bool annotations = true;  ///< If not, comments and NAGs are left out.
  bool commands = true;     ///< If not, comments lose `[%clk]` and the like, but keep their words.
};

namespace detail::pgn {

// Walks the lines with a stack of its own, so that no depth of nesting overflows the call stack.
template <PositionKind P>
class MovetextWriter {
 public:
  MovetextWriter(TextAppender tags, PgnWriteOptions options) noexcept
      : layout_(std::move(tags), options.keep_line_breaks ? LongLines::kept : LongLines::broken),
        options_(options) {}

  Result<std::string> write(const BasicPgnGame<P>& game, const Settled<P>& settled) {
    for (const std::string& remark : settled.remarks) layout_.comment(remark);
    enter(game.main_line, settled.start);
    while (!walks_.empty()) {
      Walk& walk = walks_.back();
      const std::vector<PgnMove>& moves = walk.line->moves;
      if (walk.moves_done > 0 &&
          walk.variations_done < moves[walk.moves_done - 1].variations.size()) {
        enter(moves[walk.moves_done - 1].variations[walk.variations_done++], walk.previous);
      } else if (walk.moves_done == moves.size()) {
        leave();
      } else if (!with_avx2_if_there([&](auto /*has_avx2*/) { return write_moves(walk); })) {
        return play_recorded(walk.position, moves[walk.moves_done - 1]).error();
      }
    }
    if (const std::optional<PgnProblem>& error = game.error) {
      layout_.comment("This game is cut short, because it was refused at line " +
                      std::to_string(error->line) + ", column " + std::to_string(error->column) +
                      ". " + error->cause.message());
    }
    layout_.add_word(name(settled.result));
    return layout_.finish();
  }

 private:
  struct Walk {
    const PgnLine* line;
    P position;
    P previous;
    bool in_parentheses;  // A variation must have a move, so one without is only its comments.
    std::size_t moves_done = 0;
    std::size_t variations_done = 0;  // Of the last move done.
  };

  void enter(const PgnLine& line, P start) {
    const bool in_parentheses = !walks_.empty() && !line.moves.empty();
    if (in_parentheses && !options_.variations) return write_comments(line.comments_after);
    walks_.push_back({&line, start, start, in_parentheses});
    if (in_parentheses) {
      layout_.open_variation();
      follows_move_ = false;
    }
    write_comments(line.comments_before);
  }

  void leave() {
    if (walks_.back().in_parentheses) {
      layout_.close_variation();
      follows_move_ = false;
    }
    write_comments(walks_.back().line->comments_after);
    walks_.pop_back();
  }

  // Writes the moves up to the first that has variations, or to the end of the line. Says false,
  // and stays before it, at one that cannot be played.
  CHESSRULES_DETAIL_INLINE bool write_moves(Walk& walk) {
    const std::vector<PgnMove>& moves = walk.line->moves;
    walk.variations_done = 0;
    for (bool is_last = false; !is_last;) {
      const PgnMove& recorded = moves[walk.moves_done++];
      is_last = walk.moves_done == moves.size() || !recorded.variations.empty();
      if (is_last) walk.previous = walk.position;
      write_number(walk.position);
      if (!recorded.move) [[unlikely]] {
        if (!write_null_move(walk.position)) return false;
      } else if (Rules<P>::is_legal(walk.position, *recorded.move)) {
        const MoveString san = play_and_write_san(walk.position, *recorded.move);
        layout_.short_word(san.data(), san.size());
      } else {
        return false;
      }
      write_annotations(recorded);
    }
    return true;
  }

  CHESSRULES_DETAIL_INLINE void write_number(const P& position) {
    const auto number = static_cast<unsigned>(position.fullmove_number());
    if (position.side_to_move() == Color::white) {
      layout_.number("", number, ".");
    } else if (!follows_move_) {
      layout_.number("", number, "...");
    }
  }

  CHESSRULES_DETAIL_NOINLINE bool write_null_move(P& position) {
    layout_.add_word("--");
    return position.pass().has_value();
  }

  CHESSRULES_DETAIL_INLINE void write_annotations(const PgnMove& recorded) {
    follows_move_ = !options_.annotations || recorded.nags.empty();
    if (!options_.annotations) return;
    for (const std::uint8_t nag : recorded.nags) {
      layout_.number("$", nag, "");
    }
    write_comments(recorded.comments);
  }

  CHESSRULES_DETAIL_INLINE void write_comments(const std::vector<std::string>& comments) {
    for (const std::string& text : comments) write_comment(text);
  }

  // One that held nothing but commands goes with them.
  CHESSRULES_DETAIL_NOINLINE void write_comment(std::string_view text) {
    if (!options_.annotations) return;
    if (!options_.commands && find_command(text, std::nullopt)) {
      words_ = text;
      erase_commands(words_, std::nullopt);
      text = without_outer_blanks(words_);
      if (text.empty()) return;
    }
    layout_.comment(text);
    follows_move_ = false;
  }

  Layout layout_;
  PgnWriteOptions options_;
  std::string words_;  // Of a comment.
  std::vector<Walk> walks_;
  bool follows_move_ = false;  // If not, a move of Black's needs its number.
};

template <PositionKind P>
Result<std::string> write_game(const BasicPgnGame<P>& game, const Settled<P>& settled,
                               PgnWriteOptions options) {
  TextAppender text;
  if (const auto written = write_tags(text, game, settled); !written) return written.error();
  return MovetextWriter<P>(std::move(text), options).write(game, settled);
}

}  // namespace detail::pgn

/// `game` in the standard's export format, with the blank line that ends it.
///
/// The text departs from the standard in a few ways. Tags and comments keep their bytes, and
/// comments keep their line breaks. A null move is `--`. A tag's value may be longer than 255
/// characters, and a Result tag may be one such as `0-0`. A tag, a command or a single word is
/// never broken, even if it is wider than a line. A line of a comment that would start with `%` or
/// `[Event` starts with a space. A backslash that may be part of a Shift JIS letter is not escaped,
/// unless the file escaped it. A comment that holds a `}` is written on one line, after a
/// semicolon.
///
/// No text can break out of a tag or a comment, since control characters are replaced.
///
/// The Result tag and PgnGame::result are made to agree, and so are the FEN, SetUp and Variant tags
/// and PgnGame::start. Whichever was edited since the record was read counts, and removing a tag is
/// no edit. If both were edited and disagree, or the moves do not fit an edited tag, the field
/// counts and the tag goes into a comment. In a record that was not read, a field counts as edited
/// unless it has its default value. A record with a PgnGame::error keeps its tags, and ends with a
/// comment that gives the error.
///
/// Refused if a move is illegal, or if a tag's name is malformed or repeated.
/// @snippet pgn.cpp write
template <PositionKind P = Position>
[[nodiscard]] Result<std::string> to_pgn(const BasicPgnGame<P>& game,
                                         PgnWriteOptions options = {}) {
  return detail::pgn::write_game(game, detail::pgn::settle(game), options);
}

/// Writes what to_pgn() gives to `stream`, and flushes it so that a failure shows here, as
/// ErrorCode::write_failed. Nothing is written of a game that to_pgn() refuses.
template <PositionKind P = Position>
[[nodiscard]] Result<void> write_pgn(std::ostream& stream, const BasicPgnGame<P>& game,
                                     PgnWriteOptions options = {}) {
  const Result<std::string> text = to_pgn(game, options);
  if (!text) return text.error();
  if (stream.write(text->data(), static_cast<std::streamsize>(text->size())).flush()) return {};
  return detail::Refusal(ErrorCode::write_failed, {"The game could not be written."});
}

}  // namespace chessrules
