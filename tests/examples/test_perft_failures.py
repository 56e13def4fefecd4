"""perft --against: engines that crash, hang or talk nonsense."""

import os
import select
import signal
import subprocess
import time
import unittest

from harness import ExampleTest
from test_perft_against import engine

# White has a knight after three plies at the earliest.
PAWN = "8/8/P7/8/8/8/8/K6k w - - 0 1"


def scripted(on_position: str = "", on_go: str = "") -> str:
    return f"""while read -r line; do case $line in
      uci) echo uciok ;; isready) echo readyok ;; position*) {on_position} ;; go*) {on_go} ;;
    esac; done"""


@unittest.skipUnless(os.name == "posix", "--against needs POSIX")
class Failures(ExampleTest):
    example = "perft"

    def failure(self, command: str, *options: str) -> str:
        run = self.call("5", "--fen", PAWN, "--against", command, *options, status=1)
        self.assertEqual(run.stdout, "")
        return run.stderr

    def test_a_failure_deep_in_the_tree_is_narrowed_to_its_position(self) -> None:
        for fault, *options in (["dies"], ["exits", "--perftree"], ["says:e2e4: many"]):
            with self.subTest(fault):
                report = self.failure(engine(f"{fault}+with-a-new-knight"), *options)
                self.assertRegex(report, r"at depth 4.\nMoves: a6a7 h1.. a7a8n\nPosition: N7/")
                self.assertRegex(report, r"\Aerror: .*a6a7 h1.. a7a8n")
                self.assertNotIn("suspect", report)

    def test_a_hang_is_narrowed_too(self) -> None:
        command = engine("hangs+with-a-new-knight")
        run = self.call(
            "3", "--fen", "8/P7/8/8/8/8/8/K6k w - - 0 1", "--against", command, "--timeout", "2", status=1
        )
        self.assertRegex(run.stderr, r"(?s)Narrowing it down.*no whole answer in 2 s.*Moves: a7a8n\n")

    def test_what_a_failure_points_to(self) -> None:
        report = self.failure(engine("dies+at-depth-3"))
        self.assertRegex(report, r"Moves: none\n(?s:.*)fails here at depth 3, but answers for")
        self.assertIn("Started anew", self.failure(engine("dies+on-third-count")))
        run = self.call("--tour", "--against", engine("dies+reading-a-promotion"), status=1)
        self.assertRegex(run.stderr, r"Moves: b7b8n\n(?s:.*)suspect the way that it plays")

    def test_a_failure_that_cannot_be_narrowed_is_still_reported(self) -> None:
        report = self.failure(engine("exits+at-depth-3+ignores-moves"))
        self.assertRegex(report, r'cheese(?s:.*)cannot be narrowed down. The engine ignores "moves"')
        report = self.failure(f"mkdir lock && {engine('exits+at-depth-3')}")
        self.assertRegex(report, r"cheese(?s:.*)cannot be narrowed down. .*failed to start again")

    def test_the_reason_in_an_info_string_is_shown_whole(self) -> None:
        # Stockfish's form: the reason follows the whole command.
        complaint = "info string CRITICAL ERROR: Command \\`$line\\` failed. Reason: Too many pieces."
        report = self.failure(scripted(on_position=f'echo "{complaint}"; echo; exit 1'))
        self.assertIn(f"Command `position fen {PAWN}` failed. Reason: Too many pieces.\n", report)
        report = self.failure(scripted(on_go="echo info string No net; echo info string Bye; exit 1"))
        self.assertIn("info string No net\n  info string Bye\n", report)

    def test_every_line_of_a_panic_is_shown(self) -> None:
        panic = "echo panicked at movegen.rs:7 >&2; echo note: a backtrace can be had >&2; exit 101"
        self.assertIn("  panicked at movegen.rs:7\n", self.failure(scripted(on_go=panic)))

    def test_a_flood_on_standard_error_is_cut_short(self) -> None:
        report = self.failure(scripted(on_go="seq 100000 >&2; exit 1"))
        self.assertIn("standard error:\n  99951\n", report)

    def test_what_is_lacking_in_an_answer(self) -> None:
        report = self.failure(scripted(on_go="echo '  Nodes searched: 4'"))
        self.assertIn('each needs a line like "e2e4: 600"', report)
        report = self.failure(scripted(on_go="echo a6a7: 1; echo a1a2: 1"), "--timeout", "1")
        self.assertIn("it listed 2 moves, but no total", report)

    def test_a_crash_that_leaves_a_child_holding_the_output(self) -> None:
        report = self.failure(scripted(on_go="sleep 600 & exit 3"), "--timeout", "1")
        self.assertIn("exited with status 3", report)

    def test_an_engine_that_dies_or_talks_nonsense(self) -> None:
        for command, message in (
            ("./no-such-engine", "exited with status 127"),
            (engine("exits"), r'exited with status 1. On standard error it said "out of \x1b'),
            ("exec " + engine("dies"), "died of signal 9"),
            (engine("floods"), "keeps printing lines that are no answer"),
            (engine("says:e2e4: many"), "not a move and its count"),
            (engine("says:Nodes searched: 20"), "the 0 moves that it listed sum to 0"),
            (engine("says:Unknown command"), "seems to have no perft"),
            (engine("says:info depth 1 score cp 20 pv e2e4"), "seems to have no perft"),
            ("exit 139", "which is how a shell reports signal 11"),
        ):
            with self.subTest(command):
                run = self.call("2", "--against", command, status=1)
                self.assertIn(message, run.stderr)
                self.assertEqual(run.stdout, "")

    def test_an_engine_that_never_answers(self) -> None:
        run = self.call("2", "--against", "echo hello; sleep 600", "--timeout", "0.3", status=1)
        self.assertIn('Asked "uci", the engine gave no whole answer in 0.3 s', run.stderr)

    def test_ctrl_c_ends_a_hanging_engine_too(self) -> None:
        reading, writing = os.pipe()  # The engine inherits it, so it closes when the engine ends.
        with subprocess.Popen(
            [self.program, "2", "--against", engine("hangs"), "--timeout", "120"],
            cwd=self.folder,
            stderr=subprocess.DEVNULL,
            pass_fds=[writing],
        ) as run, open(reading, "rb") as lifeline:
            os.close(writing)
            while not (self.folder / "hanging").exists() and run.poll() is None:
                time.sleep(0.01)
            run.send_signal(signal.SIGINT)
            self.assertEqual(run.wait(), -signal.SIGINT)
            self.assertTrue(select.select([lifeline], [], [], 60)[0])
