// Every kernel that this processor has, against the plain generator and the published counts.

#include <pthread.h>

#include <chessrules/perft.hpp>
#include <cstddef>
#include <cstdint>
#include <fstream>
#include <functional>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "../support/bridge.hpp"
#include "../support/test.hpp"
#include "kernel_checks.hpp"

TEST_SUITE("perft kernels") {

using namespace chessrules;

namespace {

constexpr PerftKernel all_kernels[] = {PerftKernel::avx512, PerftKernel::avx2, PerftKernel::neon,
                                       PerftKernel::portable};

void check_every_kernel(const Position& position, int depth, std::uint64_t leaves) {
  for (const PerftKernel kernel : all_kernels) {
    if (!is_available(kernel)) continue;
    INFO(name(kernel), " at depth ", depth, " of ", support::describe(position));
    REQUIRE(perft(position, depth, kernel).value() == leaves);
  }
}

// Checks the counts of a line "FEN ;D1 n ;D2 n ..." that are at most `limit`, and says how many.
int check_counts(const std::string& line, double limit) {
  const std::size_t end_of_fen = line.find(';');
  const Position position = support::position_from(line.substr(0, end_of_fen));
  std::istringstream counts(line.substr(end_of_fen));
  int checked = 0;
  for (std::string depth, leaves; counts >> depth >> leaves;) {
    if (std::stod(leaves) > limit) continue;
    check_every_kernel(position, std::stoi(depth.substr(2)), std::stoull(leaves));
    ++checked;
  }
  return checked;
}

// The everyday interface, which has its own tests against the plain generator, and is fast enough
// to follow the kernels deeper.
std::uint64_t everyday_perft(const Position& position, int depth) {
  if (depth == 1) return static_cast<std::uint64_t>(position.count_legal_moves());
  std::uint64_t leaves = 0;
  for (const Move move : position.legal_moves()) {
    leaves += everyday_perft(position.after(move), depth - 1);
  }
  return leaves;
}

// Each side has one move, for as long as the walk goes on.
constexpr std::string_view forced_shuffle = "2b5/kpPp4/1p1P4/1P6/6p1/4p1P1/4PpPK/5B2 w - -";

constexpr std::string_view kiwipete =
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -";

// The most memory that the process has held so far, or 0 where the system does not say.
std::size_t peak_kilobytes() {
  std::ifstream status("/proc/self/status");
  std::size_t kilobytes = 0;
  for (std::string word; status >> word;) {
    if (word == "VmHWM:") status >> kilobytes;
  }
  return kilobytes;
}

// The stack is that of a thread under musl. The address sanitizer swells every frame.
void on_a_small_stack(std::function<void()> task) {
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define CHESSRULES_TEST_ADDRESS_SANITIZER
#endif
#endif
#if defined(CHESSRULES_TEST_ADDRESS_SANITIZER) || defined(__SANITIZE_ADDRESS__)
  constexpr std::size_t kilobytes = 512;
#else
  constexpr std::size_t kilobytes = 128;
#endif
  const auto enter = [](void* argument) -> void* {
    (*static_cast<std::function<void()>*>(argument))();
    return nullptr;
  };
  pthread_attr_t attributes;
  pthread_t thread;
  REQUIRE(pthread_attr_init(&attributes) == 0);
  REQUIRE(pthread_attr_setstacksize(&attributes, kilobytes * 1024) == 0);
  REQUIRE(pthread_create(&thread, &attributes, enter, &task) == 0);
  REQUIRE(pthread_join(thread, nullptr) == 0);
  pthread_attr_destroy(&attributes);
}

// Made before main(), so that no other test has yet raised the peak or touched a kernel's memory.
const struct FirstRun {
  std::size_t peak_before = peak_kilobytes();
  std::uint64_t leaves = perft(support::position_from(kiwipete), 4);
  std::size_t peak_after = peak_kilobytes();
} first_run;

}  // namespace

static_assert(perft(Position{}, 0) == 1);
static_assert(perft(Position{}, 3) == 8902);

TEST_CASE("perft is right in a static initialiser") { CHECK(first_run.leaves == 4085603); }

TEST_CASE("perft takes under 10 MB" * doctest::skip(first_run.peak_before == 0)) {
  CHECK(first_run.peak_after - first_run.peak_before < 10'000);
}

TEST_CASE("every kernel agrees with the plain generator at depths 0 to 4, on every theme") {
  // The plain generator is slow, so the deeper the count, the fewer the positions.
  constexpr int positions_by_depth[] = {1, 20, 20, 20, 2};
  support::Random random(1);
  for (const support::Theme theme : support::all_themes) {
    int depth = 0;
    for (const int positions : positions_by_depth) {
      for (int left = support::scaled(positions); left > 0; --left) {
        const reference::Position plain = support::random_position(random, theme);
        check_every_kernel(support::to_library(plain), depth, reference::perft(plain, depth));
      }
      ++depth;
    }
  }
}

TEST_CASE("every kernel agrees with the everyday interface on many more positions") {
  for (const Position& position : support::random_positions(2, support::scaled(1500))) {
    check_every_kernel(position, 3, everyday_perft(position, 3));
  }
  for (const Position& position : support::random_positions(3, support::scaled(660))) {
    check_every_kernel(position, 4, everyday_perft(position, 4));
  }
}

TEST_CASE("every kernel gives each member of a family its own count and statistics") {
  support::Random random(4);
  for (const Position& position : support::random_positions(4, support::scaled(200))) {
    INFO(support::describe(position));
    kernel_checks::check_a_family(position, random);
  }
}

TEST_CASE("families make up the whole tree where a side has more moves than one holds") {
  // Black's pawn and king have few moves, so that six plies are quickly walked.
  const Position position = support::position_from("7k/7p/5P1P/8/8/1Q6/R7/K1Q5 w - -");
  REQUIRE(position.legal_moves().size() > detail::largest_family);
  check_every_kernel(position, 6, everyday_perft(position, 6));
}

TEST_CASE("every kernel finds the replies of more pieces than a game can have") {
  const reference::Position plain =
      reference::from_fen("r3k2r/pppppppp/nnnnnnnn/pppppppp/8/8/4P3/4K2R w Kkq -");
  for (const int depth : {3, 4}) {
    kernel_checks::check_alone(support::to_library(plain), depth);
    check_every_kernel(support::to_library(plain), depth, reference::perft(plain, depth));
  }
}

TEST_CASE("every kernel gives the published counts of the standard and the extreme positions") {
  for (const char* line : {
           "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - ;D5 4865609",
           "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - ;D4 4085603",
           "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - ;D5 674624",
           "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - ;D4 422333",
           "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - ;D4 2103487",
           "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - ;D4 3894594",
           "R3rkrR/8/8/8/8/8/8/r3RKRr w EGeg - ;D4 432457",
           "2rkr3/5PP1/8/5Q2/5q2/8/5pp1/2RKR3 w CEce - ;D4 2583102",
           "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - ;D1 218 ;D2 99 ;D3 19073",
           "kBQQQQQQ/BR5Q/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - - ;D1 270 ;D2 0",
       }) {
    CHECK(check_counts(line, 1e7) > 0);
  }
}

// In each, the line that the comment gives must be counted, or left out, by a rule of its own.
TEST_CASE(
    "every kernel agrees with the plain generator on lines that random positions seldom hold") {
  for (const char* fen : {
           "r3k3/8/1K6/8/8/8/8/8 w q -",     // Kb7 stops castling, far from the other king.
           "8/8/7k/8/2p5/8/3P4/K1B5 w - -",  // d4 uncovers a check that en passant does not answer.
           "8/8/8/8/8/6k1/8/6KR w H -",      // The king castles where it stands, and still guards.
           "7k/8/P7/8/r7/8/7P/R3K3 w - -",   // ...Rxa6 both opens the file and gives Rxa6 a victim.
           "4r2k/8/8/8/8/8/7P/RK6 w A -",    // After ...Re1+, O-O-O would shield the king.
           "1r2k3/R7/8/8/8/8/8/4K3 w b -",   // After Ra8 the rook is pinned, and may not castle.
           "4k3/8/8/8/8/8/7P/Rn2K3 w Q -",   // The knight leaves, and White may castle.
           "4k3/8/8/8/8/8/7P/Rnn1K3 w Q -",  // One reply cannot clear two squares.
           "5krb/3P2p1/3P2P1/8/8/8/8/K7 w g -",  // Castling is the only reply.
           "r3k3/P7/8/8/8/8/8/4K3 w q -",        // After ...O-O-O the pawn may promote.

           "4kr2/8/8/8/8/8/7P/5nKR b H -",    // The knight leaves, and the castled rook is taken.
           "5k1r/8/8/8/8/8/8/R3K3 w h -",     // In ...O-O the rook lands where the king stood.
           "4k3/8/8/8/n7/8/P7/4K3 w - -",     // The knight leaves the target of a double step.
           "r3k3/1P6/1n6/8/8/8/8/4K3 w q -",  // After bxa8 Nxa8, Black has no right left.
           "7K/8/8/8/k1p4R/8/3P4/8 w - -",    // En passant would open the rank.
           "8/8/8/K1p5/R2R3k/8/4P3/8 b - -",  // It would, though the pawn took a rook to get there.
           "4k3/1p6/8/2P5/8/8/8/3QK3 b - -",  // After ...Kd7 c6+, the checker is on the queen's
                                              // ray.
       }) {
    const reference::Position plain = reference::from_fen(fen);
    for (const int depth : {3, 4, 5}) {
      check_every_kernel(support::to_library(plain), depth, reference::perft(plain, depth));
    }
    for (const int depth : {3, 4}) kernel_checks::check_alone(support::to_library(plain), depth);
  }
}

TEST_CASE("every kernel counts more than 255 last moves, after as many replies") {
  // The black king's shield gives it moves that no queen can stop.
  const reference::Position plain =
      reference::from_fen("knQQQQQQ/pp5Q/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - -");
  REQUIRE(reference::perft(plain, 1) > 255);
  check_every_kernel(support::to_library(plain), 3, reference::perft(plain, 3));
  kernel_checks::check_alone(support::to_library(plain), 3);
}

TEST_CASE("every kernel counts many first moves that end the game") {
  // Most leave Black no reply, and so are stems that take no lane.
  for (const char* fen :
       {"R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -", "7k/5K2/6P1/8/8/8/Q7/RR6 w - -"}) {
    const reference::Position plain = reference::from_fen(fen);
    check_every_kernel(support::to_library(plain), 4, reference::perft(plain, 4));
  }
}

// The all-counts script beside this file goes on to 10^10.
TEST_CASE("every kernel gives the counts of the public suites" * support::needs_shared_data()) {
  const double limit = support::scaled(100'000);
  int checked = 0;
  for (const std::string& path : support::data_files("perft", ".epd")) {
    for (const std::string& line : support::read_lines(path)) checked += check_counts(line, limit);
  }
  CHECK(checked > 0);
}

#ifdef CHESSRULES_DETAIL_X86_VECTORS
TEST_CASE("a kernel is available just where the compiler's own test finds its instructions") {
  CHECK(is_available(PerftKernel::avx2) ==
        (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")));
  CHECK(is_available(PerftKernel::avx512) ==
        (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512bitalg")));
}
#endif

TEST_CASE("a kernel that the processor lacks, or a depth out of range, is refused") {
  CHECK(is_available(PerftKernel::portable));
  CHECK(is_available(fastest_perft_kernel()));
  CHECK_FALSE((is_available(PerftKernel::avx2) && is_available(PerftKernel::neon)));
  for (const PerftKernel kernel : all_kernels) {
    if (is_available(kernel)) continue;
    const Result<std::uint64_t> count = perft(Position{}, 1, kernel);
    REQUIRE_FALSE(count);
    CHECK(count.error().code() == ErrorCode::kernel_unavailable);
    CHECK(count.error().message().find(name(kernel)) != std::string::npos);
  }
  for (const int depth : {-1, max_perft_depth + 1}) {
    CHECK(perft(Position{}, depth, PerftKernel::automatic).error().code() ==
          ErrorCode::depth_out_of_range);
  }
}

TEST_CASE("every kernel reaches the greatest depth on a thread with a 128 KB stack") {
  const Position shuffle = support::position_from(forced_shuffle);
  for (const PerftKernel kernel : all_kernels) {
    if (!is_available(kernel)) continue;
    on_a_small_stack([&] {
      CHECK(*perft(shuffle, max_perft_depth, kernel) == 1);
      CHECK(*perft(support::position_from(kiwipete), 4, kernel) == 4085603);
    });
  }
}

TEST_CASE("run_perft reaches the greatest depth on a thread with a 128 KB stack") {
  const Position kings = support::position_from("7k/8/8/8/8/8/8/K7 w - -");
  for (const bool statistics : {false, true}) {
    on_a_small_stack([&] {
      const auto report =
          run_perft(kings, max_perft_depth, {.table_megabytes = 64, .statistics = statistics});
      CHECK((!report && report.error().code() == ErrorCode::count_overflow));
    });
  }
}

TEST_CASE("a walk takes every move of a position that has more than fit in its window") {
  const Position crowded =
      support::position_from("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -");
  std::vector<Move> moves;
  for (detail::MoveWindow window(crowded); window.advance();) {
    moves.insert(moves.end(), window.begin(), window.end());
  }
  const MoveList all = crowded.legal_moves();
  CHECK(moves.size() == 218);
  CHECK(moves == std::vector<Move>(all.begin(), all.end()));
}

TEST_CASE("a rook may castle onto the square that an enemy piece has just left") {
  // The counts are Stockfish's.
  CHECK(check_counts("rk1B4/4P3/8/8/8/8/3p4/1K6 b a - ;D4 23257", 1e6) == 1);
  CHECK(check_counts("4k3/8/8/8/8/8/6p1/2N2bKR b H - ;D5 466405", 1e6) == 1);
}

}  // TEST_SUITE("perft kernels")
