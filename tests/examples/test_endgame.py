"""The ending solver, against the published longest mates."""

import os
import re
import unittest

from harness import ExampleTest

# Four pieces take seconds, and many times as long under the sanitizers, which lower the scale.
slow = unittest.skipIf(
    float(os.environ.get("CHESSRULES_TEST_SCALE", "1")) < 1, "CHESSRULES_TEST_SCALE is below 1"
)


class Endgame(ExampleTest):
    example = "endgame"

    def check_longest(self, ending: str, moves: int) -> None:
        """The line must start from the ending's pieces, and end in mate on that move."""
        fen, line = self.call(ending).stdout.splitlines()
        black_king = ending.rindex("K")
        pieces = ending[:black_king] + ending[black_king:].lower()
        self.assertCountEqual(re.findall("[a-zA-Z]", fen.split()[0]), pieces)
        heading, text = line.split(":")
        self.assertEqual(heading, f"Mate in {moves}")
        plies = [word for word in text.split() if not word.endswith(".")]
        self.assertEqual(len(plies), 2 * moves - 1)
        self.assertEqual(fen.split()[1], "w")
        self.assertTrue(plies[-1].endswith("#"))

    def test_queen(self) -> None:
        self.check_longest("KQK", 10)

    def test_rook(self) -> None:
        self.check_longest("KRK", 16)
        self.assertIn("Mate in 16: 1. ", self.call().stdout)

    @slow
    def test_bishop_and_knight(self) -> None:
        self.check_longest("KBNK", 33)

    @slow
    def test_follows_captures_into_smaller_endings(self) -> None:
        self.check_longest("KRKN", 40)

    @slow
    def test_two_like_pieces(self) -> None:
        self.check_longest("KBBK", 19)

    def test_says_when_there_is_no_win(self) -> None:
        for ending in ("KK", "KBK", "KKQ"):
            self.assertEqual(self.call(ending).stdout, "White never forces mate.\n")

    def test_refuses_other_endings(self) -> None:
        for ending in ("", "K", "KQ", "QKK", "KKK", "KPK", "kqk", "KQRKR"):
            self.assertIn("at most four", self.call("--ending", ending, status=1).stderr)
        self.call("KQK", "KRK", status=2)
