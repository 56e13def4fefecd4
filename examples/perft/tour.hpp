#pragma once

#include <string>
#include <vector>

#include "question.hpp"

namespace example {

/// A position that shows one known kind of fault in a move generator.
struct TourStop {
  std::string subject;
  Question question;  ///< With the least depth that shows the fault.
};

/// Each stop comes twice, the second time with the colours exchanged.
[[nodiscard]] std::vector<TourStop> standard_tour();
[[nodiscard]] std::vector<TourStop> chess960_tour();

}  // namespace example
