// What test_gdb.py prints. These are constants, so the debugger need not run the program.

#include <chessrules/variants.hpp>

using namespace chessrules;

namespace shown {

// NOLINTBEGIN(*-non-const-global-variables,*-use-internal-linkage)
constinit Position start;
constinit Position late = "4k2r/P7/8/3pP3/8/8/8/R3K3 w Qk d6 0 40"_fen;
constinit Position shuffled = "1r2k3/8/8/8/8/8/8/5KR1 b Gb - 3 9"_fen;
constinit BasicPosition<MailboxTracker> tracked("7k/8/8/8/8/8/8/K7 b - - 0 1"_fen);
constinit VariantPosition variant =
    *parse_fen(ChessVariant::crazyhouse, "4k3/8/8/8/8/8/8/4K3[PPn] w - - 0 1");
constinit Board board = Position().board();
constinit Move none;
constinit Move step = *parse_uci(Position(), "g1f3");
constinit Move promotion = *parse_uci("4k3/P7/8/8/8/8/8/4K3 w - - 0 1"_fen, "a7a8n");
constinit Move castling = *parse_uci("4k3/8/8/8/8/8/8/4K2R w K - 0 1"_fen, "e1g1");
constinit BasicMove<int> noted(*parse_uci(Position(), "e2e4"), 25);
constinit MoveList list = Position().legal_moves({.from = Bitboard(Square::b1)});
constinit MoveList empty_list;
constinit Bitboard squares(Square::a1, Square::e4, Square::h8);
constinit Piece piece{Color::black, PieceType::knight};
constinit MoveString text = to_uci(Position(), *parse_uci(Position(), "e2e4"));
constinit Result<Move> refusal = parse_uci(Position(), "");
constinit Result<Move> success = parse_uci(Position(), "d2d4");
// NOLINTEND(*-non-const-global-variables,*-use-internal-linkage)

}  // namespace shown

int main() { return 0; }
