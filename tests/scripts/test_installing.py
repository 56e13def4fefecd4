"""The run scripts on a system that lacks packages, with and without a terminal.

The package manager and the build tools are fakes at the front of PATH, so nothing is installed.
"""

import fcntl
import os
import select
import subprocess
import tempfile
import termios
import unittest
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
EXAMPLE = (str(ROOT / "examples" / "run"), "pgn")
MISSING = "libcli11-dev nlohmann-json3-dev"
PATIENCE_SECONDS = 60

FAKES = {
    "bin/apt-get": 'echo "$*" >>"$APT_LOG"',
    "bin/sudo": 'exec "$@"',
    "bin/pkg-config": 'exit "$PKG_CONFIG_STATUS"',
    "bin/c++": "",
    "bin/meson": "",
    "bin/ninja": "",
    "build/examples/pgn": "echo The example ran.; [ -t 0 ] || cat",
}


class Installing(unittest.TestCase):
    def setUp(self) -> None:
        temporary = tempfile.TemporaryDirectory()
        self.addCleanup(temporary.cleanup)
        folder = Path(temporary.name)
        for name, script in FAKES.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(f"#!/bin/sh\n{script}\n", "utf-8")
            (folder / name).chmod(0o755)
        self.apt_log = folder / "apt.log"
        self.apt_log.touch()
        self.environment = {
            "PATH": f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}",
            "APT_LOG": str(self.apt_log),
            "PKG_CONFIG_STATUS": "1",
            "CHESSRULES_BUILD_DIR": str(folder / "build"),
        }
        self.screen, self.terminal = os.openpty()
        self.addCleanup(os.close, self.screen)
        self.addCleanup(os.close, self.terminal)

    def start(
        self,
        command: Sequence[str] = EXAMPLE,
        *,
        stdin: int | None = None,
        stderr: int | None = None,
        controlling: bool = True,
    ) -> subprocess.Popen[str]:
        """Starts a script, whose input and errors are at the terminal unless others are given."""

        def take_terminal() -> None:
            fcntl.ioctl(self.terminal, termios.TIOCSCTTY, 0)

        script = subprocess.Popen(
            command,
            env=self.environment,
            stdin=self.terminal if stdin is None else stdin,
            stdout=subprocess.PIPE,
            stderr=self.terminal if stderr is None else stderr,
            text=True,
            start_new_session=True,
            preexec_fn=take_terminal if controlling else None,
        )
        self.addCleanup(script.kill)
        return script

    def read_screen_until(self, end: str) -> str:
        shown = ""
        while end not in shown:
            ready = select.select([self.screen], [], [], PATIENCE_SECONDS)[0]
            self.assertTrue(ready, f"{end!r} never came after {shown!r}")
            shown += os.read(self.screen, 4096).decode()
        return shown

    def answer(self, keys: str, packages: str = MISSING) -> None:
        self.assertIn(f"missing: {packages}", self.read_screen_until("[y/N] "))
        self.assertEqual(self.apt_log.read_text("utf-8"), "", "apt-get ran before the answer")
        os.write(self.screen, keys.encode())

    def expect_installed(self, script: subprocess.Popen[str], piped: str = "") -> None:
        output, _ = script.communicate(piped or None, PATIENCE_SECONDS)
        self.assertEqual((script.returncode, output), (0, "The example ran.\n" + piped))
        self.assertRegex(self.apt_log.read_text("utf-8"), f" install .* {MISSING}\n$")
        self.apt_log.write_text("", "utf-8")

    def expect_declined(self, script: subprocess.Popen[str]) -> str:
        output, _ = script.communicate(timeout=PATIENCE_SECONDS)
        self.assertEqual(script.returncode, 1)
        self.assertEqual(self.apt_log.read_text("utf-8"), "")
        return output

    def test_yes_installs(self) -> None:
        for keys in ("y\n", "Yes\n"):
            with self.subTest(keys):
                script = self.start()
                self.answer(keys)
                self.expect_installed(script)

    def test_any_other_answer_installs_nothing_and_gives_the_command(self) -> None:
        for keys in ("no\n", "\n", "yellow\n", "\x04"):  # The last is Ctrl-D.
            with self.subTest(keys):
                script = self.start()
                self.answer(keys)
                self.assertEqual(self.expect_declined(script), "")
                self.read_screen_until(f"apt-get install {MISSING}")

    def test_a_pipe_is_left_for_the_example(self) -> None:
        script = self.start(stdin=subprocess.PIPE)
        self.answer("y\n")
        self.expect_installed(script, "no\n1. e4 *\n")

    def test_a_pipe_cannot_answer(self) -> None:
        script = self.start(("sh", "-c", 'echo y | "$@"', "sh", *EXAMPLE))
        self.answer("n\n")
        self.expect_declined(script)

    def test_the_question_is_seen_when_errors_are_redirected(self) -> None:
        script = self.start(stderr=subprocess.DEVNULL)
        self.answer("y\n")
        self.expect_installed(script)

    def test_a_terminal_that_is_not_the_controlling_one_is_asked(self) -> None:
        script = self.start(controlling=False)
        self.answer("y\n")
        self.expect_installed(script)

    def test_a_script_that_ci_runs_with_its_output_piped_asks(self) -> None:
        self.environment["CXX"] = "no-such-compiler"
        script = self.start((str(ROOT / ".ci" / "run"), "install"))
        self.answer("n\n", "g++")
        self.assertIn("nothing was installed", self.expect_declined(script))

    def test_without_a_terminal_it_goes_ahead(self) -> None:
        for controlling in (False, True):
            with self.subTest(controlling=controlling):
                script = self.start(
                    stdin=subprocess.PIPE, stderr=subprocess.PIPE, controlling=controlling
                )
                self.expect_installed(script, "no\n1. e4 *\n")

    def test_asking_can_be_turned_off(self) -> None:
        self.environment["CHESSRULES_ASK"] = "no"
        self.expect_installed(self.start())

    def test_nothing_is_asked_when_nothing_is_missing(self) -> None:
        self.environment["PKG_CONFIG_STATUS"] = "0"
        output, _ = self.start().communicate(timeout=PATIENCE_SECONDS)
        self.assertEqual(output, "The example ran.\n")
        self.assertEqual(self.apt_log.read_text("utf-8"), "")


if __name__ == "__main__":
    unittest.main()
