"""`pgn merge`, run as a user would run it."""

from harness import ExampleTest

AFTER_E4 = '[FEN "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"]'
KINGS = '[FEN "7k/8/8/8/8/8/8/K7 w - - 0 1"]'


class PgnMerge(ExampleTest):
    example = "pgn"

    def movetext(self, games: str, *options: str) -> list[str]:
        lines = self.call("merge", *options, "-", stdin=games).stdout.splitlines()
        return [line for line in lines if line and not line.startswith("[")]

    def test_games_become_variations_where_they_part(self) -> None:
        self.assertEqual(
            self.movetext("1. e4 e5 2. Nf3 1-0\n\n1. e4 c5 0-1\n\n1. d4 *\n\n1. e4 e5 2. f4 *"),
            ["1. e4 (1. d4) 1... e5 (1... c5) 2. Nf3 (2. f4) *"],
        )

    def test_options_leave_things_out(self) -> None:
        game = "1. e4! {best} (1. d4) e5 2. Nf3 *"
        self.assertEqual(self.movetext(game, "--max-depth", "1"), ["1. e4 $1 {best} (1. d4) *"])
        self.assertEqual(
            self.movetext(game, "--no-annotations"), ["1. e4 (1. d4) 1... e5 2. Nf3 *"]
        )
        self.assertEqual(
            self.movetext(game, "--no-variations"), ["1. e4 $1 {best} 1... e5 2. Nf3 *"]
        )
        self.call("merge", "--max-depth", "-1", "-", status=2)

    def test_a_game_joins_the_tree_that_has_its_start_or_begins_another(self) -> None:
        games = f"1. e4 e5 *\n\n{KINGS} 1. Ka2 *\n\n{AFTER_E4} 1... c5 *\n\n{KINGS} 1. Kb2 *"
        self.assertEqual(self.movetext(games), ["1. e4 e5 (1... c5) *", "1. Ka2 (1. Kb2) *"])
        self.assertEqual(self.call("merge", "-", stdin=games).stdout.count("[FEN "), 1)

    def test_only_the_tags_that_all_share_are_kept(self) -> None:
        game = '[White "Tal"] [Black "{}"] [Result "1-0"] 1. e4 1-0\n\n'
        merged = self.call("merge", "-", stdin=game.format("a") + game.format("b")).stdout
        self.assertIn('[White "Tal"]\n[Black "?"]\n[Result "*"]\n', merged)

    def test_a_bad_game_is_listed_and_none_of_it_is_taken(self) -> None:
        run = self.call("merge", "-", stdin="1. d4 d4 *\n\n1. e4 *", status=1)
        self.assertIn("error: game 1: ", run.stderr)
        self.assertTrue(run.stdout.endswith("\n\n1. e4 *\n\n"))

    def test_no_games_give_no_output(self) -> None:
        self.assertEqual(self.call("merge", "-").stdout, "")

    def test_a_tree_past_the_readers_limit_comes_with_a_note(self) -> None:
        # Each game leaves the one before at its last move, and so is a variation of that one.
        shuffle = ["Nf3", "Nf6", "Ng1", "Ng8"] * 251
        stems = (" ".join(shuffle[:plies]) for plies in range(1002))
        games = "".join(f"{stem} a{6 if n % 2 else 3} *\n\n" for n, stem in enumerate(stems))
        run = self.call("merge", "-", stdin=games)
        self.assertRegex(run.stderr, r"\Anote: .*max.nesting.* 1001\b")
