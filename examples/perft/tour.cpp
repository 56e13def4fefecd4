// The positions are small, so that the slowest engine is soon through, and so that each shows
// little but its own subject. They hold no counts: the library supplies those.

#include "tour.hpp"

#include <span>
#include <sstream>

namespace example {
namespace {

struct TourEntry {
  const char* subject;
  int depth;
  const char* fen;
  const char* moves = "";  // For the engine to play first.
};

// clang-format off
constexpr TourEntry standard_entries[] = {
    {"kings side by side",                    1, "8/8/8/4k3/8/4K3/8/8 w - -"},
    {"knights at the edge",                   1, "k7/8/8/7N/N7/8/8/7K w - -"},
    {"sliders at the edge",                   1, "1k6/8/8/7B/R7/8/8/7K w - -"},
    {"double steps",                          1, "4k3/8/8/8/2n5/n5P1/P1P1P3/7K w - -"},
    {"pawns at the edge",                     1, "4k3/8/7p/P6p/p7/p7/7P/4K3 w - -"},
    {"a king before a pawn",                  1, "4k3/8/8/4p3/8/4K3/8/8 w - -"},
    {"a king on the line of a check",         1, "4k3/8/8/8/r3K3/8/8/8 w - -"},
    {"a king beside a protected piece",       1, "4k3/8/8/8/8/2b5/3n4/4K3 w - -"},
    {"pinned pieces",                         1, "4r1k1/8/8/b7/7q/8/3BRN2/4K3 w - -"},
    {"pinned pawns",                          1, "4r1k1/8/8/8/7b/2bp4/3PPP2/4K3 w - -"},
    {"two pieces on the line of a pin",       1, "4r1k1/8/8/b3n3/8/2N5/3NN3/4K3 w - -"},
    {"blocking or taking a checker",          1, "6k1/8/8/8/K6r/8/2P1N3/4B3 w - -"},
    {"check by a knight",                     1, "6k1/8/8/8/8/5n2/6P1/R3K3 w - -"},
    {"check by a pawn",                       1, "6k1/8/8/8/8/8/R2p4/4K3 w - -"},
    {"double check",                          1, "4r1k1/8/8/8/8/5n2/3Q2P1/4K3 w - -"},
    {"a pinned piece during check",           1, "4r1k1/8/8/b7/8/8/3Q4/4K3 w - -"},
    {"giving discovered and double check",    2, "4k3/q7/8/8/4N3/8/8/4R2K w - -"},
    {"checkmate and stalemate",               2, "k7/8/1K6/8/8/8/8/2Q5 w - -"},
    {"taking back a capture",                 3, "7k/8/8/3p4/4P3/8/8/K7 w - -"},
    {"the most moves known",                  1, "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -"},

    {"the four promotions",                   1, "7k/P7/8/8/8/8/8/K7 w - -"},
    {"promotion by capture",                  1, "1nbr3k/2P5/8/8/8/8/8/K7 w - -"},
    {"promotion that blocks a check",         1, "K6r/2P5/8/8/8/8/8/7k w - -"},
    {"promotion by a pinned pawn",            1, "2b4k/1P6/K7/8/8/8/8/8 w - -"},
    {"the promoted piece",                    2, "8/1P1k4/8/8/8/8/8/K7 w - -"},
    {"taking back a promotion",               3, "1n5k/P7/8/8/8/8/8/K7 w - -"},

    {"castling on both sides",                1, "4k3/8/8/8/8/8/8/R3K2R w KQ -"},
    {"castling with the kingside right only", 1, "4k3/8/8/8/8/8/8/R3K2R w K -"},
    {"castling with the queenside right only",1, "4k3/8/8/8/8/8/8/R3K2R w Q -"},
    {"castling with a piece in the way",      1, "4k3/8/8/8/8/8/8/RN2K1nR w KQ -"},
    {"castling out of check",                 1, "4k3/4r3/8/8/8/8/8/R3K2R w KQ -"},
    {"castling through check",                1, "3rkr2/8/8/8/8/8/8/R3K2R w KQ -"},
    {"castling into check",                   1, "2r1k1r1/8/8/8/8/8/8/R3K2R w KQ -"},
    {"castling past a pawn",                  1, "4k3/8/8/8/8/8/4p3/R3K2R w KQ -"},
    {"castling beside the other king",        1, "8/8/8/8/8/8/6k1/R3K2R w KQ -"},
    {"castling with only the rook's path attacked", 1, "1r2k2r/8/8/8/8/8/8/R3K2R w KQ -"},
    {"the rook after castling",               2, "3k4/8/8/8/8/8/8/R3K2R w KQ -"},
    {"check by the rook that castles",        2, "5k2/8/8/8/8/8/8/4K2R w K -"},
    {"rights after a rook is taken",          2, "r3k2r/8/1N4N1/8/8/8/8/4K3 w kq -"},
    {"rights after a pawn takes a rook",      2, "r3k2r/1P4P1/8/8/8/8/8/4K3 w kq -"},
    {"rights after a king takes a rook",      2, "r3k3/1K6/8/8/8/8/7P/8 w q -"},
    {"rights that outlast other moves",       3, "4k3/8/8/8/8/p6p/P6P/R3K2R w KQ -"},
    {"rights after a second rook moves",      3, "k7/8/8/7R/8/7p/7P/4K2R w K -"},

    {"en passant from a FEN",                 1, "4k3/8/8/2PpP3/8/8/8/4K3 w - d6"},
    {"en passant on the a-file",              1, "4k3/8/8/p6P/7P/8/8/4K3 w - a6"},
    {"en passant on the h-file",              1, "4k3/8/P7/P6p/8/8/8/4K3 w - h6"},
    {"en passant that clears a rank",         1, "8/8/8/K2pP2r/8/8/8/7k w - d6"},
    {"en passant with a second pawn as shield", 1, "8/8/8/K1PpP2r/8/8/8/7k w - d6"},
    {"en passant by a pinned pawn",           1, "4r2k/8/8/3pP3/8/8/8/4K3 w - d6"},
    {"en passant along a pin",                1, "1b5k/8/8/3pP3/8/6K1/8/8 w - d6"},
    {"en passant that takes the checker",     1, "7k/8/8/3pP3/4K3/8/8/8 w - d6"},
    {"en passant during a discovered check",  1, "2b4k/8/8/3pP3/6K1/8/8/8 w - d6"},
    {"en passant after a double step",        2, "4k3/8/8/8/2p1p3/8/3P4/4K3 w - -"},
    {"no en passant after a single step",     2, "4k3/8/8/8/2p1p3/3P4/8/4K3 w - -"},
    {"what is taken on the en passant square",2, "7k/8/8/3pP3/4N3/8/8/K7 w - d6"},
    {"en passant that gives discovered check",2, "8/8/8/R2pP2k/8/8/8/K7 w - d6"},
    {"en passant a move too late",            3, "7k/8/8/3pP3/8/8/8/K7 w - d6"},

    {"playing a list of moves",               1, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", "e2e4"},
    {"a promotion in the list of moves",      1, "8/1P1k4/8/8/8/8/8/K7 w - -", "b7b8n"},
    {"castling in the list of moves",         1, "3k4/8/8/8/8/8/8/R3K3 w Q -", "e1c1"},
    {"a rook's e1g1 in the list of moves",    1, "5k2/8/8/8/8/8/K7/4R2R w - -", "e1g1"},
    {"en passant in the list of moves",       1, "7k/3p4/8/4P3/8/8/8/K7 b - -", "d7d5 e5d6"},
    {"rights after the king returns",         1, "4k3/8/8/8/8/8/8/R3K2R w KQ -", "e1e2 e8e7 e2e1 e7e8"},
    {"rights after the king's rook returns",  1, "4k3/8/8/8/8/8/8/R3K2R w KQ -", "h1g1 e8e7 g1h1 e7e8"},
    {"rights after the queen's rook returns", 1, "4k3/8/8/8/8/8/8/R3K2R w KQ -", "a1b1 e8e7 b1a1 e7e8"},
    {"rights after rook takes rook",          1, "4k1rr/8/8/8/8/8/8/4K2R w Kk -", "h1h8 g8h8 e1e2"},

    {"counting on with too little material",  2, "7k/8/8/8/8/8/8/K7 w - -"},
    {"counting on past fifty moves",          3, "7k/8/8/p7/P7/8/8/K7 w - - 99 300"},
    {"counting on after a repetition",        5, "k7/8/8/p7/P7/8/8/K7 w - -"},
    {"a table's key and en passant",          5, "k7/P7/1P6/8/6p1/8/7P/7K w - -"},
    {"a table's key and castling rights",     5, "k7/P7/1P6/8/2p5/2P4p/7P/B3K2R w K -"},

    // The Chess Programming Wiki's positions 2 to 5, for faults that have no stop of their own.
    {"Kiwipete",                              2, "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"},
    {"a rook ending",                         3, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -"},
    {"a middlegame in check",                 2, "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -"},
    {"a middlegame with a promotion",         2, "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8"},
};

constexpr TourEntry chess960_entries[] = {
    {"Chess960: the king stays",              2, "4k3/8/8/8/8/8/8/6KR w H -"},
    {"Chess960: the rook stays",              2, "4k3/8/8/8/8/8/8/3RK3 w D -"},
    {"Chess960: king and rook change places", 3, "4k3/8/8/8/8/8/8/5KR1 w G -"},
    {"Chess960: the king moves away from its rook", 2, "3k4/8/8/8/8/8/8/RK6 w A -"},
    {"Chess960: the rook shields the king's square", 1, "4k3/8/8/8/8/8/8/rR2K3 w B -"},
    {"Chess960: the rook's square is taken",  1, "4k3/8/8/8/8/8/8/RK1N4 w A -"},
    {"Chess960: the king's long path",        1, "3rk3/8/8/8/8/8/8/1K5R w H -"},
    {"Chess960: the right of the inner rook", 1, "k7/8/8/8/8/8/8/1K2R2R w E -"},
    {"Chess960: rights after a rook is taken",2, "1r2k3/8/2N5/8/8/8/8/4K3 w b -"},
    {"Chess960: castling in the list of moves", 1, "5k2/8/8/8/8/8/8/5KR1 w G -", "f1g1"},
};
// clang-format on

std::string with_ranks_flipped(std::string moves) {
  for (char& letter : moves) {
    if (letter >= '1' && letter <= '8') letter = static_cast<char>('1' + '8' - letter);
  }
  return moves;
}

Question question_of(const chessrules::Position& start, const std::string& moves, int depth) {
  Question question{chessrules::VariantPosition(start), {}, depth};
  std::istringstream words(moves);
  for (std::string word; words >> word;) {
    question.moves.push_back(chessrules::parse_uci(question.position(), word).value());
  }
  return question;
}

std::vector<TourStop> stops_of(std::span<const TourEntry> entries) {
  std::vector<TourStop> stops;
  for (const TourEntry& entry : entries) {
    const chessrules::Position start = chessrules::parse_fen(entry.fen).value();
    stops.push_back({entry.subject, question_of(start, entry.moves, entry.depth)});
    stops.push_back({entry.subject, question_of(color_flipped(start),
                                                with_ranks_flipped(entry.moves), entry.depth)});
  }
  return stops;
}

}  // namespace

std::vector<TourStop> standard_tour() { return stops_of(standard_entries); }

std::vector<TourStop> chess960_tour() { return stops_of(chess960_entries); }

}  // namespace example
