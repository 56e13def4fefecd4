"""The mate finder, on positions whose solutions are published."""

import re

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

    def test_a_sound_problem_has_one_key(self) -> None:
        self.assertIn("1 key mates within 2: Ra6\n", self.call(MORPHY).stdout)

    def keys(self, *arguments: str) -> list[str]:
        """The length and the first move of each line."""
        lines = re.findall(r"Mate in (\d): 1\. (\S+)", self.call(*arguments).stdout)
        return sorted(f"{moves} {key}" for moves, key in lines)

    def test_every_key_of_a_cooked_problem_is_given(self) -> None:
        # The keys are those that an exhaustive search with python-chess finds.
        self.assertEqual(self.keys("7k/8/6K1/8/8/8/8/RR6 w - - 0 1"), ["1 Ra8#", "1 Rb8#"])
        self.assertEqual(self.keys("k7/8/2K5/8/8/8/8/7R w - - 0 1"), ["2 Kb6", "2 Kc7"])

    def test_slower_keys_are_given_when_asked_for(self) -> None:
        fen = "k7/2K5/8/8/8/8/7P/6R1 w - - 0 1"
        self.assertEqual(self.keys(fen, "--moves", "2"), ["1 Ra1#"])
        slower = [f"2 {key}" for key in "Kb6 Rb1 Rc1 Rd1 Re1 Rf1 Rg2 Rg3 Rg4 Rg5 Rh1 h3 h4".split()]
        self.assertEqual(self.keys(fen, "--moves", "2", "--slower-keys"), ["1 Ra1#", *slower])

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
