#!/usr/bin/env python3
"""Compares the variants' moves, SAN, FEN and endings with python-chess's, on seeded games.

It plays each variant, in Chess960 too, and compares every legal move, the FEN, the ending,
repetitions, claims and too little material; and the SAN of each move that ends the game, castles,
promotes or takes en passant, and of about three more. It allows for the differences that
docs/variants.md lists.

Needs the `chess` package, and a build folder that tests/run has set up.
"""

import argparse
import importlib
import subprocess
import sys
from collections import Counter
from typing import Any

from compare_outcomes import BUILD, chess, repetitions

PRINTER = "tests/game/print_variant_games"
VARIANTS = ["3check", "kingofthehill", "racingkings", "horde", "antichess", "atomic", "crazyhouse"]
VARIANTS += ["suicide", "giveaway"]

boards: Any = importlib.import_module("chess.variant")


def variant_ending(board: Any) -> str:
    """Our name for what python-chess calls a variant's win, loss or draw."""
    if board.uci_variant == "racingkings":
        return "race_tied" if board.is_variant_draw() else "race_won"
    if board.uci_variant == "suicide" and board.occupied_co[board.turn]:
        return "stalemate" if board.is_variant_draw() else "fewer_pieces"
    if board.uci_variant in ("antichess", "suicide", "giveaway"):
        return "no_move_left" if board.occupied_co[board.turn] else "no_pieces_left"
    names = {
        "3check": "third_check",
        "kingofthehill": "king_on_hill",
        "horde": "horde_destroyed",
        "atomic": "king_exploded",
    }
    return names[board.uci_variant]


def ending(board: Any, occurrences: int) -> tuple[str, str]:
    outcome = board.outcome()
    if outcome is None:
        return "-", "-"
    winner = "-" if outcome.winner is None else chess.COLOR_NAMES[outcome.winner]
    name = outcome.termination.name.lower()
    if name.startswith("variant"):
        return variant_ending(board), winner
    # Where two draws hold at once, the two libraries name different ones.
    if board.is_stalemate():
        return "stalemate", winner
    if name == "seventyfive_moves":
        return "fivefold_repetition" if occurrences >= 5 else "seventy_five_moves", winner
    return "dead_position" if name == "insufficient_material" else name, winner


def has_only_locked_pawns_and_bishops(board: Any) -> bool:
    """Where Lichess may find too little material in atomic and antichess, and python-chess none."""
    white, black = (board.pawns & board.occupied_co[color] for color in (chess.WHITE, chess.BLACK))
    locked = white != 0 and white << 8 == black
    return bool(locked and board.occupied == board.pawns | board.bishops | board.kings)


def has_unreachable_bishop(board: Any, color: bool) -> bool:
    """Whether, in antichess, the other side has only bishops, and none on the colour of one of ours."""
    ours, theirs = board.occupied_co[color], board.occupied_co[not color]
    if not board.captures_compulsory or theirs & ~board.bishops:
        return False
    shades = chess.BB_LIGHT_SQUARES, chess.BB_DARK_SQUARES
    return any(ours & board.bishops & shade and not theirs & shade for shade in shades)


class Comparison:
    """Replays the printed games of one variant in python-chess."""

    def __init__(self, variant: str) -> None:
        self.board = boards.find_variant(variant)()
        self.seen = Counter[str]()
        self.differences = 0

    def expect(self, subject: str, ours: object, theirs: object) -> None:
        if ours != theirs:
            self.differences += 1
            print(f"{self.board.uci_variant} {self.board.fen()}: {subject} {ours}, not {theirs}")

    def moves(self, samples: list[str]) -> None:
        legal = {move.uci(): move for move in self.board.legal_moves}
        ours = [sample.split() for sample in samples]
        listed = Counter(words[0] for words in ours)
        theirs = Counter(legal.keys())
        self.expect("moves", sorted(listed - theirs), sorted(theirs - listed))
        self.seen["moves"] += len(ours)
        for uci, *san in ours:
            if san and uci in legal:
                spelt = self.board.san(legal[uci])
                self.expect("SAN", san[0], "P" + spelt if spelt.startswith("@") else spelt)
                self.seen["moves in SAN"] += 1

    def state(self, termination: str, winner: str, count: str, claim: str, lacking: str) -> None:
        board = self.board
        occurrences = repetitions(board)
        self.expect("repetitions", int(count), occurrences)
        theirs = ending(board, occurrences)
        if (
            (termination, theirs[0]) == ("dead_position", "-")
            and board.uci_variant in ("atomic", "antichess", "suicide", "giveaway")
            and has_only_locked_pawns_and_bishops(board)
        ):
            self.seen["dead by locked pawns, which python-chess does not know"] += 1
        else:
            self.expect("ending", (termination, winner), theirs)
        if termination == "-":
            claimable = "fifty_moves" if board.is_fifty_moves() else "-"
            self.expect("claim", claim, "threefold_repetition" if occurrences >= 3 else claimable)
            sides = zip("wb", (chess.WHITE, chess.BLACK))
            marks = [letter if board.has_insufficient_material(c) else "-" for letter, c in sides]
            extra = [c for letter, c in zip("wb", chess.COLORS) if letter in lacking]
            if marks == ["-", "-"] and extra and all(has_unreachable_bishop(board, c) for c in extra):
                self.seen["too little for a bishop among other pieces, unlike python-chess"] += 1
            else:
                self.expect("too little material", lacking, "".join(marks))
        else:
            self.seen[f"ended by {termination}"] += 1
        self.seen.update(f"may claim {name}" for name in [claim] if name != "-")

    def position(self, line: str) -> None:
        reached_by, fen, state, *samples = line.rstrip().split(";")
        if reached_by in ("standard", "chess960"):
            self.board = type(self.board)(fen, chess960=reached_by == "chess960")
            self.seen["games"] += 1
        else:
            self.board.push(chess.Move.from_uci(reached_by))
            # On Lichess a pawn's drop resets the clock, and in python-chess it does not.
            if reached_by.startswith("P@"):
                self.board.halfmove_clock = 0
        self.seen["positions"] += 1
        marks = self.board.uci_variant == "crazyhouse"
        self.expect("FEN", fen, self.board.fen(shredder=self.board.chess960, promoted=marks))
        self.moves(samples)
        # python-chess counts repetitions by replaying the moves, and so by its own clock.
        clock = self.board.halfmove_clock
        self.state(*state.split())
        self.board.halfmove_clock = clock


def compare(variant: str, seed: int, positions: int) -> bool:
    comparison = Comparison(variant)
    command = [str(BUILD / PRINTER), variant, str(seed), str(positions)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as printer:
        for line in printer.stdout or ():
            comparison.position(line)
    print(variant)
    for name, count in sorted(comparison.seen.items()):
        print(f"{count:11,}  {name}")
    version = chess.__version__
    print(f"{comparison.differences:11,}  differences from python-chess {version}", flush=True)
    return comparison.differences == 0 and printer.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=100_000, help="of each variant")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--variant", choices=VARIANTS, help="only this one")
    options = parser.parse_args()
    if options.positions < 1 or options.seed < 0:
        parser.error("--positions must be at least 1, and --seed at least 0")

    if subprocess.run(["ninja", "--quiet", "-C", BUILD, PRINTER], check=False).returncode != 0:
        sys.exit("error: Cannot build the games' printer. Run tests/run first.")
    variants = [options.variant] if options.variant else VARIANTS
    agreed = [compare(variant, options.seed, options.positions) for variant in variants]
    return 0 if all(agreed) else 1


if __name__ == "__main__":
    sys.exit(main())
