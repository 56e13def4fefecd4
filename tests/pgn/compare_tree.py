#!/usr/bin/env python3
"""Compares PgnTree with python-chess's GameNode, on seeded runs of edits.

After each run, every node must have the same line, position, ply, transpositions, clock and arrows,
and python-chess must find its own tree in the PGN that is written. Needs the `chess` package, and
a build folder that tests/run has set up.
"""

import argparse
import importlib
import io
import os
import random
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("CHESSRULES_BUILD_DIR", ROOT / "build"))
DRIVER = "tests/pgn/tree_driver"
REORDERINGS = ("promote", "demote", "promote_to_main", "remove_variation")

try:
    chess: Any = importlib.import_module("chess")
    for module in ("pgn", "engine", "svg"):
        importlib.import_module(f"chess.{module}")
except ModuleNotFoundError:
    sys.exit("error: This needs python-chess: the package `chess` of conda-forge or PyPI.")


def walk(node: Any) -> Iterator[Any]:
    yield node
    for child in node.variations:
        yield from walk(child)


def child_for(node: Any, move: Any) -> Any:
    return node.variation(move) if node.has_variation(move) else node.add_variation(move)


def one_line(game: Any) -> str:
    return str(game).replace("\n", " ")


class Run:
    """Edits a game in python-chess, and lists the driver's commands for the same edits."""

    def __init__(self, seed: str, edits: int) -> None:
        self.random = random.Random(seed)
        self.start = chess.Board()
        if self.random.random() < 0.3:
            self.start = chess.Board.from_chess960_pos(self.random.randrange(960))
        for move in self.line_from(self.start, self.random.choice((0, 0, 23, 60))):
            self.start.push(move)
        self.start.clear_stack()
        self.game = self.new_game()
        self.commands = [f"new 0 {one_line(self.game)}"]
        for _ in range(edits):
            place, node = self.random.choice(list(enumerate(walk(self.game))))
            command, text = self.edit(node)
            self.commands.append(f"{command} {place} {text}")
        self.commands.append("show 0 ")

    def new_game(self) -> Any:
        return chess.pgn.Game.from_board(self.start)

    def line_from(self, start: Any, plies: int) -> list[Any]:
        """Mostly from the first few legal moves, so that lines coincide and transpose."""
        board = start.copy(stack=False)
        while len(board.move_stack) < plies and (legal := list(board.legal_moves)):
            board.push(self.random.choice(legal[:3] if self.random.random() < 0.7 else legal))
        return list(board.move_stack)

    def edit(self, node: Any) -> tuple[str, str]:
        choice = self.random.random()
        if choice < 0.3:
            board = node.board()
            line = self.line_from(board, self.random.randint(1, 4))
            for move in line:
                node = child_for(node, move)
            return "add", board.variation_san(line)
        if choice < 0.4:
            other, node = self.new_game(), self.game
            other.add_line(line := self.line_from(self.start, 5))
            for move in line:
                node = child_for(node, move)
            return "merge", one_line(other)
        if choice < 0.65 and node.parent:
            command = self.random.choice(REORDERINGS)
            getattr(node.parent, command)(node)
            return command, ""
        return self.annotate(node)

    def annotate(self, node: Any) -> tuple[str, str]:
        command = self.random.choice(("nag", "comment", "clock", "score", "mate", "erase", "draw"))
        number = self.random.randint(1, 255)
        if command == "nag" and node.parent:
            node.nags.add(number)
        elif command in ("nag", "comment"):
            command, node.comment = "comment", str(number)
        elif command == "clock":
            number *= 125 * self.random.randint(1, 999)
            node.set_clock(number / 1000)
        elif command in ("score", "mate"):
            number *= self.random.choice((-1, 1))
            score = (chess.engine.Cp if command == "score" else chess.engine.Mate)(number)
            depth = 20 if command == "score" else None
            node.set_eval(chess.engine.PovScore(score, chess.WHITE), depth)
        elif command == "erase":
            name = self.random.choice(("clk", "eval"))
            (node.set_clock if name == "clk" else node.set_eval)(None)
            return command, name
        else:
            node.set_arrows(self.arrows())
            return command, node.comment
        return command, str(number)

    def arrows(self) -> Iterator[Any]:
        for tail in sorted(self.random.sample(range(64), self.random.randrange(4))):
            head = self.random.choice((tail, self.random.randrange(64)))
            color = self.random.choice(("green", "red", "blue", "yellow"))
            yield chess.svg.Arrow(tail, head, color=color)

    def described(self) -> Iterator[str]:
        """What the driver should print of each node."""
        boards = [(node, node.board()) for node in walk(self.game)]
        occurrences = Counter(board.epd() for _, board in boards)
        for node, board in boards:
            fields = (
                self.start.variation_san(board.move_stack).replace(". ", "."),
                board.fen(shredder=board.chess960),
                node.ply(),
                int(node.is_mainline()),
                occurrences[board.epd()] - 1,
                "" if node.clock() is None else round(node.clock() * 1000),
                "".join(chess.SQUARE_NAMES[end] for a in node.arrows() for end in (a.tail, a.head)),
            )
            yield "|".join(map(str, fields))

    def agrees_with(self, shown: str) -> bool:
        nodes, _, text = shown.partition("[Event ")
        copy = chess.pgn.read_game(io.StringIO(f"[Event {text}"))
        same_nodes = nodes.splitlines() == list(self.described())
        return same_nodes and not copy.errors and contents(copy) == contents(self.game)


def is_mark(arrow: Any) -> bool:
    """Marks and arrows are two commands, which may stand in either order."""
    return bool(arrow.tail == arrow.head)


def contents(game: Any) -> list[tuple[object, ...]]:
    return [
        (node.move, len(node.variations), node.nags, node.clock(), node.eval(), node.eval_depth())
        + tuple(arrow.pgn() for arrow in sorted(node.arrows(), key=is_mark))
        + tuple(word for word in node.comment.split() if word.isdigit())
        for node in walk(game)
    ]


def count_merged(files: list[Path]) -> int:
    """The nodes of one tree of the files' main lines."""
    nodes: dict[tuple[int, str], int] = {}
    for file in files:
        with file.open(encoding="utf-8", errors="replace") as stream:
            while (game := chess.pgn.read_game(stream)) is not None:
                node = 0
                for move in game.mainline_moves():
                    node = nodes.setdefault((node, move.uci()), len(nodes) + 1)
    return len(nodes) + 1


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--edits", type=int, default=200, help="in each run")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", nargs="+", type=Path, metavar="FILE", help=count_merged.__doc__)
    options = parser.parse_args()
    if options.count:
        print(f"{count_merged(options.count):,} nodes")
        return 0
    if options.runs < 1 or options.edits < 1:
        parser.error("--runs and --edits must be at least 1")

    if subprocess.run(["ninja", "--quiet", "-C", BUILD, DRIVER], check=False).returncode != 0:
        sys.exit("error: Cannot build the tree's driver. Run tests/run first.")
    runs = [Run(f"{options.seed} {number}", options.edits) for number in range(options.runs)]
    commands = "".join(f"{command}\n" for run in runs for command in run.commands)
    printed = subprocess.check_output([BUILD / DRIVER], input=commands, text=True)
    shown = zip(runs, printed.split("\f")[:-1], strict=True)
    differing = [number for number, (run, text) in enumerate(shown) if not run.agrees_with(text)]
    nodes = sum(1 for run in runs for _ in walk(run.game))
    print(f"{options.runs * options.edits:,} edits left {nodes:,} nodes")
    print(f"Runs that differ from python-chess {chess.__version__}: {differing or 'none'}")
    return 1 if differing else 0


if __name__ == "__main__":
    sys.exit(main())
