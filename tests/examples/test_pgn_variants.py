"""pgn --variants."""

from harness import ExampleTest

CRAZYHOUSE = '[Variant "Crazyhouse"]\n\n1. e4 d5 2. exd5 Qxd5 3. P@e4 *\n\n'
ATOMIC = '[Variant "Atomic"]\n\n1. e4 d5 2. exd5 *\n\n'
CHESS = '[Event "?"]\n\n1. e4 d5 2. exd5 *\n\n'
FILE = CRAZYHOUSE + ATOMIC + CHESS
BLOWN_UP = "rnbqkbnr/ppp1pppp/8/8/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2"


class PgnVariants(ExampleTest):
    example = "pgn"

    def test_variants_are_refused_unless_asked_for(self) -> None:
        run = self.call("check", "-", stdin=FILE, status=1)
        self.assertIn("2 refused", run.stdout)
        self.assertIn("See --variants.", run.stdout + run.stderr)
        for threads in "1", "2":
            run = self.call("check", "--variants", "--threads", threads, "-", stdin=FILE)
            self.assertEqual(run.stdout, "3 games, 11 moves, 0 refused, 0 warnings\n")

    def test_each_game_ends_by_its_own_rules(self) -> None:
        ends = [
            "rnb1kbnr/ppp1pppp/8/3q4/4P3/8/PPPP1PPP/RNBQKBNR[p] b KQkq - 0 3",
            BLOWN_UP,
            "rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2",
        ]
        formatted = self.call("format", "--variants", "-", stdin=FILE).stdout
        for text in FILE, formatted:
            self.assertEqual(self.call("fens", "--variants", "-", stdin=text).stdout.splitlines(), ends)

    def test_an_option_names_the_variant_of_untagged_games(self) -> None:
        self.assertEqual(self.call("fens", "--variant", "atomic", "-", stdin=CHESS).stdout, BLOWN_UP + "\n")
        self.assertIn('[Variant "Atomic"]', self.call("format", "--variant=atomic", "-", stdin=CHESS).stdout)
        self.assertIn("crazyhouse", self.call("check", "--variant", "losers", "-", status=2).stderr)

    def test_a_position_is_sought_in_every_variant(self) -> None:
        run = self.call("select", "--variants", "--position", BLOWN_UP, "-", stdin=FILE)
        self.assertEqual(run.stdout, ATOMIC)
        self.call("select", "--variants", "--position", "nonsense", "-", stdin=FILE, status=1)

    def test_only_games_of_one_variant_are_merged(self) -> None:
        more = '[Variant "Atomic"]\n\n1. d4 *\n'
        merged = self.call("merge", "--variants", "-", stdin=FILE + more).stdout
        self.assertEqual(merged.count("[Event "), 3)
        self.assertIn('[Variant "Atomic"]\n\n1. e4 (1. d4) 1... d5 2. exd5 *', merged)
