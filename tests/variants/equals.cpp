// One code path serves standard chess and every variant.

#include <map>
#include <sstream>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

#include "../support/failure.hpp"
#include "boards.hpp"

namespace variant_rules {
TEST_SUITE("variants as equals") {

namespace {

// Each call is spelt the same for both kinds, and gives the same type.
auto calls_on(auto position, Move move) {
  using P = decltype(position);
  static_assert(std::is_same_v<decltype(mirrored(position)), P> &&
                std::is_same_v<decltype(P::chess960(1, 2)), Result<P>>);
  return std::tuple(position.outcome(), position.pinned(white), position.hash_after(move),
                    position.count_legal_moves({MoveClass::quiet}),
                    same_position(position, color_flipped(position)),
                    has_insufficient_material(position, white), exact_key(position),
                    to_fen(position), to_san(position, move), perft(position, 2),
                    P(position).pass().has_value());
}

std::vector<VariantPosition> seeded_positions(ChessVariant variant) {
  support::Random random(26);
  std::vector<VariantPosition> positions;
  for (int games = support::scaled(10); games > 0; --games) {
    VariantPosition position(variant);
    for (int ply = 0; ply < 80 && position.has_legal_move(); ++ply) {
      position.play(random.pick(position.legal_moves()));
      positions.push_back(position);
    }
  }
  return positions;
}

std::string printed(const auto& value) { return (std::ostringstream() << value).str(); }

}  // namespace

static_assert(!std::is_convertible_v<VariantSetup, Setup> &&
              std::is_constructible_v<Setup, VariantSetup>);

TEST_CASE("standard chess answers the same in either kind of position") {
  for (const Position& chess : support::random_positions(26, support::scaled(100))) {
    if (!chess.has_legal_move()) continue;
    const Move move = chess.legal_moves()[0];
    static_assert(std::is_same_v<decltype(calls_on(chess, move)),
                                 decltype(calls_on(VariantPosition(), move))>);
    CHECK(calls_on(chess, move) == calls_on(VariantPosition(chess), move));
  }
}

TEST_CASE("exact keys are equal just where positions are the same") {
  std::map<ExactPositionKey, VariantPosition> seen;
  for (const ChessVariant variant : every_chess_variant) {
    for (const VariantPosition& position : seeded_positions(variant)) {
      REQUIRE(same_position(seen.emplace(exact_key(position), position).first->second, position));
      VariantSetup later = position.to_setup();
      later.fullmove_number += 7;
      REQUIRE(exact_key(VariantPosition::from_setup(later).value()) == exact_key(position));
    }
  }
  for (const char* pockets :
       {"[]", "[Q]", "[q]", "[QQQ]", "[QQQQ]", "[QQQRRRBBBNNNPPPqqqrrrbbbnnnppp]"}) {
    const auto position =
        parse_fen(crazyhouse,
                  std::string("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR") + pockets + " w - -");
    CHECK(seen.emplace(exact_key(*position), *position).second);
  }
  constexpr const char* full =
      "qqqqqqqk/qqqqqqqq/qqqqqqqq/pppppppp/PPPPPPPP/QQQQQQQQ/QQQQQQQQ/KQQQQQQQ w - -";
  CHECK_FALSE(support::failure_of([] { return exact_key(board_of(three_check, full)); }));
  CHECK(support::failure_of([] { return exact_key(board_of(crazyhouse, full)); }) ==
        ErrorCode::limit_exceeded);
}

TEST_CASE("a mirrored or flipped position has as many moves") {
  for (const ChessVariant variant : every_chess_variant) {
    for (const VariantPosition& position : seeded_positions(variant)) {
      INFO(position);
      if (position.castling_rooks().empty())
        REQUIRE(perft(mirrored(position), 2) == perft(position, 2));
      // Black has the last word in a race.
      if (variant == horde ||
          (variant == racing_kings && position.board().pieces(PieceType::king).last() > h7))
        continue;
      REQUIRE(color_flipped(position).count_legal_moves() == position.count_legal_moves());
      REQUIRE(color_flipped(color_flipped(position)) == position);
    }
  }
  CHECK(support::failure_of([] { return color_flipped(VariantPosition(horde)); }) ==
        ErrorCode::not_in_variant);
}

TEST_CASE("a table changes no variant's count") {
  for (const ChessVariant variant : every_chess_variant) {
    const VariantPosition position = seeded_positions(variant).at(14);
    CHECK(run_perft(position, 4, {.threads = 2, .table_megabytes = 1}).value().nodes ==
          perft(position, 4));
  }
  // The same board comes again with another count of checks, or another pocket.
  for (const VariantPosition& position : {board_of(three_check, "4k3/8/8/8/8/8/8/R3K3 w - - 2+3"),
                                          board_of(crazyhouse, "k7/1p6/8/8/8/8/1n6/KR6 w - -")}) {
    CHECK(run_perft(position, 6, {.table_megabytes = 1}).value().nodes == perft(position, 6));
  }
}

TEST_CASE("the editor judges a setup by its own variant") {
  for (const ChessVariant variant : every_chess_variant) {
    const VariantSetup start = VariantPosition(variant).to_setup();
    CHECK(setup_problems(start, Strictness::strict).empty());
    CHECK(repaired_setup(start) == start);
    CHECK(parse_setup(variant, printed(start), {Strictness::strict}).value() == start);
  }
  const VariantSetup broken = parse_setup(crazyhouse, "P7/8/8/8/8/8/8/K~6Q~[KNp] w K e6").value();
  CHECK(to_fen(broken) == "P7/8/8/8/8/8/8/K~6Q~[KNp] w K e6 0 1");
  std::string causes;
  for (const Error& problem : setup_problems(broken)) causes.append(name(problem.code())) += ' ';
  CHECK(causes ==
        "missing_king pawn_on_end_rank invalid_promoted_piece invalid_pocket "
        "invalid_promoted_piece invalid_en_passant_square ");
  CHECK(VariantPosition::from_setup(broken).error().code() == ErrorCode::missing_king);
  CHECK(to_fen(repaired_setup(broken)) == "P7/8/8/8/8/8/8/K6Q~[Np] w - - 0 1");

  VariantSetup overfull = broken;
  overfull.pockets[0][PieceType::pawn] = 1'000'000'000;
  CHECK(support::failure_of([&] { return to_fen(overfull); }) == ErrorCode::invalid_pocket);
}

TEST_CASE("an opening book of a variant loads, and is written back") {
  VariantEpdReader reader(
      three_check,
      "4k3/8/8/8/8/8/8/R3K3 w - - 2+3 bm Ra8+; id \"python-chess\";\n"
      "4k3/8/8/8/8/8/8/R3K3 w - - 2+3 4 9\n4k3/8/8/8/8/8/8/R3K3 w - - 4 9 +1+0\n");
  CHECK(to_epd(reader.read_record()->value()).value() ==
        "4k3/8/8/8/8/8/8/R3K3 w - - 2+3 bm Ra8+; id \"python-chess\";");
  for (int line = 2; line <= 3; ++line) {
    CHECK(to_epd(reader.read_record()->value()).value() ==
          "4k3/8/8/8/8/8/8/R3K3 w - - 2+3 fmvn 9; hmvc 4;");
  }
  CHECK_FALSE(reader.read_record());
  constexpr std::string_view drop = "4k3/8/8/8/8/8/8/4K3[Nq] w - - bm N@f6+;";
  CHECK(to_epd(parse_epd(crazyhouse, drop).value()).value() == drop);
}

TEST_CASE("effects and premoves cover drops and explosions") {
  const VariantPosition pockets = board_of(crazyhouse, "4k3/8/8/8/8/8/8/4K3[Np] w - -");
  CHECK(pockets.move_effects(find(pockets, "N@f3").value()).dropped);
  CHECK_FALSE(pockets.move_effects(find(pockets, "e1e2").value()).dropped);
  CHECK(pockets.premove_drop_targets({black, PieceType::pawn}).size() == 48);
  CHECK(pockets.premove_drop_targets({black, PieceType::knight}).empty());
  const VariantPosition aimed = played(VariantPosition(atomic), "g1f3 a7a6 f3e5 a6a5");
  CHECK(aimed.move_effects(find(aimed, "e5f7").value()).exploded == Bitboard(f7, e8, f8, g8));
}

TEST_CASE("games, outcomes and boards print") {
  VariantGame game(crazyhouse);
  for (const char* move : {"e4", "d5", "exd5", "Qxd5", "P@e4"}) game.play(move).value();
  CHECK(printed(game) == "1.e4 d5 2.exd5 Qxd5 3.P@e4 *");
  CHECK(game.legal_moves().size() == game.position().legal_moves().size());
  CHECK(printed(game.resign(black).value()) == "White wins by resignation.");
  CHECK(game.legal_moves().empty());
  CHECK(printed(game).ends_with("@e4 1-0"));
  CHECK(printed(Game()) == "*");
  CHECK(format_as(game.position()) == to_fen(game.position()));
  CHECK(printed(Position().board()) == "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR");
}

TEST_CASE("whatever takes a Position or a Move takes any") {
  struct Spectator : NoTracker {};

  const BasicPosition<Spectator> position;
  const BasicMove<double> move = parse_uci(position, "e2e4").value();
  CHECK((parse_san(position, "e4").value() == move && to_san(position, move) == "e4"));
  CHECK((to_uci(position, move) == "e2e4" && to_fen(position) == to_fen({})));
  CHECK((polyglot_key(position) == polyglot_key({}) && *pack(position) == *pack({})));
  CHECK(to_ascii(position, {.last_move = move}) == to_ascii(position.board(), {.last_move = move}));
  CHECK_FALSE(has_insufficient_material(position, Color::white));
  CHECK(can_mate(position, Color::white, {0}).answer == Answer::unknown);
  Game game(position);
  CHECK((!game.draw_claim(move) && !game.claim_draw(move) && game.play(move)));
}

}  // TEST_SUITE("variants as equals")
}  // namespace variant_rules
