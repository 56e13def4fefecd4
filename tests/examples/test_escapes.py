"""No argument, file or engine can send control codes through an example, or break its JSON."""

import json
import os
import re
import shlex
import sys

from harness import ExampleTest, Run

# Escape, C1's CSI and OSC as UTF-8 and as bare bytes, an overlong escape, other controls, half a
# character, and what ends a JSON string.
CODES = b'\x1b[2J\xc2\x9b2J\x9b\xc2\x9d\x9d\xc0\x9b\x07\x08\x7f\xe2\x99"\\'
ARGUMENT = os.fsdecode(CODES + b"\r")
KINGS = b"k7/8/8/8/8/8/8/K7 w - -"


class Escapes(ExampleTest):
    def shown(self, *arguments: str, stdin: bytes = b"", status: int | None = 0) -> Run:
        """Runs the example, whose output must be UTF-8 with no control code but the line end."""
        run = self.call(*arguments, stdin=stdin, status=status)
        self.assertNotRegex(run.stdout + run.stderr, r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
        return run

    def try_every_option(self, *start: str, leaving_out: str = "") -> None:
        """Gives the codes alone, as an unknown option, and as the value of each one in --help."""
        options = set(re.findall(r"--[a-z][-a-z0-9]*", self.shown(*start, "--help").stdout))
        self.assertGreater(len(options), 2)
        for arguments in [
            [ARGUMENT],
            [f"--{ARGUMENT}"],
            *([option, ARGUMENT] for option in sorted(options - {leaving_out})),
        ]:
            with self.subTest(arguments=arguments):
                run = self.shown(*start, *arguments, status=None)
                self.assertIn(run.status, (0, 1, 2))
                if run.stdout.startswith("{"):
                    json.loads(run.stdout)

    def save(self, text: bytes) -> str:
        """Writes a file with the codes in its name."""
        (self.folder / ARGUMENT).write_bytes(text)
        return ARGUMENT


class Endgame(Escapes):
    example = "endgame"

    def test_the_ending(self) -> None:
        self.shown(ARGUMENT, status=1)
        self.shown(f"--{ARGUMENT}", status=2)


class Perft(Escapes):
    example = "perft"

    def test_options(self) -> None:
        for start in (["1"], ["1", "--json"], ["--json"]):
            self.try_every_option(*start, leaving_out="--against")  # Its value is a command.

    def test_suites(self) -> None:
        lines = [CODES, KINGS + CODES, KINGS + b" ;" + CODES, KINGS + b" ;D1 " + CODES]
        for text in (b"\n".join(lines), b"\n".join(lines).decode("latin-1").encode("utf-16")):
            self.assertIn("line 4: ", self.shown("--suite", self.save(text), status=1).stderr)
            report = json.loads(self.shown("--suite", ARGUMENT, "--json", status=1).stdout)
            self.assertEqual(len(report["faults"]), 4)

    def test_work_files(self) -> None:
        (self.folder / "work").write_text(self.shown("1", "--split", "0").stdout)
        self.assertIn("no unit", self.shown("--work", self.save(b"")).stderr)
        self.save(CODES)
        for mode in (["--work"], ["--merge", "work"], ["--merge", ARGUMENT]):
            self.assertIn("Line 1 ", self.shown(*mode, ARGUMENT, status=1).stderr)

    def against(self, answer: bytes, *options: str) -> str:
        """All that is printed about an engine with the codes in its name and its complaints."""
        answers = {b"uci": b"id name %b\nuciok" % CODES, b"isready": b"readyok", b"go": answer}
        (self.folder / "engine.py").write_text(
            "import os, sys\n"
            f"os.write(2, {CODES!r})\n"
            "for line in sys.stdin.buffer:\n"
            f"    os.write(1, {answers!r}.get(line.split()[0], b'') + b'\\n')\n"
        )
        command = shlex.join([sys.executable, "engine.py"])
        run = self.shown("1", "--against", command, *options, status=1)
        return run.stdout or run.stderr

    def test_engines(self) -> None:
        extra_move = b'\x1b1\xc2\x9b" 1\nNodes searched: 1'
        self.assertIn("Extra move: ", self.against(extra_move))
        faults = json.loads(self.against(extra_move, "--json"))["difference"]["faults"]
        self.assertIn('\x1b1\x9b"', [fault["move"] for fault in faults])
        self.assertIn("not a move and its count", self.against(CODES + b"\ne2e4 " + CODES))


class Pgn(Escapes):
    example = "pgn"

    def test_options(self) -> None:
        self.shown(ARGUMENT, status=2)
        for command in ("check", "fens", "format"):
            self.try_every_option(command, "-")

    def test_every_part_of_a_game(self) -> None:
        parts = b'[A "%b"] *', b'[%b "a"] *', b'[FEN "%b"] *', b'[Variant "%b"] *', b"e4 {%b} *"
        moves = b"e4 ;%b\n*", b"e4 %b *"
        text = b"".join(part % CODES + b"\n\n" for part in (b"%b", *parts, *moves))
        # Without an encoding, format gives a pipe the file's bytes. For a terminal, see test_pgn.py.
        for saved in (text, text.decode("latin-1").encode("utf-16")):
            for command in ("check", "fens"):
                self.assertIn("error: game", self.shown(command, self.save(saved), status=1).stderr)


class Play(Escapes):
    example = "play"

    def test_options(self) -> None:
        self.try_every_option()

    def test_typed_lines(self) -> None:
        starts = b"", b"e4 ", b"claim ", b"draw ", b"moves ", b"draw\n", b"save ", b"load "
        lines = b"".join(start + CODES + b"\r\0.\n" for start in starts)
        self.assertIn(r"\x1b[2J\xc2\x9b", self.shown(stdin=lines).stdout)


class Referee(Escapes):
    example = "referee"

    def test_options(self) -> None:
        self.try_every_option()
        self.try_every_option("--svg", f"absent/{ARGUMENT}")

    def test_a_refused_move_comes_back_as_a_string(self) -> None:
        refusal = json.loads(self.shown('\x1b\x9b\x7f"\\', status=1).stdout)["refusal"]
        self.assertEqual(refusal["input"], '\x1b\x9b\x7f"\\')


class Search(Escapes):
    example = "search"

    def test_options(self) -> None:
        self.try_every_option()
