"""perft --against: Stockfish, and small engines with planted faults."""

import json
import os
import shlex
import shutil
import sys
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

    def test_no_difference_on_the_tour_with_its_chess960_stops(self) -> None:
        usual = json.loads(self.call("--tour", "--against", STOCKFISH, "--json").stdout)
        self.assertEqual((usual["positions"], usual["difference"]), (170, None))
        run = self.call("--tour", "--against", STOCKFISH, "--json", "--max-nodes", "1e4")
        self.assertGreater(int(json.loads(run.stdout)["nodes"]), int(usual["nodes"]))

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
        self.assertIn("--tour", run.stderr)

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

    def test_state_that_is_left_from_an_earlier_position(self) -> None:
        command = engine("keeps-old-rights")
        self.assertIn("Started anew", self.call("--tour", "--against", command, status=1).stdout)
        found = json.loads(self.call("--tour", "--against", command, "--json", status=1).stdout)
        self.assertTrue(found["difference"]["right_when_new"])

    def test_an_engine_that_misunderstands_is_told_just_that(self) -> None:
        chess960 = "4k3/8/8/8/8/8/8/R3K2R w HA - 0 1"
        for fault, message, *options in (
            ("none", "does not list the option UCI_Chess960", "2", "--fen", chess960),
            ("dies", "does not list the option UCI_Chess960", "2", "--chess960"),
            ("none", "does not list the option UCI_Chess960", "--tour", "--chess960"),
            ("ignores-moves+bulk-count", 'ignores "moves"', "2"),
            ("ignores-moves", 'ignores "moves"', "--tour"),
            ("ignores-moves+bulk-count", "ignores its third argument", "2", "--perftree"),
            ("reads-no-promotion", "does not play b7b8n", "--tour"),
            ("ignores-fen", "ignores the FEN", "2", "--fen", KIWIPETE),
        ):
            with self.subTest(fault=fault, options=options):
                run = self.call(*options, "--against", engine(fault), status=1)
                self.assertIn(message, run.stderr)
                self.assertEqual((run.stdout, run.stderr.count("\n")), ("", 1))

    def test_chess960_is_compared_for_as_long_as_an_engine_without_the_option_is_right(self) -> None:
        options = ("2", "--fen", "4k3/8/8/8/8/8/8/R3K2R w HA - 0 1", "--against")
        self.assertIn("UCI_Chess960", self.call(*options, engine("always-chess960")).stderr)
        self.assertNotIn("UCI_Chess960", self.call(*options, engine("lists-chess960")).stderr)


@unittest.skipUnless(os.name == "posix", "--against needs POSIX")
class Perftree(ExampleTest):
    example = "perft"

    def test_a_right_generator_and_a_wrong_one(self) -> None:
        run = self.call("3", "--perftree", "--against", engine("none"))
        self.assertIn("No difference up to depth 3.\nNodes searched: 8902\n", run.stdout)
        options = ("--fen", "7k/3p4/8/4P3/8/8/8/K7 b - - 0 1", "--perftree", "--against")
        report = self.call("3", *options, engine("no-en-passant"), status=1).stdout
        self.assertRegex(report, r"Moves: d7d5\n(?s:.*)Missing move: e5d6\n")

    def test_the_arguments_are_the_depth_the_fen_and_any_moves_as_one_word(self) -> None:
        script = self.folder / "my script"
        script.write_text(
            f'#!/bin/sh\nprintf "[%s]" "$@" >>log; echo >>log; cat\nexec {engine("two-queens")} "$@"\n'
        )
        script.chmod(0o755)
        fen = "k7/p7/7P/8/8/8/8/K7 w - - 0 1"
        for command in ("./my script", "sh 'my script'"):
            self.call("3", "--fen", fen, "--perftree", "--against", command, status=1)
            calls = (self.folder / "log").read_text().splitlines()
            (self.folder / "log").unlink()
            self.assertEqual(calls[:2], [f"[1][{fen}]", f"[2][{fen}]"])
            self.assertRegex(calls[4], rf"\A\[1\]\[{fen}\]\[h6h7 \w+\]\Z")

    def test_answers_in_other_styles_and_answers_that_are_cut_off(self) -> None:
        def run(answer: str, status: int, fen: str = "k7/8/8/8/8/8/8/K7 w - - 0 1") -> str:
            command = f"printf {shlex.quote(answer)}; true"
            return self.call("1", "--fen", fen, "--perftree", "--against", command, status=status).stderr

        run("debugging\r\nA1A2: 1\r\na1b1: 1\r\na1b2: 1\r\nNodes searched: 3", 0)
        run("\n0\n", 0, "k7/1Q6/1K6/8/8/8/8/8 b - - 0 1")
        self.assertIn("status 0 before it printed a total", run("a1a2 1\na1b1 1\na1b2 1\n", 1))
        self.assertIn("listed sum to 1.", run("a1a2 1\n\n12345\n", 1))

    def test_a_generator_that_is_taken_for_a_uci_engine(self) -> None:
        self.assertIn("--perftree", self.call("1", "--against", "echo usage", status=1).stderr)
