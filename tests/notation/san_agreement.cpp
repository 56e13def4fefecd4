// SAN and UCI against the plain writer, on seeded positions and random text.

#include <chessrules/notation.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "../support/bridge.hpp"
#include "../support/test.hpp"
#include "garble.hpp"
#include "move_text.hpp"
#include "plain_san.hpp"

TEST_SUITE("SAN: agreement") {

using namespace chessrules;
using namespace move_text;

namespace {

constexpr PieceLetters alphabets[] = {{},
                                      PieceLetters::figurines(),
                                      PieceLetters::dutch(),
                                      PieceLetters::french(),
                                      PieceLetters::german(),
                                      PieceLetters::italian(),
                                      PieceLetters::russian(),
                                      PieceLetters::spanish()};

// The short path of parse_san() and the full reader must never differ.
bool paths_agree(const Position& position, std::string_view text) {
  const Move quick = detail::quick_san(position, text);
  return quick == Move{} || detail::read_any_san(position, text, {}).value_or({}) == quick;
}

// SAN put together from random parts, and the legal moves that it describes.
struct Description {
  std::string text;
  std::vector<std::string> fitting;
};

Description describe_at_random(support::Random& random, const reference::Position& position,
                               const std::vector<reference::Move>& legal) {
  using namespace reference;
  const reference::Move model = random.pick(legal);
  const char type = random.chance(80) ? type_of(position.at(model.from))
                                      : random.pick(std::string_view("pnbrqk"));
  const int to = random.chance(70) ? model.to : random.below(64);
  const int from = random.chance(70) ? model.from : random.below(64);
  const char promotion = random.chance(90) ? model.promotion : random.pick(std::string_view("qn."));
  const bool pawn = type == 'p';
  const bool by_file =
      pawn ? reference::file_of(from) != reference::file_of(to) : random.chance(25);
  const bool by_rank = !pawn && !by_file && random.chance(25);

  Description description;
  std::string& text = description.text;
  if (!pawn) text += piece_of(Side::white, type);
  if (by_file || by_rank) text += square_name(from)[by_file ? 0 : 1];
  if ((!pawn || by_file) && random.chance(50)) text += 'x';
  text += square_name(to);
  if (promotion != vacant) text += {'=', piece_of(Side::white, promotion)};
  if (random.chance(20)) text += '+';
  for (const reference::Move& move : legal) {
    const bool file_fits = reference::file_of(move.from) == reference::file_of(from);
    const bool rank_fits = reference::rank_of(move.from) == reference::rank_of(from);
    if (move.kind != Kind::castling && type_of(position.at(move.from)) == type && move.to == to &&
        move.promotion == promotion && (file_fits || !(by_file || pawn)) &&
        (rank_fits || !by_rank)) {
      description.fitting.push_back(reference::to_uci(position, move));
    }
  }
  return description;
}

}  // namespace

TEST_CASE("every notation round-trips, and SAN and UCI match the plain writer's") {
  support::Random random(31);
  for (const Position& position : support::random_positions(32, support::scaled(1500))) {
    INFO(support::describe(position));
    const reference::Position plain = support::to_reference(position);
    const std::vector<reference::Move> legal = reference::legal_moves(plain);
    for (const reference::Move& plain_move : legal) {
      const Move move = support::to_library(position, plain_move);
      const std::string uci = reference::to_uci(plain, plain_move);
      const std::string san = reference::to_san(plain, legal, plain_move);
      INFO(san);
      REQUIRE(to_uci(position, move) == uci);
      REQUIRE(to_san(position, move) == san);
      REQUIRE(parse_uci(position, uci).value() == move);
      REQUIRE(parse_san(position, uci).value() == move);
      REQUIRE(parse_san(position, san, strict).value() == move);
      REQUIRE(paths_agree(position, san));
      const PieceLetters& letters = alphabets[random.below(8)];
      for (const SanStyle style : styles) {
        const MoveString text = to_san(position, move, {style, letters});
        REQUIRE(parse_san(position, text, {.letters = letters}).value() == move);
      }
    }
  }
}

TEST_CASE("SAN is played exactly when it describes one legal move") {
  support::Random random(33);
  for (const Position& position : support::random_positions(34, support::scaled(1500))) {
    const reference::Position plain = support::to_reference(position);
    const std::vector<reference::Move> legal = reference::legal_moves(plain);
    for (int round = 0; round < 60 && !legal.empty(); ++round) {
      const Description description = describe_at_random(random, plain, legal);
      const Result<Move> move = parse_san(position, description.text);
      INFO(support::describe(position), " ", description.text, " gave ", shown(position, move));
      REQUIRE(paths_agree(position, description.text));
      if (description.fitting.size() == 1) {
        REQUIRE(shown(position, move) == description.fitting[0]);
      } else if (move && description.text[0] == 'b') {
        // No b-pawn can make the move, so the letter was a bishop's.
        REQUIRE(read(position, 'B' + description.text.substr(1)) == shown(position, move));
      } else {
        REQUIRE_FALSE(move);
        REQUIRE_FALSE(move.error().article().empty());
        if (description.fitting.empty()) continue;
        REQUIRE(move.error().code() == ErrorCode::san_ambiguous);
        REQUIRE(move.error().squares().size() == static_cast<int>(description.fitting.size()));
      }
    }
  }
}

TEST_CASE("damaged move text is refused, or read as a legal move") {
  support::Random random(35);
  for (const Position& position : support::random_positions(36, support::scaled(1000))) {
    for (const Move source : position.legal_moves()) {
      const PieceLetters& letters = alphabets[random.below(8)];
      const MoveString sound =
          random.chance(25)
              ? to_uci(position, source)
              : to_san(position, source,
                       {styles[random.below(3)], random.chance(70) ? PieceLetters{} : letters});
      const std::vector<char> bytes =
          garble::damaged(random, sound.str(), "abbcdefgh1234567890KQRBNPqxO-=+#!( \xe2");
      const std::string_view text(bytes.data(), bytes.size());
      INFO(support::describe(position), " ", text);
      REQUIRE(paths_agree(position, text));
      for (const Result<Move>& move : {parse_uci(position, text), parse_san(position, text),
                                       parse_san(position, text, {.letters = letters})}) {
        REQUIRE((move ? position.is_legal(*move) : garble::is_well_formed(move.error(), text)));
      }
      if (const auto move = parse_san(position, text, strict))
        REQUIRE(to_san(position, *move) == text);
    }
  }
}

}  // TEST_SUITE("SAN: agreement")
