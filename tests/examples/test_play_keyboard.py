"""`play` with a terminal for its input."""

import os
import select
import signal
import subprocess
import sys
import time
import unittest

from harness import ExampleTest, read_until_closed

UP, LEFT = "\x1b[A", "\x1b[D"
PATIENCE_SECONDS = 60

HAS_LIBEDIT = subprocess.call("pkg-config --exists libedit", shell=True) == 0
needs_libedit = unittest.skipUnless(HAS_LIBEDIT, "libedit is not installed")


@unittest.skipIf(sys.platform == "win32", "needs a pseudo-terminal")
class PlayKeyboard(ExampleTest):
    example = "play"

    def setUp(self) -> None:
        super().setUp()
        self.start()

    def start(self, term: str = "xterm") -> None:
        self.screen, terminal = os.openpty()
        self.addCleanup(os.close, self.screen)
        game = subprocess.Popen(
            [self.program, "--plain"],
            stdin=terminal,
            stdout=terminal,
            cwd=self.folder,
            env={"TERM": term, "LC_ALL": "C", "HOME": str(self.folder)},
            # As its controlling terminal, this one turns Ctrl-C into a signal.
            start_new_session=True,
            preexec_fn=lambda: os.close(os.open(os.ttyname(0), os.O_RDWR)),
        )
        self.game = game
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

    def wait_for_line_editing(self) -> None:
        """libedit shows its prompt before it takes the terminal over, and loses a Ctrl-D in between."""
        import termios  # Windows lacks it.

        deadline = time.monotonic() + PATIENCE_SECONDS
        while termios.tcgetattr(self.screen)[3] & termios.ICANON:
            self.assertLess(time.monotonic(), deadline, "the terminal stayed in line mode")
            time.sleep(0.01)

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
        for command in "new", "load empty", "quit":
            self.assertIn("not saved", self.enter(command))
            self.assertIn("Black> ", self.enter("no"))
        self.enter("new")
        self.assertIn("White> ", self.enter("yes"))
        self.enter("d4")
        self.enter("save")
        self.assertIn("White> ", self.enter("new"))

    def test_quit_leaves_a_game_that_is_not_saved_on_a_yes(self) -> None:
        self.enter("e4")
        self.enter("quit")
        os.write(self.screen, b"yes\n")
        self.assertEqual(self.game.wait(PATIENCE_SECONDS), 0)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_game_is_kept_however_else_the_program_is_ended(self) -> None:
        ctrl_c, ctrl_d = b"\x03", b"\x04"
        for term in "xterm", "dumb":  # With libedit, and without.
            for lines, keys, status in [
                (["e4"], ctrl_d, 0),
                (["e4"], b"e5" + ctrl_c, -signal.SIGINT),
                (["e4", "quit"], ctrl_c, -signal.SIGINT),
                (["e4"], b"", -signal.SIGTERM),
                (["e4"], b"", -signal.SIGHUP),
            ]:
                with self.subTest(term=term, lines=lines, keys=keys, status=status):
                    self.start(term)
                    for line in lines:
                        self.enter(line)
                    if HAS_LIBEDIT and term == "xterm":
                        self.wait_for_line_editing()
                    if keys:
                        os.write(self.screen, keys)
                    else:
                        self.game.send_signal(-status)
                    self.assertEqual(self.game.wait(PATIENCE_SECONDS), status)
                    self.assertIn(b"load game.pgn", read_until_closed(self.screen))
                    self.assertIn("1. e4 *", (self.folder / "game.pgn").read_text())
                    (self.folder / "game.pgn").unlink()
