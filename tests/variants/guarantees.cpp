#include <type_traits>
#include "../support/allocations.hpp"

#include "boards.hpp"

namespace variant_rules {
TEST_SUITE("guarantees of variants") {

static_assert(std::is_trivially_copyable_v<VariantPosition>);
static_assert(sizeof(Move) == 2);

namespace {

// Uses each part of a position's interface, and says whether all of them agreed.
constexpr bool plays_a_few_moves(ChessVariant variant) {
  VariantPosition position(variant);
  bool agreed =
      !position.try_play(Move::from_bits(0x1fc0)) && !find_drop(position, PieceType::queen, e4);
  for (int ply = 0; ply < 3; ++ply) {
    const MoveList moves = position.legal_moves();
    const Move move = moves[moves.size() / 2];
    agreed = agreed && perft(position, 1) == moves.size() && !position.outcome() &&
             !has_insufficient_material(position, white) &&
             find_move(position, move.from(), move.to()).value() == move &&
             position.try_play(move).has_value();
  }
  return agreed &&
         VariantPosition::from_setup(position.to_setup()).value().hash() == position.hash();
}

// Each is an expression of its own, since compilers limit the steps of one.
template <ChessVariant Variant>
constexpr bool plays_when_compiled = plays_a_few_moves(Variant);

}  // namespace

TEST_CASE("every variant is played in constant expressions") {
  CHECK(plays_when_compiled<standard>);
  CHECK(plays_when_compiled<three_check>);
  CHECK(plays_when_compiled<king_of_the_hill>);
  CHECK(plays_when_compiled<racing_kings>);
  CHECK(plays_when_compiled<horde>);
  CHECK(plays_when_compiled<antichess>);
  CHECK(plays_when_compiled<atomic>);
  CHECK(plays_when_compiled<crazyhouse>);
  CHECK(plays_when_compiled<sandbox>);
  constexpr auto leaves = perft(VariantPosition(horde), 2);
  CHECK(leaves == 128);
}

TEST_CASE("no variant allocates") {
  const int before = support::allocations();
  bool agreed = true;
  for (const ChessVariant variant : every_chess_variant)
    agreed = plays_a_few_moves(variant) && agreed;
  CHECK(support::allocations() == before);
  CHECK(agreed);
}

TEST_CASE("a ring of queens with a full pocket fits in a move list") {
  // Each empty square takes five drops, and most are reached from every direction.
  const VariantPosition position =
      board_of(crazyhouse, "QQQQQQnk/Q5nn/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ[QRBNP] w - -");
  CHECK(position.legal_moves().size() > 430);
  CHECK(position.legal_moves().size() ==
        reference::legal_moves(
            reference::from_fen("crazyhouse",
                                "QQQQQQnk/Q5nn/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ[QRBNP] w - -"))
            .size());
}

TEST_CASE("standard chess is the same as in a Position") {
  for (const Position& chess : support::random_positions(19, support::scaled(300))) {
    INFO(support::describe(chess));
    const VariantPosition position(chess);
    CHECK(position ==
          VariantPosition::from_setup(VariantSetup::from_standard(chess.to_setup())).value());
    CHECK(position.to_standard() == chess);
    CHECK(position.hash() == chess.hash());
    CHECK(perft(position, 2) == perft(chess, 2));
    CHECK(has_insufficient_material(position, white) == has_insufficient_material(chess, white));
    const Square king = chess.king_square(chess.side_to_move());
    for (const Square to : every_square)
      CHECK(reason(find_move(position, king, to)) == reason(find_move(chess, king, to)));
  }
  CHECK_FALSE(VariantPosition(atomic).to_standard());
  CHECK(VariantPosition(atomic) != VariantPosition());
}

TEST_CASE("a setup's rights, counters and variant are checked") {
  CHECK(
      why_not(atomic, "4k3/8/8/8/8/8/8/4K3 w - e6").starts_with("invalid_en_passant_square [e6]"));
  CHECK(why_not(sandbox, "8/8/8/8/8/8/8/8 w - - 0 0").starts_with("counter_out_of_range"));
  CHECK(VariantPosition::from_setup({.variant = static_cast<ChessVariant>(99)}).error().code() ==
        ErrorCode::unknown_variant);
  CHECK(VariantPosition::chess960(atomic, 960).error().code() ==
        ErrorCode::invalid_chess960_number);
}

}  // TEST_SUITE("guarantees of variants")
}  // namespace variant_rules
