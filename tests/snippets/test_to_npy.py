"""`test_to_npy.py PROGRAM`: NumPy loads what to_npy.cpp writes."""

import json
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROGRAM = sys.argv.pop(1)
GAMES = "1. f3 e5 2. g4 Qh4# 0-1\n\n1. e4 Ke7 1-0\n\n1. d4 *\n\n1. e4 1/2-1/2\n"
LOAD = """
import json, numpy, sys
rows = numpy.load(sys.argv[1])
print(json.dumps({name: rows[name].tolist() for name in rows.dtype.names}))
"""


def has_numpy(python: str) -> bool:
    command = [python, "-c", "import numpy"]
    return bool(shutil.which(python)) and not subprocess.run(command, capture_output=True, check=False).returncode


# Debian's NumPy serves only Debian's Python.
PYTHON = next(filter(has_numpy, [sys.executable, "/usr/bin/python3"]), "")


@unittest.skipUnless(PYTHON, "needs NumPy")
class ToNpy(unittest.TestCase):
    def test_numpy_loads_the_rows_of_the_finished_games(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            games, data = Path(folder, "games.pgn"), Path(folder, "data.npy")
            games.write_text(GAMES)
            run = subprocess.run([PROGRAM, games, data], capture_output=True, text=True, check=True)
            again = subprocess.run([PROGRAM, games, data], capture_output=True, check=False)
            rows = json.loads(subprocess.check_output([PYTHON, "-c", LOAD, data]))
        self.assertEqual(run.stderr.count("Left out: "), 1)
        self.assertEqual(again.returncode, 2)
        self.assertEqual(rows["result"], [-1, 1, -1, 1, 0])
        self.assertEqual(rows["move"], [346, 322, 378, 93, 322])
        self.assertEqual([sum(map(sum, plane)) for plane in rows["planes"][1]], [8, 2, 2, 2, 1, 1] * 2)
        # From Black's side, White's pawn on f3 is on the sixth rank.
        self.assertEqual(rows["planes"][1][6][5], [0, 0, 0, 0, 0, 1, 0, 0])


if __name__ == "__main__":
    unittest.main()
