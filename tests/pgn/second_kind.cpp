// FEN, UCI, SAN, games and PGN must serve any kind of position that answers rules/seam.hpp. This
// file makes one up: chess without queens, in which no move may give check. It does not convert to
// a Position, so nothing can fall back on the standard rules unnoticed.

#include <chessrules/study.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../support/test.hpp"

namespace second_kind {

using namespace chessrules;

inline Error gives_check() {
  return detail::Refusal(ErrorCode::king_into_attack, {"No check may be given."});
}

struct Peaceful {
  Position chess = "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1"_fen;

  bool operator==(const Peaceful&) const = default;

  // clang-format off
  [[nodiscard]] const Board& board() const { return chess.board(); }
  [[nodiscard]] Color side_to_move() const { return chess.side_to_move(); }
  [[nodiscard]] Bitboard castling_rooks() const { return chess.castling_rooks(); }
  [[nodiscard]] auto en_passant_square() const { return chess.en_passant_square(); }
  [[nodiscard]] auto double_step_square() const { return chess.double_step_square(); }
  [[nodiscard]] int halfmove_clock() const { return chess.halfmove_clock(); }
  [[nodiscard]] int fullmove_number() const { return chess.fullmove_number(); }
  [[nodiscard]] bool is_chess960() const { return chess.is_chess960(); }
  [[nodiscard]] Setup to_setup() const { return chess.to_setup(); }
  [[nodiscard]] std::uint64_t hash() const { return chess.hash(); }
  [[nodiscard]] Bitboard checkers() const { return chess.checkers(); }
  [[nodiscard]] bool is_capture(Move move) const { return chess.is_capture(move); }
  Result<Undo> pass() { return chess.pass(); }

  // clang-format on

  [[nodiscard]] bool is_legal(Move move) const {
    return chess.is_legal(move) && !chess.gives_check(move);
  }

  [[nodiscard]] Result<Move> allow(const Result<Move>& move) const {
    return !move || is_legal(*move) ? move : gives_check();
  }

  Result<void> try_play(Move move) {
    return chess.is_legal(move) && !is_legal(move) ? gives_check() : chess.try_play(move);
  }
};

struct PeacefulEnd {
  Peaceful position;
  PgnResult result = PgnResult::unknown;
  bool refused = false;
  PgnGameLocation location;
  std::string_view text;
};

using PeacefulVisitor = BasicPgnVisitor<Peaceful, PeacefulEnd>;

struct PeacefulRecord : PgnGame {
  Peaceful start;  // In place of the base's.
};

}  // namespace second_kind

namespace chessrules::detail {

template <>
struct Rules<second_kind::Peaceful> {
  using P = second_kind::Peaceful;
  using Chess = Rules<Position>;
  using Promotion = std::optional<PieceType>;

  static Bitboard legal_movers(const P& position, PieceType type, Bitboard origins, Square to) {
    Bitboard movers;
    const MoveFilter filter{.from = origins & position.board().pieces(type), .to = Bitboard(to)};
    for (const Move move : position.chess.legal_moves(filter)) {
      if (position.is_legal(move)) movers |= Bitboard(move.from());
    }
    return movers;
  }

  static Move sole_move(const P& position, PieceType type, Bitboard origins, Square to) {
    return position.allow(Chess::sole_move(position.chess, type, origins, to)).value_or({});
  }

  static Result<Move> find_step(const P& position, Square from, Square to, Promotion promotion) {
    return position.allow(Chess::find_step(position.chess, from, to, promotion));
  }

  static Move legal_step(const P& position, Square from, Square to, Promotion promotion) {
    return find_step(position, from, to, promotion).value_or({});
  }

  static Result<Move> find_castling(const P& position, CastlingSide side) {
    return position.allow(Chess::find_castling(position.chess, side));
  }

  static Move legal_castling(const P& position, CastlingSide side) {
    return find_castling(position, side).value_or({});
  }

  static Result<Move> find_move(const P& position, Square from, Square to, Promotion promotion) {
    return position.allow(Chess::find_move(position.chess, from, to, promotion));
  }

  static Result<void> check_movement(const P& position, Square from, Square to) {
    return Chess::check_movement(position.chess, from, to);
  }

  static void play(P& position, Move move) { position.chess.play(move); }

  static CheckSuffix check_suffix(const P& /*position*/, Move /*move*/) {
    return CheckSuffix::none;
  }

  static bool is_irreversible(const P& position, Move move) { return position.is_capture(move); }

  static std::optional<Ending> ending(const P& position) {
    for (const Move move : position.chess.legal_moves()) {
      if (position.is_legal(move)) return std::nullopt;
    }
    return Ending{Ending::Cause::stalemate, std::nullopt};
  }

  static bool repeats(const P& one, const P& other) {
    return same_position(one.chess, other.chess);
  }

  static Result<void> check_pieces(const Setup& setup) {
    const Bitboard queens = setup.board.pieces(PieceType::queen);
    if (queens.empty()) return Chess::check_pieces(setup);
    return Refusal(ErrorCode::impossible_material, {"There are no queens."}).blaming(queens);
  }

  static Result<void> check_castling_right(const Setup& setup, Square rook) {
    return Chess::check_castling_right(setup, rook);
  }

  static Result<void> check_en_passant(const Setup& setup, Square passed) {
    return Chess::check_en_passant(setup, passed);
  }

  static P from_checked_setup(const Setup& setup) { return {Chess::from_checked_setup(setup)}; }

  static Result<void> check_reachable(const P& position) {
    return position.checkers().empty() ? Result<void>() : second_kind::gives_check();
  }
};

template <>
struct WinningChances<second_kind::Peaceful> {
  static bool is_dead(const second_kind::Peaceful& /*position*/) { return false; }

  static Answer can_win(const second_kind::Peaceful& /*position*/, Color /*winner*/,
                        MateLimits /*limits*/) {
    return Answer::no;
  }

  static bool has_move_rules(const second_kind::Peaceful& /*position*/) { return true; }

  static const char* aim(const second_kind::Peaceful& /*position*/) { return "win"; }
};

template <>
struct pgn::VariantTag<second_kind::Peaceful> : OneGameTag<second_kind::Peaceful> {
  static constexpr VariantSpelling spellings[] = {{"Peaceful", Variant::standard, true}};
};

}  // namespace chessrules::detail

TEST_SUITE("A second kind of position") {

using namespace second_kind;

namespace {

Peaceful peaceful(std::string_view fen) { return detail::read_fen<Peaceful>(fen, {}).value(); }

PeacefulRecord peaceful_record(std::string_view text) {
  PeacefulRecord record;
  detail::pgn::RecordBuilder<PeacefulRecord, PeacefulVisitor, PeacefulEnd> builder(record);
  detail::pgn::GameReader<Peaceful, PeacefulVisitor, PeacefulEnd> reader(detail::TextInput(text),
                                                                         {});
  REQUIRE(reader.read_game(builder, builder));
  return record;
}

}  // namespace

TEST_CASE("FEN asks its rules which positions there are") {
  CHECK(detail::write_fen(Peaceful{}, {}) ==
        "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1");
  const Result<Peaceful> queen = detail::read_fen<Peaceful>("4k3/8/8/8/8/8/8/3QK3 w - - 0 1", {});
  CHECK(queen.error().message() == "There are no queens.");
  CHECK(queen.error().offset() == 17);
  constexpr std::string_view check = "R3k3/8/8/8/8/8/8/4K3 b - - 0 1";
  CHECK(detail::read_fen<Peaceful>(check, {}));
  CHECK_FALSE(detail::read_fen<Peaceful>(check, {Strictness::strict}));
}

TEST_CASE("SAN and UCI ask its rules which moves there are") {
  // The knight on e2 would uncover a check, so only the other may go to c3.
  const Peaceful position = peaceful("4k3/8/8/8/8/8/4N3/1N2R1K1 w - - 0 1");
  CHECK(parse_san(position.chess, "Nc3").error().code() == ErrorCode::san_ambiguous);
  const Move move = detail::read_san(position, "Nc3", {Strictness::strict}).value();
  CHECK(detail::write_uci(position, move, {}) == "b1c3");
  CHECK(detail::write_san(position, move, {}) == "Nc3");
  for (const char* text : {"Nd4", "Nec3", "Ne2-d4"}) {
    CHECK(detail::read_san(position, text).error().message() == "No check may be given.");
  }
  CHECK(detail::read_uci(position, "e2d4").error().message() == "No check may be given.");
  CHECK_FALSE(detail::read_san(peaceful("5k2/8/8/8/8/8/8/4K2R w K - 0 1"), "O-O"));
}

TEST_CASE("a game asks its rules how it ends") {
  BasicGame<Peaceful> game;
  for (const char* move : {"e4", "d5"}) REQUIRE(game.play(move));
  CHECK(game.play("Bb5").error().message() == "No check may be given.");
  for (const char* move : {"Nf3", "Nf6", "Ng1", "Ng8", "Nf3", "Nf6", "Ng1"})
    REQUIRE(game.play(move));
  CHECK(game.draw_claim(detail::read_san(game.position(), "Ng8").value()) ==
        Termination::threefold_repetition);
  CHECK(game.resign(Color::white).value().winner == std::nullopt);

  // Black's only move in chess, b2, would give check.
  const Peaceful stuck = peaceful("8/8/8/8/8/pp6/p7/k1K5 b - - 0 1");
  CHECK(stuck.chess.count_legal_moves() == 1);
  CHECK(BasicGame<Peaceful>(stuck).outcome().value().termination == Termination::stalemate);
}

TEST_CASE("PGN is read and written by its rules") {
  const PeacefulRecord record = peaceful_record("[Variant \"peaceful\"] 1. Kd1 (1. e4) Kd8 *");
  REQUIRE_FALSE(record.error);
  CHECK(detail::pgn::write_game(record).value().ends_with(
      "[Variant \"peaceful\"]\n\n1. Kd1 (1. e4) 1... Kd8 *\n\n"));
  CHECK(peaceful_record("1. e4 d5 2. Bb5 c6 *").error.value().cause.message() ==
        "Move 2. \"Bb5\": No check may be given.");
  CHECK(peaceful_record("[Variant \"Standard\"] *").error.value().cause.code() ==
        ErrorCode::unsupported_variant);
  CHECK(detail::pgn::write_game(PeacefulRecord{})
            .value()
            .ends_with("[Variant \"Peaceful\"]\n\n*\n\n"));
}

TEST_CASE("a move tree is edited by its rules") {
  using Tree = BasicPgnTree<Peaceful, PeacefulRecord>;
  Tree tree = Tree::from_pgn_game(peaceful_record("1. e4 d5 *")).value();
  CHECK(tree.add_line(tree.root(), "e4 d5 Bb5").error().message() == "No check may be given.");
  CHECK(tree.numbered_san(tree.merge(peaceful_record("1. Kd1 *")).value()) == "1.Kd1");
  CHECK(tree.transpositions().empty());
  CHECK(detail::pgn::write_game(tree.to_pgn_game()).value().ends_with("(1. Kd1) 1... d5 *\n\n"));
}

}  // TEST_SUITE("A second kind of position")
