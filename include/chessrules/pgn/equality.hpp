/// @file
/// Comparing PGN records.
#pragma once

#include "../core/compared.hpp"
#include "record.hpp"

#include <cstddef>
#include <utility>
#include <vector>

namespace chessrules {
namespace detail::pgn {

// `Line` is PgnLine. It is a parameter so that only a program that compares records compiles this.
// The pairs wait on a stack, so that no depth of nesting overflows the call stack.
template <class Line>
class LineComparison {
 public:
  bool same(const Line& one, const Line& other) {
    waiting_.emplace_back(&one, &other);
    return rest_is_same();
  }

  template <std::same_as<PgnMove> Recorded>
  bool same(const Recorded& one, const Recorded& other) {
    return same_but_for_variations(one, other) && rest_is_same();
  }

 private:
  template <class Recorded>
  bool same_but_for_variations(const Recorded& one, const Recorded& other) {
    if (one.move != other.move || one.nags != other.nags || one.comments != other.comments ||
        one.variations.size() != other.variations.size()) {
      return false;
    }
    for (std::size_t at = 0; at < one.variations.size(); ++at) {
      waiting_.emplace_back(&one.variations[at], &other.variations[at]);
    }
    return true;
  }

  bool rest_is_same() {
    while (!waiting_.empty()) {
      const auto [one, other] = waiting_.back();
      waiting_.pop_back();
      if (one->comments_before != other->comments_before ||
          one->comments_after != other->comments_after ||
          one->moves.size() != other->moves.size()) {
        return false;
      }
      for (std::size_t at = 0; at < one->moves.size(); ++at) {
        if (!same_but_for_variations(one->moves[at], other->moves[at])) return false;
      }
    }
    return true;
  }

  std::vector<std::pair<const Line*, const Line*>> waiting_;
};

}  // namespace detail::pgn

/// Equal in place, and in all that the Error tells.
template <class = void>
[[nodiscard]] constexpr bool operator==(detail::Compared<PgnProblem> one,
                                        detail::Compared<PgnProblem> other) noexcept {
  const Error& left = one->cause;
  const Error& right = other->cause;
  return one->game == other->game && one->line == other->line && one->column == other->column &&
         left.code() == right.code() && left.message_view() == right.message_view() &&
         left.article() == right.article() && left.squares() == right.squares() &&
         left.moving_piece() == right.moving_piece() && left.move_from() == right.move_from() &&
         left.move_to() == right.move_to() && left.offset() == right.offset();
}

/// Equal in every move, comment, NAG and variation. It uses no recursion.
template <class Line = PgnLine>
[[nodiscard]] bool operator==(detail::Compared<PgnLine> one, detail::Compared<PgnLine> other) {
  return detail::pgn::LineComparison<Line>().same(*one, *other);
}

/// Equal in the move, and in every comment, NAG and variation. It uses no recursion.
template <class Line = PgnLine>
[[nodiscard]] bool operator==(detail::Compared<PgnMove> one, detail::Compared<PgnMove> other) {
  return detail::pgn::LineComparison<Line>().same(*one, *other);
}

namespace detail::pgn {

template <class Record>
bool same_record(const Record& left, const Record& right) {
  return left.tags == right.tags && left.start == right.start && left.result == right.result &&
         left.warnings == right.warnings && left.error == right.error &&
         left.main_line == right.main_line;
}

}  // namespace detail::pgn

/// Equal in tags and their order, start, moves, result, warnings and error. To compare the moves
/// and their annotations alone, compare PgnGame::main_line.
/// @snippet study.cpp round_trip
template <class Record = PgnGame>
[[nodiscard]] bool operator==(detail::Compared<PgnGame> one, detail::Compared<PgnGame> other) {
  return detail::pgn::same_record<Record>(*one, *other);
}

}  // namespace chessrules
