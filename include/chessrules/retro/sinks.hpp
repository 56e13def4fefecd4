// What can be done with the un-move generator's sets: count, list or visit them.
#pragma once

#include "../rules/backward/move_origins.hpp"
#include "../rules/generation/sinks.hpp"
#include "limits.hpp"
#include "unmove_list.hpp"

#include <cstddef>

namespace chessrules::detail {

struct UnmoveCountSink {
  int count = 0;

  constexpr void moves(MoveTag /*tag*/, Origins origins, Square to,
                       const UncaptureSquares& squares) noexcept {
    int types = 0;
    for (const Bitboard allowed : squares.by_type) types += allowed.contains(to) ? 1 : 0;
    count += origins.quiet.size() + (types * origins.capturing.size());
  }

  constexpr void special(Unmove /*unmove*/) noexcept { ++count; }

  [[nodiscard]] static constexpr bool done() noexcept { return false; }
};

class UnmoveListSink {
 public:
  constexpr explicit UnmoveListSink(UnmoveList& list) noexcept
      : list_(&list), next_(list.begin()) {}

  CHESSRULES_DETAIL_INLINE constexpr void moves(MoveTag tag, Origins origins, Square to,
                                                const UncaptureSquares& squares) noexcept {
    for (const Square from : origins.quiet) *next_++ = {make_move(from, to, tag)};
    for (const Square from : origins.capturing) {
      for (const PieceType type : capturable_types) {
        if (squares.of(type).contains(to)) *next_++ = {make_move(from, to, tag), type};
      }
    }
  }

  constexpr void special(Unmove unmove) noexcept { *next_++ = unmove; }

  [[nodiscard]] static constexpr bool done() noexcept { return false; }

  constexpr void finish() const noexcept {
    list_->size_ = static_cast<std::size_t>(next_ - list_->begin());
  }

 private:
  UnmoveList* list_;
  Unmove* next_;
};

template <class Visitor>
struct UnmoveVisitSink {
  Visitor* visitor;
  Flow flow = Flow::proceed;

  CHESSRULES_DETAIL_INLINE constexpr void moves(MoveTag tag, Origins origins, Square to,
                                                const UncaptureSquares& squares) {
    for (const Square from : origins.quiet) special({make_move(from, to, tag)});
    for (const Square from : origins.capturing) {
      for (const PieceType type : capturable_types) {
        if (squares.of(type).contains(to)) special({make_move(from, to, tag), type});
      }
    }
  }

  constexpr void special(Unmove unmove) { flow = call_unless_stopped(flow, *visitor, unmove); }

  [[nodiscard]] constexpr bool done() const noexcept { return flow == Flow::stop; }
};

}  // namespace chessrules::detail
