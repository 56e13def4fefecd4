"""`test_aborts.py PROGRAM`: a slip that stops aborts.cpp says what was wrong."""

import signal
import subprocess
import sys
import unittest

PROGRAM = sys.argv.pop(1)


class Aborts(unittest.TestCase):
    def test_the_reason_is_printed(self) -> None:
        for call, reason in {
            "play": "e2",
            "play_unchecked": "e2",
            "gives_check": "e2",
            "result": "e7",
            "index": "past the end of the move list",
        }.items():
            with self.subTest(call):
                run = subprocess.run([PROGRAM, call], capture_output=True, text=True, check=False)
                self.assertEqual(run.returncode, -signal.SIGABRT)
                self.assertRegex(run.stderr, rf"(?m)(^chessrules: |Assertion).*\b{reason}\b")


if __name__ == "__main__":
    unittest.main()
