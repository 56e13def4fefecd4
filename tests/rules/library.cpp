// What the types promise beyond the rules of play.

#include <algorithm>
#include <array>
#include <chessrules/rules.hpp>
#include <limits>
#include <ranges>
#include <string>
#include <thread>
#include <type_traits>
#include <unordered_set>
#include <vector>

#include "../support/allocations.hpp"
#include "../support/bridge.hpp"
#include "../support/test.hpp"

using namespace chessrules;
using enum Square;
using support::describe;
using support::position_from;

namespace {

constexpr Piece white_king{Color::white, PieceType::king};
constexpr Piece white_rook{Color::white, PieceType::rook};

struct Headcount {
  int pieces = 0;

  constexpr void put(Piece /*piece*/, Square /*square*/) { ++pieces; }

  constexpr void remove(Piece /*piece*/, Square /*square*/) { --pieces; }
};

constexpr Move only_move(const Position& position, Square from, Square to) {
  return position.legal_moves({.from = Bitboard(from), .to = Bitboard(to)})[0];
}

// Counts two plies, the long way round, through most of the interface.
constexpr int two_plies(const Position& start) {
  BasicPosition<Headcount> position(start);
  int leaves = 0;
  for (const Move move : start.legal_moves()) {
    const bool foretold = position.is_legal(move) && position.gives_check(move);
    const std::uint64_t hash = position.hash_after(move);
    const Undo token = position.play(move);
    if (position.is_check() == foretold && position.hash() == hash) {
      leaves += position.count_legal_moves({MoveClass::captures_and_promotions});
      position.for_each_legal_move({MoveClass::quiet}, [&](Move) { ++leaves; });
    }
    position.undo(token);
  }
  return leaves;
}

constexpr std::string_view kiwipete =
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -";
// position_from() is not constexpr, so this runs while statics are being initialised.
const int counted_before_main = two_plies(position_from(kiwipete));

Setup setup_from(std::string_view fen) { return support::to_setup(reference::from_fen(fen)); }

void check_refused(const Setup& setup, ErrorCode code, Bitboard squares, std::string_view cause) {
  const Result<Position> position = Position::from_setup(setup);
  REQUIRE_FALSE(position);
  INFO(position.error().message());
  CHECK(position.error().code() == code);
  CHECK(position.error().squares() == squares);
  CHECK(position.error().message().find(cause) != std::string::npos);
  CHECK(position.error().message().ends_with('.'));
}

}  // namespace

// The default tracker and note cost no bytes.
static_assert(sizeof(Move) == 2 && sizeof(BasicMove<std::int16_t>) == 4);
static_assert(sizeof(Board) == 8 * sizeof(Bitboard));
static_assert(sizeof(Position) < sizeof(BasicPosition<Headcount>));
static_assert(std::is_trivially_copyable_v<Position> && std::is_trivially_copyable_v<Undo> &&
              std::is_trivially_copyable_v<BasicPosition<Headcount>> &&
              std::is_trivially_copyable_v<MoveList> && std::is_trivially_copyable_v<Setup>);
static_assert(std::ranges::contiguous_range<MoveList> && std::ranges::sized_range<MoveList>);
static_assert(std::is_convertible_v<BasicPosition<Headcount>, Position> &&
              !std::is_convertible_v<Position, BasicPosition<Headcount>> &&
              std::is_convertible_v<BasicMove<int>, Move> && !std::is_constructible_v<Move, int>);

// Constant expressions.
static_assert(two_plies(Position()) == 400);
static_assert(Position::chess960(959)->count_legal_moves() == 20);
static_assert(Position::chess960(960).error().code() == ErrorCode::invalid_chess960_number);
static_assert(Position::from_setup(Position().to_setup()).value() == Position());
static_assert(Position::from_setup({}).error().message_view() == "White has no king.");
static_assert(mirrored(Position()).king_square(Color::white) == d1);
static_assert(color_flipped(Position()).side_to_move() == Color::black);
static_assert(BasicPosition<Headcount>().board().tracker().pieces == 32);
static_assert(Position().legal_moves<BasicMove<int>>()[19].note() == 0);
static_assert(!Position().try_play(Move{}) && Position().pass() && !Position().is_checkmate());

TEST_CASE("a static initialiser gets right answers") { CHECK(counted_before_main == 2039); }

TEST_CASE("many threads may share a position") {
  const Position shared = position_from(kiwipete);
  std::array<int, 4> sums{};
  std::vector<std::thread> threads;
  threads.reserve(sums.size());
  for (int& sum : sums) {
    threads.emplace_back([&shared, &sum] {
      for (const Move move : shared.legal_moves()) sum += two_plies(shared.after(move));
    });
  }
  for (std::thread& thread : threads) thread.join();
  for (const int sum : sums) CHECK(sum == 97862);
}

TEST_CASE("nothing allocates, not even a refusal") {
  Position position = position_from(kiwipete);
  const int before = support::allocations();
  const int leaves = two_plies(color_flipped(position));
  const bool refused = !position.try_play(Move{}) && !Position::chess960(-1) &&
                       !Position::from_setup({}) && Position::chess960(3) && position.pass();
  const int made = support::allocations() - before;
  CHECK(leaves == 2039);
  CHECK(refused);
  CHECK(made == 0);
  CHECK(!describe(position).empty());
  CHECK(support::allocations() > before);  // so the count does see allocations
}

TEST_CASE("a setup needs one king each, no pawn on an end rank, and the waiting king safe") {
  check_refused(setup_from("8/8/8/8/8/8/8/K7 w - -"), ErrorCode::missing_king, {}, "Black");
  check_refused(setup_from("k7/8/8/8/8/8/8/K6K w - -"), ErrorCode::too_many_kings, Bitboard(a1, h1),
                "White");
  check_refused(setup_from("k6P/8/8/8/8/8/8/K6p w - -"), ErrorCode::pawn_on_end_rank,
                Bitboard(h1, h8), "pawn");
  check_refused(setup_from("k7/8/8/8/8/8/8/K6r b - -"), ErrorCode::waiting_side_in_check,
                Bitboard(h1), "rook on h1");
  check_refused(setup_from("8/8/8/8/8/8/k7/K7 w - -"), ErrorCode::kings_touch, Bitboard(a1, a2),
                "king");
}

TEST_CASE("a setup's castling rights must fit the board") {
  const auto with = [](std::string_view fen, Bitboard rooks) {
    Setup setup = setup_from(fen);
    setup.castling_rooks = rooks;
    return setup;
  };
  constexpr ErrorCode invalid = ErrorCode::invalid_castling_rights;
  check_refused(with("k7/8/8/8/8/8/8/4K3 w - -", Bitboard(h1)), invalid, Bitboard(h1), "rook");
  check_refused(with("k7/8/8/8/8/8/8/4K2r w - -", Bitboard(h1)), invalid, Bitboard(h1), "rook");
  check_refused(with("k7/8/8/8/8/8/4K3/7R w - -", Bitboard(h1)), invalid, Bitboard(h1), "king");
  check_refused(with("k7/8/8/8/8/8/4K2R/8 w - -", Bitboard(h2)), invalid, Bitboard(h2), "rank");
  check_refused(with("k7/8/8/8/8/8/8/4K1RR w - -", Bitboard(g1, h1)), invalid, Bitboard(g1),
                "another rook");
  check_refused(with("k7/8/8/8/8/8/8/4K1R1 w - -", Bitboard(g1)),
                ErrorCode::castling_needs_chess960, Bitboard(g1), "Chess960");
  Setup shifted = with("k7/8/8/8/8/8/8/3K3R w - -", Bitboard(h1));
  check_refused(shifted, ErrorCode::castling_needs_chess960, Bitboard(h1), "Chess960");
  shifted.chess960 = true;
  const Position position = Position::from_setup(shifted).value();
  CHECK(position.castling_rook(Color::white, CastlingSide::kingside) == h1);
  CHECK_FALSE(position.castling_rook(Color::white, CastlingSide::queenside));
  CHECK_FALSE(position.castling_rook(Color::black, CastlingSide::kingside));
}

TEST_CASE("a setup's en passant square must be one that a pawn can just have passed") {
  constexpr ErrorCode invalid = ErrorCode::invalid_en_passant_square;
  check_refused(setup_from("k7/8/8/8/3p4/8/8/K7 w - d5"), invalid, Bitboard(d5), "rank 6");
  check_refused(setup_from("k7/8/8/8/8/8/8/K7 b - a1"), invalid, Bitboard(a1), "rank 3");
  check_refused(setup_from("k7/8/8/3P4/8/8/8/K7 w - d6"), invalid, Bitboard(d6), "pawn on d5");
  check_refused(setup_from("k7/8/3n4/3p4/8/8/8/K7 w - d6"), invalid, Bitboard(d6), "d6 empty");
  check_refused(setup_from("k7/3n4/8/3p4/8/8/8/K7 w - d6"), invalid, Bitboard(d6), "d7 empty");
}

TEST_CASE("counters out of range are refused, and play never wraps them") {
  Setup setup = Position().to_setup();
  for (const int clock : {-1, max_move_counter + 1, (std::numeric_limits<int>::min)()}) {
    setup.halfmove_clock = clock;
    check_refused(setup, ErrorCode::counter_out_of_range, {}, std::to_string(clock));
  }
  setup.halfmove_clock = max_move_counter - 1;
  for (const int number : {0, max_move_counter + 1}) {
    setup.fullmove_number = number;
    check_refused(setup, ErrorCode::counter_out_of_range, {}, "move number");
  }
  setup.fullmove_number = max_move_counter;
  Position position = Position::from_setup(setup).value();
  position.play(only_move(position, g1, f3));
  position.play(only_move(position, g8, f6));
  REQUIRE(position.pass());
  CHECK(position.halfmove_clock() == max_move_counter);
  CHECK(position.fullmove_number() == max_move_counter);
  position.play(only_move(position, e7, e5));
  CHECK(position.halfmove_clock() == 0);
  CHECK(position.fullmove_number() == max_move_counter);
}

TEST_CASE("== sees the counters, and the Chess960 mode only while a castling right remains") {
  const Position usual_960 = Position::chess960(518).value();
  CHECK(usual_960 != Position());
  CHECK(same_position(usual_960, Position()));
  CHECK(usual_960.hash() == Position().hash());
  CHECK(mirrored(usual_960) == mirrored(Position()));
  CHECK(position_from("k7/8/8/8/8/8/8/K7 w - - 0 9") !=
        position_from("k7/8/8/8/8/8/8/K7 w - - 1 9"));
  CHECK(position_from("k7/8/8/8/8/8/8/K7 w - - 0 9") !=
        position_from("k7/8/8/8/8/8/8/K7 w - - 0 8"));
  CHECK(position_from("k7/8/8/3p4/8/8/8/K7 w - d6") == position_from("k7/8/8/3p4/8/8/8/K7 w - -"));
}

TEST_CASE("positions and moves are keys of unordered containers") {
  std::unordered_set<Position> positions;
  std::unordered_set<Move> moves;
  for (const Move first : Position().legal_moves()) {
    const Position next = Position().after(first);
    for (const Move second : next.legal_moves()) {
      positions.insert(next.after(second));
      moves.insert(second);
    }
  }
  CHECK(positions.size() == 400);
  CHECK(moves.size() == 20);
}

TEST_CASE("a note rides along with a move, and equality ignores it") {
  const Position start;
  auto moves = start.legal_moves<BasicMove<int>>();
  for (auto& move : moves)
    move.note() += static_cast<int>(move.from()) + static_cast<int>(move.to());
  std::sort(moves.begin(), moves.end(),
            [](auto one, auto other) { return one.note() > other.note(); });
  CHECK(moves[0].note() == 15 + 31);
  CHECK(moves[0] == only_move(start, h2, h4));
  CHECK(BasicMove<int>(moves[0], 1) == BasicMove<int>(moves[0], 2));
  CHECK(start.after(moves[0]).double_step_square() == h3);

  auto worded = start.legal_moves<BasicMove<std::string>>();
  worded[0].note() = "a note too long to be held in place";
  const auto copy = worded;
  worded.clear();
  CHECK(copy.size() == 20);
  CHECK(copy[0].note() == "a note too long to be held in place");
}

TEST_CASE("a move list grows, shrinks and finds its moves") {
  const Move move = only_move(Position(), e2, e4);
  MoveList list;
  CHECK(list.empty());
  while (list.size() < MoveList::capacity() - 1) list.push_back(Move{});
  CHECK_FALSE(list.contains(move));
  list.push_back(move);
  CHECK(list.contains(move));
  list.pop_back();
  CHECK_FALSE(list.contains(move));
  list.clear();
  CHECK(list.begin() == list.end());
}

TEST_CASE("a board holds any arrangement, and putting a piece replaces the one that stood there") {
  BasicBoard<Headcount> board;
  board.put({Color::black, PieceType::pawn}, a1);
  board.put(white_king, a1);
  board.put(white_king, a2);
  board.put(white_rook, a8);
  board.remove(h8);
  CHECK(board.tracker().pieces == 3);
  CHECK(board.pieces(white_king) == Bitboard(a1, a2));
  CHECK(board.pieces(PieceType::pawn).empty());
  CHECK(board.pieces(Color::black).empty());
  CHECK(board.attackers(a1, Color::white) == Bitboard(a2));
  CHECK(board.attackers(a1, Color::white, Bitboard()) == Bitboard(a2, a8));
  board.remove(a2);
  CHECK_FALSE(board.piece_at(a2));
  CHECK(Board(board) == board);
  CHECK(Board() != board);
}
