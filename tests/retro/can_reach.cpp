// can_reach() as a whole: its games, its limits, other starts, and labelled positions.

#include <chessrules/retro.hpp>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "../support/bridge.hpp"
#include "../support/test.hpp"
#include "reach_games.hpp"

TEST_SUITE("can_reach") {

using namespace chessrules;
using namespace reach_games;
using support::position_from;

namespace {

Answer ask(const Position& position, const Position& start = {}, ReachLimits limits = {}) {
  INFO(support::describe(position), " from ", support::describe(start));
  return checked(can_reach(position, start, limits), position, start);
}

// The share of them, in percent, that get a game. None may be refuted.
std::size_t percent_proved(const std::vector<Reached>& all, ReachLimits limits) {
  std::size_t proved = 0;
  for (const Reached& game : all) {
    INFO(support::describe(game.position), " from ", support::describe(game.start));
    const Answer answer = ask(game.position, game.start, limits);
    CHECK(answer != Answer::no);
    proved += answer == Answer::yes ? 1 : 0;
  }
  return 100 * proved / all.size();
}

Position chess960_from(std::string_view fen) {
  Setup setup = position_from(fen).to_setup();
  setup.chess960 = true;
  return Position::from_setup(setup).value();
}

}  // namespace

TEST_CASE("the start is reached by no moves, whatever its counters say") {
  const ReachVerdict verdict = can_reach(
      position_from("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 7 90"), {.max_nodes = 0});
  CHECK(verdict.answer == Answer::yes);
  CHECK(verdict.line.empty());
}

TEST_CASE("the game ends with just the castling rights that were asked for") {
  for (const char* rights : {"KQk", "KQq", "Kkq", "Qkq", "Kk", "Qq", "KQ", "kq", "K", "q", "-"}) {
    const std::string board = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w ";
    CHECK(ask(position_from(board + rights + " -")) == Answer::yes);
  }
}

TEST_CASE("a legal en passant capture counts, and a double step without one does not") {
  CHECK(ask(position_from("4k3/8/8/3pP3/8/8/8/4K3 w - d6")) == Answer::yes);
  CHECK(ask(position_from("4k3/8/8/3pP3/8/8/8/4K3 w - -")) == Answer::yes);
  // The knight's check cannot have come with a double step, but none is claimed by the position.
  CHECK(ask(position_from("4k3/8/8/3p4/8/5n2/8/4K3 w - d6")) == Answer::yes);
}

TEST_CASE("the last move may be en passant, castling or a promotion") {
  CHECK(ask(position_from("8/8/3Pk3/8/8/1B6/8/K3R3 b - -")) == Answer::yes);
  CHECK(ask(position_from("8/8/8/8/8/8/5PPP/1k3RK1 b - -")) == Answer::yes);
  CHECK(ask(position_from("3N4/R4k2/8/8/8/8/8/4K3 b - -")) == Answer::yes);
}

TEST_CASE("mate, stalemate and bare kings are reached") {
  CHECK(ask(position_from("k7/1Q6/2K5/8/8/8/8/8 b - -")) == Answer::yes);
  CHECK(ask(position_from("7k/5Q2/8/8/8/8/8/K7 b - -")) == Answer::yes);
  CHECK(ask(position_from("8/8/8/3k4/8/3K4/8/8 w - -")) == Answer::yes);
}

TEST_CASE("a limit of 0 decides what needs no search") {
  const ReachVerdict no =
      can_reach(position_from("4k3/8/8/8/8/8/1P6/B3K3 w - -"), {.max_nodes = 0});
  CHECK(no.answer == Answer::no);
  CHECK(no.nodes == 0);
  CHECK(ask(position_from("4k3/8/8/8/8/8/8/B3K3 w - -"), {}, {.max_nodes = 0}) == Answer::unknown);
}

TEST_CASE("a higher limit changes nothing but unknown") {
  for (const Position& position : support::random_positions(4, support::scaled(22))) {
    INFO(support::describe(position));
    const ReachVerdict full = can_reach(position, {.max_nodes = 30'000});
    for (const std::uint64_t limit : {full.nodes / 3, full.nodes, std::uint64_t{30'000}}) {
      const ReachVerdict verdict = can_reach(position, {.max_nodes = limit});
      CHECK(verdict.nodes <= limit);
      if (verdict.answer == Answer::unknown && limit < 30'000) continue;
      CHECK(verdict.answer == full.answer);
      CHECK(verdict.line == full.line);
    }
  }
}

TEST_CASE("a position with a tracker may be asked about") {
  const BasicPosition<MailboxTracker> position(position_from("4k3/8/8/8/8/8/8/4K3 w - -"));
  CHECK(can_reach(position, {}).answer == Answer::yes);
}

TEST_CASE("without a start, a Chess960 position is refuted only if it is so from every start") {
  const Position start = Position::chess960(0).value();
  CHECK(can_reach(start).answer == Answer::unknown);
  CHECK(ask(start, Position()) == Answer::no);
  CHECK(can_reach(chess960_from("4k3/8/8/8/8/8/1P6/B3K3 w - -")).answer == Answer::unknown);
  CHECK(can_reach(chess960_from("4k3/8/8/8/8/P7/PP6/4K3 w - -")).answer == Answer::no);
  const Position open = chess960_from("4k3/8/8/8/8/1P6/8/B3K3 w - -");
  CHECK(checked(can_reach(open), open) == Answer::yes);
}

TEST_CASE("Chess960 castling may swap a king and a rook that are shut in") {
  const Position start = position_from("qnnrbkrb/pppppppp/8/8/8/8/PPPPPPPP/QNNRBKRB w GDgd -");
  CHECK(ask(position_from("qnnrbkrb/pppppppp/8/8/8/8/PPPPPPPP/QNNRBRKB b gd -"), start) ==
        Answer::yes);
}

TEST_CASE("a start is reached though no move can have led to it") {
  const Position start = position_from("4k3/8/3N1N2/8/8/8/1P6/B3K3 b - -");
  CHECK(ask(start, start) == Answer::yes);
  CHECK(ask(position_from("3k4/8/3N1N2/8/8/8/1P6/B3K3 w - -"), start) == Answer::yes);
}

TEST_CASE("a start's own en passant capture is not ruled out") {
  const Position start = position_from("4k3/8/8/3pP3/8/8/8/4K3 w - d6");
  CHECK(ask(position_from("4k3/8/3P4/8/8/8/8/4K3 b - -"), start, {.max_nodes = 20'000}) !=
        Answer::no);
}

TEST_CASE("positions of seeded games are reached") {
  const ReachLimits limits{.max_nodes = 200'000};
  CHECK(percent_proved(seeded(6, standard_starts(support::scaled(20))), limits) >= 90);
  CHECK(percent_proved(seeded(7, chess960_starts(7, support::scaled(10))), limits) >= 80);
}

TEST_CASE("positions of games from any playable start are never refuted") {
  const auto all = seeded(8, support::random_positions(8, support::scaled(44)));
  CHECK(percent_proved(all, {.max_nodes = 10'000}) >= 25);
}

TEST_CASE("positions of real games are reached" * support::needs_shared_data()) {
  CHECK(percent_proved(from_real_games(support::scaled(10)), {}) >= 99);
}

TEST_CASE("labelled positions get their label" * support::needs_shared_data()) {
  // Each game there takes long to find, so only a sample of those is looked for.
  int games_left = support::scaled(10);
  support::Random random(9);
  for (const char* file : {"reachable/edited.tsv", "reachable/tromp.tsv"}) {
    for (const std::string& line : support::read_lines(support::data_path(file))) {
      INFO(line);
      const std::vector<std::string> fields = support::split(line, '\t');
      const Position position = position_from(fields[1]);
      if (fields[0] == "no" || games_left-- > 0) {
        CHECK(name(ask(position)) == fields[0]);
      } else {
        CHECK(ask(position, {}, {.max_nodes = 3000}) != Answer::no);
        const Position later = play(random, position, tastes[1], random.between(1, 6));
        CHECK(ask(later, {}, {.max_nodes = 3000}) != Answer::no);
      }
    }
  }
}

}  // TEST_SUITE("can_reach")
