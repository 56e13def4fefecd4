#!/usr/bin/env python3
"""Compares Game's outcomes, repetitions and draw claims with python-chess's, on seeded games.

The games favour repetitions and quiet moves. Where python-chess finds too little material to mate,
a flag fall must draw. Two differences are by design. Where two draws hold at once, each library
names another. And python-chess knows no locked pawns, so a position that only Game calls dead is
checked by searching all that can follow it.

Needs the `chess` package, and a build folder that tests/run has set up.
"""

import argparse
import importlib
import os
import subprocess
import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("CHESSRULES_BUILD_DIR", ROOT / "build"))
PRINTER = "tests/game/print_games"
MAX_DEAD_POSITIONS = 100_000

try:
    chess: Any = importlib.import_module("chess")
except ModuleNotFoundError:
    sys.exit("error: This needs python-chess: the package `chess` of conda-forge or PyPI.")


def repetitions(board: Any) -> int:
    count = 1
    while board.is_repetition(count + 1):
        count += 1
    return count


def claim(board: Any, occurrences: int) -> str:
    if occurrences >= 3:
        return "threefold_repetition"
    return "fifty_moves" if board.halfmove_clock >= 100 else "-"


def ending(board: Any) -> tuple[str, str]:
    outcome = board.outcome()
    if outcome is None:
        return "-", "-"
    # Where two draws hold at once, the two libraries name different ones.
    if board.is_stalemate():
        return "stalemate", "-"
    if outcome.termination.name == "SEVENTYFIVE_MOVES" and board.is_fivefold_repetition():
        return "fivefold_repetition", "-"
    names = {"INSUFFICIENT_MATERIAL": "dead_position", "SEVENTYFIVE_MOVES": "seventy_five_moves"}
    name = names.get(outcome.termination.name, outcome.termination.name.lower())
    return name, "-" if outcome.winner is None else chess.COLOR_NAMES[outcome.winner]


def is_dead(start: Any) -> bool:
    """Whether a search of every reachable position finishes without finding a mate."""
    seen, waiting = {start.epd()}, [start.copy(stack=False)]
    while waiting and len(seen) < MAX_DEAD_POSITIONS:
        board = waiting.pop()
        if board.is_checkmate():
            return False
        for move in board.legal_moves:
            after = board.copy(stack=False)
            after.push(move)
            if (key := after.epd()) not in seen:
                seen.add(key)
                waiting.append(after)
    return not waiting


class Comparison:
    """Replays the printed games in python-chess."""

    def __init__(self) -> None:
        self.board = chess.Board()
        self.seen = Counter[str]()
        self.differences = 0

    def expect(self, ours: object, theirs: object) -> None:
        if ours != theirs:
            self.differences += 1
            moves = " ".join(move.uci() for move in self.board.move_stack)
            print(f"{self.board.root().fen()} after [{moves}]: {ours}, not {theirs}")

    def position(self, state: list[str], declared: str | None) -> None:
        termination, winner = ending(self.board)
        # python-chess knows dead positions only by material.
        if state[0] == "dead_position" != termination and is_dead(self.board):
            termination = "dead_position"
            self.seen["dead, by a search of every reachable position"] += 1
        occurrences = repetitions(self.board)
        claimable = claim(self.board, occurrences)
        now = claimable if termination == "-" else "-"
        self.expect(state, [termination, winner, str(occurrences), now])
        if declared is not None:
            self.expect(declared, claimable)
        self.seen["positions"] += 1
        self.seen.update(f"ended by {name}" for name in [termination] if name != "-")
        self.seen.update(f"may claim {name}" for name in [now] if name != "-")

    def flag_falls(self, winners: list[str]) -> None:
        for winner, color in zip(winners, (chess.BLACK, chess.WHITE)):
            if self.board.has_insufficient_material(color):
                self.expect(winner, "-")
                self.seen["flag fall drawn by material"] += 1

    def read(self, lines: Iterable[str]) -> None:
        for line in lines:
            kind, *fields = line.split()
            if kind == "start":
                self.board = chess.Board(" ".join(fields[5:]), chess960=fields[4] == "chess960")
                self.seen["games"] += 1
                self.position(fields[:4], None)
            elif kind == "move":
                self.board.push_uci(fields[4])
                self.position(fields[:4], fields[5])
            else:
                self.flag_falls(fields)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.positions < 1 or options.seed < 0:
        parser.error("--positions must be at least 1, and --seed at least 0")

    if subprocess.run(["ninja", "--quiet", "-C", BUILD, PRINTER], check=False).returncode != 0:
        sys.exit("error: Cannot build the games' printer. Run tests/run first.")
    comparison = Comparison()
    command = [str(BUILD / PRINTER), str(options.seed), str(options.positions)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as printer:
        comparison.read(printer.stdout or ())
    for name, count in sorted(comparison.seen.items()):
        print(f"{count:9,}  {name}")
    print(f"{comparison.differences:9,}  differences from python-chess {chess.__version__}")
    return 1 if comparison.differences or printer.returncode != 0 else 0


if __name__ == "__main__":
    sys.exit(main())
