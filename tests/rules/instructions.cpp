// Each way to list and count moves that this processor can run, whichever the library would choose.

#include <algorithm>
#include <chessrules/rules.hpp>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "samples.hpp"

TEST_SUITE("instructions") {

using namespace chessrules;
using detail::Access;
using samples::for_samples;
using samples::Sample;

namespace {

// Its default is not zero, and it fills the bytes that follow the move.
struct Marked {
  std::int16_t marks[3] = {-1, 2, -3};

  bool operator==(const Marked&) const = default;
};

// Its constructor is constexpr, but no constant can be made with it.
struct Unset {
  constexpr Unset() {}  // NOLINT(*-member-init,*-use-equals-default)

  int score;
};

// Its default differs each time.
struct Numbered {
  static inline int made = 0;
  int number = ++made;
};

template <class... Filter>
std::vector<Move> portable_moves(const Position& position, const Filter&... filter) {
  const detail::Placement& board = Access::placement(position);
  MoveList slots;
  const auto sink = detail::generate(board, Access::state(position),
                                     detail::EachMoveSink<detail::Lister<Move>>{{slots.data()}},
                                     detail::FilterMasks(board, filter)...);
  return {slots.data(), sink.taker.next};
}

template <class Note, class... Filter>
void require_portable_order(const Position& position, const Filter&... filter) {
  const auto listed = position.legal_moves<BasicMove<Note>>(filter...);
  REQUIRE(std::vector<Move>(listed.begin(), listed.end()) == portable_moves(position, filter...));
  if constexpr (std::equality_comparable<Note>) {
    REQUIRE(std::all_of(listed.begin(), listed.end(),
                        [](const auto& move) { return move.note() == Note{}; }));
  }
}

constexpr std::size_t listed_while_compiling = Position().legal_moves<BasicMove<int>>().size();
static_assert(listed_while_compiling == 20 && Position().count_legal_moves() == 20);

}  // namespace

TEST_CASE("the portable generator agrees with the plain one") {
  for_samples(61, 60, [](const Sample& sample) {
    REQUIRE(samples::same_moves(portable_moves(sample.position), sample.moves));
    const auto counted = detail::generate(Access::placement(sample.position),
                                          Access::state(sample.position), detail::CountSink{});
    REQUIRE(static_cast<std::size_t>(counted.count) == sample.plain_moves.size());
  });
}

TEST_CASE("the chosen counter agrees with the plain generator, also one move on") {
  for_samples(62, 60, [](const Sample& sample) {
    REQUIRE(static_cast<std::size_t>(sample.position.count_legal_moves()) ==
            sample.plain_moves.size());
    for (std::size_t at = 0; at < sample.moves.size(); at += 3) {
      const reference::Position next = reference::after(sample.plain, sample.plain_moves[at]);
      REQUIRE(
          static_cast<std::size_t>(sample.position.after(sample.moves[at]).count_legal_moves()) ==
          reference::legal_moves(next).size());
    }
  });
}

TEST_CASE("the chosen lister keeps the portable order, and gives each move a default note") {
  for_samples(63, 60, [](const Sample& sample) {
    require_portable_order<NoNote>(sample.position);
    require_portable_order<std::int8_t>(sample.position);
    require_portable_order<int>(sample.position);
    require_portable_order<Marked>(sample.position);
    require_portable_order<Unset>(sample.position);
    require_portable_order<std::string>(sample.position);
  });
}

TEST_CASE("so it does with a filter") {
  support::Random random(64);
  for_samples(64, 30, [&random](const Sample& sample) {
    for (const MoveClass only : samples::every_class) {
      const MoveFilter narrow{only, Bitboard(random.next()), Bitboard(random.next())};
      for (const MoveFilter& filter : {MoveFilter{only}, narrow}) {
        require_portable_order<NoNote>(sample.position, filter);
        require_portable_order<int>(sample.position, filter);
        require_portable_order<std::string>(sample.position, filter);
      }
    }
  });
}

TEST_CASE("a note whose default is not a constant is made for each move") {
  const auto moves = Position().legal_moves<BasicMove<Numbered>>();
  for (std::size_t at = 1; at < moves.size(); ++at) {
    CHECK(moves[at].note().number == moves[at - 1].note().number + 1);
  }
}

#ifdef CHESSRULES_DETAIL_AVX2_MOVES
TEST_CASE("the AVX2 lister agrees with the plain generator, even where its PEXT is slow") {
  if (!detail::x86_features().avx2) return;
  static const detail::avx2::ListerTables tables;
  for_samples(65, 60, [](const Sample& sample) {
    MoveList slots;
    Move* const end = detail::avx2::list_moves(
        Access::placement(sample.position), Access::state(sample.position), tables, slots.data());
    REQUIRE(std::vector<Move>(slots.data(), end) == sample.moves);
  });
}

TEST_CASE("PEXT is slow on AMD's processors before Zen 3") {
  // The first four letters of the vendor's name, and signatures as CPUID gives them.
  constexpr auto word = [](const char* name) {
    std::uint32_t letters = 0;
    for (int at = 3; at >= 0; --at)
      letters = (letters << 8U) | static_cast<unsigned char>(name[at]);
    return letters;
  };
  CHECK(detail::has_slow_pext(word("AuthenticAMD"), 0x00660f01));        // Excavator
  CHECK(detail::has_slow_pext(word("AuthenticAMD"), 0x00830f10));        // Zen 2
  CHECK(detail::has_slow_pext(word("HygonGenuine"), 0x00900f01));        // Dhyana
  CHECK_FALSE(detail::has_slow_pext(word("AuthenticAMD"), 0x00a00f11));  // Zen 3
  CHECK_FALSE(detail::has_slow_pext(word("AuthenticAMD"), 0x00b00f21));  // Zen 5
  CHECK_FALSE(detail::has_slow_pext(word("GenuineIntel"), 0x000306c3));  // Haswell
}
#endif

}  // TEST_SUITE("instructions")
