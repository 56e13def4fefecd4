"""referee --variant."""

import json

from harness import ExampleTest


class RefereeVariants(ExampleTest):
    example = "referee"

    def test_a_variant_has_its_own_ending(self) -> None:
        game = json.loads(self.call("--variant", "atomic", *"Nf3 a6 Ne5 a5 Nxf7".split()).stdout)
        self.assertEqual(game["moves"][-1]["san"], "Nxf7#")
        self.assertEqual(game["outcome"]["termination"], "king_exploded")

    def test_a_draw_speaks_of_winning_and_not_of_mate(self) -> None:
        run = self.call("--variant", "antichess", "--fen", "b7/8/8/8/8/8/8/B7 w - - 0 1")
        self.assertIn("neither side can win", json.loads(run.stdout)["outcome"]["message"])

    def test_pockets_and_drops_are_listed_and_drawn(self) -> None:
        run = self.call("--variant", "crazyhouse", "--svg", "a.svg", "e4", "d5", "exd5", "a6")
        game = json.loads(run.stdout)
        self.assertEqual([game["pockets"][side]["pawn"] for side in ("white", "black")], [1, 0])
        self.assertIn({"uci": "P@e4", "san": "P@e4"}, game["legal_moves"])
        self.assertIn("pocket: 1 pawn", (self.folder / "a.svg").read_text(encoding="utf-8"))

    def test_refusals(self) -> None:
        run = self.call("--variant", "antichess", "e4", "d5", "Nf3", status=1)
        self.assertEqual(json.loads(run.stdout)["refusal"]["code"], "capture_compulsory")
        self.call("--variant", "duck", status=2)
        self.call("--variant", "horde", "--can-mate", status=2)
        self.call("--variant", "horde", "--can-reach", status=2)
