"""`test_gdb.py PROGRAM`: with the library's printers, gdb shows the values of values.cpp as chess."""

import shutil
import subprocess
import sys
import unittest
from pathlib import Path

PROGRAM = sys.argv.pop(1)
PRINTERS = Path(__file__).resolve().parents[2] / "include/packaging/chessrules_gdb.py"
START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"
EXPECTED = {
    "start": START + " w KQkq - 0 1",
    "late": "4k2r/P7/8/3pP3/8/8/8/R3K3 w Qk d6 0 40",
    "shuffled": "1r2k3/8/8/8/8/8/8/5KR1 b Gb - 3 9",
    "tracked": "7k/8/8/8/8/8/8/K7 b - - 0 1",
    "variant": "crazyhouse: 4k3/8/8/8/8/8/8/4K3 w - - 0 1, pockets PPn",
    "board": START,
    "none": "0000",
    "step": "g1f3",
    "promotion": "a7a8n",
    "castling": "O-O",
    "noted": "e2e4 = {note = 25}",
    "list": "2 moves = {b1a3, b1c3}",
    "empty_list": "0 moves",
    "squares": "{a1 e4 h8}",
    "piece": "black knight",
    "text": '"e2e4"',
    "refusal": 'empty_text: "No move was given."',
    "success": "d2d4",
}


@unittest.skipUnless(shutil.which("gdb"), "needs gdb")
class Printers(unittest.TestCase):
    def test_each_value_reads_as_chess(self) -> None:
        commands = [word for name in EXPECTED for word in ("-ex", f"print shown::{name}")]
        gdb = ["gdb", "-nx", "-batch", "-x", str(PRINTERS), *commands, PROGRAM]
        run = subprocess.run(gdb, capture_output=True, text=True, check=True)
        shown = [line.partition(" = ")[2] for line in run.stdout.splitlines()]
        self.assertEqual(dict(zip(EXPECTED, shown)), EXPECTED, run.stderr)


if __name__ == "__main__":
    unittest.main()
