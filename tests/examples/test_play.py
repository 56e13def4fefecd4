"""Games typed into `play`."""

import os
import subprocess
import sys
import unittest

from harness import ExampleTest, read_until_closed

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
THERE_AND_BACK = ["Nf3", "Nf6", "Ng1", "Ng8"]


class Play(ExampleTest):
    example = "play"

    def play(self, lines: list[str], *options: str) -> str:
        return self.call(*options, stdin="".join(line + "\n" for line in lines)).stdout

    def test_two_people_play_to_mate_in_any_notation(self) -> None:
        output = self.play(["f3", "e7e5", "g2-g4", "♛h4", "a3", "history"])
        self.assertIn("1  R  N  B  Q !K! B  N  R\n", output)
        self.assertIn("Black wins by checkmate. 0-1\n", output)
        self.assertIn("already over", output)
        self.assertIn("1. f3 e5 2. g4 Qh4#\n", output)

    def test_a_refused_move_is_explained_and_the_player_tries_again(self) -> None:
        output = self.play(["d4", "e6", "Nc3", "Bb4", "Ne4", "Bd2", "history"])
        self.assertIn("pinned to the king by the bishop on b4. (Article 3.9)\n", output)
        self.assertIn("4  . (b) .  P ", output)
        self.assertIn("3. Bd2\n", output)

    def test_text_that_is_no_move_plays_nothing(self) -> None:
        self.assertIn(START, self.call(stdin=b"Oops\n\x1b[2J\n\xff\x00\nfen\n").stdout)

    def test_a_file_as_people_save_it_plays_the_same(self) -> None:
        saved = self.call(stdin="\ufeffe4\r\n e5 \r\nfen").stdout
        self.assertEqual(saved, self.play(["e4", "e5", "fen"]))

    def test_an_endless_line_is_refused(self) -> None:
        self.assertIn("longer than", self.call(stdin="e" * 5000, status=1).stderr)

    def test_help_moves_flip_and_quit(self) -> None:
        output = self.play(["HELP", "moves", "flip", "quit", "fen"])
        for command in ("moves", "undo", "draw", "resign", "fen", "quit", "new", "hint", "save", "load"):
            self.assertIn(f"  {command} ", output)
        self.assertIn("Na3 Nc3 Nf3 Nh3 a3 a4 b3 b4 c3 c4 d3 d4 e3 e4 f3 f4 g3 g4 h3 h4\n", output)
        self.assertIn("h  g  f  e  d  c  b  a", output)
        self.assertNotIn(START, output)

    def test_help_fits_a_screen_of_80_by_24_between_its_prompts(self) -> None:
        output = self.play(["help"], "--variant", "crazyhouse", "--chess960", "0")
        screen = output[output.index("White> help") :].splitlines()
        self.assertLessEqual(len(screen), 24)
        self.assertLess(max(map(len, screen)), 80)

    def test_every_move_that_help_teaches_is_played(self) -> None:
        taught = self.play(["help"], "--variant", "crazyhouse")
        self.assertIn("K king, Q queen, R rook, B bishop and N knight", taught)
        self.assertNotIn("N@f3", self.play(["help"]))
        ready = "8/P5k1/8/3p4/4P3/8/8/R3K2R[NP] w KQ - 0 9"
        for fen, spellings in [
            (START, ["g1 f3", "knight to f3", "Nf3"]),
            (ready, ["e4 d5", "pawn takes d5", "exd5"]),
            (ready, ["e1 g1", "castle kingside", "O-O"]),
            (ready, ["e1 c1", "castle queenside", "O-O-O"]),
            (ready, ["a7 a8 Q", "a8 queen", "a8=Q"]),
            (ready, ["drop knight on f3", "N@f3"]),
            ("4k3/8/8/3pP3/8/8/8/4K3[] w - d6 0 2", ["e5 d6", "en passant", "exd6"]),
            ("4k3/8/8/8/8/8/8/4K3[P] w - - 0 2", ["drop pawn on e4", "P@e4"]),
        ]:
            for text in spellings:
                self.assertIn(text, taught)
                shown = self.play([text], "--variant", "crazyhouse", "--fen", fen)
                self.assertIn(f"White plays {spellings[-1]}", shown)

    def test_a_move_with_two_meanings_is_asked_about(self) -> None:
        options = "--fen", "4k3/1P6/8/8/8/5N2/8/1N2K3 w - - 0 1"
        self.assertIn("  2  Nfd2 (Knight from f3 to d2)\n", self.play(["knight d2"], *options))
        for lines, move in [
            (["knight d2", "2"], "Nfd2"),
            (["Nd2", "B1"], "Nbd2"),
            (["Nd2", "b"], "Nbd2"),
            (["Nd2", "Nh4"], "Nh4"),
            (["b8", "queen"], "b8=Q+"),
            (["b8", "b"], "b8=B"),
        ]:
            self.assertIn(f"White plays {move}.", self.play(lines, *options))
        self.assertNotIn("plays", self.play(["Nd2", "3", "Nd2", "fen", "1"], *options))
        options = "--fen", "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1"
        self.assertIn("White plays O-O-O.", self.play(["castle", "long"], *options))

    def test_a_promotion_asks_for_the_piece_and_offers_the_queen_first(self) -> None:
        output = self.play(["b8", "1"], "--fen", "4k3/1P6/8/8/8/8/8/4K3 w - - 0 1")
        self.assertIn("Which piece does the pawn become? Type it, or its number.\n  1  b8=Q+", output)
        self.assertIn("White plays b8=Q+.", output)
        self.assertNotIn("ambiguous", output)

    def test_a_script_is_told_of_a_game_that_it_did_not_save(self) -> None:
        for ending in "", "quit":
            self.assertIn("This game is not saved: 1.e4 e5 *\n", self.play(["e4", "e5", ending]))
            self.assertEqual(list(self.folder.iterdir()), [])
        self.assertNotIn("not saved", self.play(["e4", "save", "quit"]))

    def test_en_passant_is_named(self) -> None:
        self.assertIn("White plays exd6, en passant.", self.play(["e4", "a6", "e5", "d5", "exd5"]))

    def test_the_moves_of_one_piece_are_shown_on_the_board(self) -> None:
        output = self.play(["moves E2"])
        for row in "4  .  .  .  . (.) .", "3  .  .  .  . (.) .", "2  P  P  P  P (P) P", "\ne3 e4\n":
            self.assertIn(row, output)
        self.assertEqual(output.count("("), 3)
        self.assertIn("\nNf3 Nh3\n", self.play(["g1"]))
        for square, answer in [
            ("a1", "The rook on a1 has no legal move."),
            ("e4", "There is no piece on e4."),
            ("e7", "it is White's turn"),
            ("e9", "is not a square"),
        ]:
            self.assertIn(answer, self.play([f"moves {square}"]))

    def test_a_hint_plays_nothing(self) -> None:
        output = self.play(["f3", "e5", "g4", "hint", "history"])
        self.assertIn("Try Qh4# (Queen to h4, checkmate).", output)
        self.assertIn("1. f3 e5 2. g4\n", output)
        self.assertNotIn("Try", self.play(["resign", "hint"]))

    def test_new_goes_back_to_the_start_that_was_asked_for(self) -> None:
        self.assertIn(START, self.play(["e4", "resign", "new", "fen"]))
        self.assertIn("bbqnnrkr/pppppppp/8/8/8/8/", self.play(["e4", "new", "fen"], "--chess960", "0"))

    def test_undo(self) -> None:
        self.assertIn("no move", self.play(["undo"]))
        self.assertIn(START, self.play(["e4", "Take back", "fen"]))
        self.assertIn(START, self.play(["e4", "undo", "fen"]))
        self.assertIn(START, self.play(["e4", "undo", "fen"], "--computer", "black"))
        self.assertIn("no move", self.play(["undo"], "--computer", "white"))

    def test_resign(self) -> None:
        self.assertIn("White wins by resignation. 1-0", self.play(["e4", "resign"]))
        self.assertIn("1. e4 e5\n", self.play(["e4", "resign", "undo", "e5", "history"]))

    def test_a_draw_is_claimed(self) -> None:
        moves = THERE_AND_BACK * 2
        self.assertIn("White may claim a draw", self.play(moves))
        self.assertIn("threefold repetition. 1/2-1/2", self.play([*moves, "draw"]))
        self.assertIn("threefold repetition. 1/2-1/2", self.play([*moves[:-1], "draw Ng8"]))
        self.assertIn("needs three occurrences", self.play(["draw e4"]))

    def test_a_draw_is_offered(self) -> None:
        self.assertIn("Article 5.2.3", self.play(["draw"]))
        self.assertIn("agreement. 1/2-1/2", self.play(["e4", "e5", "draw", "yes"]))
        self.assertIn("Black declines", self.play(["e4", "e5", "draw", "no"]))

    def test_the_computer_accepts_a_draw_only_when_behind(self) -> None:
        for fen, answer in [("4k3/8/8/8/8/8/8/R3K3", "1/2"), ("r3k3/8/8/8/8/8/8/4K3", "declines")]:
            options = ["--computer", "black", "--fen", f"{fen} w - - 0 30"]
            self.assertIn(answer, self.play(["draw"], *options))

    def test_the_computer_finds_a_mate_in_two_and_takes_a_free_queen(self) -> None:
        fen = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"
        self.assertIn("White wins", self.play(["bxa6"], "--computer", "white", "--fen", fen))
        fen = "rnbqkb1r/pppppppp/5n2/7Q/4P3/8/PPPP1PPP/RNB1KBNR b KQkq - 2 2"
        self.assertIn("Black plays Nxh5.", self.play([], "--computer", "black", "--fen", fen))

    def test_start_positions(self) -> None:
        self.assertIn("bbqnnrkr/pppppppp", self.play(["fen"], "--chess960", "0"))
        self.assertIn("rank", self.call("--fen", "8/8 w - -", status=1).stderr)
        self.call("--chess960", "960", status=2)
        self.call("--computer", "green", status=2)

    def on_a_terminal(self, *options: str, **environment: str) -> bytes:
        ours, theirs = os.openpty()
        with subprocess.Popen(
            [self.program, *options],
            stdin=subprocess.DEVNULL,
            stdout=theirs,
            env={**os.environ, "TERM": "xterm", "NO_COLOR": "", **environment},
        ):
            os.close(theirs)
            output = read_until_closed(ours)
        os.close(ours)
        self.assertIn(b"White> ", output)
        return output

    @unittest.skipIf(sys.platform == "win32", "needs a pseudo-terminal")
    def test_the_board_is_coloured_only_on_a_terminal_that_wants_it(self) -> None:
        self.assertIn(b"\x1b[", self.on_a_terminal())
        self.assertNotIn(b"\x1b", self.on_a_terminal(NO_COLOR="1"))
        self.assertNotIn(b"\x1b", self.on_a_terminal(TERM="dumb"))
        self.assertNotIn(b"\x1b", self.on_a_terminal("--plain"))
