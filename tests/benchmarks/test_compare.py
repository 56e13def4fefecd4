"""Runs benchmarks/compare on stand-in programs that only print counts."""

import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

COMPARE = Path(__file__).resolve().parents[2] / "benchmarks" / "compare"
# The published counts of the six positions at depths 2, 1, 3, 1, 1 and 1, and the ending's at 5.
COUNTS = "400 48 2812 6 44 46 97569"
RIGHT = f"sh -c 'echo {COUNTS}' {{fen}} {{depth}}"


def compare(*arguments: str) -> subprocess.CompletedProcess[str]:
    command = [str(COMPARE), "--shallower=5", "--runs=1", f"--ours=ours={RIGHT}", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


class Compare(unittest.TestCase):
    def test_every_program_gets_a_row_and_every_peer_a_column(self) -> None:
        done = compare(f"--peer=one={RIGHT}", f"--peer=two={RIGHT}")
        self.assertEqual(done.returncode, 0, done.stderr)
        rows = [line.split("|")[1:-1] for line in done.stdout.splitlines()[2:]]
        self.assertEqual([cell.strip() for cell in rows[0][-3:]], ["Ending", "x one", "x two"])
        self.assertEqual([row[0].strip() for row in rows[2:]], ["ours", "one", "two"])
        self.assertEqual(rows[-1][-1].strip(), "1.00")

    def test_a_command_without_placeholders_is_spoken_to_in_uci(self) -> None:
        done = compare(f"--peer=engine=sh -c 'grep -q \"^go perft [1235]$\" && echo {COUNTS}'")
        self.assertEqual(done.returncode, 0, done.stderr)

    def test_a_wrong_count_stops_the_run(self) -> None:
        done = compare(f"--peer=wrong={RIGHT.replace('2812', '28120')}")
        self.assertEqual((done.returncode, done.stdout), (1, ""))
        self.assertIn("wrong did not count 2812 at depth 3", done.stderr)

    def test_a_program_that_fails_or_is_missing_is_reported(self) -> None:
        self.assertIn("exited with status 1", compare("--peer=broken=false").stderr)
        self.assertIn("no-such-program", compare("--peer=absent=./no-such-program").stderr)

    def test_wrong_usage_exits_2(self) -> None:
        for argument in ["--peer=nameless", "--peer=a=b {fen}", "--peer=a='", "--runs=0"]:
            self.assertEqual(compare(argument).returncode, 2, argument)

    def test_names_stay_text_in_the_chart(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            compare(f"--peer=<b>&co={RIGHT}", f"--chart={folder}/chart.svg")
            texts = list(ElementTree.parse(f"{folder}/chart.svg").getroot().itertext())
        self.assertIn("<b>&co", texts)


if __name__ == "__main__":
    unittest.main()
