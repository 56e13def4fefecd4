"""`headers.py INCLUDE_FOLDER COMPILER...`: each public header, included alone, brings in what it did
when it was released. That covers what came by the way, such as parse_fen() with perft.hpp.
"""

import subprocess
import sys
import unittest
from pathlib import Path

# The names that 1.0 declared in the namespace chessrules, by subject.
NAMES = {
    "rules": """
        BadResultAccess BasicBoard BasicMove BasicMoveList BasicPosition Bitboard Board CastlingSide
        Color Error ErrorCode File FixedString Flow Move MoveClass MoveFilter MoveKind MoveList
        NoNote NoTracker Piece PieceType Position Rank Result Setup Square Undo attacks between
        bishop_attacks color_flipped file_of find_move king_attacks knight_attacks line_through
        make_square max_move_counter mirrored name opposite pawn_attacks queen_attacks rank_of
        relative_rank rook_attacks same_position
    """,
    "fen": """
        CastlingForm EnPassantForm FenOptions FenString FenWriteOptions Strictness parse_fen to_fen
    """,
    "san": """
        MoveString PieceLetters SanOptions SanStyle SanWriteOptions Strictness UciCastling
        UciWriteOptions parse_san parse_square parse_uci to_san to_uci
    """,
    "formats": """
        EpdOperation EpdReader EpdRecord PackedPosition pack parse_epd polyglot_key to_epd unpack
    """,
    "game": """
        Answer Game GameOptions MateLimits MateVerdict Outcome Termination article can_mate describe
        has_insufficient_material result_text
    """,
    "pgn": """
        PgnEvaluation PgnGame PgnGameEnd PgnLimits PgnLine PgnMove PgnOptions PgnProblem PgnReader
        PgnReplayOptions PgnResult PgnStep PgnTag PgnVisitor find_pgn_clock find_pgn_command
        find_pgn_evaluation to_game to_pgn to_pgn_game write_pgn
    """,
    "diagram": """
        Arrow DiagramOptions Mark MarkColor to_ansi to_ascii to_svg to_unicode
    """,
    "perft": """
        PerftBranch PerftCount PerftKernel PerftMerger PerftOptions PerftProgress PerftReport
        PerftSplitOptions PerftStatistics PerftSuiteFault PerftSuiteOptions PerftSuiteReport
        fastest_perft_kernel is_available max_perft_depth max_perft_threads perft run_perft
        run_perft_suite run_perft_work split_perft
    """,
}

# A name may be there without the overload or the definition that a program needs.
USES = {
    "rules": """
        static_assert(find_move(Position(), Square::e2, Square::e4).has_value());
        static_assert(name(ErrorCode::pinned) == "pinned" && CHESSRULES_VERSION_MAJOR == 2);
        static_assert(sizeof(std::hash<Position>) + sizeof(std::hash<Move>) > 0);
    """,
    "fen": """
        static_assert(parse_fen(to_fen(Position())).value() == Position());
        static_assert(to_fen("7k/8/8/8/8/8/8/K7 w - -"_fen) == "7k/8/8/8/8/8/8/K7 w - - 0 1");
    """,
    "san": """
        static_assert(to_uci(Position(), parse_san(Position(), "Nf3").value()) == "g1f3");
        static_assert(to_san(Position(), parse_uci(Position(), "g1f3").value()) == "Nf3");
    """,
    "formats": """
        static_assert(unpack(pack(Position()).value()).value() == Position());
        bool has_record(std::string_view text) { return EpdReader(text).read_record().has_value(); }
    """,
    "game": """
        static_assert(name(Termination::checkmate) == "checkmate");
        bool opens(std::string_view move) { return Game().play(move).has_value(); }
    """,
    "pgn": """
        static_assert(name(PgnResult::unknown) == "*");
        bool copy(std::string_view text) { return to_pgn(*PgnReader(text).read_game()).has_value(); }
    """,
    "diagram": """
        std::string pictures() { return to_svg(Position()) + to_ascii(Board()); }
    """,
    "perft": """
        static_assert(perft(Position(), 1) == 20 && name(PerftKernel::portable) == "portable");
        bool counts() { return run_perft(Position(), 1).has_value(); }
    """,
}

# The standard headers that each subject added in 1.0, on which a program may have come to lean.
STANDARD_HEADERS = {
    "rules": """
        cassert compare concepts cstddef cstdint cstdlib exception initializer_list iosfwd optional
        string string_view type_traits utility
    """,
    "formats": "algorithm array cstring vector",
    "game": "span",
    "pgn": "chrono istream ostream",
    "diagram": "vector",
    "perft": "atomic cstring functional vector",
}

STREAMS = {"ios", "istream", "ostream", "iostream", "sstream", "fstream", "streambuf"}


class Headers(unittest.TestCase):
    def compile(self, source: str, *flags: str) -> str:
        command = [*sys.argv[2:], "-std=c++20", "-I", sys.argv[1], *flags, "-x", "c++", "-"]
        done = subprocess.run(command, input=source, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 0, done.stderr)
        return done.stdout

    def files_in(self, header: str) -> set[str]:
        listing = self.compile(f"#include <chessrules/{header}>\n", "-M")
        return {Path(word).name for word in listing.split()}

    def check(self, header: str, *subjects: str) -> None:
        lines = [f"#include <chessrules/{header}>", "using namespace chessrules;"]
        for subject in subjects:
            lines += [f"using chessrules::{name};" for name in NAMES[subject].split()]
            lines.append(USES[subject])
        self.compile("\n".join(lines), "-fsyntax-only")
        standard = " ".join(STANDARD_HEADERS.get(subject, "") for subject in subjects)
        self.assertEqual(set(standard.split()) - self.files_in(header), set())

    def test_rules(self) -> None:
        self.check("rules.hpp", "rules")

    def test_notation(self) -> None:
        self.check("notation.hpp", "rules", "fen", "san", "formats")

    def test_game(self) -> None:
        self.check("game.hpp", "rules", "fen", "san", "formats", "game")

    def test_pgn(self) -> None:
        self.check("pgn.hpp", "rules", "fen", "san", "formats", "game", "pgn")

    def test_diagram(self) -> None:
        self.check("diagram.hpp", "rules", "diagram")

    def test_perft(self) -> None:
        self.check("perft.hpp", "rules", "fen", "perft")

    def test_chessrules(self) -> None:
        self.check("chessrules.hpp", *NAMES)

    def test_fen_works_alone_and_without_streams(self) -> None:
        self.check("fen.hpp", "rules", "fen")
        self.assertEqual(self.files_in("fen.hpp") & STREAMS, set())

    def test_san_works_alone_and_without_streams(self) -> None:
        self.check("san.hpp", "rules", "san")
        self.assertEqual(self.files_in("san.hpp") & STREAMS, set())


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
