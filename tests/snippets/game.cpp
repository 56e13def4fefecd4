#include <cassert>
#include <chessrules/game.hpp>
#include <chessrules/pgn.hpp>
#include <cstddef>
#include <sstream>
#include <string>

#include "../support/test.hpp"

TEST_SUITE("samples: game") {

using namespace chessrules;

TEST_CASE("playing and refusing moves") {
  //! [game]
  Game game;
  for (const char* move : {"d4", "e7e6", "Nc3", "Bb4"}) game.play(move).value();

  const Result<void> played = game.play("Ne4");
  if (!played) {
    const Error& why = played.error();
    assert(why.message() == "The knight on c3 is pinned to the king by the bishop on b4.");
    assert(why.article() == "3.9");
    assert(why.squares().contains(Square::b4));
  }
  assert(game.moves().size() == 4);  // The refused move changed nothing.
  //! [game]
  CHECK_FALSE(played);
}

TEST_CASE("a drag on a board") {
  //! [drag]
  Game game(parse_fen("4k3/P7/8/8/8/8/8/4K3 w - - 0 1").value());

  const Result<Square> from = parse_square("a7");  // as the client sent them
  const Result<Square> to = parse_square("a8");
  assert(from && to);

  Result<Move> move = find_move(game.position(), *from, *to);
  if (!move && move.error().code() == ErrorCode::promotion_missing) {
    const PieceType choice = PieceType::queen;  // Ask the player.
    move = find_move(game.position(), *from, *to, choice);
  }
  game.play(move.value()).value();
  //! [drag]
  CHECK(game.position().is_check());
}

TEST_CASE("the outcome") {
  //! [outcome]
  Game game;
  for (const char* move : {"f3", "e5", "g4", "Qh4#"}) game.play(move).value();

  const std::optional<Outcome> outcome = game.outcome();
  assert(outcome && outcome->winner == Color::black);
  assert(outcome->termination == Termination::checkmate);
  assert(describe(*outcome) == "Black wins by checkmate.");
  assert(result_text(*outcome) == "0-1");
  //! [outcome]
}

TEST_CASE("claims") {
  //! [claims]
  Game game;
  for (const char* move : {"Nf3", "Nf6", "Ng1", "Ng8", "Nf3", "Nf6", "Ng1"}) {
    game.play(move).value();
  }
  assert(!game.outcome() && !game.draw_claim());

  // Black declares the move that would bring the start position about for the third time.
  const Move declared = parse_san(game.position(), "Ng8").value();
  assert(game.draw_claim(declared) == Termination::threefold_repetition);
  const Outcome outcome = game.claim_draw(declared).value();
  assert(!outcome.winner);
  //! [claims]
}

TEST_CASE("flag fall") {
  //! [flag_fall]
  // White is in check, and the only legal move takes Black's queen.
  Game game(parse_fen("4k3/8/8/8/8/8/P5q1/7K w - - 0 60").value());

  const Outcome outcome = game.flag_fall(Color::white).value();
  assert(outcome.termination == Termination::timeout);
  assert(!outcome.winner);  // Black could never have mated, so it is a draw.
  //! [flag_fall]
}

TEST_CASE("a server's own endings") {
  //! [own_endings]
  Game game;
  game.play("e4").value();
  game.adjudicate(Color::white, Termination::abandonment).value();  // Black has gone away.
  assert(describe(*game.outcome()) == "White wins by abandonment.");

  game.undo_ending().value();  // Black is back, and White is willing.
  assert(!game.outcome() && game.moves().size() == 1);
  //! [own_endings]
}

TEST_CASE("declare_dead") {
  //! [declare_dead]
  Game game("4k3/8/8/8/8/8/6q1/7K w - - 0 60"_fen);  // White must take the last piece.
  assert(!game.outcome());
  const Outcome outcome = game.declare_dead().value();
  assert(outcome.termination == Termination::dead_position);
  //! [declare_dead]
}

TEST_CASE("translation") {
  //! [translation]
  const auto in_german = [](const Error& why) -> std::string {
    const char* const pieces[] = {"Der Bauer", "Der Springer", "Der Läufer",
                                  "Der Turm",  "Die Dame",     "Der König"};
    if (!why.moving_piece() || !why.move_from()) return "Dieser Zug ist nicht möglich.";
    std::ostringstream text;
    text << pieces[to_index(why.moving_piece()->type)] << " kann nicht von " << *why.move_from()
         << " nach " << *why.move_to() << " ziehen";
    if (why.code() == ErrorCode::pinned) text << ": Fesselung von " << why.squares().first();
    return text.str() + '.';
  };

  const SanOptions german{.letters = PieceLetters::german()};
  Game game;
  for (const char* move : {"d4", "e6", "Sc3", "Lb4"}) game.play(move, german).value();
  assert(in_german(game.play("Se4", german).error()) ==
         "Der Springer kann nicht von c3 nach e4 ziehen: Fesselung von b4.");
  //! [translation]
}

TEST_CASE("save") {
  //! [save]
  Game game;
  game.play("e4").value();
  game.resign(Color::black).value();
  const std::string text = save_game(game);

  Game restored = restore_game(text).value();
  assert(restored.outcome() == game.outcome());
  assert(restored.play("e5").error().code() == ErrorCode::game_over);
  //! [save]
}

TEST_CASE("history") {
  //! [history]
  Game game;
  for (const char* move : {"e2e4", "e7e5", "g1f3", "f7f6"}) game.play(move).value();
  game.undo().value();

  std::string record;
  for (std::size_t ply = 0; ply < game.moves().size(); ++ply) {
    record += to_san(game.position_at(ply), game.moves()[ply]) + ' ';
  }
  assert(record == "e4 e5 Nf3 ");
  //! [history]
}

}  // TEST_SUITE("samples: game")
