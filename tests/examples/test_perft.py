"""The perft example: counting, and the command line."""

import json
import os
import pty
import re
import resource
import select
import signal
import subprocess
import sys
import time
import unittest
from collections import Counter

from harness import UNFILLED_HEAP, ExampleTest

KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"
BARE_KINGS = "7k/8/8/8/8/8/8/K7 w - - 0 1"


def bare_king_counts(deepest: int) -> list[int]:
    """The perft of BARE_KINGS at each depth, by counting the ways to each pair of squares."""
    steps = [
        {t for t in range(64) if max(abs(t % 8 - s % 8), abs(t // 8 - s // 8)) == 1}
        for s in range(64)
    ]
    ways = Counter({(0, 63): 1})
    counts = [1]
    for _ in range(deepest):
        later = Counter[tuple[int, int]]()
        for (mover, other), number in ways.items():
            for to in steps[mover] - steps[other]:
                later[other, to] += number
        ways = later
        counts.append(sum(ways.values()))
    return counts


class Counting(ExampleTest):
    example = "perft"

    def assert_nodes(self, nodes: int, *arguments: str) -> None:
        self.assertIn(f"Nodes searched: {nodes}", self.call(*arguments).stdout.splitlines())

    def test_count_then_time_speed_and_kernel(self) -> None:
        run = self.call("5")
        self.assertRegex(run.stdout, r"\ANodes searched: 4865609\nTime: .*\nSpeed: .*\nKernel: \w+\n\Z")
        self.assertEqual(run.stderr, "")
        self.assert_nodes(1, "0")

    def test_fen_and_moves(self) -> None:
        self.assert_nodes(97862, "3", "--fen", KIWIPETE)
        self.assert_nodes(29, "1", "--moves", "e2e4", "e7e5")
        self.assert_nodes(0, "3", "--moves", "f3 e5 g4 Qh4#")

    def test_divide_is_sorted_and_sums_to_the_total(self) -> None:
        listing, rest = self.call("3", "--divide").stdout.split("\n\n")
        lines = listing.splitlines()
        self.assertEqual((len(lines), lines), (20, sorted(lines)))
        self.assertIn("e2e4: 600", lines)
        self.assertEqual(sum(int(line.split(": ")[1]) for line in lines), 8902)
        self.assertTrue(rest.startswith("Nodes searched: 8902\n"))

    def test_chess960_castles_onto_the_rook(self) -> None:
        self.assertIn("e1g1: 1", self.call("1", "--divide", "--fen", KIWIPETE).stdout)
        self.assertIn("e1h1: 1", self.call("1", "--divide", "--fen", KIWIPETE, "--chess960").stdout)
        fen = "bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w KQkq - 2 9"
        self.assertIn("960", self.call("3", "--fen", fen, status=1).stderr)
        self.assert_nodes(12189, "3", "--fen", fen, "--chess960")

    def test_each_kernel_counts_or_is_refused(self) -> None:
        refused = []
        for kernel in ("avx512", "avx2", "neon", "portable"):
            run = self.call("4", "--kernel", kernel, status=None)
            if run.status == 0:
                self.assertRegex(run.stdout, f"(?s)Nodes searched: 197281\n.*Kernel: {kernel}\n")
            else:
                self.assertEqual((run.status, run.stdout), (1, ""))
                self.assertIn(f"cannot run the {kernel} kernel", run.stderr)
                refused.append(kernel)
        self.assertTrue(refused and "portable" not in refused)

    def test_threads_table_and_fast(self) -> None:
        self.assert_nodes(119060324, "6", "--threads", "3", "--hash", "1")
        fast = json.loads(self.call("6", "--fast", "--json", env=UNFILLED_HEAP).stdout)
        self.assertEqual(fast["nodes"], "119060324")
        self.assertTrue(fast["hash"] > 0 and 1 <= fast["threads"] <= (os.cpu_count() or 1))
        run = self.call("6", "--fast", "--threads", "010", "--json", env=UNFILLED_HEAP)
        chosen = json.loads(run.stdout)
        self.assertEqual((chosen["threads"], chosen["hash"]), (10, fast["hash"]))

    def test_statistics_as_published(self) -> None:
        self.assertIn(
            "Nodes searched: 4085603\nCaptures: 757163\nEn passant: 1929\nCastles: 128013\n"
            "Promotions: 15172\nChecks: 25523\nDiscovered checks: 42\nDouble checks: 6\n"
            "Checkmates: 43\n",
            self.call("4", "--fen", KIWIPETE, "--stats").stdout,
        )

    def test_json(self) -> None:
        found = json.loads(self.call("3", "--json", "--divide", "--stats").stdout)
        self.assertEqual((found["depth"], found["nodes"]), (3, "8902"))
        self.assertEqual((found["divide"]["e2e4"], found["stats"]["captures"]), ("600", "34"))

    def test_counts_are_exact_to_128_bits_and_refused_beyond(self) -> None:
        counts = bare_king_counts(50)
        past_64 = next(depth for depth, count in enumerate(counts) if count >= 2**64)
        past_128 = next(depth for depth, count in enumerate(counts) if count >= 2**128)
        options = ("--fen", BARE_KINGS, "--hash", "32")
        for depth in (past_64, past_128 - 1):
            self.assert_nodes(counts[depth], str(depth), *options)
        for depth in (past_128, 64):
            run = self.call(str(depth), *options, status=1)
            self.assertEqual(run.stdout, "")
            self.assertIn("128 bits", run.stderr)

    def test_refused_input(self) -> None:
        for cause, *arguments in (
            ("depth is -1", "-1"),
            ("depth is 65", "65"),
            ("out of range", "99999999999999999999"),
            ("king", "1", "--fen", "8/8/8/8/8/8/8/8 w - - 0 1"),
            ("Move 2 (e7e4)", "1", "--moves", "e2e4", "e7e4"),
            ("Move 1", "1", "--moves", "\x1b[2J"),
            ("threads is 0", "1", "--threads", "0"),
            ("memory for a table", "1", "--hash", "1e13"),
        ):
            with self.subTest(arguments):
                run = self.call(*arguments, status=1)
                self.assertIn(cause, run.stderr)
                self.assertEqual(run.stdout, "")

    def test_a_number_too_large_to_hold_is_given_its_range(self) -> None:
        for line, expected, status in (
            ("3 --split 2 --max-units 4294967296", "0 to 4294967295", 2),
            ("3 --threads 4294967297", "1 to 4096", 2),
            ("3 --split 1e10", "0 to 64", 2),
            ("--suite a --max-nodes 1e20", "0 to 18446744073709551615", 2),
            ("4294967297", "0 to 64", 1),
        ):
            with self.subTest(line):
                self.assertIn(expected, self.call(*line.split(), status=status).stderr)
        self.call("1", "--split", "1", "--max-units", "4294967295")

    def test_wrong_usage(self) -> None:
        for line in (
            "", "three", "3.5", "3 4", "3 --kernel mmx", "3 --hash -1", "3 --hash 1GB",
            "3 --max-nodes 5", "3 --suite a", "--suite a --stats", "--suite a --work b",
            "--split 2", "3 --split 2 --json", "--merge a", "--against a",
            "3 --against a --timeout 0", "--tour", "3 --perftree", "--against a --tour --suite b",
            "--against a --tour --moves e4", "--against a --suite b --moves e4",
            "3 --against a --max-nodes 5",
        ):  # fmt: skip
            with self.subTest(line):
                self.assertEqual(self.call(*line.split(), status=2).stdout, "")


@unittest.skipUnless(sys.platform == "linux", "needs Linux's limits and terminals")
class LongRuns(ExampleTest):
    example = "perft"

    def test_a_table_or_thread_that_is_not_to_be_had(self) -> None:
        def limit_memory() -> None:
            resource.setrlimit(resource.RLIMIT_AS, (256 << 20, 256 << 20))

        def run(*arguments: str) -> subprocess.CompletedProcess[str]:
            return subprocess.run(
                [self.program, *arguments],
                preexec_fn=limit_memory,
                capture_output=True,
                text=True,
                timeout=120,
                check=False,
            )

        if "Sanitizer" in run("1").stderr:
            self.skipTest("a sanitizer cannot start under a limit on memory")
        for cause, *options in (("table of 512 MB", "--hash=512"), ("start thread", "--threads=999")):
            refused = run("12", *options)
            self.assertEqual((refused.returncode, refused.stdout), (1, ""))
            self.assertIn(cause, refused.stderr)
        self.assertEqual(run("5", "--fast").returncode, 0)

    def limited(self, limit: str, *arguments: str) -> subprocess.CompletedProcess[str]:
        """Runs the program under the shell's `ulimit`."""
        if b"__asan_init" in self.program.read_bytes():
            self.skipTest("the address sanitizer needs more stack and memory")
        return subprocess.run(
            ["sh", "-c", f'trap "" XFSZ; ulimit {limit}; exec "$0" "$@"', self.program, *arguments],
            cwd=self.folder,
            capture_output=True,
            text=True,
            timeout=600,
            check=False,
        )

    def test_the_deepest_counts_fit_in_a_stack_of_128_kb(self) -> None:
        options = ("--hash", "32", "--fen", BARE_KINGS)
        nodes = bare_king_counts(45)[45]
        self.assertIn(f"searched: {nodes}\n", self.limited("-s 128", "45", *options).stdout)
        self.assertIn("128 bits", self.limited("-s 128", "64", "--stats", *options).stderr)
        (self.folder / "suite").write_text(f"{BARE_KINGS} ;D64 1\n")
        self.assertIn("2^128 or more", self.limited("-s 128", "--suite", "suite", "--hash=32").stderr)

    def test_a_large_share_is_counted_in_little_memory(self) -> None:
        units = self.call("4", "--split", "4").stdout
        (self.folder / "work").write_text(units * 4)  # 288,312 units: 35 MB as text.
        run = self.limited("-v 50000", "--work", "work")
        self.assertEqual((run.returncode, run.stderr), (0, ""))
        once = run.stdout[: len(run.stdout) // 4]
        self.assertTrue(run.stdout == once * 4)
        (self.folder / "work").write_text(units)
        self.assertIn("197281", self.call("--merge", "work", "-", stdin=once).stdout)

        run = self.limited("-f 1000", "--work", "work")
        self.assertEqual((run.returncode, run.stdout), (1, ""))
        self.assertIn("needs a temporary file, and that could not be written", run.stderr)

    def test_a_signal_that_was_inherited_as_ignored_stays_so(self) -> None:
        os.mkfifo(self.folder / "suite")
        script = 'trap "" INT TERM HUP; exec "$0" --suite suite'
        with subprocess.Popen(
            ["sh", "-c", script, self.program], cwd=self.folder, stdout=subprocess.PIPE
        ) as run:
            # This returns once the program has opened the file, and so has set up its signals.
            with open(self.folder / "suite", "w", encoding="ascii") as suite:
                for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
                    run.send_signal(number)
                suite.write(f"{BARE_KINGS} ;D1 3\n")
            self.assertIn(b"1 passed", run.communicate(timeout=60)[0])

    def test_progress_shows_on_a_terminal_and_ctrl_c_leaves_no_count(self) -> None:
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        with subprocess.Popen([self.program, "9"], stdout=subprocess.PIPE, stderr=terminal) as run:
            self.addCleanup(run.kill)

            def await_text(pattern: str) -> bool:
                shown, deadline = "", time.monotonic() + 120
                while not re.search(pattern, shown) and time.monotonic() < deadline:
                    if select.select([screen], [], [], 1)[0]:
                        shown += os.read(screen, 4096).decode()
                return re.search(pattern, shown) is not None

            progress_shown = await_text(r"\d% done, about \d+:\d\d:\d\d left")
            run.send_signal(signal.SIGINT)
            self.assertEqual(run.communicate(timeout=60)[0], b"")
            self.assertEqual(run.returncode, -signal.SIGINT)
            self.assertTrue(progress_shown and await_text("Interrupted"))
