/// @file
/// Checking a file of a variant's positions and their expected counts.
#pragma once

#include "../perft_files/suite.hpp"
#include "notation.hpp"
#include "run_perft.hpp"

#include <cstdint>
#include <iosfwd>
#include <vector>

namespace chessrules {

/// As PerftSuiteEntry, for a variant. Use it as VariantPerftSuiteEntry.
template <class Lazy = void>
struct BasicVariantPerftSuiteEntry {
  std::uint64_t line;                   ///< Its number, counted from 1.
  BasicVariantPosition<Lazy> position;  ///< What its FEN says.
  std::vector<PerftSuiteCount> counts;  ///< In the line's order.
};

/// A line of a variant's suite.
using VariantPerftSuiteEntry = BasicVariantPerftSuiteEntry<>;

/// As for standard chess, with every FEN read as one of `variant`.
template <class Traits>
[[nodiscard]] Result<PerftSuiteReport> run_perft_suite(ChessVariant variant,
                                                       std::basic_istream<char, Traits>& suite,
                                                       const PerftSuiteOptions& options = {}) {
  using Entry = BasicVariantPerftSuiteEntry<detail::Deferred<void, Traits>>;
  if (variant == ChessVariant::standard) return run_perft_suite(suite, options);
  const detail::DialectOf<Entry> dialect(variant);
  // Options that the count refuses show at once, even if every line is skipped.
  PerftOptions silent = options.counting;
  silent.on_progress = nullptr;
  if (const auto trial = run_perft(dialect.start(), 0, silent); !trial) return trial.error();
  detail::PerftLineReader lines(suite);
  detail::SuiteChecker<Entry> checker(options);
  if (const Result<void> read = checker.read(lines, dialect); !read) return read.error();
  return checker.check([](const PerftOptions& counting) {
    return [&counting](const auto& position, int depth) -> Result<PerftCount> {
      const auto report = run_perft(position, depth, counting);
      if (!report) return report.error();
      return report->nodes;
    };
  });
}

/// As for standard chess, with every FEN read as one of `variant`.
template <class Traits>
[[nodiscard]] Result<std::vector<detail::Deferred<VariantPerftSuiteEntry, Traits>>>
read_perft_suite(ChessVariant variant, std::basic_istream<char, Traits>& suite,
                 const PerftSuiteOptions& options = {}) {
  using Entry = detail::Deferred<VariantPerftSuiteEntry, Traits>;
  detail::PerftLineReader lines(suite);
  return detail::read_suite<Entry>(lines, options, detail::DialectOf<Entry>(variant));
}

}  // namespace chessrules
