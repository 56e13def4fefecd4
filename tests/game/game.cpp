#include <algorithm>
#include <chessrules/game.hpp>
#include <cstddef>
#include <map>
#include <string>
#include <utility>

#include "../support/bridge.hpp"
#include "../support/test.hpp"
#include "wandering.hpp"

using namespace chessrules;

namespace {

constexpr std::string_view start_fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
constexpr std::string_view there_and_back = "Nf3 Nf6 Ng1 Ng8";
constexpr std::string_view fools_mate = "f3 e5 g4 Qh4#";
constexpr GameOptions regardless{.automatic_draws = false};

void play(Game& game, std::string_view moves, int times = 1) {
  for (int round = 0; round < times; ++round) {
    for (const std::string& move : support::split(moves, ' ')) {
      if (!move.empty()) game.play(move).value();
    }
  }
}

Game game_from(std::string_view fen, std::string_view moves = "", GameOptions options = {}) {
  Game game(parse_fen(fen).value(), options);
  play(game, moves);
  return game;
}

Game game_after(std::string_view moves) { return game_from(start_fen, moves); }

Move move_in(const Game& game, std::string_view san) {
  return parse_san(game.position(), san).value();
}

Outcome drawn_by(Termination termination) { return {std::nullopt, termination}; }

// All that can be seen of a game.
std::string state_of(const Game& game) {
  std::string state = to_fen(game.position()).str() + ' ' + std::to_string(game.repetitions());
  for (const Move move : game.moves()) state += ' ' + std::to_string(move.bits());
  return game.outcome() ? state + describe(*game.outcome()) : state;
}

template <class T>
bool refused(const Result<T>& result, ErrorCode code) {
  return !result && result.error().code() == code;
}

}  // namespace

TEST_CASE("a new game is at the start position, with nothing to undo or claim") {
  Game game;
  CHECK(game.position() == Position());
  CHECK(game.start_position() == Position());
  CHECK(game.moves().empty());
  CHECK(game.repetitions() == 1);
  CHECK_FALSE(game.outcome());
  CHECK_FALSE(game.draw_claim());
  CHECK(refused(game.undo(), ErrorCode::no_move_to_undo));
}

TEST_CASE("a game takes SAN and UCI, and keeps every move and position") {
  const Game game = game_after("e4 e7e5 Ng1-f3 b8c6 Bc4 Bc5 e1g1");
  REQUIRE(game.moves().size() == 7);
  CHECK(game.start_position() == Position());
  CHECK(to_fen(game.position_at(1)) ==
        "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
  CHECK(to_san(game.position_at(6), game.moves()[6]) == "O-O");
  CHECK(game.position_at(7) == game.position());
  CHECK(to_fen(game.position()) ==
        "r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQ1RK1 b kq - 5 4");
}

TEST_CASE("a game takes every legal move as UCI and as SAN") {
  for (const Position& position : support::random_positions(3, support::scaled(300))) {
    Game game(position, regardless);
    for (const Move move : position.legal_moves()) {
      for (const MoveString& text : {to_uci(position, move), to_san(position, move)}) {
        INFO(support::describe(position), " ", text);
        REQUIRE(game.play(text));
        REQUIRE(game.undo().value() == move);
      }
    }
  }
}

TEST_CASE("a refused call says why and changes nothing") {
  Game game = game_after("d4 e6 Nc3 Bb4");
  const std::string before = state_of(game);
  const Result<void> pinned = game.play("Ne4");
  REQUIRE_FALSE(pinned);
  CHECK(pinned.error().article() == "3.9");
  CHECK(pinned.error().squares().contains(Square::b4));
  for (const char* text : {"Oops", "", "e5", "O-O", "e2e4e5", "0000", "--"}) {
    CHECK_FALSE(game.play(text));
  }
  CHECK_FALSE(game.play(Move{}));
  CHECK_FALSE(game.play(game.moves()[0]));
  CHECK(refused(game.claim_draw(), ErrorCode::no_draw_to_claim));
  CHECK(refused(game.claim_draw(move_in(game, "Nf3")), ErrorCode::no_draw_to_claim));
  CHECK_FALSE(game.claim_draw(Move{}));
  CHECK(state_of(game) == before);
}

TEST_CASE("checkmate wins, with every other piece still on the board") {
  const Game game = game_after(fools_mate);
  CHECK(game.outcome() == Outcome{Color::black, Termination::checkmate});
  CHECK(game.position().board().occupied().size() == 32);
}

TEST_CASE("a side reduced to its king plays on") {
  CHECK_FALSE(game_from("4k3/8/8/8/8/8/r7/R3K3 w - - 0 1", "Rxa2 Kd7").outcome());
}

TEST_CASE("stalemate is a draw") {
  CHECK(game_from("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "Qg6").outcome() ==
        drawn_by(Termination::stalemate));
}

TEST_CASE("a game can be over from its start position") {
  CHECK(game_from("R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1").outcome() ==
        Outcome{Color::white, Termination::checkmate});
  CHECK(game_from("k7/1R1RN3/p3p3/P3P2p/1PP4P/3K1PP1/8/8 b - - 0 1").outcome() ==
        drawn_by(Termination::stalemate));
  CHECK(game_from("4k3/8/8/8/8/8/8/R3K3 w - - 150 90").outcome() ==
        drawn_by(Termination::seventy_five_moves));
}

TEST_CASE("a position where neither side has the material to mate is dead at once") {
  const Outcome dead = drawn_by(Termination::dead_position);
  CHECK(game_from("4k3/8/8/8/8/8/4q3/4K3 w - - 0 1", "Kxe2").outcome() == dead);
  CHECK(game_from("4k3/P7/8/8/8/8/8/4K3 w - - 0 1", "a8=N").outcome() == dead);
  CHECK(game_from("4k3/P7/8/8/8/8/8/4K3 w - - 0 1", "a8=B").outcome() == dead);
  SUBCASE("bishops all on one colour, however many") {
    CHECK(game_from("8/6k1/8/8/4B3/3B4/8/1K6 w - - 0 1").outcome() == dead);
    CHECK(game_from("B1b1k3/3b4/4b3/8/8/8/8/4KB2 w - - 0 1").outcome() == dead);
  }
  SUBCASE("but not where a mate can be helped along") {
    CHECK_FALSE(game_from("8/8/4K3/8/1n6/8/5k1N/8 w - - 0 50").outcome());
    CHECK_FALSE(game_from("4kb2/8/8/8/8/8/8/4KB2 w - - 0 1").outcome());
    CHECK_FALSE(game_from("4k3/8/8/8/8/8/8/1N2K1N1 w - - 0 1").outcome());
  }
}

TEST_CASE("a locked pawn wall is dead from the move that closes it") {
  const Outcome dead = drawn_by(Termination::dead_position);
  CHECK(game_from("4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w - - 0 1").outcome() == dead);
  Game game = game_from("4k3/8/8/p2p2p1/P2P4/6P1/8/4K3 w - - 0 1");
  CHECK_FALSE(game.outcome());
  play(game, "g4");
  CHECK(game.outcome() == dead);
}

TEST_CASE("a third occurrence may be claimed, and does not end the game by itself") {
  Game game;
  play(game, there_and_back);
  CHECK(game.repetitions() == 2);
  CHECK_FALSE(game.draw_claim());
  CHECK(game.claim_draw().error().article() == "9.2");
  play(game, there_and_back);
  CHECK(game.repetitions() == 3);
  CHECK_FALSE(game.outcome());
  CHECK(game.draw_claim() == Termination::threefold_repetition);
  SUBCASE("claimed") {
    CHECK(game.claim_draw().value() == drawn_by(Termination::threefold_repetition));
    CHECK(game.outcome() == drawn_by(Termination::threefold_repetition));
  }
  SUBCASE("the right lapses with a move to a new position") {
    CHECK_FALSE(game.draw_claim(move_in(game, "e4")));
    play(game, "e4");
    CHECK_FALSE(game.draw_claim());
  }
}

TEST_CASE("a third occurrence may be claimed by declaring the move that brings it about") {
  Game game = game_after("Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1");
  CHECK_FALSE(game.draw_claim());
  CHECK_FALSE(game.draw_claim(move_in(game, "Nc6")));
  CHECK_FALSE(game.draw_claim(Move{}));
  CHECK(game.draw_claim(move_in(game, "Ng8")) == Termination::threefold_repetition);
  CHECK(game.claim_draw(move_in(game, "Ng8")).value() ==
        drawn_by(Termination::threefold_repetition));
  CHECK(game.moves().size() == 7);
}

TEST_CASE("the same placement with the other side to move is another position") {
  CHECK(game_from("4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "Ra2 Kd8 Ra3 Ke8 Ra1").repetitions() == 1);
}

TEST_CASE("an en passant square that no pawn can use does not hide a repetition") {
  CHECK(game_after("e4 e5 Be2 Be7 Bf1 Bf8 Bd3 Bd6 Bf1 Bf8").repetitions() == 3);
}

TEST_CASE("an en passant capture by a pinned pawn makes no difference to a position") {
  CHECK(game_from("6k1/1p2p1rp/rP1pR3/2pP1pP1/p1P2P1P/R5K1/8/8 b - - 0 1",
                  "h5 Rh6 Rh7 Re6 Rg7 Rh6 Rh7 Re6 Rg7")
            .repetitions() == 3);
}

TEST_CASE("a legal en passant capture makes a position differ") {
  CHECK(game_after("e4 a6 e5 d5 Nf3 Nf6 Ng1 Ng8").repetitions() == 1);
}

TEST_CASE("a castling right makes a position differ, even one that is blocked for now") {
  CHECK(game_after("e4 e5 Nf3 Nf6 Ng1 Ng8 Ke2 Ke7 Ke1 Ke8 Na3 Na6 Nb1 Nb8").repetitions() == 2);
  CHECK(game_after("Nf3 Nf6 Rg1 Ng8 Rh1 Nf6").repetitions() == 1);
}

TEST_CASE("a fifth occurrence draws without a claim") {
  Game game;
  play(game, there_and_back, 3);
  CHECK(game.draw_claim() == Termination::threefold_repetition);
  play(game, "Nf3 Nf6 Ng1");
  CHECK_FALSE(game.outcome());
  play(game, "Ng8");
  CHECK(game.repetitions() == 5);
  CHECK(game.outcome() == drawn_by(Termination::fivefold_repetition));
}

TEST_CASE("fifty moves each may be claimed, present or completed by a declared move") {
  Game game = game_from("4k3/8/8/8/8/8/P6r/R3K2R b - - 98 80");
  CHECK_FALSE(game.draw_claim(move_in(game, "Kd8")));
  play(game, "Kd8");
  CHECK_FALSE(game.draw_claim());
  CHECK(game.claim_draw().error().article() == "9.3");
  CHECK_FALSE(game.draw_claim(move_in(game, "a3")));
  CHECK_FALSE(game.draw_claim(move_in(game, "Rxh2")));
  CHECK(game.draw_claim(move_in(game, "Rb1")) == Termination::fifty_moves);
  play(game, "Rb1");
  CHECK_FALSE(game.outcome());
  CHECK(game.draw_claim() == Termination::fifty_moves);
  CHECK(game.claim_draw().value() == drawn_by(Termination::fifty_moves));

  Game declared = game_from("4k3/8/8/8/8/8/8/R3K3 w - - 99 80");
  CHECK(declared.claim_draw(move_in(declared, "Ra2")).value() ==
        drawn_by(Termination::fifty_moves));
}

TEST_CASE("a fifty-move claim stands even when every quiet move would end the game") {
  const Game game = game_from("6bk/7p/8/8/1p6/8/1K6/B7 w - - 99 80");
  REQUIRE(game.position().has_legal_move());
  for (const Move move : game.position().legal_moves()) {
    CHECK(game.position().after(move).is_checkmate());
    CHECK(game.draw_claim(move) == Termination::fifty_moves);
  }
}

TEST_CASE("seventy-five moves each draw without a claim, unless the last one mates") {
  constexpr std::string_view fen = "6k1/5ppp/8/8/8/8/7P/R3K3 w - - 149 120";
  CHECK_FALSE(game_from(fen).outcome());
  CHECK(game_from(fen, "Ra7").outcome() == drawn_by(Termination::seventy_five_moves));
  CHECK(game_from(fen, "Ra8#").outcome() == Outcome{Color::white, Termination::checkmate});
  CHECK_FALSE(game_from(fen, "h3").outcome());
  CHECK(game_from("6k1/5ppp/8/8/8/8/7P/R3K3 w - - 151 120").outcome() ==
        drawn_by(Termination::seventy_five_moves));
}

TEST_CASE("where two endings hold at once, the earlier Termination is named") {
  CHECK(game_from("k7/2K5/8/8/8/4n3/8/6B1 w - - 0 1", "Bxe3").outcome() ==
        drawn_by(Termination::stalemate));
  Game game = game_from("4k3/8/8/8/8/8/8/R3K3 w - - 134 120");
  play(game, "Ra2 Kd8 Ra1 Ke8", 4);
  CHECK(game.position().halfmove_clock() == 150);
  CHECK(game.outcome() == drawn_by(Termination::fivefold_repetition));
}

TEST_CASE("players may agree a draw once each has made a move") {
  Game game;
  CHECK(refused(game.agree_draw(), ErrorCode::agreement_too_early));
  play(game, "e4");
  CHECK(game.agree_draw().error().article() == "5.2.3");
  CHECK_FALSE(game.outcome());
  play(game, "e5");
  CHECK(game.agree_draw().value() == drawn_by(Termination::agreement));
  CHECK(game.outcome() == drawn_by(Termination::agreement));
  CHECK(game_from("4k3/8/8/8/8/8/8/R3K3 w - - 0 40").agree_draw());
}

TEST_CASE("resigning or running out of time loses, but draws if the opponent cannot mate") {
  for (const Termination how : {Termination::resignation, Termination::timeout}) {
    INFO(name(how));
    const auto forfeit = [how](std::string_view fen, Color player, GameOptions options = {}) {
      Game game = game_from(fen, "", options);
      const Outcome outcome =
          (how == Termination::timeout ? game.flag_fall(player) : game.resign(player)).value();
      CHECK(game.outcome() == outcome);
      return outcome;
    };
    CHECK(forfeit(start_fen, Color::white) == Outcome{Color::black, how});
    CHECK(forfeit(start_fen, Color::black) == Outcome{Color::white, how});
    // A bare king cannot mate.
    CHECK(forfeit("4k3/8/8/8/8/8/8/R3K3 w - - 0 1", Color::white) == drawn_by(how));
    CHECK(forfeit("4k3/8/8/8/8/8/8/R3K3 w - - 0 1", Color::black) == Outcome{Color::white, how});
    // A lone knight can, if a pawn hems the king in: 1... h2 2. Ng3 is mate.
    CHECK(forfeit("8/8/8/5N2/8/7p/5K2/7k b - - 0 1", Color::black) == Outcome{Color::white, how});
    // White's only move takes Black's last piece.
    CHECK(forfeit("4k3/8/8/8/8/8/P5q1/7K w - - 0 1", Color::white) == drawn_by(how));
    // With no search allowed, a loss is scored but not proved.
    CHECK(forfeit(start_fen, Color::white, {.mate_limits = {0}}) ==
          Outcome{Color::black, how, false});
  }
}

TEST_CASE("after any ending, every call but undo is refused under the ending's article") {
  const auto ended = [](std::string_view fen, std::string_view moves, auto end) {
    Game game = game_from(fen, moves);
    end(game).value();
    return game;
  };
  const auto claim = [](Game& game) { return game.claim_draw(); };
  const std::string twice = std::string(there_and_back) + ' ' + std::string(there_and_back);
  constexpr std::string_view rook = "4k3/8/8/8/8/8/8/R3K3 w - - 120 90";

  struct Ending {
    std::string_view name;
    std::string_view article;
    Game game;
  };

  Ending endings[] = {
      {"checkmate", "5.1.1", game_after(fools_mate)},
      {"stalemate", "5.2.1", game_from("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "Qg6")},
      {"dead_position", "5.2.2", game_from("4k3/8/8/8/8/8/4q3/4K3 w - - 0 1", "Kxe2")},
      {"fivefold_repetition", "9.6", game_after(twice + ' ' + twice)},
      {"seventy_five_moves", "9.6", game_from("4k3/8/8/8/8/8/8/R3K3 w - - 149 90", "Ra2")},
      {"threefold_repetition", "9.2", ended(start_fen, twice, claim)},
      {"fifty_moves", "9.3", ended(rook, "Ra2", claim)},
      {"resignation", "5.1.2", ended(rook, "Ra2", [](Game& g) { return g.resign(Color::black); })},
      {"timeout", "6.9", ended(rook, "Ra2", [](Game& g) { return g.flag_fall(Color::white); })},
      {"agreement", "5.2.3", ended(rook, "Ra2", [](Game& g) { return g.agree_draw(); })},
  };
  for (Ending& ending : endings) {
    INFO(ending.name);
    Game& game = ending.game;
    REQUIRE(game.outcome());
    CHECK(name(game.outcome()->termination) == ending.name);
    CHECK(article(game.outcome()->termination) == ending.article);
    const std::string before = state_of(game);
    const MoveList moves = game.position().legal_moves();
    const Move move = moves.empty() ? Move{} : moves[0];
    const Result<void> late = game.play(move);
    REQUIRE(refused(late, ErrorCode::game_over));
    CHECK(late.error().article() == ending.article);
    CHECK(late.error().message().ends_with('.'));
    CHECK(refused(game.play("Kd7"), ErrorCode::game_over));
    CHECK(refused(game.claim_draw(), ErrorCode::game_over));
    CHECK(refused(game.claim_draw(move), ErrorCode::game_over));
    CHECK(refused(game.agree_draw(), ErrorCode::game_over));
    CHECK(refused(game.resign(Color::white), ErrorCode::game_over));
    CHECK(refused(game.flag_fall(Color::black), ErrorCode::game_over));
    CHECK_FALSE(game.draw_claim());
    CHECK_FALSE(game.draw_claim(move));
    CHECK(state_of(game) == before);

    const Move last = game.undo().value();
    CHECK_FALSE(game.outcome());
    CHECK(game.play(last));
  }
}

TEST_CASE("an outcome is described in a sentence") {
  CHECK(describe({Color::black, Termination::checkmate}) == "Black wins by checkmate.");
  CHECK(describe({Color::white, Termination::timeout}) == "White wins on time.");
  CHECK(describe(drawn_by(Termination::stalemate)) == "The game is drawn by stalemate.");
  CHECK(describe(drawn_by(Termination::timeout)).find("cannot mate") != std::string::npos);
  CHECK(describe(drawn_by(Termination::resignation)).find("cannot mate") != std::string::npos);
}

TEST_CASE("with automatic draws off, only checkmate and stalemate end a game by themselves") {
  CHECK_FALSE(game_from("4k3/8/8/8/8/8/4q3/4K3 w - - 0 1", "Kxe2 Kd7", regardless).outcome());
  const Game long_quiet = game_from("4k3/8/8/8/8/8/8/R3K3 w - - 149 90", "Ra2 Kd7", regardless);
  CHECK_FALSE(long_quiet.outcome());
  CHECK(long_quiet.draw_claim() == Termination::fifty_moves);
  CHECK(game_from(start_fen, fools_mate, regardless).outcome());
  CHECK(game_from("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "Qg6", regardless).outcome());
}

TEST_CASE("repetitions are counted past the point where the move counters stop") {
  Game game(Position(), regardless);
  play(game, there_and_back);
  const std::vector<Move> round = game.moves();
  for (int count = 1; count < 20'000; ++count) {
    for (const Move move : round) game.play(move).value();
  }
  CHECK(game.position().halfmove_clock() == max_move_counter);
  CHECK(game.repetitions() == 20'001);
}

TEST_CASE("positions from hundreds of moves ago are still counted") {
  // Rounds of 13 moves and of 12 bring 312 different positions, and then the same ones again.
  const auto white = support::split("b1 c1 d1 e1 f1 g1 g2 f2 e2 d2 c2 a2 a1", ' ');
  const auto black = support::split("b8 c8 d8 e8 f8 f7 e7 d7 c7 b7 a7 a8", ' ');
  Game game = game_from("r7/8/8/7k/8/7K/8/R7 w - - 0 1", "", regardless);
  for (std::size_t ply = 1; ply < 2 * 312; ++ply) {
    play(game, 'R' + (ply % 2 == 1 ? white[ply / 2 % 13] : black[(ply - 1) / 2 % 12]));
    REQUIRE(game.repetitions() == (ply < 312 ? 1 : 2));
  }
}

TEST_CASE("a copy of a game goes its own way") {
  Game game = game_after(there_and_back);
  Game copy = game;
  play(copy, there_and_back);
  game.undo().value();
  CHECK(copy.repetitions() == 3);
  CHECK(game.repetitions() == 1);
  const Game moved = std::move(copy);
  CHECK(moved.moves().size() == 8);
}

TEST_CASE("through random play and undo, repetitions agree with a count of FENs") {
  // The plain generator writes the FEN, and says whether en passant can be played.
  const auto key_of = [](const Position& position) {
    const reference::Position plain = support::to_reference(position);
    const std::vector<std::string> fields = support::split(reference::to_fen(plain), ' ');
    std::string key = fields[0] + fields[1] + fields[2];
    const auto moves = reference::legal_moves(plain);
    const bool can_take = std::any_of(moves.begin(), moves.end(), [](const reference::Move& move) {
      return move.kind == reference::Kind::en_passant;
    });
    return can_take ? key + fields[3] : key;
  };
  support::Random random(11);
  int repeated = 0;
  for (const Position& start : support::random_positions(12, support::scaled(22))) {
    Game game(start, regardless);
    std::map<std::string, int> seen{{key_of(start), 1}};
    for (int step = 0; step < 700; ++step) {
      if (game.outcome() || random.chance(20)) {
        if (game.moves().empty()) continue;
        --seen[key_of(game.position())];
        const Position earlier = game.position_at(game.moves().size() - 1);
        REQUIRE(game.undo());
        REQUIRE(game.position() == earlier);
      } else {
        REQUIRE(game.play(wandering_move(random, game, {.retreat = 60, .quiet = 90})));
        ++seen[key_of(game.position())];
      }
      REQUIRE(game.repetitions() == seen[key_of(game.position())]);
      if (game.repetitions() >= 3) ++repeated;
    }
  }
  CHECK(repeated > 0);
}
