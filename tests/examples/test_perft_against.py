"""perft --against: Stockfish, and small engines with planted faults."""

import json
import os
import select
import shlex
import shutil
import signal
import subprocess
import sys
import time
import unittest

from harness import HERE, ExampleTest

STOCKFISH = shutil.which("stockfish", path=f"{os.environ.get('PATH')}:/usr/games") or ""
KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"


def engine(fault: str) -> str:
    return shlex.join([sys.executable, "-B", str(HERE / "faulty_engine.py"), fault])


@unittest.skipUnless(STOCKFISH, "stockfish is not installed")
class Stockfish(ExampleTest):
    example = "perft"

    def test_no_difference(self) -> None:
        run = self.call("4", "--fen", KIWIPETE, "--against", STOCKFISH)
        self.assertIn("No difference up to depth 4.\nNodes searched: 4085603\n", run.stdout)

    def test_no_difference_in_chess960(self) -> None:
        fen = "2rkr3/5PP1/8/5Q2/5q2/8/5pp1/2RKR3 w CEce - 0 1"
        found = json.loads(self.call("4", "--fen", fen, "--against", STOCKFISH, "--json").stdout)
        self.assertEqual((found["nodes"], found["difference"]), ("2583102", None))


@unittest.skipUnless(os.name == "posix", "--against needs POSIX")
class PlantedFaults(ExampleTest):
    example = "perft"

    def hunt(self, fault: str, fen: str, *options: str) -> str:
        return self.call("4", "--fen", fen, "--against", engine(fault), *options, status=1).stdout

    def test_the_engine_is_right_without_a_fault(self) -> None:
        run = self.call("2", "--fen", KIWIPETE, "--against", engine("none"))
        self.assertIn("No difference up to depth 2.", run.stdout)

    def test_a_missing_move_with_its_position_and_diagram(self) -> None:
        report = self.hunt("no-en-passant", "7k/3p4/8/4P3/8/8/8/K7 b - - 0 1")
        self.assertIn("at depth 2.\nMoves: d7d5\n", report)
        self.assertIn("Position: 7k/8/8/3pP3/8/8/8/K7 w - d6 0 2\n", report)
        self.assertRegex(report, r"5 .* p\s*\(P\)")
        self.assertTrue(report.endswith("Missing move: e5d6\n"), report)

    def test_an_extra_move_with_the_reason_that_it_is_illegal(self) -> None:
        report = self.hunt("castles-through-check", "k4r2/8/8/8/8/8/8/4K2R w K - 0 1")
        self.assertRegex(report, r"Moves: none\n(?s:.*)Extra move: e1g1\n  .*f1.*\(Article 3\.8")
        report = self.hunt("unpinned-en-passant", "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1")
        self.assertRegex(report, r"Extra move: f4[eg]3\n  .*b4")
        self.assertRegex(report, r"Position: .* b - [eg]3 0 1\n")
        self.assertNotIn("suspect", report)

    def test_a_repeated_move(self) -> None:
        report = self.hunt("two-queens", "7k/8/P7/8/8/8/8/K7 w - - 0 1")
        self.assertRegex(report, r"Moves: a6a7 h8..\n(?s:.*)Repeated move: a7a8q\n")

    def test_a_fault_in_playing_a_move(self) -> None:
        fen = "4k2r/8/6N1/8/8/8/8/K7 w k - 0 1"
        self.assertIn("suspect the way that it plays", self.hunt("taken-rook-castles", fen))
        found = json.loads(self.hunt("taken-rook-castles", fen, "--json"))["difference"]
        self.assertEqual((found["moves"], found["right_from_fen"]), (["g6h8"], True))
        self.assertEqual([(f["kind"], f["move"]) for f in found["faults"]], [("extra", "e8g8")])

    def test_a_fault_that_shows_only_inside_a_search(self) -> None:
        report = self.hunt("bulk-count", "7k/8/8/8/8/8/4P3/K7 w - - 0 1")
        self.assertIn("Miscounted move: e2e4\n  At depth 2 the engine counts 4 for it, not 3.", report)

    def test_an_engine_that_dies_or_talks_nonsense(self) -> None:
        for command, message in (
            ("./no-such-engine", "exited with status 127"),
            (engine("exits"), r'exited with status 1. On standard error it said "out of \x1b'),
            ("exec " + engine("dies"), "died of signal 9"),
            (engine("floods"), "keeps printing lines that are no answer"),
            (engine("says:e2e4: many"), "not a move and its count"),
            (engine("says:Nodes searched: 20"), "the 0 moves that it listed sum to 0"),
            (engine("says:Unknown command"), "seems to have no perft"),
        ):
            with self.subTest(command):
                run = self.call("2", "--against", command, status=1)
                self.assertIn(message, run.stderr)
                self.assertEqual(run.stdout, "")

    def test_an_engine_that_never_answers(self) -> None:
        run = self.call("2", "--against", "echo hello; sleep 600", "--timeout", "0.3", status=1)
        self.assertIn('Asked "uci", the engine gave no whole answer in 0.3 s', run.stderr)

    def test_ctrl_c_ends_a_hanging_engine_too(self) -> None:
        reading, writing = os.pipe()  # The engine inherits it, so it closes when the engine ends.
        with subprocess.Popen(
            [self.program, "2", "--against", engine("hangs"), "--timeout", "120"],
            cwd=self.folder,
            stderr=subprocess.DEVNULL,
            pass_fds=[writing],
        ) as run, open(reading, "rb") as lifeline:
            os.close(writing)
            while not (self.folder / "hanging").exists() and run.poll() is None:
                time.sleep(0.01)
            run.send_signal(signal.SIGINT)
            self.assertEqual(run.wait(), -signal.SIGINT)
            self.assertTrue(select.select([lifeline], [], [], 60)[0])
