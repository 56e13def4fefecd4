"""Runs the examples as a user would.

`harness.py NAME` runs the tests of the example NAME, and `harness.py NAME:2/3` the second third of
their files.
"""

import contextlib
import os
import signal
import subprocess
import sys
import tempfile
import unittest
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BUILD = Path(os.environ.get("CHESSRULES_BUILD_DIR", ROOT / "build")).resolve()
DATA = Path(os.environ.get("CHESSRULES_DATA", ""))

# Meson has glibc fill each allocation, which takes seconds for a table of a quarter of the memory.
UNFILLED_HEAP = {"MALLOC_PERTURB_": "0"}

needs_shared_data = unittest.skipUnless(
    os.environ.get("CHESSRULES_DATA"), "CHESSRULES_DATA is not set"
)


@dataclass(frozen=True)
class Run:
    """What a finished program gave."""

    status: int
    stdout: str
    stderr: str


def read_until_closed(screen: int) -> bytes:
    """All that a pseudo-terminal is still given. It may come in parts, even after the program's end."""
    shown = b""
    # Linux reports the end of a terminal's output as an error.
    with contextlib.suppress(OSError):
        while chunk := os.read(screen, 4096):
            shown += chunk
    return shown


class ExampleTest(unittest.TestCase):
    """Tests of the example named by `example`, each in an empty folder of its own."""

    example: str

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.program = BUILD / "examples" / self.example

    def call(
        self,
        *arguments: str | Path,
        stdin: str | bytes = b"",
        env: Mapping[str, str] | None = None,
        status: int | None = 0,
        encoding: str = "utf-8",
    ) -> Run:
        """Runs the example, and checks its exit status unless `status` is None.

        Its output must be in `encoding`, and free of escape codes, since it does not go to a terminal.
        """
        done = subprocess.run(
            [self.program, *arguments],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            cwd=self.folder,
            env={**os.environ, **(env or {})},
            timeout=600,
            check=False,
        )
        run = Run(done.returncode, done.stdout.decode(encoding), done.stderr.decode())
        if status is not None:
            self.assertEqual(run.status, status, run)
        self.assertNotIn("\x1b", run.stdout + run.stderr)
        return run


def main(selection: str, *options: str) -> None:
    # In a script's background or under nohup, the tests would pass ignored signals to the examples.
    for number in signal.Signals:
        if number.name in ("SIGINT", "SIGHUP") and signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, signal.SIG_DFL)
    name, _, share = selection.partition(":")
    part, parts = map(int, (share or "1/1").split("/"))
    files = [HERE / f"test_{name}.py", *sorted(HERE.glob(f"test_{name}_*.py"))][part - 1 :: parts]
    unittest.main(module=None, argv=[name, *options, *(file.stem for file in files)])


if __name__ == "__main__":
    main(*sys.argv[1:])
