#pragma once

// What each mode has to tell.

#include <chessrules/notation.hpp>
#include <chessrules/perft.hpp>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bug_hunt.hpp"

namespace example {

struct Counted {
  chessrules::VariantPosition position;
  int depth;
  chessrules::PerftReport report;
  bool divide;  ///< Whether to show the report's branches.
  double seconds;
  std::string_view kernel;
  int threads;
  std::size_t table_megabytes;
};

enum class SuiteFaultKind : std::uint8_t { failed, unreadable };

/// A line of a suite that is itself wrong.
struct SuiteFault {
  std::uint64_t line;
  SuiteFaultKind kind;
  std::string message;
};

/// Where a position that an engine is sent comes from.
struct Origin {
  chessrules::VariantPosition start;
  std::optional<std::uint64_t> line{};  ///< In a suite.
  std::string subject{};                ///< In the tour.
};

struct Comparison {
  std::string engine;                          ///< Any bytes.
  int depth = 0;                               ///< The deepest that was compared.
  std::uint64_t nodes = 0;                     ///< With many positions, of all their counts.
  std::optional<std::uint64_t> positions = 0;  ///< Only for a suite or the tour.
  Origin origin;                               ///< Of the last position that was compared.
  std::optional<Difference> difference;
  std::vector<SuiteFault> suite_faults;
};

enum class Format : std::uint8_t { text, json };

/// Each prints on standard output.
void print(const Counted& counted, Format format);
void print(const Comparison& comparison, Format format);
void print(const chessrules::PerftSuiteReport& report, const std::vector<SuiteFault>& faults,
           Format format);
void print(chessrules::PerftCount total, Format format);

/// Each prints on standard error. `first_depth` is that at which the engine first gave no answer.
void print_refusal(const std::string& suite_name, const SuiteFault& fault);
void print_refusal(const EngineFailure& failure);
void print_refusal(const Breakdown& breakdown, const Origin& origin, int first_depth);

}  // namespace example
