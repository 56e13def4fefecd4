/// @file
/// Writing PGN in the standard's export format.
#pragma once

#include "../../notation/san_writer.hpp"
#include "../record.hpp"
#include "export_tags.hpp"
#include "layout.hpp"

#include <cstddef>
#include <cstdint>
#include <ostream>
#include <string>
#include <vector>

namespace chessrules {

/// Options of to_pgn() and write_pgn().
struct PgnWriteOptions {
  /// Whether a comment's lines are broken just where its text has them, however long they are, so
  /// that paragraphs survive. By default its words fill lines of 79 columns.
  bool keep_line_breaks = false;
};

namespace detail::pgn {

// Walks the lines with a stack of its own, so that no depth of nesting overflows the call stack.
template <PositionKind P>
class MovetextWriter {
 public:
  MovetextWriter(std::string& out, PgnWriteOptions options) noexcept
      : layout_(out), options_(options) {}

  Result<void> write(const BasicPgnGame<P>& game, const Settled<P>& settled) {
    write_comments(settled.remarks);
    enter(game.main_line, settled.start);
    while (!walks_.empty()) {
      Walk& walk = walks_.back();
      const std::vector<PgnMove>& moves = walk.line->moves;
      if (walk.moves_done > 0 &&
          walk.variations_done < moves[walk.moves_done - 1].variations.size()) {
        enter(moves[walk.moves_done - 1].variations[walk.variations_done++], walk.previous);
      } else if (walk.moves_done == moves.size()) {
        leave();
      } else if (const Result<void> written = write_next_move(walk); !written) {
        return written;
      }
    }
    if (const std::optional<PgnProblem>& error = game.error) {
      layout_.comment("This game is cut short, because it was refused at line " +
                      std::to_string(error->line) + ", column " + std::to_string(error->column) +
                      ". " + error->cause.message());
    }
    layout_.word(name(settled.result));
    layout_.finish();
    return {};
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

  Result<void> write_next_move(Walk& walk) {
    const PgnMove& recorded = walk.line->moves[walk.moves_done++];
    walk.variations_done = 0;
    walk.previous = walk.position;
    if (const Result<void> played = play_recorded(walk.position, recorded); !played) return played;

    const bool white = walk.previous.side_to_move() == Color::white;
    if (white || !follows_move_) {
      layout_.word(std::to_string(walk.previous.fullmove_number()) + (white ? "." : "..."));
    }
    if (recorded.move) {
      layout_.word(write_san(walk.previous, *recorded.move, {}));
    } else {
      layout_.word("--");
    }
    follows_move_ = recorded.nags.empty();
    for (const std::uint8_t nag : recorded.nags) {
      layout_.word(std::string("$").append(std::to_string(nag)));
    }
    write_comments(recorded.comments);
    return {};
  }

  void write_comments(const std::vector<std::string>& comments) {
    for (const std::string& text : comments) {
      options_.keep_line_breaks ? layout_.comment_with_line_breaks(text) : layout_.comment(text);
    }
    follows_move_ = follows_move_ && comments.empty();
  }

  Layout layout_;
  PgnWriteOptions options_;
  std::vector<Walk> walks_;
  bool follows_move_ = false;  // If not, a move of Black's needs its number.
};

}  // namespace detail::pgn

/// `game` in the standard's export format, with the blank line that ends it.
///
/// The text is UTF-8, and a null move is `--`. No text can break out of a tag or a comment: control
/// characters are replaced, and so is `}` in a comment, by `)`.
///
/// The Result tag and PgnGame::result are made to agree, and so are the FEN, SetUp and Variant tags
/// and PgnGame::start. Whichever was edited since the record was read counts, and the field if both
/// were. A record with a PgnGame::error keeps its tags, and ends with a comment that gives the
/// error.
///
/// Refused if a move is illegal, or if a tag's name is malformed or repeated.
/// @snippet pgn.cpp write
template <PositionKind P = Position>
[[nodiscard]] Result<std::string> to_pgn(const BasicPgnGame<P>& game,
                                         PgnWriteOptions options = {}) {
  const detail::pgn::Settled<P> settled = detail::pgn::settle(game);
  std::string text;
  if (const auto written = write_tags(text, game, settled); !written) return written.error();
  detail::pgn::MovetextWriter<P> movetext(text, options);
  if (const auto written = movetext.write(game, settled); !written) return written.error();
  return text;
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
