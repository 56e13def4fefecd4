"""perft --variant. The counts are those that scalachess publishes."""

import json
import shutil
import unittest

from harness import UNFILLED_HEAP, ExampleTest

FAIRY = shutil.which("fairy-stockfish", path="/usr/games:/usr/bin:/usr/local/bin")
DROPS = "2k5/8/8/8/8/8/8/4K3[Qn] w - -"

# It knows crazyhouse by name, but drops nothing.
ENGINE = """while read -r command rest; do case $command in
  uci) echo 'option name UCI_Variant type combo default chess var chess var crazyhouse'; echo uciok ;;
  isready) echo readyok ;;
  go) printf 'a1a2: 1\\na1b1: 1\\na1b2: 1\\nN@c3: 1\\nP@c3: 1\\nNodes searched: 5\\n' ;;
esac; done"""


class PerftVariants(ExampleTest):
    example = "perft"

    def test_counts_by_first_move_on_threads(self) -> None:
        options = ("--variant", "zh", "--fen", DROPS, "--divide", "--threads", "2", "--json")
        count = json.loads(self.call("3", *options).stdout)
        self.assertEqual((count["nodes"], len(count["divide"])), ("88634", 67))
        self.assertIn("Q@a1", count["divide"])
        fast = self.call("4", "--variant", "atomic", "--fast", env=UNFILLED_HEAP)
        self.assertIn("searched: 197326", fast.stdout)

    def test_a_suite_is_read_as_the_variant(self) -> None:
        suite = f"{DROPS} ;D1 67 ;D2 3083\n{DROPS} ;D1 5\n"
        run = self.call("--suite", "-", "--variant", "crazyhouse", stdin=suite, status=1)
        self.assertIn("1 passed, 1 failed, 0 unreadable", run.stdout)
        self.assertIn("2 unreadable", self.call("--suite", "-", stdin=suite, status=1).stdout)

    def test_what_a_variant_lacks_is_refused(self) -> None:
        self.assertIn("not a variant", self.call("1", "--variant", "duck", status=2).stderr)
        for name in ("Chess960", "Fischer Random", "atomic960"):
            self.assertIn("--chess960", self.call("1", "--variant", name, status=2).stderr)
        self.call("2", "--variant", "horde", "--split", "1", status=2)
        self.assertIn("statistics", self.call("2", "--variant", "horde", "--stats", status=1).stderr)
        run = self.call("1", "--variant", "atomic", "--against", ENGINE, status=1)
        self.assertIn("does not list atomic", run.stderr)

    def test_an_engine_is_wrong_about_drops(self) -> None:
        position = ("--variant", "crazyhouse", "--fen", "7k/8/8/8/8/8/8/K7[N] w")
        run = self.call("1", *position, "--against", ENGINE, status=1)
        self.assertIn("Extra move: p@c3", run.stdout)
        self.assertIn("Missing move: N@c4", run.stdout)
        self.assertNotIn("move: N@c3", run.stdout)

    @unittest.skipUnless(FAIRY, "fairy-stockfish is not installed")
    def test_fairy_stockfish_agrees(self) -> None:
        for variant in "3check", "koth", "racingkings", "horde", "antichess", "crazyhouse":
            run = self.call("4", "--variant", variant, "--against", str(FAIRY))
            self.assertIn("No difference up to depth 4.", run.stdout)
        self.call("3", "--variant", "crazyhouse", "--fen", DROPS, "--against", str(FAIRY))
