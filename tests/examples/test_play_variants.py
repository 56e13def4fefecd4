"""play --variant."""

from harness import ExampleTest


class PlayVariants(ExampleTest):
    example = "play"

    def test_a_piece_is_dropped_from_the_pocket(self) -> None:
        shown = self.call("--variant", "crazyhouse", stdin="e4\nd5\nexd5\nQxd5\nP@e4\nhistory\n").stdout
        self.assertIn("White's pocket: 1 pawn.", shown)
        self.assertIn("3. P@e4", shown)

    def test_the_computer_plays_for_the_variants_aim(self) -> None:
        for variant, fen, moves in (
            ("koth", "7k/8/8/8/8/2K5/8/1q6 w - -", "Kd4#"),
            ("3check", "7k/8/8/8/8/q7/8/1K4R1 w - - 1+3", "Rg8#|Rh1#"),
            ("crazyhouse", "6rk/6pp/8/8/8/8/8/K7[N] w - -", "N@f7#"),
            ("atomic", "6nk/8/8/8/q7/8/8/1K4R1 w - -", "Rxg8#"),
            ("antichess", "7r/8/8/8/8/8/8/1R6 w - -", "Rb8|Rh1"),
        ):
            shown = self.call("--variant", variant, "--fen", fen, "--computer", "white").stdout
            self.assertRegex(shown, rf"White plays ({moves})\.")

    def test_the_computer_opens_every_variant(self) -> None:
        for variant in "3check koth racingkings horde antichess atomic crazyhouse sandbox".split():
            run = self.call("--variant", variant, "--computer", "white", "--depth", "2")
            self.assertIn("White plays ", run.stdout)

    def test_refusals(self) -> None:
        self.call("--variant", "duck", status=2)
        self.call("--variant", "racingkings", "--chess960", "0", status=1)
