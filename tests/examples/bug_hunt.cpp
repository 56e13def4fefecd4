// The hunt for an engine's bug, when the fault is our own.

#include "../../examples/perft/bug_hunt.hpp"

#include <cstdlib>
#include <stdexcept>
#include <string>

#include "../support/test.hpp"

TEST_CASE("a right engine is not blamed for a miscount of the kernel's") {
  using namespace chessrules;
  // Twenty replies follow each first move, and this gives one of them more.
  const example::Referee miscounting = [](const VariantPosition& position, int /*depth*/) {
    PerftReport report;
    for (const Move move : position.legal_moves()) {
      report.branches.push_back({move, PerftCount(report.branches.empty() ? 21U : 20U)});
    }
    return report;
  };
  const char* const right_engine = std::getenv("RIGHT_ENGINE");
  REQUIRE(right_engine != nullptr);
  example::BugHunt hunt(right_engine, example::Protocol::uci, std::nullopt, miscounting);
  const example::Question question{VariantPosition(), {}, 2};
  std::string refusal;
  try {
    CHECK_FALSE(hunt.check(question, miscounting(question.start, 2)));
  } catch (const std::runtime_error& error) {
    refusal = error.what();
  }
  CHECK(refusal.starts_with("This is a fault in chessrules, and not in the engine"));
  CHECK(refusal.ends_with("it counts 21, but 20 without its kernel and table."));
}
