"""perft --against on many positions: the tour, and suites."""

import json
import os
import re
import unittest
from typing import Any

from harness import HERE, ExampleTest
from test_perft_against import engine

# Each planted fault, and the stop that finds it.
FOUND_AT = {
    "kings-touch": "kings side by side",
    "n-wraps": "knights at the edge",
    "r-wraps": "sliders at the edge",
    "p-wraps": "pawns at the edge",
    "double-step-jumps": "double steps",
    "king-shields-itself": "a king on the line of a check",
    "no-pins": "pinned pieces",
    "pinned-never-moves": "pinned pieces",
    "no-double-check": "double check",
    "mate-is-a-leaf": "checkmate and stalemate",
    "short-list": "the most moves known",
    "no-underpromotion": "the four promotions",
    "two-queens": "the four promotions",
    "captures-only-queen": "promotion by capture",
    "promotes-to-queen": "a promotion in the list of moves",
    "reads-only-queens": "a promotion in the list of moves",
    "keeps-old-rights": "castling with the kingside right only",
    "castles-over-knight": "castling with a piece in the way",
    "castles-out-of-check": "castling out of check",
    "castles-through-check": "castling through check",
    "castles-into-check": "castling into check",
    "castles-past-pawn": "castling past a pawn",
    "rook-path-must-be-safe": "castling with only the rook's path attacked",
    "castling-leaves-rook": "castling in the list of moves",
    "king-keeps-rights": "rights after the king returns",
    "rook-keeps-right": "rights after the king's rook returns",
    "taken-rook-castles": "rights after rook takes rook",
    "promoted-on-rook-castles": "rights after a pawn takes a rook",
    "any-rook-loses-right": "rights after a second rook moves",
    "no-en-passant": "en passant from a FEN",
    "fen-lacks-en-passant": "en passant from a FEN",
    "unpinned-en-passant": "en passant that clears a rank",
    "en-passant-leaves-pawn": "en passant that clears a rank",
    "no-en-passant-in-check": "en passant that takes the checker",
    "any-piece-takes-en-passant": "what is taken on the en passant square",
    "en-passant-never-expires": "en passant a move too late",
    "bulk-count": "a rook ending",
    "stops-at-bare-kings": "counting on with too little material",
    "stops-at-fifty-moves": "counting on past fifty moves",
    "stops-at-repetition": "counting on after a repetition",
    "key-lacks-en-passant": "a table's key and en passant",
    "key-lacks-rights": "a table's key and castling rights",
    "960-rook-still-shields": "Chess960: the rook shields the king's square",
    "960-rook-lands-on-piece": "Chess960: the rook's square is taken",
}

ROOK = "4k3/8/8/8/8/8/8/4K2R w K - 0 1"
PAWN = "7k/8/P7/8/8/8/8/K7 w - - 0 1"


@unittest.skipUnless(os.name == "posix", "--against needs POSIX")
class Tour(ExampleTest):
    example = "perft"

    def difference(self, fault: str, *options: str) -> Any:
        run = self.call("--tour", "--against", engine(fault), "--json", *options, status=1)
        return json.loads(run.stdout)["difference"]

    def test_a_right_engine_passes(self) -> None:
        run = self.call("--tour", "--against", engine("lists-chess960"))
        self.assertIn("No difference in 170 positions, up to depth 5.\n", run.stdout)
        self.assertEqual(run.stderr, "")
        run = self.call("1", "--tour", "--against", engine("none"))
        self.assertIn("No difference in 150 positions, up to depth 1.\n", run.stdout)

    def test_each_planted_fault_is_found_at_its_stop(self) -> None:
        planted = re.findall(r'has\("([^"]+)"', (HERE / "faulty_chess.py").read_text())
        self.assertEqual(set(planted) - set(FOUND_AT), set())
        for fault, subject in FOUND_AT.items():
            with self.subTest(fault):
                self.assertEqual(self.difference(f"{fault}+lists-chess960")["subject"], subject)

    def test_a_fault_of_one_colour(self) -> None:
        for fault in ("no-underpromotion", "unpinned-en-passant", "rook-keeps-right"):
            found = self.difference(f"{fault}@black")
            self.assertEqual((found["subject"], found["fen"].split()[1]), (FOUND_AT[fault], "b"))

    def test_the_report_names_the_stop(self) -> None:
        run = self.call("5", "--tour", "--perftree", "--against", engine("n-wraps"), status=1)
        self.assertIn("Tour stop: knights at the edge\nStart: k7/8/8/7N/N7/8/8/7K w", run.stdout)


@unittest.skipUnless(os.name == "posix", "--against needs POSIX")
class SuitesForEngines(ExampleTest):
    example = "perft"

    def compare(self, suite: str, fault: str, *options: str, status: int = 0) -> Any:
        arguments = (*options, "--suite", "-", "--against", engine(fault), "--json")
        return json.loads(self.call(*arguments, stdin=suite, status=status).stdout)

    def test_each_line_is_compared_up_to_its_deepest_count(self) -> None:
        suite = f"{ROOK} ;D1 15 ;D3 1197\n{PAWN} ;D1 4\n"
        found = self.compare(suite, "two-queens")
        self.assertEqual((found["positions"], found["depth"], found["difference"]), (2, 3, None))
        self.assertEqual(found["nodes"], str(15 + 66 + 1197 + 4))
        self.assertEqual(self.compare(suite, "none", "2")["nodes"], str(15 + 66 + 4))
        self.assertEqual(self.compare(suite, "none", "--max-nodes", "65")["nodes"], str(15 + 4))

    def test_the_shallowest_difference_is_found_before_any_long_count(self) -> None:
        suite = f"# A comment.\n{ROOK} ;D30 1\n{PAWN} ;D3 80\n"
        run = self.call("--suite", "-", "--against", engine("two-queens"), stdin=suite, status=1)
        self.assertRegex(run.stdout, rf"at depth 3.\nLine 3: {PAWN}\nMoves: a6a7 h8..\n")
        self.assertEqual(self.compare(suite, "two-queens", status=1)["difference"]["line"], 3)

    def test_lines_without_counts_take_the_depth_that_is_given(self) -> None:
        self.assertEqual(self.compare(ROOK, "none", "2")["nodes"], str(15 + 66))
        run = self.call("--suite", "-", "--against", engine("none"), stdin=ROOK, status=1)
        self.assertIn("Line 1 has a FEN but no count, so give a DEPTH", run.stderr)

    def test_a_suite_that_is_itself_wrong_is_not_blamed_on_the_engine(self) -> None:
        found = self.compare(f"{ROOK} ;D2 67\nnonsense\n", "none", status=1)
        faults = {fault["line"]: fault["kind"] for fault in found["faults"]}
        self.assertEqual((found["difference"], faults), (None, {1: "failed", 2: "unreadable"}))

    def test_comparing_nothing_is_no_success(self) -> None:
        options = ("--suite", "-", "--against", engine("none"))
        self.assertIn("no position", self.call(*options, status=1).stderr)
        run = self.call(*options, "--max-nodes", "3", stdin=f"{ROOK} ;D1 15", status=1)
        self.assertIn("No position is left", run.stderr)

    def test_chess960_and_standard_lines_may_alternate(self) -> None:
        suite = f"{ROOK} ;D2 66\n4k3/8/8/8/8/8/8/4K2R w H - 0 1 ;D2 66\n"
        self.assertIsNone(self.compare(suite, "lists-chess960")["difference"])

    def test_a_crash_names_its_line(self) -> None:
        command = engine("dies+with-a-new-knight")
        run = self.call("4", "--suite", "-", "--against", command, stdin=f"{ROOK} ;D1 15\n{PAWN}", status=1)
        self.assertRegex(run.stderr, rf"Line 2: {PAWN}\nMoves: a6a7 h8.. a7a8n\n")
