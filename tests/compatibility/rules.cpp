// Every public name of <chessrules/rules.hpp>, as a user writes it.
// Later changes may only add to this file: whatever breaks a line of it would break a user too.

#include "../support/test.hpp"

#include <chessrules/notation.hpp>

#include <algorithm>
#include <iterator>
#include <set>
#include <span>
#include <sstream>
#include <type_traits>
#include <unordered_set>

using namespace chessrules;

namespace {

// With no default constructor, as a tracker that needs its network's weights would be.
struct Census {
  constexpr explicit Census(int start) : men(start) {}

  constexpr void put(Piece /*piece*/, Square /*square*/) { ++men; }

  constexpr void remove(Piece /*piece*/, Square /*square*/) { --men; }

  int men;
};

using Counted = BasicPosition<Census>;
using Scored = BasicMove<int>;

constexpr Position pin_on_c3 = "4k3/8/8/8/1b6/2N5/8/4K2R w K - 3 9"_fen;

}  // namespace

static_assert(CHESSRULES_VERSION_MAJOR == 2);
static_assert(CHESSRULES_VERSION_MINOR >= 0);
static_assert(CHESSRULES_VERSION_PATCH >= 0);
static_assert(std::string_view(CHESSRULES_VERSION_STRING).starts_with("2."));

static_assert(std::is_same_v<Board, BasicBoard<NoTracker>>);
static_assert(std::is_same_v<Position, BasicPosition<NoTracker>>);
static_assert(std::is_same_v<Move, BasicMove<NoNote>> && sizeof(Move) == 2);
static_assert(std::is_same_v<MoveList, BasicMoveList<Move>>);
static_assert(std::is_trivially_copyable_v<Position> && std::is_trivially_copyable_v<Counted>);
static_assert(std::is_trivially_copyable_v<Error>);
static_assert(std::is_convertible_v<Scored, Move> && std::is_convertible_v<Counted, Position>);
static_assert(!std::is_convertible_v<int, Square> && !std::is_convertible_v<int, Bitboard>);
static_assert(!std::is_convertible_v<int, Move> && !std::is_convertible_v<Result<Move>, bool>);
static_assert(std::forward_iterator<Bitboard::Iterator>);
static_assert(std::contiguous_iterator<MoveList::iterator>);
static_assert(std::contiguous_iterator<MoveList::const_iterator>);
static_assert(std::is_same_v<MoveList::value_type, Move>);
static_assert(std::is_same_v<MoveList::size_type, std::size_t>);
static_assert(std::is_same_v<Result<Move>::value_type, Move>);
static_assert(std::is_same_v<Result<void>::error_type, Error>);
static_assert(std::is_same_v<decltype(*parse_fen("")), Position>);
static_assert(std::is_same_v<decltype(parse_fen("").value()), Position>);

TEST_CASE("colours, pieces and squares") {
  static_assert(opposite(Color::white) == Color::black && name(Color::black) == "black");
  std::string names;
  for (const PieceType type : {PieceType::pawn, PieceType::knight, PieceType::bishop,
                               PieceType::rook, PieceType::queen, PieceType::king}) {
    names += name(type);
  }
  CHECK(names == "pawnknightbishoprookqueenking");
  static_assert(Piece{.color = Color::white, .type = PieceType::king} ==
                Piece{Color::white, PieceType::king});

  using enum Square;
  // clang-format off
  constexpr Square squares[] = {a1, b1, c1, d1, e1, f1, g1, h1, a2, b2, c2, d2, e2, f2, g2, h2,
                                a3, b3, c3, d3, e3, f3, g3, h3, a4, b4, c4, d4, e4, f4, g4, h4,
                                a5, b5, c5, d5, e5, f5, g5, h5, a6, b6, c6, d6, e6, f6, g6, h6,
                                a7, b7, c7, d7, e7, f7, g7, h7, a8, b8, c8, d8, e8, f8, g8, h8};
  // clang-format on
  int number = 0;
  for (const Rank rank : {Rank::first, Rank::second, Rank::third, Rank::fourth, Rank::fifth,
                          Rank::sixth, Rank::seventh, Rank::eighth}) {
    for (const File file :
         {File::a, File::b, File::c, File::d, File::e, File::f, File::g, File::h}) {
      const Square square = squares[number];
      CHECK(static_cast<int>(square) == number++);
      CHECK(make_square(file, rank) == square);
      CHECK((file_of(square) == file && rank_of(square) == rank));
    }
  }
  static_assert(name(e4) == "e4" && relative_rank(Color::black, Rank::first) == Rank::eighth);
}

TEST_CASE("sets of squares, and attacks") {
  using enum Square;
  constexpr Bitboard two(a1, c1);
  static_assert(two == Bitboard(5) && two.bits() == 5 && two.size() == 2 && Bitboard{}.empty());
  static_assert(two.first() == a1 && two.last() == c1 && two.contains(c1));
  static_assert(two.intersects(Bitboard(File::a)) && (two & Bitboard(Rank::first)) == two);
  static_assert((Bitboard::dark() | Bitboard::light()) == Bitboard::all());
  static_assert((two ^ Bitboard(a1)) == two - Bitboard(a1) && (~two).size() == 62);
  CHECK(std::vector<Square>(two.begin(), two.end()) == std::vector{a1, c1});
  Bitboard set = two;
  (((set |= Bitboard(h8)) &= Bitboard::dark()) ^= Bitboard(b1)) -= Bitboard(a1);
  CHECK(set == Bitboard(b1, c1, h8));

  static_assert(pawn_attacks(Color::white, a2) == Bitboard(b3));
  static_assert(knight_attacks(a1) == Bitboard(b3, c2) && king_attacks(a1).size() == 3);
  static_assert(bishop_attacks(a1, Bitboard(c3)) == Bitboard(b2, c3));
  static_assert(rook_attacks(a1, {}).size() == 14 && queen_attacks(d4, {}).size() == 27);
  static_assert(attacks({Color::black, PieceType::pawn}, a7, {}) == Bitboard(b6));
  static_assert(between(a1, c1) == Bitboard(b1) && line_through(a1, c1) == Bitboard(Rank::first));
}

TEST_CASE("results and errors") {
  Result<Move> move = find_move(pin_on_c3, Square::c3, Square::e4);
  REQUIRE((!move && !move.has_value()));
  const Error error = move.error();
  CHECK(error.code() == ErrorCode::pinned);
  CHECK(error.article() == "3.9");
  CHECK(error.squares() == Bitboard(Square::b4));
  CHECK((!error.message().empty() && error.message() == error.message_view()));
  CHECK(parse_uci(pin_on_c3, "e1x2").error().offset() == 2);
  CHECK(move.value_or(Move{}) == Move{});
#if defined(__cpp_exceptions)
  CHECK_THROWS_AS(move.value(), BadResultAccess);
#endif
  CHECK(BadResultAccess(error).what() == error.message());
  CHECK(BadResultAccess(error).error().code() == error.code());

  move = find_move(pin_on_c3, Square::e1, Square::h1, {});
  CHECK((move->to() == Square::g1 && *move == move.value()));
  *move = Move{};
  CHECK(move.value() == Move{});

  Result<void> nothing;
  CHECK(nothing.has_value());
  *nothing;
  nothing.value();
  nothing = error;
  CHECK((!nothing && nothing.error().code() == ErrorCode::pinned));

  int count = 0;
  for (const Move each : Result<MoveList>(Position().legal_moves()).value()) {
    count += each != Move{} ? 1 : 0;
  }
  CHECK(count == 20);
}

TEST_CASE("text held in place") {
  static constexpr MoveString text = to_uci(pin_on_c3, parse_san(pin_on_c3, "O-O").value());
  static_assert(text == "e1g1" && "e1g1" == text && std::string_view("e1h1") != text);
  static_assert(text < "e1h1" && std::string_view("e1") < text && text > to_fen(pin_on_c3));
  static_assert(text.size() == 4 && FixedString<8>().empty() && text != to_fen(pin_on_c3));
  CHECK((text.str() == text && std::string(text) == text.c_str()));
  CHECK(std::string(text.begin(), text.end()) == "e1g1");
  CHECK(std::set<MoveString>{text, text}.size() == 1);
  std::ostringstream out;
  out << text;
  CHECK(out.str() == "e1g1");
}

TEST_CASE("boards and set-ups") {
  constexpr Piece rook{Color::white, PieceType::rook};
  Board board;
  board.put({Color::white, PieceType::king}, Square::e1);
  board.put({Color::black, PieceType::king}, Square::e8);
  board.put(rook, Square::h1);
  board.put(rook, Square::a1);
  board.remove(Square::a1);
  CHECK((board.piece_at(Square::h1) == rook && board.occupied().size() == 3));
  CHECK(board.pieces(rook) == board.pieces(Color::white, PieceType::rook));
  CHECK(board.pieces(Color::black) == board.pieces(PieceType::king) - Bitboard(Square::e1));
  CHECK(board.attackers(Square::a1, Color::white).empty());
  CHECK(board.attackers(Square::a1, Color::white, Bitboard()) == Bitboard(Square::h1));
  CHECK(BasicBoard<Census>(Census(5)).tracker().men == 5);
  CHECK(BasicBoard<Census>(board, Census(0)) == board);

  const Setup setup{.board = board,
                    .side_to_move = Color::black,
                    .castling_rooks = Bitboard(Square::h1),
                    .en_passant_square = std::nullopt,
                    .halfmove_clock = 7,
                    .fullmove_number = max_move_counter,
                    .chess960 = false};
  CHECK(Position::from_setup(setup).value().to_setup() == setup);
  CHECK(Position::from_setup({}).error().code() == ErrorCode::missing_king);
}

TEST_CASE("moves and their lists") {
  const Position position = "4k3/P7/8/3pP3/8/8/8/4K2R w K d6 0 2"_fen;
  const Move promotion = find_move(position, Square::a7, Square::a8, PieceType::rook).value();
  CHECK((promotion.from() == Square::a7 && promotion.to() == Square::a8));
  CHECK((promotion.kind() == MoveKind::promotion && promotion.promotion() == PieceType::rook));
  CHECK(find_move(position, Square::e5, Square::d6)->kind() == MoveKind::en_passant);
  CHECK(find_move(position, Square::e1, Square::g1)->kind() == MoveKind::castling);
  CHECK(find_move(position, Square::e5, Square::e6)->kind() == MoveKind::normal);
  CHECK(Move::from_bits(promotion.bits()) == promotion);
  CHECK_FALSE(position.is_legal(Move{}));

  Scored scored(promotion, 3);
  ++scored.note();
  CHECK((scored.note() == 4 && scored == promotion && promotion == scored));
  CHECK(std::unordered_set<Move>{promotion, scored}.size() == 1);

  BasicMoveList<Scored> list;
  list.push_back(Move{});
  list.push_back(scored);
  std::sort(list.begin(), list.end(), [](Scored a, Scored b) { return a.note() > b.note(); });
  list.pop_back();
  CHECK((list.size() == 1 && list[0] == promotion && list.contains(scored)));
  CHECK(std::span<const Scored>(list).data() == list.data());
  list.clear();
  CHECK((list.empty() && MoveList::capacity() >= 218));

  const MoveFilter pawns_on{.only = MoveClass::quiet,
                            .from = position.board().pieces(PieceType::pawn),
                            .to = Bitboard::all()};
  CHECK(position.legal_moves(pawns_on).size() == 1);
  CHECK(position.legal_moves<Scored>({.only = MoveClass::captures_and_promotions}).size() == 5);
  CHECK(position.count_legal_moves({.only = MoveClass::checks}) == 3);
  CHECK(position.count_legal_moves({MoveClass::all}) == position.count_legal_moves());
  CHECK(position.for_each_legal_move([](Move) {}) == Flow::proceed);
  CHECK(position.for_each_legal_move(pawns_on, [](Move) { return Flow::stop; }) == Flow::stop);
}

TEST_CASE("what a position tells") {
  static_assert(pin_on_c3.side_to_move() == Color::white && !pin_on_c3.is_chess960());
  static_assert(pin_on_c3.king_square(Color::black) == Square::e8);
  static_assert(pin_on_c3.castling_rooks() == Bitboard(Square::h1));
  static_assert(pin_on_c3.castling_rook(Color::white, CastlingSide::kingside) == Square::h1);
  static_assert(!pin_on_c3.castling_rook(Color::white, CastlingSide::queenside));
  static_assert(pin_on_c3.halfmove_clock() == 3 && pin_on_c3.fullmove_number() == 9);
  static_assert(pin_on_c3.pinned(Color::white) == Bitboard(Square::c3));
  static_assert(pin_on_c3.checkers().empty() && !pin_on_c3.is_check());
  static_assert(pin_on_c3.has_legal_move() && !pin_on_c3.is_checkmate());
  static_assert("7k/5Q2/8/8/8/8/8/K7 b - - 0 1"_fen.is_stalemate());

  constexpr Position stepped = Position().after(parse_uci({}, "e2e4").value());
  static_assert(stepped.double_step_square() == Square::e3 && !stepped.en_passant_square());
  static_assert(mirrored(pin_on_c3).king_square(Color::white) == Square::d1);
  static_assert(color_flipped(pin_on_c3).pinned(Color::black) == Bitboard(Square::c6));

  const Position usual = Position::chess960(518).value();
  CHECK((usual != Position{} && same_position(usual, {}) && usual.hash() == Position{}.hash()));
  CHECK(Position::chess960(518, 518).value() == usual);
  CHECK(std::unordered_set<Position>{usual, usual, pin_on_c3}.size() == 2);
}

TEST_CASE("playing, with a tracker and a note") {
  Counted position(pin_on_c3, Census(0));
  const Scored check = find_move(position, Square::h1, Square::h8).value();
  CHECK(position.board().tracker().men == 5);
  CHECK((position.is_legal(check) && position.gives_check(check) && !position.is_capture(check)));
  CHECK(position.hash_after(check) == position.after(check).hash());

  Undo tokens[2];
  tokens[0] = position.play(check);
  CHECK(position.pass().error().code() == ErrorCode::pass_in_check);
  position.undo(tokens[0]);
  tokens[1] = position.pass().value();
  position.undo(tokens[1]);
  CHECK((position == pin_on_c3 && pin_on_c3 == position && same_position(position, pin_on_c3)));
  CHECK(mirrored(position) == mirrored(pin_on_c3));
  CHECK(position.try_play(check));
  CHECK_FALSE(position.try_play(check));
}
