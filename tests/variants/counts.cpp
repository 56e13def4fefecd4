#include <atomic>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>

#include "boards.hpp"

namespace variant_rules {
TEST_SUITE("perft of variants") {

TEST_CASE("the starts have the counts that scalachess publishes") {
  CHECK(perft(VariantPosition(racing_kings), 4) == 296'242);
  CHECK(perft(VariantPosition(horde), 4) == 23'310);
  CHECK(perft(VariantPosition(antichess), 4) == 153'299);
  CHECK(perft(VariantPosition(atomic), 4) == 197'326);
  CHECK(perft(board_of(crazyhouse, "2k5/8/8/8/8/8/8/4K3[QRBNPqrbnp] w - -"), 2) == 75'353);
  CHECK(perft(board_of(three_check, "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 1+1"), 3) == 13'410);
  CHECK(perft(VariantPosition(sandbox), 4) == 197'281);
  CHECK(perft(VariantPosition(), 0) == 1);
}

TEST_CASE("every count of scalachess's suites" * support::needs_shared_data()) {
  for (const char* variant :
       {"3check", "antichess", "atomic", "crazyhouse", "horde", "racingkings"}) {
    std::string fen;
    int counts = 0;
    for (const std::string& line :
         support::read_lines(support::data_path("variants/") + variant + ".perft")) {
      if (line.starts_with("epd ")) fen = line.substr(4);
      if (!line.starts_with("perft ")) continue;
      INFO(fen, ": ", line);
      const auto words = support::split(line, ' ');
      CHECK(perft(board_of(parse_variant(variant).value(), fen), std::stoi(words.at(1))) ==
            std::stoull(words.at(2)));
      ++counts;
    }
    CHECK(counts >= 6);
  }
}

TEST_CASE("a run divides the count by first move, on any number of threads") {
  const VariantPosition position = board_of(racing_kings, "4brn1/2K2k2/8/8/8/8/8/8 w - -");
  for (const int threads : {1, 3}) {
    double fraction = 0;
    const auto note = [&fraction](const PerftProgress& progress) {
      CHECK(progress.fraction >= std::exchange(fraction, progress.fraction));
    };
    const PerftReport report =
        run_perft(position, 6, {.threads = threads, .on_progress = note}).value();
    CHECK(report.nodes == 265'932);
    CHECK(fraction == 1);
    REQUIRE(report.branches.size() == 6);
    for (const PerftBranch& branch : report.branches)
      CHECK(branch.nodes == perft(position.after(branch.move), 5));
  }
  CHECK(run_perft(position, 0).value().nodes == 1);
  CHECK(run_perft(position, 0).value().branches.empty());
  CHECK(run_perft(position, 1).value().nodes == 6);
  CHECK(run_perft(board_of(horde, "k7/8/8/8/8/8/8/8 w - -"), 5).value().nodes == 0);
}

TEST_CASE("a run refuses what it cannot do") {
  const VariantPosition position(horde);
  CHECK(run_perft(position, -1).error().code() == ErrorCode::depth_out_of_range);
  CHECK(run_perft(position, 1, {.threads = 0}).error().code() == ErrorCode::threads_out_of_range);
  CHECK(run_perft(position, 1, {.kernel = PerftKernel::portable}).error().code() ==
        ErrorCode::unsupported_variant);
  CHECK(run_perft(position, 1, {.statistics = true}).error().code() ==
        ErrorCode::unsupported_variant);
}

TEST_CASE("a run ends when it is cancelled, or when its callback throws") {
  std::atomic<bool> cancel{false};
  const VariantPosition position(horde);
  const auto stop = [&cancel](const PerftProgress&) { cancel = true; };
  CHECK(run_perft(position, 8, {.threads = 2, .cancel = &cancel, .on_progress = stop})
            .error()
            .code() == ErrorCode::cancelled);
  CHECK(run_perft(position, max_perft_depth, {.cancel = &cancel}).error().code() ==
        ErrorCode::cancelled);
  const auto fail = [](const PerftProgress&) { throw std::runtime_error("stop"); };
  CHECK_THROWS_AS((void)run_perft(position, 8, {.threads = 2, .on_progress = fail}),
                  std::runtime_error);
}

TEST_CASE("the kernel takes over only where a variant's own ending cannot cut a line short") {
  const auto check_depths = [](const VariantPosition& position) {
    INFO(to_fen(position));
    for (int depth = 3; depth <= 6; ++depth) {
      // This walk plays every move by the variant's rules.
      const std::uint64_t leaves = detail::Rules<VariantPosition>::count_leaves(position, depth);
      CHECK(perft(position, depth) == leaves);
      const PerftOptions options{.threads = 1 + (depth % 2), .table_megabytes = 1};
      CHECK(run_perft(position, depth, options).value().nodes == leaves);
    }
  };
  for (const std::string mover : {" w - - ", " b - - "}) {
    for (const char* checks : {"1+1", "1+3", "3+1", "2+2", "2+3", "3+2", "3+3"}) {
      check_depths(board_of(three_check, "7k/6p1/8/3n4/3N4/8/1P6/K7" + mover + checks));
    }
    for (const char* board : {"k7/p7/8/8/8/2K5/7P/8", "8/1k5p/8/8/8/8/P7/7K", "k7/p7/8/8/8/8/6K1/8",
                              "8/7p/5k2/8/8/8/8/K7", "4k2r/8/8/8/8/8/8/K7"}) {
      check_depths(board_of(king_of_the_hill, board + mover));
    }
  }
}

}  // TEST_SUITE("perft of variants")
}  // namespace variant_rules
