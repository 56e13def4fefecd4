#include <chessrules/notation.hpp>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "../support/bridge.hpp"
#include "../support/test.hpp"
#include "true_reason.hpp"

TEST_SUITE("why not") {

using namespace chessrules;
using enum Square;

namespace {

constexpr std::string_view start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";
constexpr std::string_view type_letters = "pnbrqk";

struct Reason {
  ErrorCode code;
  std::string_view article;
  Bitboard squares;
  std::string_view words;
};

void check_reason(const Result<Move>& move, const Reason& reason) {
  REQUIRE_FALSE(move);
  const Error& error = move.error();
  INFO(error.message());
  CHECK(error.code() == reason.code);
  CHECK(error.article() == reason.article);
  CHECK(error.squares() == reason.squares);
  CHECK(error.message_view().find(reason.words) != std::string_view::npos);
}

// The same reason must come from a drag, from UCI and from SAN.
void check_why(std::string_view fen, std::string_view uci, std::string_view san,
               const Reason& reason) {
  INFO(fen, " ", uci);
  const Position position = support::position_from(fen);
  const auto square = [uci](std::size_t at) {
    return make_square(static_cast<File>(uci[at] - 'a'), static_cast<Rank>(uci[at + 1] - '1'));
  };
  std::optional<PieceType> promotion;
  if (uci.size() == 5) promotion = static_cast<PieceType>(type_letters.find(uci[4]));
  check_reason(find_move(position, square(0), square(2), promotion), reason);
  check_reason(parse_uci(position, uci), reason);
  check_reason(parse_san(position, san), reason);
}

// Plays in one position a move that was made for another.
Result<Move> replay(std::string_view made_for, std::string_view uci, std::string_view fen) {
  const Move move = parse_uci(support::position_from(made_for), uci).value();
  Position position = support::position_from(fen);
  const Result<void> played = position.try_play(move);
  if (played) return move;
  CHECK(position == support::position_from(fen));
  return played.error();
}

// The legal move that a drag means, by the rule in the manual.
std::optional<reference::Move> dragged(const reference::Position& position,
                                       const std::vector<reference::Move>& legal, int from, int to,
                                       char promotion) {
  for (const reference::Move& move : legal) {
    const bool castles = move.kind == reference::Kind::castling;
    const bool lands =
        castles ? to == move.rook || (!position.chess960 && to == move.to) : to == move.to;
    if (move.from == from && lands && move.promotion == promotion) return move;
  }
  return std::nullopt;
}

bool is_sentence(const Error& error) {
  return error.message_view().ends_with('.') && !error.article().empty();
}

// Returns the causes that were met.
std::set<ErrorCode> check_every_drag(const Position& position, support::Random& random) {
  const reference::Position plain = support::to_reference(position);
  const std::vector<reference::Move> legal = reference::legal_moves(plain);
  std::set<ErrorCode> causes;
  const auto check_drag = [&](int from, int to, std::optional<PieceType> promotion) {
    const char letter =
        promotion ? type_letters[static_cast<std::size_t>(*promotion)] : reference::vacant;
    const auto move =
        find_move(position, static_cast<Square>(from), static_cast<Square>(to), promotion);
    const auto expected = dragged(plain, legal, from, to, letter);
    const bool right =
        move ? expected == support::to_reference(position, *move)
             : !expected && is_sentence(move.error()) &&
                   reference::Attempt(plain, from, to, letter).has_reason(move.error());
    if (!move) causes.insert(move.error().code());
    if (right) return;
    FAIL(support::describe(position), " ", reference::square_name(from), reference::square_name(to),
         letter, ": ", move ? std::string("accepted") : move.error().message());
  };
  for (int from = 0; from < 64; ++from) {
    for (int to = 0; to < 64; ++to) {
      check_drag(from, to, std::nullopt);
      if (reference::belongs_to(plain.at(from), plain.turn)) {
        check_drag(from, to, static_cast<PieceType>(random.below(6)));
      }
    }
  }
  return causes;
}

// Whether try_play()'s reason for refusing `move` is true.
bool has_true_reason(const Position& position, const reference::Position& plain, Move move,
                     const Error& error) {
  const int from = static_cast<int>(move.from());
  int to = static_cast<int>(move.to());
  if (move == Move{}) return error.code() == ErrorCode::null_move;
  if (error.code() == ErrorCode::stale_move) {
    // Another kind of piece stands there, or the squares make another kind of move, or none.
    return position.board().piece_at(move.from())->type != detail::mover_of(move) ||
           move.kind() == MoveKind::castling ||
           find_move(position, move.from(), move.to()).has_value();
  }
  if (move.kind() == MoveKind::castling && plain.at(from) == reference::piece_of(plain.turn, 'k')) {
    const auto side =
        file_of(move.to()) == File::g ? CastlingSide::kingside : CastlingSide::queenside;
    const std::optional<Square> rook = position.castling_rook(position.side_to_move(), side);
    if (!rook) return error.code() == ErrorCode::castling_without_right;
    to = static_cast<int>(*rook);
  }
  const auto promotion = move.promotion();
  const char letter =
      promotion ? type_letters[static_cast<std::size_t>(*promotion)] : reference::vacant;
  return reference::Attempt(plain, from, to, letter).has_reason(error);
}

}  // namespace

static_assert(find_move(Position{}, e2, e4).has_value());
static_assert(find_move(Position{}, e1, g1).error().code() == ErrorCode::castling_blocked);
static_assert(Position{}.try_play(Move{}).error().code() == ErrorCode::null_move);

TEST_CASE("why not: the square is empty") {
  check_why(start, "e4e5", "e4-e5",
            {ErrorCode::empty_square, "3.10", Bitboard(e4), "no piece on e4"});
}

TEST_CASE("why not: the piece is the other side's") {
  check_why(start, "g8f6", "Ng8-f6",
            {ErrorCode::not_your_piece, "1.2", Bitboard(g8), "White's turn"});
}

TEST_CASE("why not: the move goes nowhere") {
  check_why(start, "g1g1", "Ng1-g1", {ErrorCode::null_move, "3.6", Bitboard(g1), "another square"});
}

TEST_CASE("why not: one's own piece is on the target") {
  constexpr ErrorCode code = ErrorCode::own_piece_on_target;
  check_why(start, "g1e2", "Ne2", {code, "3.1", Bitboard(e2), "own pawn"});
  check_why("4k3/8/8/8/8/3N4/4P3/4K3 w - -", "e2d3", "exd3",
            {code, "3.1", Bitboard(d3), "own knight"});
}

TEST_CASE("why not: that is not how the piece moves") {
  constexpr ErrorCode code = ErrorCode::not_how_piece_moves;
  constexpr std::string_view fen = "4k3/8/8/8/8/8/7P/RNBQK3 w - -";
  check_why(fen, "c1c4", "Bc4", {code, "3.2", Bitboard(c1, c4), "diagonals"});
  check_why(fen, "a1b2", "Rb2", {code, "3.3", Bitboard(a1, b2), "ranks and files"});
  check_why(fen, "d1e3", "Qe3", {code, "3.4", Bitboard(d1, e3), "files and diagonals"});
  check_why(fen, "b1b3", "Nb3", {code, "3.6", Bitboard(b1, b3), "right angle"});
  check_why(fen, "h2h5", "h5", {code, "3.7", Bitboard(h2, h5), "two on its first move"});
  check_why(fen, "h2g2", "hxg2", {code, "3.7", Bitboard(h2, g2), "straight ahead"});
  check_why(fen, "e1e3", "Ke3", {code, "3.8", Bitboard(e1, e3), "one square"});
  check_reason(parse_san(Position{}, "Ne4"),
               {code, "3.6", Bitboard(b1, g1, e4), "No white knight"});
}

TEST_CASE("why not: the path is blocked") {
  check_why(start, "f1c4", "Bc4", {ErrorCode::path_blocked, "3.5", Bitboard(e2), "pawn on e2"});
  check_why("r3k3/p7/8/N7/8/8/8/4K3 b - -", "a8a1", "Ra1",
            {ErrorCode::path_blocked, "3.5", Bitboard(a7, a5), "pawn on a7"});
}

TEST_CASE("why not: the pawn is blocked") {
  constexpr std::string_view fen = "4k3/8/8/8/8/4n3/4P3/4K3 w - -";
  check_why(fen, "e2e3", "e3", {ErrorCode::pawn_blocked, "3.7", Bitboard(e3), "only diagonally"});
  check_why(fen, "e2e4", "e4", {ErrorCode::pawn_blocked, "3.7", Bitboard(e3), "knight on e3"});
}

TEST_CASE("why not: the pawn would move backward") {
  check_why("4k3/8/8/4p3/8/8/8/4K3 b - -", "e5e6", "e6",
            {ErrorCode::pawn_moves_backward, "3.7", Bitboard(e5, e6), "backward"});
}

TEST_CASE("why not: the pawn has nothing to capture") {
  check_why(start, "e2d3", "exd3",
            {ErrorCode::pawn_nothing_to_capture, "3.7", Bitboard(d3), "nothing to capture"});
}

TEST_CASE("why not: the pawn is past its first move") {
  check_why("4k3/8/8/8/8/4P3/8/4K3 w - -", "e3e5", "e5",
            {ErrorCode::pawn_past_first_move, "3.7", Bitboard(e3), "first move"});
}

TEST_CASE("why not: en passant is no longer possible") {
  check_why("4k3/8/8/3pP3/8/8/8/4K3 w - -", "e5d6", "exd6 e.p.",
            {ErrorCode::en_passant_expired, "3.7", Bitboard(d5), "right after"});
}

TEST_CASE("why not: en passant would uncover the king") {
  constexpr ErrorCode code = ErrorCode::en_passant_uncovers_king;
  check_why("8/8/8/K2pP2r/8/8/8/7k w - d6", "e5d6", "exd6",
            {code, "3.9", Bitboard(h5), "rook on h5"});
  check_why("6b1/8/8/3pP3/8/8/K7/7k w - d6", "e5d6", "exd6",
            {code, "3.9", Bitboard(g8), "bishop on g8"});
}

TEST_CASE("why not: the promotion piece is missing, wrong, early or not a pawn's") {
  constexpr std::string_view fen = "7k/P7/8/8/8/8/1P6/4K2N w - -";
  check_why(fen, "a7a8", "a8", {ErrorCode::promotion_missing, "3.7", Bitboard(a8), "say which"});
  check_why(fen, "a7a8k", "a8=K",
            {ErrorCode::promotion_wrong_piece, "3.7", Bitboard(a8), "only a queen"});
  check_why(fen, "a7a8p", "a8=P",
            {ErrorCode::promotion_wrong_piece, "3.7", Bitboard(a8), "only a queen"});
  check_why(fen, "b2b4q", "b4=Q",
            {ErrorCode::promotion_too_early, "3.7", Bitboard(b4), "last rank"});
  check_why(fen, "h1g3q", "Ng3=Q",
            {ErrorCode::promotion_without_pawn, "3.7", Bitboard(h1), "only a pawn"});
}

TEST_CASE("why not: the piece is pinned") {
  check_why("4k3/8/8/8/1b6/2N5/8/4K3 w - -", "c3d5", "Nd5",
            {ErrorCode::pinned, "3.9", Bitboard(b4),
             "The knight on c3 is pinned to the king by the bishop on b4."});
  // A board must not ask for the new piece of a move that is illegal anyway.
  check_why("7k/K1P4r/8/8/8/8/8/8 w - -", "c7c8", "c8",
            {ErrorCode::pinned, "3.9", Bitboard(h7), "rook on h7"});
  // Taking en passant would uncover the bishop too, but that pins nothing.
  check_why("4r2k/8/2b5/3pP3/4K3/8/8/8 w - d6", "e5d6", "exd6",
            {ErrorCode::pinned, "3.9", Bitboard(e8), "rook on e8"});
}

TEST_CASE("why not: the check is not answered") {
  check_why("4r2k/8/8/8/8/8/P7/4K3 w - -", "a2a3", "a3",
            {ErrorCode::check_unanswered, "3.9", Bitboard(e8), "rook on e8"});
}

TEST_CASE("why not: the double check is not answered") {
  check_why("4r2k/8/8/8/8/5n2/6P1/4K3 w - -", "g2f3", "gxf3",
            {ErrorCode::double_check_unanswered, "3.9", Bitboard(e8, f3),
             "knight on f3 and the rook on e8"});
}

TEST_CASE("why not: the king would step into attack") {
  constexpr ErrorCode code = ErrorCode::king_into_attack;
  check_why("4r2k/8/8/8/8/8/4K3/8 w - -", "e2e1", "Ke1", {code, "3.9", Bitboard(e8), "rook on e8"});
  check_why("7k/8/8/8/8/5b2/4q3/4K3 w - -", "e1e2", "Kxe2", {code, "3.9", Bitboard(f3), "guarded"});
  check_why("7k/8/8/2n1n3/1n3n2/8/3K4/2n5 w - -", "d2d3", "Kd3",
            {code, "3.9", Bitboard(c5, e5, b4, f4, c1), "and 2 more."});
}

TEST_CASE("why not: the castling right is lost") {
  constexpr std::string_view fen = "4k3/8/8/8/8/8/8/R3K2R w Q -";
  check_why(fen, "e1g1", "O-O",
            {ErrorCode::castling_without_right, "3.8.2", Bitboard(e1), "kingside"});
  check_why(fen, "e1h1", "Ke1-h1",
            {ErrorCode::castling_without_right, "3.8.2", Bitboard(e1, h1), "that rook has moved"});
  // The right on that side is the other rook's.
  check_why("4k3/8/8/8/8/8/8/4K1RR w G -", "e1h1", "Ke1-h1",
            {ErrorCode::castling_without_right, "Guidelines II", Bitboard(e1, h1), "that rook"});
}

TEST_CASE("why not: castling would pass through a piece") {
  check_why(start, "e1g1", "O-O",
            {ErrorCode::castling_blocked, "3.8.2", Bitboard(f1, g1),
             "bishop on f1 and the knight on g1"});
  check_why("rn2k3/8/8/8/8/8/8/4K3 b q -", "e8c8", "0-0-0",
            {ErrorCode::castling_blocked, "3.8.2", Bitboard(b8), "Black cannot castle queenside"});
}

TEST_CASE("why not: castling out of, through or into check") {
  check_why("k3r3/8/8/8/8/8/8/4K2R w K -", "e1g1", "O-O",
            {ErrorCode::castling_out_of_check, "3.8.2", Bitboard(e8), "in check from"});
  check_why("k4r2/8/8/8/8/8/8/4K2R w K -", "e1g1", "O-O",
            {ErrorCode::castling_through_check, "3.8.2", Bitboard(f8), "cross f1"});
  check_why("k5r1/8/8/8/8/8/8/4K2R w K -", "e1g1", "O-O",
            {ErrorCode::castling_into_check, "3.8.2", Bitboard(g8), "on g1"});
  check_why("7k/8/8/8/8/8/8/rR2K3 w B -", "e1b1", "O-O-O",
            {ErrorCode::castling_into_check, "Guidelines II", Bitboard(a1), "rook on a1"});
}

TEST_CASE("why not: the move was made for another position") {
  check_reason(replay("4k3/8/8/8/8/8/8/R3K3 w - -", "a1a5", "4k3/8/8/8/8/8/8/Q3K3 w - -"),
               {ErrorCode::stale_move, "3.10", Bitboard(a1, a5), "a queen stands on a1"});
  check_reason(replay("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e5d6", "4k3/8/3p4/4P3/8/8/8/4K3 w - -"),
               {ErrorCode::stale_move, "3.10", Bitboard(e5, d6), "another kind of pawn move"});
  check_reason(replay("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e5d6", "4k3/8/8/3pP3/8/8/8/4K3 w - -"),
               {ErrorCode::en_passant_expired, "3.7", Bitboard(d5), "right after"});
  check_reason(replay("4k3/8/8/8/8/8/8/4K2R w K -", "e1g1", "4k3/8/8/8/8/8/8/4K2R w - -"),
               {ErrorCode::castling_without_right, "3.8.2", Bitboard(e1), "has moved"});
}

TEST_CASE("each of the 4,096 drags is a legal move, or has a reason that is true") {
  support::Random random(41);
  std::set<ErrorCode> causes;
  // Some causes are rare in random positions.
  for (const char* fen : {"8/8/8/K2pP2r/8/8/8/7k w - d6", "1k1r2r1/8/8/3pP3/8/8/8/R3K2R w KQ -",
                          "1k1r2r1/8/8/8/8/8/8/R3K2R w KQ -", "1k2r3/8/8/8/8/8/8/R3K2R w KQ -"}) {
    causes.merge(check_every_drag(support::position_from(fen), random));
  }
  const int count = support::scaled(330);
  for (const Position& position : support::random_positions(42, count)) {
    causes.merge(check_every_drag(position, random));
  }
  // Every cause but stale_move, which no drag has.
  std::string met;
  for (const ErrorCode cause : causes) met.append(name(cause)).append(" ");
  INFO(met);
  if (count >= 330) CHECK(causes.size() == 25);
}

TEST_CASE("try_play() plays any 16 bits that are a legal move, and has a true reason otherwise") {
  for (const Position& position : support::random_positions(43, support::scaled(22))) {
    const reference::Position plain = support::to_reference(position);
    std::size_t played = 0;
    for (unsigned bits = 0; bits <= 0xffff; ++bits) {
      const Move move = Move::from_bits(static_cast<std::uint16_t>(bits));
      Position copy = position;
      const Result<void> result = copy.try_play(move);
      if (result) {
        ++played;
      } else if (copy != position || !is_sentence(result.error()) ||
                 !has_true_reason(position, plain, move, result.error())) {
        FAIL(support::describe(position), " ", bits, ": ", result.error().message());
      }
    }
    CHECK(played == reference::legal_moves(plain).size());
  }
}

}  // TEST_SUITE("why not")
