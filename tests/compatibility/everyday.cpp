// The everyday calls of version 1.1, and the numbers that they fix for good.
// Later changes may only add to this file: whatever breaks a line of it would break a user too.

#include <array>
#include <chessrules/game.hpp>
#include <cstdint>
#include <functional>
#include <iterator>

#include "../support/test.hpp"

TEST_SUITE("everyday calls") {

using namespace chessrules;
using enum Square;

namespace {

struct Plies : MoveAwareTracker {
  int begun = 0;
  int standing = 0;

  void put(Piece /*piece*/, Square /*square*/) {}

  void remove(Piece /*piece*/, Square /*square*/) {}

  void begin_move(const Board& /*before*/, Move /*move*/) { ++begun; }

  void end_move(const Board& /*after*/, Move /*move*/) { ++standing; }

  void undo_move(const Board& /*restored*/, Move /*move*/) { --standing; }
};

constexpr Position busy = "r3k3/1P6/8/3pP3/8/8/8/R3K2R w KQq d6 0 2"_fen;

Move in_busy(std::string_view uci) { return parse_uci(busy, uci).value(); }

}  // namespace

TEST_CASE("indices, lists and letters") {
  CHECK(to_index(every_color[1]) == 1);
  CHECK(to_index(Color::black) == 1);
  CHECK(to_index(PieceType::rook) == 3);
  CHECK(to_index(b2) == 9);
  CHECK(std::size(every_piece_type) + std::size(every_file) + std::size(every_rank) == 22);
  CHECK(every_square.size() == 64);
  CHECK(name(File::b) == "b");
  CHECK(name(Rank::third) == "3");
  CHECK(Piece::from_letter('n')->letter() == 'n');
  CHECK(piece_type_letter(PieceType::queen) == 'q');
}

TEST_CASE("squares and sets") {
  CHECK(flipped_vertically(a2) == a7);
  CHECK(flipped_horizontally(a2) == h2);
  CHECK(relative_square(Color::black, e1) == e8);
  CHECK(offset_square(b1, 1, 2) == c3);
  CHECK(std::array{file_distance(a1, b3), rank_distance(a1, b3), king_distance(a1, b3),
                   manhattan_distance(a1, b3),
                   knight_distance(a1, b3)} == std::array{1, 2, 2, 3, 1});
  const Bitboard set(b2);
  CHECK(static_cast<bool>(set));
  CHECK(set.shifted(0, 1) == set.shifted_forward(Color::white));
  CHECK(set.flipped_vertically().flipped_horizontally() == Bitboard(g7));
  CHECK(pawn_attacks(Color::white, set) == Bitboard(a3, c3));
  CHECK(busy.board().is_attacked(d6, Color::white));
}

TEST_CASE("what a move does") {
  CHECK(busy.moved_piece(in_busy("b7a8q")).type == PieceType::pawn);
  CHECK(busy.captured_piece(in_busy("e5d6")) == Piece{Color::black, PieceType::pawn});
  CHECK(busy.drag_target(in_busy("e1h1")) == g1);
  CHECK(busy.premove_targets(d5) == Bitboard(c4, d4, e4));
  const MoveEffects effects = busy.move_effects(in_busy("b7a8q"));
  const MoveEffects::Capture capture = effects.capture.value();
  const MoveEffects::RookPath path = busy.move_effects(in_busy("e1c1")).rook.value();
  CHECK(std::array{effects.from, effects.to, capture.square, path.from, path.to} ==
        std::array{b7, a8, a8, a1, d1});
  CHECK(std::array{effects.piece.letter(), capture.piece.letter(), effects.promoted_to->letter()} ==
        std::array{'P', 'r', 'Q'});
  CHECK(find_move(busy, e5, e6, PieceType::queen,
                  FindMoveOptions{.ignore_needless_promotion = true}));
}

TEST_CASE("stored move codes") {
  CHECK(in_busy("e5d6").stable_code() == 0x092b);
  CHECK(in_busy("b7a8n").stable_code() == 0x1c78);
  CHECK(in_busy("b7a8q").stable_code() == 0x4c78);
  CHECK(in_busy("e1g1").stable_code() == 0x6106);
  CHECK(busy.decode_move(0x6106).value() == in_busy("e1g1"));
}

TEST_CASE("stored keys") {
  const ExactPositionKey key = exact_key("r3k3/8/8/8/3Pp3/8/8/RNBQK3 b q d3 0 9"_fen);
  CHECK(key.bytes == std::array<std::uint8_t, 32>{0x24, 0x53, 0x06, 0,    0, 0, 0,    0, 0,    0, 0,
                                                  0,    0,    0x80, 0x09, 0, 0, 0,    0, 0,    0, 0,
                                                  0,    0,    0,    0,    0, 0, 0x07, 0, 0x0f, 0});
  CHECK(ExactPositionKey{} < key);
  CHECK(std::hash<ExactPositionKey>()(key) ==
        std::hash<ExactPositionKey>()(ExactPositionKey{key.bytes}));
}

TEST_CASE("lists and trackers") {
  MoveList moves = Position().legal_moves();
  CHECK(moves.erase_if([](Move move) { return move.from() > h1; }) == 16);
  moves.erase(moves.begin());
  moves.erase(moves.begin(), moves.end());
  CHECK(moves.empty());
  CHECK(in_busy("a1a2") < in_busy("e1e2"));

  BasicPosition<Plies> position(busy);
  position.tracker().begun = 5;
  position.undo(position.play(in_busy("a1a2")));
  CHECK(std::array{position.tracker().begun, position.tracker().standing} == std::array{6, 0});
}

TEST_CASE("results and errors") {
  CHECK(parse_setup("k7/8/K7/8/8/8/8/8")
            .and_then(Position::from_setup)
            .transform(&Position::is_check)
            .value() == false);
  CHECK(Error(ErrorCode::user_defined, "Mine.", Bitboard(a1), 3).message() == "Mine.");
  const Error error = find_move(busy, a1, b3).error();
  CHECK(error.moving_piece()->letter() == 'R');
  CHECK(error.move_from() == a1);
  CHECK(error.move_to() == b3);

  CHECK(name(ErrorCode::user_defined) == "user_defined");
  CHECK(name(ErrorCode::invalid_move_code) == "invalid_move_code");
  CHECK(name(ErrorCode::invalid_termination) == "invalid_termination");
  CHECK(name(ErrorCode::position_not_dead) == "position_not_dead");
  CHECK(name(ErrorCode::no_ending_to_undo) == "no_ending_to_undo");
  CHECK(name(ErrorCode::invalid_saved_game) == "invalid_saved_game");
  CHECK(name(ErrorCode::newer_saved_game) == "newer_saved_game");
}

TEST_CASE("setups") {
  const Setup setup = parse_setup("8/8/8/8/8/8/8/8 b K", FenOptions{}).value();
  CHECK(setup_problems(setup).size() == 3);
  CHECK(setup_problems(setup, Strictness::repair).size() == 2);
  CHECK("fen " + to_fen(repaired_setup(setup), {.counters = false}) == "fen 8/8/8/8/8/8/8/8 b - -");
}

TEST_CASE("endings") {
  Game game;
  CHECK(game.play("Sf3", {.letters = PieceLetters::german()}));
  CHECK_FALSE(game.declare_dead());
  CHECK_FALSE(game.declare_dead(MateLimits{1}));
  CHECK(name(game.adjudicate(Color::white)->termination) == "adjudication");
  CHECK(game.undo_ending()->termination == Termination::adjudication);
  CHECK(name(Game().adjudicate(std::nullopt, Termination::abandonment)->termination) ==
        "abandonment");
  CHECK(game.forfeit_for_illegal_move(Color::black)->termination == Termination::illegal_move);
  CHECK(parse_termination("illegal_move").value() == Termination::illegal_move);
  CHECK_FALSE(game.declared_move());
}

}  // TEST_SUITE("everyday calls")
