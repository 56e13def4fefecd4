"""The pgn example, run as a user would run it."""

from harness import ExampleTest

FOOLS_MATE = '[Event "a"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n'


class Pgn(ExampleTest):
    example = "pgn"

    def test_check_counts_games_and_moves(self) -> None:
        run = self.call("check", "-", stdin=FOOLS_MATE * 2)
        self.assertEqual(run.stdout, "2 games, 8 moves, 0 refused, 0 warnings\n")
