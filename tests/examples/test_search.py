"""The mate finder, on positions whose solutions are published."""

from harness import ExampleTest

MORPHY = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"
SMOTHERED = "4r2k/6pp/8/6N1/2Q5/8/8/6K1 w - - 0 1"


class Search(ExampleTest):
    example = "search"

    def test_solves_its_own_position(self) -> None:
        self.assertIn("Mate in 2: 10. Nf6+ gxf6 11. Bxf7#\n", self.call().stdout)

    def test_finds_a_quiet_key_move(self) -> None:
        self.assertIn("Mate in 2: 1. Ra6 ", self.call(MORPHY).stdout)
        self.assertIn("Mate in 2: 1. Ra6 ", self.call("--fen", MORPHY).stdout)

    def test_shows_the_longest_defence(self) -> None:
        line = "Mate in 4: 1. Nf7+ Kg8 2. Nh6+ Kh8 3. Qg8+ Rxg8 4. Nf7#\n"
        self.assertIn(line, self.call(SMOTHERED).stdout)

    def test_stops_at_the_limit(self) -> None:
        self.assertIn("No forced mate in 3", self.call(SMOTHERED, "--moves", "3").stdout)

    def test_mates_for_black(self) -> None:
        fen = "rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2"
        self.assertIn("Mate in 1: 2... Qh4#\n", self.call(fen).stdout)

    def test_underpromotes_to_avoid_stalemate(self) -> None:
        self.assertIn("Mate in 2: 1. c8=R ", self.call("8/k1P5/2K5/8/8/8/8/8 w - - 0 1").stdout)

    def test_says_when_the_game_is_over(self) -> None:
        self.assertIn("already stalemate", self.call("7k/8/5KQ1/8/8/8/8/8 b - - 0 1").stdout)

    def test_refuses_bad_input(self) -> None:
        self.assertIn("king", self.call("8/8/8/8/8/8/8/K7 w - - 0 1", status=1).stderr)
        self.call("--moves", "0", status=2)
