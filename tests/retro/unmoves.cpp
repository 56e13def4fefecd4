// Un-moves whose answers are worked out from the Laws, and what the interface promises.

#include <algorithm>
#include <chessrules/fen.hpp>
#include <chessrules/retro.hpp>
#include <ranges>
#include <string>
#include <type_traits>
#include <vector>

#include "../support/allocations.hpp"
#include "../support/bridge.hpp"
#include "../support/failure.hpp"
#include "../support/test.hpp"

TEST_SUITE("un-moves") {

using namespace chessrules;

namespace {

constexpr FenOptions as_chess960{.chess960 = true};

// The un-moves that `wanted` picks, sorted, such as "e1g1 with h1, e5d6 x pawn".
template <class Wanted>
std::string unmoves_of(const Position& position, UnmoveOptions options, Wanted wanted) {
  std::vector<std::string> texts;
  for (const Unmove unmove : legal_unmoves(position, options)) {
    if (!wanted(unmove.move)) continue;
    std::string& text = texts.emplace_back(name(unmove.move.from()));
    text += name(unmove.move.to());
    if (unmove.captured) text.append(" x ").append(name(*unmove.captured));
    if (unmove.castling_rook) text.append(" with ").append(name(*unmove.castling_rook));
  }
  std::ranges::sort(texts);
  std::string all;
  for (const std::string& text : texts) all += (all.empty() ? "" : ", ") + text;
  return all;
}

std::string unmoves_of(const char* fen, UnmoveOptions options = {}) {
  return unmoves_of(parse_fen(fen).value(), options, [](Move) { return true; });
}

std::string unmoves_of_kind(MoveKind kind, const char* fen, FenOptions fen_options = {}) {
  return unmoves_of(parse_fen(fen, fen_options).value(), {},
                    [kind](Move move) { return move.kind() == kind; });
}

std::string unmoves_to(Square to, const char* fen, UnmoveOptions options = {}) {
  return unmoves_of(parse_fen(fen).value(), options, [to](Move move) { return move.to() == to; });
}

// The FEN before the one un-move of `fen` that goes between those squares and takes `captured`.
std::string fen_before(const char* fen, Square from, Square to,
                       std::optional<PieceType> captured = {}) {
  const Position position = parse_fen(fen).value();
  std::vector<std::string> found;
  for (const Unmove unmove : legal_unmoves(position)) {
    if (unmove.move.from() == from && unmove.move.to() == to && unmove.captured == captured) {
      found.emplace_back(to_fen(position_before(position, unmove)));
    }
  }
  REQUIRE(found.size() == 1);
  return found.front();
}

}  // namespace

TEST_CASE("only the knights can have moved before the start position") {
  CHECK(unmoves_of(to_fen(Position{}).c_str(), {.reachable_material = true}) ==
        "a6b8, c6b8, f6g8, h6g8");
  // Each may also have taken one of four kinds of piece: no pawn stands on the eighth rank.
  CHECK(count_legal_unmoves(Position{}) == 4 * 5);
}

TEST_CASE("a king or a rook that keeps a castling right has not moved") {
  CHECK(unmoves_of("4k3/8/8/8/8/8/8/4K2R b K - 0 1").empty());
  CHECK(unmoves_to(Square::a1, "4k3/8/8/8/8/8/P7/R1N1K2R b K - 0 1", {.uncaptures = false}) ==
        "b1a1");
}

TEST_CASE("a legal en passant capture fixes the last move") {
  CHECK(unmoves_of("4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 1") == "e2e4");
  // From e2 the pawn already gave check.
  CHECK(unmoves_of("8/8/8/8/3pP3/3k4/8/K7 b - e3 0 1").empty());
}

TEST_CASE("a double step is no un-move if it would have allowed en passant") {
  constexpr UnmoveOptions quiet{.uncaptures = false};
  CHECK(unmoves_to(Square::e4, "4k3/8/8/8/3pP3/8/8/4K3 b - - 0 1", quiet) == "e3e4");
  // The pawn on d4 is pinned, so the double step leaves no trace.
  CHECK(unmoves_to(Square::e4, "3k4/8/8/8/3pP3/8/8/3RK3 b - - 0 1", quiet) == "e2e4, e3e4");
}

TEST_CASE("a double step that allows no capture counts only when asked") {
  const char* const fen = "4k3/8/8/8/4P3/8/8/K7 b - e3 0 1";
  CHECK(unmoves_of(fen, {.uncaptures = false}) == "a2a1, b1a1, b2a1, e2e4, e3e4");
  CHECK(unmoves_of(fen, {.use_double_step_square = true}) == "e2e4");
  CHECK(unmoves_to(Square::e4, "4k3/8/8/8/4P3/8/8/K7 b - - 0 1",
                   {.uncaptures = false, .use_double_step_square = true}) == "e2e4, e3e4");
}

TEST_CASE("en passant needs room for the double step before it") {
  CHECK(unmoves_of_kind(MoveKind::en_passant, "4k3/8/3P4/8/8/8/8/4K3 b - - 0 1") ==
        "c5d6 x pawn, e5d6 x pawn");
  CHECK(unmoves_of_kind(MoveKind::en_passant, "4k3/3n4/3P4/8/8/8/8/4K3 b - - 0 1").empty());
  CHECK(unmoves_of_kind(MoveKind::en_passant, "4k3/8/3P4/3n4/8/8/8/4K3 b - - 0 1").empty());
  // With d6 empty, the rook gave check.
  CHECK(unmoves_of_kind(MoveKind::en_passant, "8/8/R2P3k/8/8/8/8/K7 b - - 0 1").empty());
  // Only en passant opens two lines at once.
  CHECK(unmoves_of("8/8/3Pk3/8/8/1B6/8/K3R3 b - - 0 1") == "e5d6 x pawn");
}

TEST_CASE("a piece on the last rank may have been a pawn") {
  CHECK(unmoves_of_kind(MoveKind::promotion, "N7/8/8/8/8/8/8/k1K5 b - - 0 1") ==
        "a7a8, b7a8 x bishop, b7a8 x knight, b7a8 x queen, b7a8 x rook");
  CHECK(unmoves_of_kind(MoveKind::promotion, "K7/8/8/8/8/8/8/k7 b - - 0 1").empty());
}

TEST_CASE("castling is an un-move only if it was legal") {
  const auto castlings = [](const char* fen) { return unmoves_of_kind(MoveKind::castling, fen); };
  CHECK(castlings("k7/8/8/8/8/8/8/5RK1 b - - 0 1") == "e1g1 with h1");
  CHECK(castlings("2kr4/8/8/8/8/8/8/7K w - - 0 1") == "e8c8 with a8");
  CHECK(castlings("k3r3/8/8/8/8/8/8/5RK1 b - - 0 1").empty());            // out of check
  CHECK(castlings("k4r2/8/8/8/8/8/8/5RK1 b - - 0 1").empty());            // through check
  CHECK(castlings("7k/8/8/8/8/8/8/5RK1 b - - 0 1").empty());              // Black was in check
  CHECK(castlings("7k/8/8/8/8/8/8/1NKR4 b - - 0 1").empty());             // b1 is in the rook's way
  CHECK(castlings("1r5k/8/8/8/8/8/8/2KR4 b - - 0 1") == "e1c1 with a1");  // b1 may be attacked
}

TEST_CASE("in Chess960 the king and the rook may have stood anywhere, or have stayed put") {
  CHECK(unmoves_of_kind(MoveKind::castling, "k7/8/8/8/8/8/8/3N1RK1 b - - 0 1", as_chess960) ==
        "e1g1 with f1, e1g1 with g1, e1g1 with h1, f1g1 with g1, f1g1 with h1, g1g1 with h1");
  const Position open = parse_fen("k7/pppppppp/8/8/8/8/8/2KR4 b - - 0 1", as_chess960).value();
  CHECK(std::ranges::count_if(legal_unmoves(open), [](Unmove unmove) {
          return unmove.castling_rook.has_value();
        }) == 8 * 7 / 2);
}

TEST_CASE("the halfmove clock says whether a pawn moved or a piece was taken") {
  constexpr UnmoveOptions by_clock{.use_halfmove_clock = true};
  CHECK(unmoves_of("7k/8/8/8/8/P7/1P6/KB6 b - - 3 9", by_clock) ==
        "a2a1, a2b1, c2b1, d3b1, e4b1, f5b1, g6b1, h7b1");
  CHECK(unmoves_of("7k/8/8/8/8/P7/1PP5/KB6 b - - 0 9",
                   {.uncaptures = false, .use_halfmove_clock = true}) == "a2a3");
}

TEST_CASE("material limits what was taken and what was promoted") {
  constexpr UnmoveOptions reachable{.reachable_material = true};
  // Black has all but the light-squared bishop.
  CHECK(unmoves_to(Square::h1, "rn1qkbnr/pppppppp/8/8/8/8/6PP/7K b - - 0 1", reachable) ==
        "g1h1, g1h1 x bishop");
  CHECK(unmoves_to(Square::a1, "rn1qkbnr/pppppppp/8/8/8/8/PP6/K7 b - - 0 1", reachable) == "b1a1");
  // With eight pawns on the board, White's knight was never one.
  CHECK(unmoves_to(Square::a8, "N7/2p5/1p6/7k/8/8/PPPPPPPP/K7 b - - 0 1", reachable).empty());
  CHECK(unmoves_of("7k/8/8/8/8/P7/PPPPPPPP/K7 b - - 0 1", reachable).empty());
}

TEST_CASE("the position before has only the rights that the move needs") {
  CHECK(fen_before("r3k3/8/8/8/8/8/8/R4RK1 b q - 5 9", Square::e1, Square::g1) ==
        "r3k3/8/8/8/8/8/8/R3K2R w Kq - 4 9");
  CHECK(fen_before("4k3/8/8/8/8/8/8/4K1R1 b - - 5 9", Square::h1, Square::g1) ==
        "4k3/8/8/8/8/8/8/4K2R w - - 4 9");
  CHECK(fen_before("8/8/3Pk3/8/8/1B6/8/K3R3 b - - 0 9", Square::e5, Square::d6, PieceType::pawn) ==
        "8/8/4k3/3pP3/8/1B6/8/K3R3 w - d6 0 9");
}

TEST_CASE("the counters go back, but not below their least values") {
  const auto before = [](const std::string& counters, std::optional<PieceType> captured = {}) {
    const std::string fen = "k7/8/8/8/8/8/8/7K w - - " + counters;
    return fen_before(fen.c_str(), Square::b8, Square::a8, captured);
  };
  CHECK(before("7 20") == "1k6/8/8/8/8/8/8/7K b - - 6 19");
  CHECK(before("0 1") == "1k6/8/8/8/8/8/8/7K b - - 0 1");
  CHECK(before("65535 65535") == "1k6/8/8/8/8/8/8/7K b - - 65534 65534");
  CHECK(before("7 20", PieceType::knight) == "Nk6/8/8/8/8/8/8/7K b - - 0 19");
}

TEST_CASE("a visitor can stop") {
  const Position position = "N3k3/8/3P4/8/8/8/8/5RK1 b - - 0 1"_fen;
  const int all = count_legal_unmoves(position);
  for (int limit = 1; limit <= all + 1; ++limit) {
    int calls = 0;
    const Flow flow = for_each_legal_unmove(
        position, [&](Unmove) { return ++calls == limit ? Flow::stop : Flow::proceed; });
    CHECK(calls == (std::min)(limit, all));
    CHECK((flow == Flow::stop) == (limit <= all));
  }
}

TEST_CASE("un-moves work in constant expressions") {
  constexpr Position position = "8/8/3Pk3/8/8/1B6/8/K3R3 b - - 0 1"_fen;
  static constexpr UnmoveList unmoves = legal_unmoves(position);
  static_assert(unmoves.size() == 1 && count_legal_unmoves(position) == 1);
  static_assert(position_before(position, unmoves[0]) ==
                "8/8/4k3/3pP3/8/1B6/8/K3R3 w - d6 0 1"_fen);
  static_assert(std::ranges::contiguous_range<UnmoveList>);
  static_assert(std::is_trivially_copyable_v<UnmoveList>);
  CHECK(std::ranges::equal(unmoves, legal_unmoves(position)));
}

TEST_CASE("un-moves allocate nothing, and take a position with a tracker") {
  struct Tracker : NoTracker {};

  const BasicPosition<Tracker> position;
  const int before = support::allocations();
  int replayed = 0;
  for (const Unmove unmove : legal_unmoves(position)) {
    if (same_position(position_before(position, unmove).after(unmove.move), position)) ++replayed;
  }
  const int count = count_legal_unmoves(position);
  CHECK(support::allocations() == before);
  CHECK(replayed == 20);
  CHECK(count == 20);
}

TEST_CASE("a strict FEN's check is explained by an un-move") {
  int refused = 0;
  for (const Position& position : support::random_positions(5, support::scaled(3300))) {
    const std::string fen = to_fen(position, {.en_passant = EnPassantForm::always}).str();
    const Result<Position> read = parse_fen(fen, {Strictness::strict, position.is_chess960()});
    if ((!position.is_check() && !position.double_step_square()) ||
        (!read && read.error().code() == ErrorCode::impossible_material)) {
      continue;
    }
    INFO(fen);
    CHECK(read.has_value() ==
          (count_legal_unmoves(position, {.use_double_step_square = true}) > 0));
    if (!read) ++refused;
  }
  CHECK(refused > 0);
}

TEST_CASE("a strict FEN is refused for a check that castling's rules rule out") {
  constexpr FenOptions strict{.strictness = Strictness::strict};
  for (const char* fen : {"4k2r/8/8/8/8/8/8/7K w k - 0 1",       // the rook has not moved
                          "8/8/8/8/8/5k2/8/4RRK1 b - - 0 1"}) {  // e1 was not free for the king
    INFO(std::string(fen));
    CHECK(unmoves_of(fen).empty());
    CHECK(parse_fen(fen, strict).error().code() == ErrorCode::impossible_check);
  }
  CHECK(parse_fen("4k2r/8/8/8/8/8/8/7K w - - 0 1", strict));
  // In Chess960 the king can have come from f1.
  CHECK(parse_fen("8/8/8/8/8/5k2/8/4RRK1 b - - 0 1", {Strictness::strict, true}));
}

TEST_CASE("position_before() refuses an un-move of another position") {
  const Position later = Position().after(find_move(Position(), Square::e2, Square::e4).value());
  const Unmove unmove = legal_unmoves(later)[0];
  CHECK(position_before(later, unmove) == position_before_unchecked(later, unmove));
  CHECK(support::failure_of([&] { return position_before(Position(), unmove); }) ==
        ErrorCode::illegal_unmove);
}

}  // TEST_SUITE("un-moves")
