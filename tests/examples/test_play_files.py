"""`save` and `load` in `play`."""

import os
import subprocess
import sys
import unittest

from harness import ExampleTest

AFTER_E4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"


class PlayFiles(ExampleTest):
    example = "play"

    def play(self, lines: str, *options: str) -> str:
        return self.call(*options, stdin=lines.replace("|", "\n")).stdout

    def files(self) -> dict[str, bytes]:
        return {path.name: path.read_bytes() for path in self.folder.iterdir() if path.is_file()}

    def test_a_game_comes_back_with_its_history_and_its_ending(self) -> None:
        self.play("e4|e5|resign|save My Game.pgn")
        self.assertIn(b"1. e4 e5 0-1", self.files()["My Game.pgn"])
        shown = self.play('load "My Game.pgn"|undo|undo|fen')
        self.assertIn("Black wins by resignation.", shown)
        self.assertIn(AFTER_E4, shown)

    def test_a_variant_comes_back_as_itself(self) -> None:
        self.play("e4|d5|exd5|Qxd5|save a", "--variant", "crazyhouse")
        self.assertIn("3. P@e4", self.play("load a|P@e4|history"))

    def test_the_computer_moves_if_it_is_its_turn(self) -> None:
        self.play("e4|save a")
        self.assertIn("Black plays ", self.play("load a", "--computer", "black", "--depth", "1"))

    def test_the_computer_keeps_its_side(self) -> None:
        self.play("e4|save a", "--computer", "black", "--depth", "1")
        self.assertIn(b'[BlackType "program"]', self.files()["a"])
        for options in "", "--computer white":
            shown = self.play("load a|a3|save b", *options.split()).partition("load a")[2]
            self.assertRegex(shown, r"(?s)The computer has Black\..*White plays a3\..*Black plays ")
            self.assertIn(b'[BlackType "program"]', self.files()["b"])
            (self.folder / "b").unlink()
        self.assertIn("Saved.", self.play("load a|a3|save a"))

    def test_a_game_that_has_a_result_is_over(self) -> None:
        for text, ending in [
            ("1. e4 e5 1-0", "White wins by resignation. 1-0"),
            ('[Result "0-1"] 1. e4 e5 *', "Black wins by resignation. 0-1"),
            ("1. e4 e5 1/2-1/2", "The game is drawn by agreement. 1/2-1/2"),
            ("Nf3 Nf6 Ng1 Ng8 " * 2 + "1/2-1/2", "drawn by threefold repetition. 1/2-1/2"),
            ('[Termination "Time forfeit"] 1. e4 e5 0-1', "Black wins on time. 0-1"),
            ('[Termination "emergency"] 1. e4 e5 0-1', "Black wins by adjudication. 0-1"),
            ('[Result "0-0"] 1. e4 e5 *', "The game is scored 0-0 by adjudication. 0-0"),
            ('[Result "+/-"] +/-', "White wins by adjudication. 1-0"),
            ('[Result "(-)-(+)"] 1. e4 e5 *', "Black wins by adjudication. 0-1"),
            ('[Result "-/-"] 1. e4 e5 -/-', "The game is scored 0-0 by adjudication. 0-0"),
        ]:
            (self.folder / "a").write_text(text)
            shown = self.play("load a|Nf3|undo|Nf3")
            self.assertIn(ending, shown)
            self.assertRegex(shown, r"(?s)already over.*undo.*White plays Nf3")

    def test_a_game_is_saved_over_its_earlier_self(self) -> None:
        self.play("e4|save a|e5|save a|save a")
        self.play("load a|Nf3|save")
        self.assertEqual(list(self.files()), ["a"])
        self.assertIn(b"1. e4 e5 2. Nf3 *", self.files()["a"])

    def test_nothing_else_is_ever_replaced(self) -> None:
        self.play("d4|save other|new|e4|e5|save longer|undo|resign|save ended|undo|save noted")
        noted = self.folder / "noted"
        noted.write_text(noted.read_text().replace("1. e4", "1. e4 {my idea}"))
        (self.folder / "letter").write_text("Dear Sir")
        before = self.files()
        self.assertEqual(len(before), 5)
        for name in before:
            self.assertIn("would be lost", self.play(f"e4|save {name}"))
        self.assertEqual(self.files(), before)

    def test_without_a_name_each_game_gets_its_own(self) -> None:
        self.assertIn("load game-2.pgn", self.play("e4|save|new|d4|save|d5|save"))
        self.assertEqual(sorted(self.files()), ["game-2.pgn", "game.pgn"])
        self.assertIn(b"1. e4 *", self.files()["game.pgn"])
        self.assertIn(b"1. d4 d5 *", self.files()["game-2.pgn"])

    def test_a_tilde_is_the_home_folder(self) -> None:
        self.call(stdin="save ~/a", env={"HOME": str(self.folder)})
        self.assertEqual(list(self.files()), ["a"])

    def test_a_failed_save_says_why_and_the_game_goes_on(self) -> None:
        for name, reason in ("absent/a", "No such file"), (".", "folder"), ("a\0b", "zero byte"):
            shown = self.play(f"e4|save {name}|fen")
            self.assertIn(reason, shown)
            self.assertIn(AFTER_E4, shown)
        self.assertEqual(self.files(), {})

    @unittest.skipIf(sys.platform == "win32", "needs ulimit")
    def test_a_full_disk_leaves_the_earlier_save(self) -> None:
        self.play("e4|save a")
        before = self.files()
        shown = subprocess.check_output(
            ["sh", "-c", 'trap "" XFSZ; ulimit -f 0; exec "$0"', self.program],
            input=b"load a\ne5\nsave a\nsave b\n",
            cwd=self.folder,
        )
        self.assertEqual(shown.count(b"Cannot save"), 2)
        self.assertEqual(self.files(), before)

    @unittest.skipIf(sys.platform == "win32", "needs links and pipes")
    def test_a_link_stays_a_link_and_a_pipe_is_not_waited_for(self) -> None:
        self.play("e4|save a")
        (self.folder / "a").chmod(0o600)
        (self.folder / "link").symlink_to("a")
        os.mkfifo(self.folder / "pipe")
        self.assertEqual(self.play("e4|e5|save link|save pipe|load pipe").count("not a file"), 2)
        self.assertIn(b"1. e4 e5 *", self.files()["a"])
        self.assertEqual((self.folder / "a").stat().st_mode & 0o777, 0o600)

    def test_any_pgn_file_of_one_game_loads(self) -> None:
        (self.folder / "a").write_text('[White "Tal"]\n\n1. e4 {best} (1. d4) *\n')
        self.assertIn(AFTER_E4, self.play("load a|fen"))

    def test_a_failed_load_says_why_and_keeps_the_game(self) -> None:
        self.play("d4|save a")
        for text, reason in [
            (self.files()["a"].decode().replace("1. d4", "1. c4"), "damaged"),
            ("", "no game"),
            ("1. d4 *\n\n1. c4 *\n", "more than one game"),
            ("1. d4 d5\n2. Ke3 *", "Line 2"),
            ("1. d4 D5 *", "not a move"),
            ("1. e4 a6 2. e5 d5 3. exd5 *", "only en passant, by moving to d6"),
            ("1. a3 e5 2. a4 e4 3. f4 exf4 *", "only en passant, by moving to f3"),
        ]:
            with self.subTest(text):
                (self.folder / "a").write_text(text)
                shown = self.play("e4|load a|fen")
                self.assertIn(reason, shown)
                self.assertIn(AFTER_E4, shown)
        self.assertIn("No such file", self.play("load absent"))
        self.assertIn("Name the file", self.play("load"))
