/// @file
/// Reading PGN on several threads.
#pragma once

#include "../reader.hpp"
#include "../visitor.hpp"
#include "speculation.hpp"

#include <concepts>
#include <cstddef>
#include <istream>
#include <optional>
#include <type_traits>
#include <utility>

namespace chessrules {

/// The most threads that may read one PGN file.
inline constexpr int max_pgn_threads = 1024;

namespace detail::pgn {

// Small, so that blocks and their results stay in the cache.
inline constexpr BlockSizes block_sizes{std::size_t{128} << 10U, std::size_t{16} << 10U, 3};

// Only for its type.
template <PositionKind P>
P kind_visited_by(const BasicPgnVisitor<P>& visitor);

template <class P>
struct GameSkipper final : BasicPgnVisitor<P> {
  PgnStep begin_moves(const P& /*start*/) override { return PgnStep::skip; }
};

template <class P, class Job, class Take>
Result<PgnFileReport> read_on_threads(std::istream& stream, int threads, BlockSizes sizes,
                                      const Job& job, Take& take, const PgnOptions& options) {
  if (threads < 1 || threads > max_pgn_threads) {
    return Refusal(ErrorCode::threads_out_of_range, {"The number of threads is ", threads,
                                                     ", not within 1 to ", max_pgn_threads, "."});
  }
  auto take_with_flow = [&take](auto& value, PgnGameReport& report) {
    return call_unless_stopped(Flow::proceed, take, value, report);
  };
  return SpeculativeReading<GameReader<P>, GameSkipper<P>, Job, decltype(take_with_flow)>(
             stream, static_cast<std::size_t>(threads), sizes, job, take_with_flow, options)
      .run();
}

template <class P, class Work>
auto job_on_records(const Work& work) {
  using Record = BasicPgnGame<P>;
  return [&work](auto& reader, ProblemList& problems) {
    Record game;
    RecordBuilder<P> builder(game, reader.spares());
    std::optional<std::decay_t<std::invoke_result_t<const Work&, Record&>>> value;
    if (!reader.read_game(builder, problems)) return value;
    game.error = problems.report->error;
    value.emplace(work(game));
    reader.spares().take_from(game);
    return value;
  };
}

template <class Visitor>
auto job_on_copies(const Visitor& visitor) {
  return [&visitor](auto& reader, ProblemList& problems) {
    std::optional<Visitor> copy(visitor);
    if (!reader.read_game(*copy, problems)) copy.reset();
    return copy;
  };
}

template <class P, class Take>
Result<PgnFileReport> read_records_on_threads(std::istream& stream, int threads, BlockSizes sizes,
                                              Take& take, const PgnOptions& options) {
  using Record = BasicPgnGame<P>;
  const auto keep = [](Record& game) { return std::move(game); };
  auto complete = [&take](Record& game, PgnGameReport& report) {
    game.location = report.location;
    game.warnings = std::move(report.warnings);
    game.error = report.error;
    game.text = std::move(report.text);
    return call_unless_stopped(Flow::proceed, take, game);
  };
  return read_on_threads<P>(stream, threads, sizes, job_on_records<P>(keep), complete, options);
}

}  // namespace detail::pgn

/// Reads `stream`, a file or a pipe, on so many `threads`, the caller's among them, and calls
/// `take(PgnGame&)` on the caller's thread with just the games that a PgnReader would give, in
/// order. For the games of a VariantPgnReader, call `read_pgn_in_parallel<VariantPosition>()`.
///
/// `take` returns nothing or a `Flow`. Memory does not grow with the input. A program that calls
/// this or the next two must link the platform's thread library. Refused only if `threads` is not
/// within 1 to max_pgn_threads.
template <PositionKind P = Position, std::invocable<BasicPgnGame<P>&> Take>
Result<PgnFileReport> read_pgn_in_parallel(std::istream& stream, int threads, Take take,
                                           const PgnOptions& options = {}) {
  return detail::pgn::read_records_on_threads<P>(stream, threads, detail::pgn::block_sizes, take,
                                                 options);
}

/// Reads as read_pgn_in_parallel() does, but runs `work(PgnGame&)` on the thread that read the
/// game, and then `take(what it returned, PgnGameReport&)` on the caller's, in order.
///
/// `work` may also be called for text that proves to be no game, so it must have no other effect.
/// The record that it sees has no warnings, and no true game, line or column numbers.
template <PositionKind P = Position, std::invocable<BasicPgnGame<P>&> Work, class Take>
Result<PgnFileReport> transform_pgn_in_parallel(std::istream& stream, int threads, const Work& work,
                                                Take take, const PgnOptions& options = {}) {
  return detail::pgn::read_on_threads<P>(stream, threads, detail::pgn::block_sizes,
                                         detail::pgn::job_on_records<P>(work), take, options);
}

/// The fastest form: each game gets a copy of `visitor`, on any thread, and then
/// `take(that copy, PgnGameReport&)` is called on the caller's thread, in order.
///
/// A copy must change nothing but itself, since it may be given text that proves to be no game. The
/// report stands in for its `begin_game()`, `warning()` and `error()`, which are not called, and
/// has the true location.
/// @snippet pgn.cpp parallel
template <class Visitor, class Take>
Result<PgnFileReport> visit_pgn_in_parallel(std::istream& stream, int threads,
                                            const Visitor& visitor, Take take,
                                            const PgnOptions& options = {}) {
  return detail::pgn::read_on_threads<decltype(detail::pgn::kind_visited_by(visitor))>(
      stream, threads, detail::pgn::block_sizes, detail::pgn::job_on_copies(visitor), take,
      options);
}

}  // namespace chessrules
