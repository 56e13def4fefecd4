#pragma once

// The three ways to compare with an engine. Each prints what it finds, and returns the exit code.

#include <chessrules/perft.hpp>
#include <string>
#include <vector>

#include "bug_hunt.hpp"
#include "findings.hpp"
#include "meter.hpp"
#include "request.hpp"

namespace example {

/// A suite as it was read.
struct Suite {
  std::string name;
  std::vector<chessrules::VariantPerftSuiteEntry> entries;
  std::vector<SuiteFault> faults;
};

[[nodiscard]] int compare_on_position(const Request& request,
                                      const chessrules::VariantPosition& position,
                                      const Referee& referee, Meter& meter);

[[nodiscard]] int compare_on_suite(const Request& request, Suite suite, const Referee& referee,
                                   Meter& meter);

[[nodiscard]] int compare_on_tour(const Request& request, const Referee& referee, Meter& meter);

}  // namespace example
