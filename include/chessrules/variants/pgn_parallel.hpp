/// @file
/// Reading PGN files that mix variants on several threads.
#pragma once

#include "../pgn/read/parallel.hpp"
#include "pgn.hpp"

#include <concepts>
#include <istream>

namespace chessrules {

/// As read_pgn_in_parallel(), with `take(VariantPgnGame&)`.
template <std::invocable<VariantPgnGame&> Take>
Result<PgnFileReport> read_variant_pgn_in_parallel(std::istream& stream, int threads, Take take,
                                                   const PgnOptions& options = {}) {
  return detail::pgn::read_records_on_threads<VariantPosition>(
      stream, threads, detail::pgn::block_sizes, take, options);
}

/// As transform_pgn_in_parallel(), with `work(VariantPgnGame&)`.
template <std::invocable<VariantPgnGame&> Work, class Take>
Result<PgnFileReport> transform_variant_pgn_in_parallel(std::istream& stream, int threads,
                                                        const Work& work, Take take,
                                                        const PgnOptions& options = {}) {
  return detail::pgn::read_on_threads<VariantPosition>(
      stream, threads, detail::pgn::block_sizes, detail::pgn::job_on_records<VariantPosition>(work),
      take, options);
}

/// As visit_pgn_in_parallel(), with a VariantPgnVisitor.
template <std::derived_from<VariantPgnVisitor> Visitor, class Take>
Result<PgnFileReport> visit_variant_pgn_in_parallel(std::istream& stream, int threads,
                                                    const Visitor& visitor, Take take,
                                                    const PgnOptions& options = {}) {
  return detail::pgn::read_on_threads<VariantPosition>(stream, threads, detail::pgn::block_sizes,
                                                       detail::pgn::job_on_copies(visitor), take,
                                                       options);
}

}  // namespace chessrules
