"""The example's real tests are its static_asserts. These check what it prints."""

from harness import ExampleTest


class CompileTime(ExampleTest):
    example = "compile_time"

    def test_prints_the_replayed_mate_and_the_key_move(self) -> None:
        output = self.call().stdout
        self.assertIn("rn1q1bnr/ppp1kB1p/3p2p1/3NN3/4P3/8/PPPP1PPP/R1BbK2R b KQ - 2 7", output)
        self.assertIn("starts with Ra6", output)

    def test_takes_no_arguments(self) -> None:
        self.assertIn("Usage", self.call("--help").stdout)
        self.assertIn("Usage", self.call("e4", status=2).stderr)
