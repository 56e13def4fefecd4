#include <algorithm>
#include <chessrules/game.hpp>
#include <chessrules/pgn.hpp>
#include <cstddef>
#include <cstdint>
#include <fstream>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "../support/bridge.hpp"
#include "../support/test.hpp"
#include "mate_oracle.hpp"
#include "range_checks.hpp"

using namespace chessrules;
using mate_oracle::check_ranges;
using mate_oracle::Closure;
using mate_oracle::play_within_ranges;
namespace helpmate = detail::helpmate;

namespace {

constexpr Color both_sides[] = {Color::white, Color::black};
constexpr MateLimits no_search{.max_nodes = 0};

Position read(std::string_view fen) { return parse_fen(fen).value(); }

// Replays the line with the plain generator, which shares no code with the library.
bool ends_in_mate(Position position, const std::vector<Move>& line, Color winner) {
  reference::Position plain = support::to_reference(position);
  for (const Move move : line) {
    const reference::Move step = support::to_reference(position, move);
    const auto legal = reference::legal_moves(plain);
    if (std::find(legal.begin(), legal.end(), step) == legal.end()) return false;
    plain = reference::after(plain, step);
    if (!position.try_play(move)) return false;
  }
  return position.side_to_move() != winner && position.is_check() &&
         reference::legal_moves(plain).empty();
}

// Every test asks through this, so every line is replayed.
Answer ask(const Position& position, Color winner, MateLimits limits = {}) {
  const MateVerdict verdict = can_mate(position, winner, limits);
  const bool in_order = verdict.answer == Answer::yes ? ends_in_mate(position, verdict.line, winner)
                                                      : verdict.line.empty();
  if (!in_order || verdict.nodes > limits.max_nodes) {
    FAIL_CHECK("a bad verdict for " << name(winner) << " in " << to_fen(position));
  }
  return verdict.answer;
}

// "WB" if both sides can mate, "W-" if only White, and so on; '?' for unknown.
std::string who_mates(const Position& position, MateLimits limits = {}) {
  std::string label;
  for (const Color winner : both_sides) {
    const Answer answer = ask(position, winner, limits);
    if (answer == Answer::yes) {
      label += winner == Color::white ? 'W' : 'B';
    } else {
      label += answer == Answer::no ? '-' : '?';
    }
  }
  return label;
}

std::string who_mates(std::string_view fen, MateLimits limits = {}) {
  const Position position = read(fen);
  std::string label = who_mates(position, limits);
  const std::string flipped = who_mates(color_flipped(position), limits);
  CHECK((flipped[0] == '-') == (label[1] == '-'));
  CHECK((flipped[1] == '-') == (label[0] == '-'));
  return label;
}

// Cramped positions, in which a stalemate or a single tempo decides. All but the first are from the
// test set of the D3-Chess project.
constexpr std::string_view cramped[] = {
    "4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w - -",
    "8/8/7p/5p1P/5p1K/5Pp1/6P1/5kb1 w - -",
    "8/1p6/1PpB4/k1P5/p1P5/P7/5K2/8 w - -",
    "8/1p4p1/1Pp3p1/k1P3p1/1pP3Pb/1P4p1/6P1/7K w - -",
    "k1bK4/1p1p4/1P1Pp3/4Pp2/1p2pP2/1p2P3/1P6/8 w - -",
    "8/pp6/kp4p1/1p4P1/1p4P1/1P4PK/6PP/8 w - -",
    "k7/Pp6/1P4p1/6P1/8/6p1/6Pp/7K w - -",
    "5bk1/4p1p1/4P1P1/8/8/1p1p4/1P1P4/1KB5 b - -",
    "7n/5p2/4kPp1/4p1P1/1p1pP3/1PpP4/2P5/NK6 w - -",
    "8/6p1/1p3pP1/1P3Ppk/1Pp3p1/KpP3P1/1P6/8 w - -",
};

std::vector<Position> closed_positions(std::uint64_t seed, int count) {
  support::Random random(seed);
  std::vector<Position> positions;
  for (int i = 0; i < count; ++i) {
    const Position model =
        i % 3 == 0 ? mate_oracle::pawn_wall(random) : read(random.pick(std::span(cramped)));
    positions.push_back(i % 6 == 0 ? model : mate_oracle::variation(random, model));
  }
  return positions;
}

// Holds can_mate() at the start, and the static proofs at every position that can follow, to the
// truth. Returns how many times the truth at the start is "no".
int compare_with(const Closure& closure) {
  int proved = 0;
  const Position& start = closure.positions().front();
  INFO(to_fen(start));
  for (const Color winner : both_sides) {
    const bool truth = closure.can_mate(0, winner);
    CHECK(ask(start, winner) == (truth ? Answer::yes : Answer::no));
    proved += truth ? 0 : 1;
    check_ranges(closure, winner);
    for (std::size_t at = 0; at < closure.positions().size(); ++at) {
      const Position& position = closure.positions()[at];
      if (closure.can_mate(at, winner) &&
          (helpmate::prospect_of(position, winner) == helpmate::Prospect::hopeless ||
           detail::is_plainly_dead(position))) {
        FAIL(name(winner) << " can mate in " << to_fen(position));
      }
    }
  }
  return proved;
}

}  // namespace

TEST_CASE("material alone rules out a mate only where no arrangement of it is one") {
  const auto lacking = [](std::string_view fen) {
    const Position position = read(fen);
    return std::string(has_insufficient_material(position, Color::white) ? "w" : "") +
           (has_insufficient_material(position, Color::black) ? "b" : "");
  };
  static_assert(!has_insufficient_material(Position{}, Color::white));
  CHECK(lacking("4k3/8/8/8/8/8/8/4K3 w - -") == "wb");
  CHECK(lacking("4k3/8/8/8/8/8/8/4KN2 w - -") == "wb");
  CHECK(lacking("8/6k1/8/8/4B3/3B4/8/1K6 w - -") == "wb");
  CHECK(lacking("B1b1k3/3b4/4b3/8/8/8/8/4KB2 w - -") == "wb");
  CHECK(lacking("4k3/8/8/8/8/8/8/3NKN2 w - -") == "b");
  CHECK(lacking("4k3/8/8/8/8/8/P7/4K3 w - -") == "b");
  CHECK(lacking("qq2k3/8/8/8/8/8/8/4KN2 w - -") == "w");
  CHECK(lacking("rq2k3/8/8/8/8/8/8/4KB2 w - -") == "w");
  for (const std::string_view fen :
       {"8/8/4K3/8/1n6/8/5k1N/8 w - -", "r3k3/8/8/8/8/8/8/4KN2 w - -",
        "1b2k3/8/8/8/8/8/8/4KB2 w - -", "1n2k3/8/8/8/8/8/8/4KB2 w - -",
        "4k3/p7/8/8/8/8/8/4KB2 w - -", "4k3/p7/8/8/8/8/8/4KN2 w - -"}) {
    INFO(fen);
    CHECK(lacking(fen).empty());
    CHECK(who_mates(fen) == "WB");
  }
}

TEST_CASE("two bishops of one colour can be set up to give a mate that no move could") {
  const Position position = read("8/8/8/8/8/1K6/B1B5/rkr5 b - -");
  REQUIRE(position.is_checkmate());
  CHECK_FALSE(has_insufficient_material(position, Color::white));
  CHECK(who_mates(position) == "W-");
}

TEST_CASE("insufficient material is never found giving mate") {
  support::Random random(11);
  int mates = 0;
  for (int round = support::scaled(100'000); round > 0; --round) {
    Setup setup{.side_to_move = Color::black};
    const auto place = [&](Color color, PieceType type) {
      setup.board.put({color, type}, static_cast<Square>((8 * random.below(3)) + random.below(4)));
    };
    for (int i = random.below(6); i > 0; --i) {
      place(Color::black, static_cast<PieceType>(random.between(1, 4)));
    }
    for (int i = random.between(1, 2); i > 0; --i) {
      place(Color::white, static_cast<PieceType>(random.between(1, 2)));
    }
    for (const Color color : both_sides) place(color, PieceType::king);
    const Result<Position> position = Position::from_setup(setup);
    if (!position || !position->is_checkmate()) continue;
    ++mates;
    if (has_insufficient_material(*position, Color::white)) FAIL(to_fen(*position));
  }
  CHECK(mates > 0);
}

TEST_CASE("a locked pawn wall is dead without a search") {
  const Position wall = read(cramped[0]);
  CHECK(who_mates(wall, no_search) == "--");
  CHECK(detail::is_plainly_dead(wall));
  CHECK(Closure::of(wall, 2000).value().positions().size() == 1152);
  CHECK(detail::is_plainly_dead(read("2b1k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B1K3 w - -")));
  CHECK(detail::is_plainly_dead(read("4k3/p7/8/p2p2p1/P2P2P1/8/6P1/4K3 w - -")));
  CHECK_FALSE(detail::is_plainly_dead(read("4k3/8/8/p2p4/P2P4/8/8/4K3 w - -")));
  CHECK_FALSE(detail::is_plainly_dead(Position{}));
}

TEST_CASE("a wall that rules out one side's mate alone is not dead") {
  for (const std::string_view fen : {"3k4/b7/8/p1p1p1p1/P1P1P1P1/3B4/2B3B1/4bK2 w - -",
                                     "kB6/7p/4b1pP/1p1p1pP1/1P1P1P2/6K1/8/8 w - -"}) {
    INFO(fen);
    CHECK(who_mates(fen) != "--");
    CHECK_FALSE(detail::is_plainly_dead(read(fen)));
  }
}

TEST_CASE("an en passant capture can open a wall") {
  const std::string wall = "4k3/8/8/p2p2p1/Pp1P2P1/1P6/8/4K3 b - ";
  CHECK(who_mates(wall + "-") == "--");
  CHECK(who_mates(wall + "a3") == "WB");
  CHECK_FALSE(detail::is_plainly_dead(read(wall + "a3")));
}

TEST_CASE("Chess960 castling can free pieces that no other move could") {
  // The king and the rook can only change places.
  const std::string board = "k7/8/8/8/8/2p1p1p1/2PpP1P1/3B1KRB w ";
  CHECK(who_mates(board + "- -") == "--");
  CHECK(who_mates(board + "G -") == "WB");
  // Castling is the only move, and the king has no other square to go to.
  CHECK(who_mates("k7/8/8/8/5p2/2p1pPp1/2P1PRP1/3BRKRB w G -") == "WB");
  // The rook hops over a king that stays where it is.
  CHECK(who_mates("k7/Pp6/1P6/8/8/3p1p1p/3PpP1P/4B1KR w H -") == "WB");
}

TEST_CASE("a game that is over has its answer on the board") {
  const Position mated = read("rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq -");
  CHECK(who_mates(mated, no_search) == "-B");
  CHECK(can_mate(mated, Color::black).line.empty());
  CHECK(who_mates("7k/5Q2/6K1/8/8/8/8/8 b - -", no_search) == "--");
}

TEST_CASE("forced moves count") {
  CHECK(who_mates("7k/6Q1/8/8/8/8/8/K7 b - -") == "--");
  CHECK(who_mates("7k/6Q1/8/8/8/8/P7/K7 b - -") == "W-");
  CHECK(who_mates("5r1k/6P1/7K/5q2/8/8/8/8 b - -") == "-B");
}

TEST_CASE("a king cannot break in where that would give stalemate") {
  CHECK(who_mates("8/8/7p/2b2p1P/1bkb1p1K/2b2Pp1/6P1/8 b - -", no_search) == "--");
  CHECK(who_mates("6k1/6P1/6K1/8/8/8/8/8 w - -") == "W-");
  CHECK(who_mates("8/8/8/8/8/6k1/7p/7K b - -") == "-B");
}

TEST_CASE("a check that leaves a flight too many is never mate") {
  // Dark bishops attack no light square, and Black has one piece to put on the two that remain.
  const Position position = read("k6B/1b4B1/5B2/4B3/3B4/1pB1B3/pP1B4/K7 w - -");
  CHECK(ask(position, Color::white, no_search) == Answer::no);
}

TEST_CASE("no proof rules out a mate that turns on one of its rules") {
  for (const std::string_view fen : {
           "2bBRK1k/1pPpPP2/1P1P3p/6pP/6p1/6P1/8/8 w - g6",  // Only en passant frees a pawn.
           "8/8/8/k7/P7/2p1p1p1/2PpP1P1/3B1KRB b - -",       // The king that blocks a pawn leaves.
           "k7/Pp6/1P4p1/6P1/8/8/7p/7K w - -",               // A cornered king is no wall.
           "6k1/p2p2p1/P2P2P1/8/8/6P1/6P1/3K3B w - -",       // A pawn follows the one ahead.
           "b6k/rp4pP/pP4P1/P7/8/6p1/6Pp/7K w - -",          // A capture clears a file.
           "8/8/8/8/4K3/8/2p1kB2/8 b - -",                   // The loser promotes to a blocker.
       }) {
    INFO(fen);
    CHECK(ask(read(fen), Color::white) == Answer::yes);
  }
}

TEST_CASE("the net closes on the square of a real mate") {
  for (const std::string_view fen : {
           "K7/2k5/r7/8/8/8/8/8 w - -",                // No piece is to spare.
           "8/8/8/8/1p6/bPp5/BpP1k3/1BK5 w - -",       // Only the king can ever cover d1.
           "7k/8/8/2RRNn2/2RKR3/2RRR3/8/RRRR4 w - -",  // There are too many choices to list.
       }) {
    INFO(fen);
    const Position mated = read(fen);
    REQUIRE(ends_in_mate(mated, {}, Color::black));
    CHECK(compare_with(Closure::of(mated, 1).value()) == 1);
  }
}

TEST_CASE("the ranges cover a pawn taken en passant, and a king's step that uncovers a mate") {
  for (const std::string_view fen :
       {"Bk6/1P2p3/1P6/pP6/P7/4p1p1/4P1Pp/7K w - a6", "3b4/8/5k1p/5p1P/5p1K/5P1P/8/8 b - -"}) {
    CHECK(compare_with(Closure::of(read(fen), 5000).value()) == 1);
  }
}

TEST_CASE("the ranges cover the one move that changes a closed position") {
  support::Random random(19);
  for (const std::string_view fen : {
           "1NBBBBBB/PPRPPPPP/BPP5/BP6/1P6/8/8/k6K w - -",  // A pawn guards no more once promoted.
           "8/8/8/8/8/6p1/6p1/r1k3Kb b - -",                // A king's step uncovers a rook's mate.
       }) {
    INFO(fen);
    for (int round = 0; round < 50; ++round) {
      CHECK((play_within_ranges(random, read(fen), Color::white) ||
             play_within_ranges(random, read(fen), Color::black)));
    }
  }
}

TEST_CASE("a promoted pawn's range spreads as a king and as a knight") {
  for (const Square square : Bitboard::all()) {
    CHECK(helpmate::promoted_steps(Bitboard(square)) ==
          (king_attacks(square) | knight_attacks(square)));
  }
}

TEST_CASE("the search keeps apart positions whose hashes share their low 32 bits") {
  support::Random random(17);
  std::unordered_map<std::uint32_t, Position> by_tag;
  for (;;) {
    Setup setup;
    setup.board.put({Color::white, PieceType::king}, Square::a1);
    setup.board.put({Color::black, PieceType::king}, Square::h8);
    for (int pawns = 0; pawns < 8; ++pawns) {
      setup.board.put({Color::white, PieceType::pawn}, static_cast<Square>(random.between(8, 47)));
    }
    const Position position = Position::from_setup(setup).value();
    const auto tag = static_cast<std::uint32_t>(position.hash());
    if (const Position& twin = by_tag.try_emplace(tag, position).first->second; twin != position) {
      CHECK(helpmate::Graph(twin).add(position, helpmate::Graph::root, Move{}).has_value());
      return;
    }
  }
}

TEST_CASE("the move counters are left aside") {
  CHECK(who_mates("4k3/8/8/8/8/8/8/R3K3 w - - 149 200") == "W-");
}

TEST_CASE("the node limit is kept, and the same call gives the same verdict") {
  const MateVerdict full = can_mate(Position{}, Color::white);
  REQUIRE(full.answer == Answer::yes);
  CHECK(can_mate(Position{}, Color::white, {.max_nodes = full.nodes}).line == full.line);
  CHECK(can_mate(Position{}, Color::white, {.max_nodes = UINT64_MAX}).line == full.line);
  CHECK(ask(Position{}, Color::white, {.max_nodes = full.nodes - 1}) == Answer::unknown);
  CHECK(who_mates(Position{}, no_search) == "??");
}

TEST_CASE("can_mate agrees with an exhaustive search of small and locked positions") {
  int proved = 0;
  for (const Position& start : closed_positions(7, support::scaled(150))) {
    if (const auto closure = Closure::of(start, 5000)) proved += compare_with(*closure);
  }
  CHECK(proved > 0);
}

TEST_CASE("random play never takes a piece out of its range") {
  support::Random random(5);
  std::vector<Position> starts = closed_positions(8, support::scaled(1500));
  for (const Position& start : support::random_positions(9, support::scaled(300))) {
    starts.push_back(start);
  }
  int played = 0;
  for (const Position& start : starts) {
    played += play_within_ranges(random, start, mate_oracle::any_color(random)) ? 1 : 0;
  }
  CHECK(played > 0);
}

TEST_CASE("every line ends in mate on positions of all kinds") {
  int lines = 0;
  for (const Position& position : support::random_positions(3, support::scaled(150))) {
    for (const Color winner : both_sides) {
      lines += ask(position, winner, {.max_nodes = 5000}) == Answer::yes ? 1 : 0;
    }
  }
  CHECK(lines > 0);
}

TEST_CASE("no labelled position is judged wrongly" * support::needs_shared_data()) {
  const MateLimits limits{.max_nodes = static_cast<std::uint64_t>(support::scaled(2000))};
  for (const std::string& line : support::read_lines(support::data_path("can-mate/labelled.txt"))) {
    INFO(line);
    const std::string found = who_mates(read(line.substr(3)), limits);
    CHECK((found[0] == line[0] || found[0] == '?'));
    CHECK((found[1] == line[1] || found[1] == '?'));
  }
}

TEST_CASE("variations of the labelled positions agree with brute force" *
          support::needs_shared_data()) {
  const auto lines = support::read_lines(support::data_path("can-mate/labelled.txt"));
  support::Random random(13);
  for (int round = support::scaled(100); round > 0; --round) {
    const Position start = mate_oracle::variation(random, read(random.pick(lines).substr(3)));
    play_within_ranges(random, start, mate_oracle::any_color(random));
    if (const auto closure = Closure::of(start, 5000)) compare_with(*closure);
  }
}

TEST_CASE("positions from Lichess games are decided" * support::needs_shared_data()) {
  auto lines = support::read_lines(support::data_path("can-mate/lichess.fen"));
  lines.resize((std::min)(lines.size(), static_cast<std::size_t>(support::scaled(500))));
  for (const std::string& fen : lines) {
    INFO(fen);
    const Position position = read(fen);
    CHECK(ask(position, opposite(position.side_to_move())) != Answer::unknown);
  }
}

TEST_CASE("no position of a real game is hopeless for the side that went on to mate" *
          support::needs_shared_data()) {
  int games = 0;
  int positions = 0;
  for (const std::string& path : support::data_files("pgn/real", ".pgn")) {
    std::ifstream file(path, std::ios::binary);
    PgnReader reader(file);
    for (int left = support::scaled(150); left > 0; --left) {
      const std::optional<PgnGame> game = reader.read_game();
      if (!game) break;
      const Position end = game->end_position().value();
      if (!end.is_checkmate()) continue;
      ++games;
      Position position = game->start;
      for (const PgnMove& played : game->main_line.moves) {
        ++positions;
        if (ask(position, opposite(end.side_to_move()), {.max_nodes = 200}) == Answer::no ||
            detail::is_plainly_dead(position)) {
          FAIL(to_fen(position));
        }
        position.play(played.move.value());
      }
    }
  }
  INFO(games << " games, " << positions << " positions");
  CHECK(games > 0);
}
