/// @file
/// Counting a share of a split perft.
#pragma once

#include "../options.hpp"
#include "../runner.hpp"
#include "spool.hpp"
#include "work_format.hpp"

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <vector>

namespace chessrules {

namespace detail {

// Many times the threads of any machine, so that they seldom wait for each other at a batch's end.
inline constexpr std::size_t units_in_a_batch = 32768;

struct PendingUnit {
  UnitName name;
  int depth = 0;
  Position position;
};

// A template, so that only a program that counts work files compiles it.
template <class Traits>
class ShareCounter {
 public:
  ShareCounter(const PerftOptions& options, std::size_t batch_size) noexcept
      : options_(&options), units_(batch_size), results_(batch_size) {}

  Result<std::uint64_t> run(std::basic_istream<char, Traits>& work,
                            std::basic_ostream<char, Traits>& results) {
    if (const auto fit = check_options(ChessVariant::standard, *options_); !fit) return fit.error();
    if (const Result<void> done = read(work); !done) return done.error();
    if (const Result<void> done = count(); !done) return done.error();
    if (const Result<void> done = write(results); !done) return done.error();
    return units_.size();
  }

 private:
  Result<void> read(std::basic_istream<char, Traits>& work) {
    PerftLineReader lines(work);
    for (Halt halt(options_->cancel); lines.next();) {
      if (halt.raised()) return cancelled();
      const Result<WorkUnit> unit = parse_unit(lines);
      if (!unit) return unit.error();
      const Result<void> kept = units_.add({unit->name, unit->depth, unit->position});
      if (!kept) return kept;
    }
    return lines.finish();
  }

  Result<void> count() {
    const auto& on_progress = options_->on_progress;
    PerftOptions counting = *options_;
    double in_hand = 0;
    if (on_progress) {
      counting.on_progress = [&](const PerftProgress& part) {
        const double done = static_cast<double>(results_.size()) + (part.fraction * in_hand);
        const auto all = static_cast<double>(units_.size());
        if (done < all) on_progress({done / all});
      };
    }
    Runner<Position> runner(counting);
    const Result<void> counted = units_.for_each_batch([&](const std::vector<PendingUnit>& batch) {
      in_hand = static_cast<double>(batch.size());
      return count(batch, runner);
    });
    if (counted && on_progress) on_progress({1});
    return counted;
  }

  Result<void> count(const std::vector<PendingUnit>& batch, Runner<Position>& runner) {
    std::vector<Tree<Position>> trees;
    trees.reserve(batch.size());
    for (const PendingUnit& unit : batch) trees.push_back({unit.position, unit.depth});
    const auto sums = runner.count(trees);
    if (!sums) return sums.error();
    for (std::size_t at = 0; at < batch.size(); ++at) {
      const Result<void> kept = results_.add({batch[at].name, (*sums)[at].nodes()});
      if (!kept) return kept;
    }
    return {};
  }

  Result<void> write(std::basic_ostream<char, Traits>& out) {
    return results_.for_each_batch([&](const std::vector<WorkResult>& batch) {
      for (const WorkResult& result : batch) write_result(out, result);
      return finish_writing(out);
    });
  }

  const PerftOptions* options_;
  Spool<PendingUnit> units_;
  Spool<WorkResult> results_;
};

}  // namespace detail

/// Counts the units in `work`, any `std::istream` with any of the lines of split_perft(), and
/// writes a line for each to `results`, any `std::ostream`. They all share one table.
///
/// It reads every unit first and writes only when all are counted, so a worker that is stopped
/// leaves no results and can simply be run again. Besides the table, it takes about 25 MB at most:
/// past 32,768 units, the rest wait in files from `std::tmpfile()`, at about 170 bytes each.
///
/// Refused for the reasons that run_perft() is, if a line is not a sound unit, or if a stream or
/// those files fail.
/// @return The number of units, which may be 0.
/// @snippet perft.cpp work
template <class Traits>
[[nodiscard]] Result<std::uint64_t> run_perft_work(std::basic_istream<char, Traits>& work,
                                                   std::basic_ostream<char, Traits>& results,
                                                   const PerftOptions& options = {}) {
  return detail::ShareCounter<Traits>(options, detail::units_in_a_batch).run(work, results);
}

}  // namespace chessrules
