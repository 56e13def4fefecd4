"""The pgn example on large files: select, --threads, and GNU Parallel."""

import os
import re
import shutil
import subprocess
import unittest

from harness import ROOT, ExampleTest

RUY = '[Event "a"]\r\n[White "Tal, Mikhail"]\r\n\r\n1.e4  e5 2.Nf3 Nc6 3.Bb5 {Grüße} 1-0\r\n\r\n'
TRANSPOSED = '[Event "b"]\n[White "Tal"]\n\n1. Nf3 Nc6 2. e4 e5 *\n\n'
SIDELINE = '[Event "c"]\n[White "Euwe"]\n\n1. e4 e5 2. Nc3 (2. Nf3 Nc6) 0-1\n\n'
ILLEGAL = '[Event "d"]\n[White "Tal"]\n\n1. e4 e5 2. Ke3 *\n\n'
GAMES = RUY + TRANSPOSED + SIDELINE + ILLEGAL
AFTER_NC6 = "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 9"


class LargeFiles(ExampleTest):
    example = "pgn"

    def select(self, *tests: str, status: int = 0) -> str:
        alone = self.call("select", *tests, "-", stdin=GAMES, status=status)
        self.assertEqual(self.call("select", "--threads=3", *tests, "-", stdin=GAMES, status=status), alone)
        return alone.stdout

    def test_select_by_tag(self) -> None:
        self.assertEqual(self.select("--tag", "White=Tal"), TRANSPOSED + ILLEGAL)
        self.assertEqual(self.select("--tag", "White~Tal"), RUY + TRANSPOSED + ILLEGAL)
        self.assertEqual(self.select("--tag", "White~Tal", "--tag", "Event=a"), RUY)
        self.assertEqual(self.select("--tag", "Black~"), "")

    def test_select_by_number(self) -> None:
        self.assertEqual(self.select("--number", "4,1-2"), RUY + TRANSPOSED + ILLEGAL)
        self.assertEqual(self.select("--number", "2-9", "--tag", "White=Euwe"), SIDELINE)
        self.assertEqual(self.select(), GAMES)

    def test_select_by_position_follows_main_lines(self) -> None:
        self.assertEqual(self.select("--position", AFTER_NC6, status=1), RUY + TRANSPOSED)

    def test_select_by_material(self) -> None:
        ending = '[FEN "3rk3/8/8/8/8/8/P7/R2QK3 w - - 0 1"]\n1. Ke2 (1. Qxd8+) Rxd1 2. Ke3 *\n\n'
        for options, found in [
            ("KQRPkr", True), ("KRPkr", True), ("rkPRK", True), ("KRPvKR", True), ("KRkrp", False),
            ("KQRPk", False), ("KQRPk --variations", True),
        ]:  # fmt: skip
            run = self.call("select", "--material", *options.split(), "-", stdin=ending + RUY)
            self.assertEqual(run.stdout, ending if found else "", options)

    def test_select_searches_variations_on_request(self) -> None:
        game = "1. d4 (1. e4 c5 (1... e5 2. Nf3 Nc6)) d5 *\n"
        for options, expected in ("", ""), ("--variations", game):
            run = self.call("select", "--position", AFTER_NC6, *options.split(), "-", stdin=game)
            self.assertEqual(run.stdout, expected)

    def test_select_copies_bytes_unless_it_converts_them(self) -> None:
        for encoding, *options in ["cp1252"], ["utf-16-be", "--encoding=utf-16be"], ["cp437", "--encoding=cp437"]:
            run = self.call(
                "select", "--tag", "White~Mikhail", *options, "-",
                stdin=(SIDELINE + GAMES).encode(encoding),
                encoding="utf-8" if options else encoding,
            )  # fmt: skip
            self.assertEqual(run.stdout, RUY)

    def test_a_file_in_utf16_spoils_no_selection(self) -> None:
        (self.folder / "wide.pgn").write_text(RUY, "utf-16")
        self.assertEqual(self.call("select", "wide.pgn", "-", stdin=SIDELINE, status=1).stdout, SIDELINE)

    def test_a_file_that_ends_within_a_line_spares_the_next(self) -> None:
        (self.folder / "a.pgn").write_text("1. e4 * ; end")
        run = self.call("select", "a.pgn", "-", stdin=SIDELINE)
        self.assertEqual(run.stdout, "1. e4 * ; end\n\n" + SIDELINE)

    def test_a_bad_test_is_refused(self) -> None:
        for option, value in ("--tag", "White"), ("--number", "0"), ("--number", "5-3"), ("--threads", "0"), ("--material", "KXk"), ("--material", "RPr"):
            self.assertIn(option, self.call("select", option, value, "-", status=2).stderr)
        self.assertIn("--variations", self.call("select", "--variations", "-", status=2).stderr)
        self.assertIn("--position", self.call("select", "--position", "8/8", "-", status=1).stderr)

    def test_threads_change_no_output(self) -> None:
        quoting = '[Event "e"]\n\n1. d4 {As in\n' + RUY + "} *\n\n"
        text = (GAMES + "Stray text\n\n" + quoting) * 3000
        (self.folder / "a.pgn").write_text(text, "utf-8")
        for command in "check", "fens", "format":
            options = command, "--max-problems=100000", "--overwrite", "--rejects=bad.pgn"
            alone = self.call(*options, "-", stdin=text, status=1)
            rejects = (self.folder / "bad.pgn").read_bytes()
            together = self.call(*options, "--threads=3", "-", stdin=text, status=1)
            self.assertEqual(together.stdout, alone.stdout)
            self.assertEqual(sorted(together.stderr.splitlines()), sorted(alone.stderr.splitlines()))
            self.assertEqual((self.folder / "bad.pgn").read_bytes(), rejects)
        summary = self.call("check", "--threads=2", "a.pgn", status=1).stdout
        self.assertRegex(summary, r"\A15000 games, 45000 moves and 6000 in variations, 3000 refused")

    def test_the_limit_on_items_names_its_option(self) -> None:
        run = self.call("check", "--max-items=3", "-", stdin=TRANSPOSED, status=1)
        self.assertRegex(run.stderr, "more than 3 .*--max-items")
        self.call("check", "--max-items=4", "-", stdin=TRANSPOSED)

    @unittest.skipUnless(shutil.which("parallel"), "GNU Parallel is not installed")
    def test_the_manuals_line_for_many_machines(self) -> None:
        manual = (ROOT / "docs/large-files.md").read_text("utf-8")
        (line,) = re.findall(r"```sh\n(parallel .*?)```", manual, re.S)
        (self.folder / "games.pgn").write_text((RUY + TRANSPOSED + SIDELINE) * 100, "utf-8")
        # A colon stands for this machine, with no ssh.
        subprocess.run(
            ["sh", "-c", line.replace("host1,host2", "2/:").replace("100M", "2k")],
            cwd=self.folder,
            env={"PATH": f"{self.program.parent}:{os.environ['PATH']}", "HOME": str(self.folder)},
            capture_output=True,
            check=True,
        )
        fens = (self.folder / "games.fen").read_text()
        self.assertEqual(len(fens.splitlines()), 300)
        self.assertEqual(fens, self.call("fens", "games.pgn").stdout)
