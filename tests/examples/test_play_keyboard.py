"""`play` with a terminal for its input."""

import os
import select
import subprocess
import sys
import unittest

from harness import ExampleTest

UP, LEFT = "\x1b[A", "\x1b[D"
PATIENCE_SECONDS = 60

needs_libedit = unittest.skipIf(
    subprocess.call("pkg-config --exists libedit", shell=True) != 0, "libedit is not installed"
)


@unittest.skipIf(sys.platform == "win32", "needs a pseudo-terminal")
class PlayKeyboard(ExampleTest):
    example = "play"

    def setUp(self) -> None:
        super().setUp()
        self.screen, terminal = os.openpty()
        self.addCleanup(os.close, self.screen)
        game = subprocess.Popen(
            [self.program, "--plain"],
            stdin=terminal,
            stdout=terminal,
            cwd=self.folder,
            env={"TERM": "xterm", "LC_ALL": "C", "HOME": str(self.folder)},
        )
        os.close(terminal)
        self.addCleanup(game.wait)
        self.addCleanup(game.kill)
        self.read_to_prompt()

    def read_to_prompt(self) -> str:
        shown = b""
        while not (b"\n" in shown and shown.endswith(b"> ")):
            ready = select.select([self.screen], [], [], PATIENCE_SECONDS)[0]
            self.assertTrue(ready, f"no prompt came after {shown!r}")
            shown += os.read(self.screen, 4096)
        return shown.decode()

    def enter(self, keys: str) -> str:
        os.write(self.screen, keys.encode() + b"\n")
        return self.read_to_prompt()

    @needs_libedit
    def test_the_arrow_keys_edit_and_recall(self) -> None:
        self.assertIn("White plays Nf3.", self.enter(f"f3{LEFT}{LEFT}N"))
        self.enter("undo")
        self.assertIn("White plays Nf3.", self.enter(UP + UP))

    def test_a_figurine_is_read_in_any_locale(self) -> None:
        self.assertIn("White plays Nf3.", self.enter("♘f3"))

    def test_a_game_that_is_not_saved_is_left_only_on_a_yes(self) -> None:
        self.enter("save empty")
        self.enter("e4")
        for command in "new", "load empty":
            self.assertIn("not saved", self.enter(command))
            self.assertIn("Black> ", self.enter("no"))
        self.enter("new")
        self.assertIn("White> ", self.enter("yes"))
        self.enter("d4")
        self.enter("save")
        self.assertIn("White> ", self.enter("new"))
