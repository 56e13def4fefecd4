// Every public name of the variants' rules, as a user writes it.
// Later changes may only add to this file: whatever breaks a line of it would break a user too.

#include "../support/test.hpp"

#include <chessrules/chessrules.hpp>
#include <chessrules/variants.hpp>
#include <functional>
#include <iterator>
#include <type_traits>

using namespace chessrules;

TEST_CASE("the names of the variants") {
  CHECK(std::size(every_chess_variant) >= 9);
  CHECK(name(ChessVariant::standard) == "standard");
  CHECK(name(ChessVariant::three_check) == "three_check");
  CHECK(name(ChessVariant::king_of_the_hill) == "king_of_the_hill");
  CHECK(name(ChessVariant::racing_kings) == "racing_kings");
  CHECK(name(ChessVariant::horde) == "horde");
  CHECK(name(ChessVariant::antichess) == "antichess");
  CHECK(name(ChessVariant::atomic) == "atomic");
  CHECK(name(ChessVariant::crazyhouse) == "crazyhouse");
  CHECK(name(ChessVariant::sandbox) == "sandbox");
  CHECK(pgn_variant_name(ChessVariant::three_check) == "Three-check");
  CHECK(uci_variant_name(ChessVariant::three_check) == "3check");
  CHECK(parse_variant("King of the Hill").value() == ChessVariant::king_of_the_hill);
}

TEST_CASE("a variant's setup, pockets and drops") {
  VariantSetup setup = VariantPosition(ChessVariant::crazyhouse).to_setup();
  PiecePocket& pocket = setup.pockets[to_index(Color::white)];
  CHECK(pocket.empty());
  pocket[PieceType::knight] = 2;
  CHECK(pocket.size() <= max_crazyhouse_pieces);
  setup.promoted = Bitboard(Square::d1);
  CHECK(setup.variant == ChessVariant::crazyhouse);
  CHECK(setup.checks_left[to_index(Color::black)] == 3);

  const VariantPosition position = VariantPosition::from_setup(setup).value();
  CHECK(position.to_setup() == setup);
  CHECK(position.pocket(Color::white) == pocket);
  CHECK(position.promoted() == Bitboard(Square::d1));
  CHECK_FALSE(position.has_move_rules());
  const Move drop = find_drop(position, PieceType::knight, Square::f3).value();
  CHECK(drop.dropped() == PieceType::knight);
  CHECK(drop.stable_code() == 0x9555);
  CHECK(position.decode_move(0x9555).value() == drop);
}

TEST_CASE("a variant's position") {
  static_assert(std::is_same_v<VariantPosition, BasicVariantPosition<>>);
  CHECK(VariantPosition(Position()) == VariantPosition());
  CHECK(VariantPosition().to_standard() == Position());
  CHECK(VariantPosition::chess960(ChessVariant::atomic, 0).value().is_chess960());

  VariantPosition position(ChessVariant::three_check);
  CHECK(position.variant() == ChessVariant::three_check);
  CHECK(position.board() == Position().board());
  CHECK(position.king_square(Color::white) == Square::e1);
  CHECK(position.castling_rooks().size() == 4);
  CHECK(position.castling_rook(Color::black, CastlingSide::kingside) == Square::h8);
  CHECK(position.checks_left(Color::white) == 3);
  const MoveList moves = position.legal_moves();
  CHECK(moves.size() == 20);
  CHECK(position.count_legal_moves() == 20);
  CHECK(position.has_legal_move());

  const Move move = find_move(position, Square::e2, Square::e4).value();
  CHECK(find_move(position, Square::e2, Square::e4, PieceType::queen,
                  {.ignore_needless_promotion = true})
            .value() == move);
  CHECK(position.is_legal(move));
  CHECK_FALSE(position.is_capture(move));
  CHECK_FALSE(position.gives_check(move));
  CHECK(position.moved_piece(move) == Piece{Color::white, PieceType::pawn});
  CHECK_FALSE(position.captured_piece(move));
  CHECK(position.drag_target(move) == Square::e4);
  CHECK(position.is_irreversible(move));

  const VariantPosition next = position.after(move);
  position.play(move);
  CHECK(position.repeats(next));
  CHECK(position.hash() == next.hash());
  CHECK(std::hash<VariantPosition>()(position) == std::hash<VariantPosition>()(next));
  CHECK(position.side_to_move() == Color::black);
  CHECK(position.double_step_square() == Square::e3);
  CHECK_FALSE(position.en_passant_square());
  CHECK_FALSE(position.try_play(move));
  CHECK(position.pass());
  CHECK(position.halfmove_clock() == 1);
  CHECK(position.fullmove_number() == 2);
  CHECK(position.checkers().empty());
  CHECK_FALSE(position.is_check());
  CHECK_FALSE(position.outcome());
  CHECK_FALSE(position.has_insufficient_material(Color::white));
}

TEST_CASE("perft of a variant") {
  const VariantPosition position(ChessVariant::horde);
  CHECK(perft(position, 2) == 128);
  CHECK(run_perft(position, 2).value().branches.size() == 8);
  CHECK(run_perft(position, 2, {.threads = 2}).value().nodes == 128);
}

TEST_CASE("the variants' endings and causes of refusal") {
  CHECK(name(Termination::third_check) == "third_check");
  CHECK(name(Termination::king_on_hill) == "king_on_hill");
  CHECK(name(Termination::race_won) == "race_won");
  CHECK(name(Termination::race_tied) == "race_tied");
  CHECK(name(Termination::horde_destroyed) == "horde_destroyed");
  CHECK(name(Termination::king_exploded) == "king_exploded");
  CHECK(name(Termination::no_pieces_left) == "no_pieces_left");
  CHECK(name(Termination::no_move_left) == "no_move_left");
  CHECK(name(ErrorCode::unknown_variant) == "unknown_variant");
  CHECK(name(ErrorCode::not_in_variant) == "not_in_variant");
  CHECK(name(ErrorCode::invalid_pocket) == "invalid_pocket");
  CHECK(name(ErrorCode::invalid_promoted_piece) == "invalid_promoted_piece");
  CHECK(name(ErrorCode::invalid_checks_left) == "invalid_checks_left");
  CHECK(name(ErrorCode::both_sides_won) == "both_sides_won");
  CHECK(name(ErrorCode::check_in_racing_kings) == "check_in_racing_kings");
  CHECK(name(ErrorCode::capture_compulsory) == "capture_compulsory");
  CHECK(name(ErrorCode::king_cannot_capture) == "king_cannot_capture");
  CHECK(name(ErrorCode::explodes_own_king) == "explodes_own_king");
  CHECK(name(ErrorCode::explosion_uncovers_king) == "explosion_uncovers_king");
  CHECK(name(ErrorCode::gives_forbidden_check) == "gives_forbidden_check");
  CHECK(name(ErrorCode::castling_not_allowed) == "castling_not_allowed");
  CHECK(name(ErrorCode::drops_not_allowed) == "drops_not_allowed");
  CHECK(name(ErrorCode::not_in_pocket) == "not_in_pocket");
  CHECK(name(ErrorCode::drop_on_occupied_square) == "drop_on_occupied_square");
  CHECK(name(ErrorCode::pawn_drop_on_end_rank) == "pawn_drop_on_end_rank");
  CHECK(name(ErrorCode::fen_bad_pockets) == "fen_bad_pockets");
  CHECK(name(ErrorCode::fen_bad_checks) == "fen_bad_checks");
}
