"""The pgn example, run as a user would run it."""

import os
import pty
import random
import re
import resource
import shutil
import subprocess
import time
import unittest

from harness import DATA, ExampleTest, needs_shared_data

FOOLS_MATE = '[Event "a"]\n\n1. f3 e5 (1... e6) 2. g4 Qh4# 0-1\n\n'
MATE_FEN = "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3"
BAD_VARIATION = '[Event "b"]\n\n1. e4 (1. Ke2) e5 *\n\n'
PGN_EXTRACT = shutil.which("pgn-extract", path=f"{os.environ.get('PATH', '')}:/usr/games")
MEGABYTE = 1_000_000
FLOOD_MEGABYTES = 4 * max(1, int(float(os.environ.get("CHESSRULES_TEST_SCALE", "1"))))


class Pgn(ExampleTest):
    example = "pgn"

    def test_check_counts_games_and_moves(self) -> None:
        run = self.call("check", "-", stdin=FOOLS_MATE * 2)
        summary = "2 games, 8 moves and 2 in variations, 0 refused, 0 warnings\n"
        self.assertEqual(run.stdout, summary)
        self.assertEqual(run.stderr, "")

    def test_every_command_lists_a_bad_game_and_goes_on(self) -> None:
        (self.folder / "a.pgn").write_text(BAD_VARIATION + FOOLS_MATE)
        for command, output in ("check", "1 refused"), ("fens", MATE_FEN), ("format", "Qh4# 0-1"):
            run = self.call(command, "a.pgn", status=1)
            self.assertRegex(run.stderr, r"\Aa\.pgn:3:11: error: game 1: .*Ke2.*\n\Z")
            self.assertIn(output, run.stdout)
            self.assertNotIn("e4", run.stdout)

    def test_a_warning_is_not_a_refusal(self) -> None:
        self.assertIn("-:1:6: warning: game 1: ", self.call("check", "-", stdin="1. e4").stderr)

    def test_fens_prints_good_games_alone(self) -> None:
        text = BAD_VARIATION + FOOLS_MATE
        self.assertEqual(self.call("fens", "-", stdin=text, status=1).stdout, MATE_FEN + "\n")
        lines = self.call("fens", "--all", "-", stdin=text, status=1).stdout.splitlines()
        self.assertEqual(len(lines), 5)
        self.assertEqual(lines[0], "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1")
        self.assertEqual(lines[4], MATE_FEN)

    def test_format_reads_utf16_and_other_languages(self) -> None:
        text = '[White "Müller"]\r\n1.Sf3 *'.encode("utf-16")
        output = self.call("format", "--language", "german", "-", stdin=text).stdout
        self.assertIn('[White "Müller"]\n', output)
        self.assertTrue(output.endswith("\n\n1. Nf3 *\n\n"))

    def test_files_that_cannot_be_read_or_written_are_refused(self) -> None:
        run = self.call("check", "missing.pgn", ".", "-", stdin=FOOLS_MATE, status=1)
        self.assertRegex(run.stderr, r"Cannot read missing\.pgn: .*\n.*Cannot read \.: ")
        self.assertIn("1 game,", run.stdout)
        if os.path.exists("/dev/full"):
            with open("/dev/full", "wb") as full:
                done = subprocess.run(
                    [self.program, "format", "-"],
                    input=(BAD_VARIATION + FOOLS_MATE * 200).encode(),
                    stdout=full,
                    stderr=subprocess.PIPE,
                    check=False,
                )
            self.assertEqual(done.returncode, 1)
            self.assertIn(b"annot write", done.stderr)

    def test_salvage_keeps_a_game_with_a_bad_variation(self) -> None:
        run = self.call("format", "--salvage", "-", stdin=BAD_VARIATION)
        self.assertTrue(run.stdout.endswith("\n\n1. e4 e5 *\n\n"))
        self.assertRegex(run.stderr, r"\A-:3:11: warning: game 1: .*Ke2.*\n\Z")

    def test_refused_games_are_copied_byte_for_byte(self) -> None:
        bad = '[White "Иванов"]\r\n\r\n1. e5 {' + "ход " * 9000 + "} *\r\n\r\n"
        for encoding, *options in ["utf-16-le"], ["cp1251"], ["cp1251", "--encoding=cp1251"]:
            text = (FOOLS_MATE + bad + FOOLS_MATE + bad).encode(encoding)
            for command in "check", "fens", "format":
                keeping = "--overwrite", "--rejects", "bad.pgn"
                self.call(command, *options, *keeping, "-", stdin=text, status=1)
                self.assertEqual((self.folder / "bad.pgn").read_bytes(), (bad * 2).encode(encoding))

    def test_rejects_never_overwrite_an_input_or_fail_in_silence(self) -> None:
        (self.folder / "a.pgn").write_text(BAD_VARIATION)
        run = self.call("format", "--rejects", "./a.pgn", "a.pgn", status=1)
        self.assertIn("also an input", run.stderr)
        self.assertEqual((self.folder / "a.pgn").read_text(), BAD_VARIATION)
        for path in "no/such/folder", "/dev/full":
            run = self.call("check", "--rejects", path, "a.pgn", status=1)
            self.assertIn(f"Cannot write {path}", run.stderr)

    def test_paragraphs_are_kept_on_request(self) -> None:
        game = "1. d4 {One.\r\n\r\nTwo.} *"
        self.assertIn("{One. Two.}", self.call("format", "-", stdin=game).stdout)
        run = self.call("format", "--keep-line-breaks", "-", stdin=game)
        self.assertIn("{One.\n\nTwo.}", run.stdout)

    def test_a_named_encoding_is_followed(self) -> None:
        for encoding, word in ("windows-1251", "Иванов"), ("windows-1252", "„Weiß“"), ("sjis", "将棋"):
            games = ("1. e4 {" + word + "} *\n") * 3000
            run = self.call("format", "--encoding", encoding, "-", stdin=games.encode(encoding))
            self.assertEqual((run.stdout.count("{" + word + "}"), run.stderr), (3000, ""))
        run = self.call("check", "--encoding", "utf-8", "-", stdin=b"1. e4 *\n1. d4 {\xe9} *", status=1)
        self.assertIn("byte 16 is not valid utf-8", run.stderr)
        self.assertIn("iconv", self.call("check", "--encoding", "klingon", "-", status=2).stderr)

    def test_a_guessed_encoding_is_mentioned_once_for_each_file(self) -> None:
        (self.folder / "old.pgn").write_bytes(b"1. e4 {\xe9} *\n" * 3)
        (self.folder / "new.pgn").write_text("1. e4 {é} *\n", "utf-8")
        run = self.call("check", "old.pgn", "new.pgn", "old.pgn")
        self.assertRegex(run.stderr, r"\A(old\.pgn: note: .*Windows-1252.*--encoding\.\n){2}\Z")

    def test_a_move_in_another_language_names_the_option(self) -> None:
        self.assertIn("--language german.", self.call("check", "-", stdin="1. Sf3 *", status=1).stderr)

    def test_wrong_usage(self) -> None:
        for arguments in "", "check", "check --all -", "check --max-problems=-1 -":
            self.call(*arguments.split(), status=2)

    def test_no_escape_code_gets_through(self) -> None:
        code = "\x1b[2J\x9b2J\x07"
        name = f"{code}.pgn"
        (self.folder / name).write_text(
            f'[A "{code}"]\n1. e4 {{{code}}} *\n[Variant "{code}"] *\n[A ""] {code}', "utf-8"
        )
        for command in "check", "fens", "format":
            run = self.call(command, name, status=1)
            self.assertNotRegex(run.stdout + run.stderr, "[\x1b\x9b\x07]")

    def test_the_list_of_problems_is_bounded(self) -> None:
        run = self.call("check", "--max-problems", "3", "-", stdin="1. e5 *\n" * 10, status=1)
        self.assertEqual(run.stderr.count("error:"), 3)
        self.assertIn("not listed: 7", run.stderr)
        self.assertIn("10 refused", run.stdout)

    def test_progress_shows_on_a_terminal(self) -> None:
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        os.set_blocking(screen, False)
        shown = b""
        with subprocess.Popen(
            [self.program, "check", "-"],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=terminal,
            bufsize=0,
        ) as process:
            assert process.stdin is not None
            for _ in range(600):
                process.stdin.write(FOOLS_MATE.encode())
                time.sleep(0.05)
                try:
                    shown = os.read(screen, 100)
                    break
                except BlockingIOError:
                    continue
        self.assertRegex(shown, rb"\d+ games, 0 MB")

    def flood(self, command: str, start: bytes, pieces: list[bytes], cap: int) -> tuple[int, str]:
        """Runs with at most `cap` megabytes of memory, and gives the status and the problems."""
        path = self.folder / "flood.pgn"
        with path.open("wb") as file:
            file.writelines([start, *pieces])
        sanitized = b"__asan_init" in self.program.read_bytes()  # It reserves terabytes.
        limit = resource.getrlimit(resource.RLIMIT_AS) if sanitized else (cap << 20, cap << 20)
        done = subprocess.run(
            [self.program, *command.split(), path.name],
            cwd=self.folder,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, limit),
            timeout=600,
            check=False,
        )
        return done.returncode, done.stderr.decode()

    def test_floods_get_a_short_refusal_in_little_memory(self) -> None:
        noise = random.Random(1).randbytes(MEGABYTE)
        for start, unit, cause in [
            (b"", b"a", "line is longer than"),
            (b"", b"x * ", "line is longer than"),
            (b"1. e4 ", b"a", "longer than 255"),
            (b'[A "', b"a", "longer than"),
            (b"", b"[", "not a tag"),
            (b"1. e4 ", b"(", "follows no move"),
            (b"1. e4 ", b"(e4", "nested more than"),
            (b"1. e4 ", b"(e4)", "more than 500000"),
            (b"1. e4 {", b"a\n", "never closed"),
            (b"", b"\0", "not PGN text"),
            (b"", noise, "not PGN text"),
        ]:
            with self.subTest(start=start, unit=unit[:4]):
                pieces = [unit * (MEGABYTE // len(unit))] * FLOOD_MEGABYTES
                status, problems = self.flood("format", start, pieces, cap=256)
                self.assertEqual(status, 1)
                self.assertIn(cause, problems)
                self.assertLess(len(problems), 1000)

    def test_memory_does_not_grow_with_the_file(self) -> None:
        game = FOOLS_MATE.replace("g4", "g4 {" + "long comment " * 300 + "}").encode()
        pieces = [game * (MEGABYTE // len(game))] * 10 * FLOOD_MEGABYTES
        self.assertEqual(self.flood("check", b"", pieces, cap=32), (0, ""))
        self.assertEqual(self.flood("check --threads 2", b"", pieces, cap=64), (0, ""))

    @needs_shared_data
    @unittest.skipUnless(PGN_EXTRACT, "pgn-extract is not installed")
    def test_pgn_extract_reads_what_format_writes(self) -> None:
        names = "world-championships", "chessdb-famous_games", "lichess-db", "chess960-tcec-s16"
        text = self.call("format", *(DATA / f"pgn/real/{name}.pgn" for name in names)).stdout
        done = subprocess.run(
            [str(PGN_EXTRACT), "-s", "-w9999"], input=text.encode(), capture_output=True, check=True
        )
        self.assertRegex(done.stderr.decode(), r"\A(Games: \d+\r)*\Z")
        self.assertEqual(len(re.findall(rb'^\[Event "', done.stdout, re.M)), 580 + 500 + 438 + 90)
