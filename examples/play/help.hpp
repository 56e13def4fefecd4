#pragma once

// What `help` prints.

#include <string_view>

namespace example::help {

inline constexpr std::string_view moves =
    "A square is a letter and a number, as on the edges of the board. Type one move\n"
    "a line, as two squares, in words or in chess notation:\n"
    "  to move        g1 f3     knight to f3        Nf3\n"
    "  to capture     e4 d5     pawn takes d5       exd5\n"
    "  to castle      e1 g1     castle kingside     O-O\n"
    "                 e1 c1     castle queenside    O-O-O\n"
    "  to promote     a7 a8 Q   a8 queen            a8=Q\n"
    "  en passant     e5 d6     en passant          exd6\n";

inline constexpr std::string_view drops =
    "  to drop        a piece from your pocket:\n"
    "                           drop knight on f3   N@f3\n"
    "                           drop pawn on e4     P@e4\n";

inline constexpr std::string_view letters =
    "The letters are K king, Q queen, R rook, B bishop and N knight. A pawn's move\n"
    "needs none: e4. On a board of letters, P is a pawn and White has the capitals.\n";

inline constexpr std::string_view commands =
    "  moves      list the legal moves\n"
    "  moves e2   show where the piece on e2 can go\n"
    "  hint       suggest a move\n"
    "  undo       take back your last move, or a resignation or draw\n"
    "  draw       claim a draw if the Laws allow it, or else offer one\n"
    "  draw MOVE  claim a draw by declaring your next move\n"
    "  resign     give up the game\n"
    "  new        start again\n"
    "  save FILE  store the game as PGN; without FILE, a name is chosen\n"
    "  load FILE  go on with a stored game\n"
    "  fen        print the position as FEN\n"
    "  history    list the moves so far\n"
    "  board      show the board again\n"
    "  flip       turn the board round\n"
    "  help       show this list\n"
    "  quit       leave\n";

}  // namespace example::help
