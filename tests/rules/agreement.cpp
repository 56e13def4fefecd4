// The library against the plain generator, query by query, on seeded positions of every theme.

#include <algorithm>
#include <chessrules/rules.hpp>
#include <functional>
#include <unordered_map>
#include <vector>

#include "../support/bridge.hpp"
#include "../support/test.hpp"

using namespace chessrules;
using reference::Side;
using support::describe;
using support::to_library;
using support::to_reference;

namespace {

// A position in both forms. The plain moves are in the order of the library's.
struct Sample {
  reference::Position plain;
  Position position;
  std::vector<Move> moves;
  std::vector<reference::Move> plain_moves;
};

template <class Moves>
bool same_moves(const Moves& one, const std::vector<typename Moves::value_type>& other) {
  return std::is_permutation(one.begin(), one.end(), other.begin(), other.end());
}

// Checks on the way that the two agree on the legal moves.
void for_samples(std::uint64_t seed, int of_each_theme,
                 const std::function<void(const Sample&)>& check) {
  support::Random random(seed);
  for (int round = support::scaled(of_each_theme); round > 0; --round) {
    for (const support::Theme theme : support::all_themes) {
      const reference::Position plain = support::random_position(random, theme);
      INFO(reference::to_fen(plain));
      Sample sample{plain, to_library(plain), {}, {}};
      for (const Move move : sample.position.legal_moves()) {
        sample.moves.push_back(move);
        sample.plain_moves.push_back(to_reference(sample.position, move));
      }
      REQUIRE(same_moves(sample.plain_moves, reference::legal_moves(plain)));
      check(sample);
    }
  }
}

Bitboard set_of(const std::vector<int>& squares) {
  Bitboard set;
  for (const int square : squares) set |= Bitboard(static_cast<Square>(square));
  return set;
}

Side side_of(Color color) { return color == Color::white ? Side::white : Side::black; }

bool gives_check(const reference::Position& plain, const reference::Move& move) {
  return reference::in_check(reference::after(plain, move), reference::other(plain.turn));
}

bool lets_through(const MoveFilter& filter, const reference::Position& plain,
                  const reference::Move& move) {
  if (!filter.from.contains(static_cast<Square>(move.from))) return false;
  if (!filter.to.contains(static_cast<Square>(move.to))) return false;
  const bool loud = reference::is_capture(plain, move) || move.kind == reference::Kind::promotion;
  switch (filter.only) {
    case MoveClass::captures_and_promotions: return loud;
    case MoveClass::quiet: return !loud;
    case MoveClass::checks: return gives_check(plain, move);
    case MoveClass::all: break;
  }
  return true;
}

// A position that was played into must be the one set up afresh, in what == leaves out as well.
void require_same(const Position& played, const reference::Position& plain) {
  const Position fresh = to_library(plain);
  REQUIRE(to_reference(played) == plain);
  REQUIRE(played == fresh);
  REQUIRE(played.hash() == fresh.hash());
  REQUIRE(played.checkers() == fresh.checkers());
  REQUIRE(played.count_legal_moves() == fresh.count_legal_moves());
  REQUIRE(played.en_passant_square().has_value() == reference::can_take_en_passant(plain));
}

// What Article 9.2.3 compares, as text.
std::string identity(reference::Position plain) {
  if (!reference::can_take_en_passant(plain)) plain.skipped.reset();
  plain.halfmove_clock = 0;
  plain.fullmove_number = 1;
  plain.chess960 = true;
  return reference::to_fen(plain);
}

// Keeps its own board, and counts the calls that make no sense on it.
struct Shadow {
  Board board;
  int surprises = 0;

  void put(Piece piece, Square square) {
    surprises += board.piece_at(square) ? 1 : 0;
    board.put(piece, square);
  }

  void remove(Piece piece, Square square) {
    surprises += board.piece_at(square) == piece ? 0 : 1;
    board.remove(square);
  }
};

bool is_in_step(const BasicPosition<Shadow>& position) {
  const Shadow& shadow = position.board().tracker();
  return shadow.surprises == 0 && shadow.board == position.board();
}

}  // namespace

TEST_CASE("the plain generator gives the published counts") {
  const auto count = [](std::string_view fen) {
    return reference::perft(reference::from_fen(fen), 3);
  };
  CHECK(reference::perft(support::start_position(), 3) == 8902);
  CHECK(count("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -") == 97862);
  CHECK(count("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -") == 2812);
  CHECK(count("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -") == 9467);
  CHECK(count("R3rkrR/8/8/8/8/8/8/r3RKRr w EGeg -") == 15541);
  CHECK(count("4r3/3k4/8/8/8/8/6PP/qR1K1R2 w KQ -") == 12858);
}

TEST_CASE("a seed gives the same positions everywhere") {
  support::Random random(0);
  CHECK(random.next() == 0xe220a8397b1dcdaf);  // SplitMix64's first output
  CHECK(describe(support::random_positions(1, 11).back()) ==
        "r2k3r/8/4b3/8/8/8/5P2/2R3KR w HCha - 0 32");
}

TEST_CASE("each theme is rich in what it names") {
  const auto share = [](support::Theme theme, bool (*holds)(const Position&)) {
    const std::vector<Position> positions = support::random_positions(1, 200, theme);
    return std::count_if(positions.begin(), positions.end(), holds) / 2;
  };
  static constexpr auto offers = [](const Position& position, MoveKind kind) {
    const MoveList moves = position.legal_moves();
    return std::any_of(moves.begin(), moves.end(), [&](Move move) { return move.kind() == kind; });
  };
  using Theme = support::Theme;
  using Ref = const Position&;
  CHECK(share(Theme::pins, [](Ref it) { return !it.pinned(it.side_to_move()).empty(); }) > 30);
  CHECK(share(Theme::checks, [](Ref it) { return it.checkers().size() > 1; }) > 20);
  CHECK(share(Theme::en_passant, [](Ref it) { return offers(it, MoveKind::en_passant); }) > 20);
  CHECK(share(Theme::promotions, [](Ref it) { return offers(it, MoveKind::promotion); }) > 30);
  CHECK(share(Theme::castling, [](Ref it) { return offers(it, MoveKind::castling); }) > 30);
  CHECK(share(Theme::chess960_castling, [](Ref it) { return offers(it, MoveKind::castling); }) >
        20);
  CHECK(share(Theme::dense, [](Ref it) { return it.board().occupied().size() > 32; }) > 30);
}

TEST_CASE("listing, counting and visiting agree with the plain generator") {
  for_samples(1, 1000, [](const Sample& sample) {
    const Position& position = sample.position;
    std::vector<Move> visited;
    position.for_each_legal_move([&](Move move) { visited.push_back(move); });
    REQUIRE(same_moves(visited, sample.moves));
    REQUIRE(position.count_legal_moves() == std::ssize(sample.moves));
    REQUIRE(position.has_legal_move() == !sample.moves.empty());
    const bool check = reference::in_check(sample.plain, sample.plain.turn);
    REQUIRE(position.is_check() == check);
    REQUIRE(position.is_checkmate() == (check && sample.moves.empty()));
    REQUIRE(position.is_stalemate() == (!check && sample.moves.empty()));
  });
}

TEST_CASE("a visitor that says stop is not called again") {
  for_samples(2, 10, [](const Sample& sample) {
    for (std::size_t wanted = 1; wanted <= sample.moves.size() + 1; ++wanted) {
      std::size_t calls = 0;
      const Flow flow = sample.position.for_each_legal_move(
          [&](Move) { return ++calls == wanted ? Flow::stop : Flow::proceed; });
      REQUIRE(calls == (std::min)(wanted, sample.moves.size()));
      REQUIRE((flow == Flow::stop) == (wanted <= sample.moves.size()));
    }
  });
}

TEST_CASE("moves by class and by square agree with the plain generator") {
  support::Random random(3);
  for_samples(3, 150, [&](const Sample& sample) {
    for (const MoveClass only : {MoveClass::all, MoveClass::captures_and_promotions,
                                 MoveClass::quiet, MoveClass::checks}) {
      for (const MoveFilter& filter :
           {MoveFilter{only}, MoveFilter{only, Bitboard(random.next()), Bitboard(random.next())}}) {
        std::vector<Move> wanted;
        for (std::size_t at = 0; at < sample.moves.size(); ++at) {
          if (lets_through(filter, sample.plain, sample.plain_moves[at])) {
            wanted.push_back(sample.moves[at]);
          }
        }
        std::vector<Move> visited;
        sample.position.for_each_legal_move(filter, [&](Move move) { visited.push_back(move); });
        REQUIRE(same_moves(visited, wanted));
        REQUIRE(same_moves(sample.position.legal_moves(filter), wanted));
        REQUIRE(sample.position.count_legal_moves(filter) == std::ssize(wanted));
      }
    }
  });
}

TEST_CASE("checkers, pinned pieces and attackers agree with the plain generator") {
  for_samples(4, 80, [](const Sample& sample) {
    const reference::Position& plain = sample.plain;
    const int king = reference::king_square(plain, plain.turn);
    REQUIRE(sample.position.checkers() ==
            set_of(reference::attackers(plain, king, reference::other(plain.turn))));
    for (const Color color : {Color::white, Color::black}) {
      const Side side = side_of(color);
      REQUIRE(static_cast<int>(sample.position.king_square(color)) ==
              reference::king_square(plain, side));
      REQUIRE(sample.position.pinned(color) == set_of(reference::pinned(plain, side)));
      for (const Square square : Bitboard::all()) {
        REQUIRE(sample.position.board().attackers(square, color) ==
                set_of(reference::attackers(plain, static_cast<int>(square), side)));
      }
    }
  });
}

TEST_CASE("is_legal is true of the listed moves alone, among all 65,536 patterns") {
  for_samples(5, 25, [](const Sample& sample) {
    std::vector<Move> accepted;
    for (unsigned bits = 0; bits <= 0xffff; ++bits) {
      const Move move = Move::from_bits(static_cast<std::uint16_t>(bits));
      if (sample.position.is_legal(move)) accepted.push_back(move);
    }
    REQUIRE(same_moves(accepted, sample.moves));
  });
}

TEST_CASE("try_play plays a legal move, and changes nothing for any other") {
  std::vector<Move> strangers{Move{}};
  for_samples(6, 60, [&](const Sample& sample) {
    for (const Move move : strangers) {
      Position position = sample.position;
      const bool legal = std::count(sample.moves.begin(), sample.moves.end(), move) == 1;
      REQUIRE(position.try_play(move).has_value() == legal);
      const Position wanted = legal ? sample.position.after(move) : sample.position;
      REQUIRE(position.to_setup() == wanted.to_setup());
      REQUIRE(position.hash() == wanted.hash());
    }
    strangers = sample.moves;
  });
}

TEST_CASE("every move has the plain generator's effect, and undo restores everything") {
  for_samples(7, 200, [](const Sample& sample) {
    Position position = sample.position;
    for (std::size_t at = 0; at < sample.moves.size(); ++at) {
      const Move move = sample.moves[at];
      const reference::Move& plain_move = sample.plain_moves[at];
      INFO(reference::to_uci(sample.plain, plain_move));
      REQUIRE(position.is_legal(move));
      REQUIRE(position.is_capture(move) == reference::is_capture(sample.plain, plain_move));
      REQUIRE(position.gives_check(move) == gives_check(sample.plain, plain_move));

      const reference::Position next = reference::after(sample.plain, plain_move);
      require_same(position.after(move), next);
      const std::uint64_t foretold = position.hash_after(move);
      const Undo token = position.play(move);
      require_same(position, next);
      REQUIRE(position.hash() == foretold);
      position.undo(token);
      require_same(position, sample.plain);
    }
  });
}

TEST_CASE("passing hands over the turn, is refused in check, and can be undone") {
  for_samples(8, 100, [](const Sample& sample) {
    Position position = sample.position;
    const Result<Undo> token = position.pass();
    REQUIRE(token.has_value() == !reference::in_check(sample.plain, sample.plain.turn));
    if (token) {
      reference::Position passed = sample.plain;
      passed.fullmove_number += passed.turn == Side::black ? 1 : 0;
      passed.halfmove_clock += 1;
      passed.turn = reference::other(passed.turn);
      passed.skipped.reset();
      require_same(position, passed);
      position.undo(*token);
    } else {
      REQUIRE(token.error().code() == ErrorCode::pass_in_check);
      REQUIRE(token.error().squares() == position.checkers());
    }
    require_same(position, sample.plain);
  });
}

TEST_CASE("whole games agree with the plain generator, forwards and then backwards") {
  support::Random random(9);
  for (int game = support::scaled(60); game > 0; --game) {
    std::vector<reference::Position> history{
        game % 2 == 0 ? support::start_position() : support::random_chess960_start(random)};
    INFO(reference::to_fen(history.front()));
    BasicPosition<Shadow> position(to_library(history.back()));
    std::vector<Undo> tokens;
    for (const reference::Move& move : support::random_game(random, history.back(), 300)) {
      tokens.push_back(position.play(to_library(position, move)));
      history.push_back(reference::after(history.back(), move));
      require_same(position, history.back());
      REQUIRE(position.count_legal_moves() == std::ssize(reference::legal_moves(history.back())));
      REQUIRE(is_in_step(position));
    }
    for (; !tokens.empty(); tokens.pop_back()) {
      position.undo(tokens.back());
      history.pop_back();
      require_same(position, history.back());
      REQUIRE(is_in_step(position));
    }
  }
}

TEST_CASE("a tracker hears of each piece put on or taken off, and is copied with the board") {
  for_samples(10, 100, [](const Sample& sample) {
    BasicPosition<Shadow> position(sample.position);
    for (const Move move : sample.moves) {
      REQUIRE(is_in_step(position.after(move)));
      REQUIRE(position.after(move) == sample.position.after(move));
      REQUIRE(position.hash_after(move) == sample.position.after(move).hash());
      position.undo(position.play(move));
      REQUIRE(is_in_step(position));
    }
  });
  CHECK(is_in_step(BasicPosition<Shadow>()));
  CHECK(is_in_step(BasicPosition<Shadow>::chess960(7).value()));
}

TEST_CASE("hashes and same_position tell apart just what Article 9.2.3 does") {
  std::unordered_map<std::uint64_t, std::string> identities;
  std::unordered_map<std::string, Position> positions;
  const auto record = [&](const reference::Position& plain) {
    const Position position = to_library(plain);
    const std::string text = identity(plain);
    REQUIRE(identities.emplace(position.hash(), text).first->second == text);
    const Position& earlier = positions.emplace(text, position).first->second;
    REQUIRE(earlier.hash() == position.hash());
    REQUIRE(same_position(earlier, position));
  };
  for_samples(11, 100, [&](const Sample& sample) {
    std::vector<reference::Position> variants(4, sample.plain);
    variants[0].halfmove_clock += 1;
    variants[1].chess960 = true;
    variants[2].skipped.reset();
    if (!sample.position.is_check()) {
      variants[3].skipped.reset();
      variants[3].turn = reference::other(sample.plain.turn);
    }
    for (const Square rook : sample.position.castling_rooks()) {
      variants.emplace_back(sample.plain).revoke_right(static_cast<int>(rook));
    }
    record(sample.plain);
    for (const reference::Position& variant : variants) {
      record(variant);
      REQUIRE(same_position(sample.position, to_library(variant)) ==
              (identity(sample.plain) == identity(variant)));
    }
    for (const auto& move : sample.plain_moves) record(reference::after(sample.plain, move));
  });
}

TEST_CASE("mirrored and colour-flipped positions are the plain images") {
  for_samples(12, 100, [](const Sample& sample) {
    const reference::Position& plain = sample.plain;
    reference::Position mirror = plain;
    reference::Position flip = plain;
    mirror.rights = flip.rights = {};
    flip.turn = reference::other(plain.turn);
    for (int square = 0; square < 64; ++square) {
      const char piece = plain.at(square);
      const char type = reference::type_of(piece);
      mirror.put(square ^ 7, piece);
      flip.put(square ^ 56, reference::belongs_to(piece, Side::black)
                                ? reference::piece_of(Side::white, type)
                                : type);
      if (plain.has_right(square)) flip.grant_right(square ^ 56);
    }
    if (plain.skipped) {
      mirror.skipped = *plain.skipped ^ 7;
      flip.skipped = *plain.skipped ^ 56;
    }
    require_same(mirrored(sample.position), mirror);
    require_same(color_flipped(sample.position), flip);
  });
}
