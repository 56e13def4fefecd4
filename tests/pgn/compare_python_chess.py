#!/usr/bin/env python3
"""Compares the pgn example with python-chess, which must be installed.

For each file, every game must end in the position that python-chess reaches. python-chess must
then read the output of `pgn format` without complaint, and find the same games in it. The digest
that is printed for each file is of python-chess's positions; tests/pgn/files.cpp holds a copy.
"""

import argparse
import importlib
import io
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]


def games_in(text: str) -> Iterator[Any]:
    pgn = importlib.import_module("chess.pgn")
    stream = io.StringIO(text, newline=None)
    while (game := pgn.read_game(stream)) is not None:
        yield game


def final_fen(game: Any) -> str:
    board = game.end().board()
    return str(board.fen(shredder=board.chess960))


def moves_and_nags(game: Any) -> list[tuple[str, list[int], int]]:
    found, waiting = [], list(game.variations)
    while waiting:
        node = waiting.pop()
        found.append((node.move.uci(), sorted(node.nags), len(node.variations)))
        waiting += node.variations
    return found


def digest(lines: list[str]) -> int:
    """FNV-1a."""
    value = 0xCBF29CE484222325
    for byte in "".join(line + "\n" for line in lines).encode():
        value = (value ^ byte) * 0x100000001B3 % 2**64
    return value


def compare(program: Path, file: Path) -> bool:
    def ours(command: str) -> str:
        done = subprocess.run([program, command, file], capture_output=True, check=False)
        return done.stdout.decode()

    our_fens = ours("fens").splitlines()
    rewritten = games_in(ours("format"))
    # python-chess ends a game at two blank lines after its tags. The standard gives blank lines no
    # meaning on import.
    original = re.sub(r"\n{3,}", "\n\n", file.read_text("utf-8-sig", "replace"))
    their_fens, faults = [], []
    for number, game in enumerate(games_in(original), 1):
        their_fens.append(final_fen(game))
        if our_fens[number - 1 : number] != their_fens[-1:]:
            faults.append(f"game {number} ends in another position")
        copy = next(rewritten, None)
        if copy is None or copy.errors or moves_and_nags(copy) != moves_and_nags(game):
            faults.append(f"game {number} is not the same when rewritten")
    if len(our_fens) != len(their_fens):
        faults.append(f"there are {len(our_fens)} good games here")
    print(f"{file.name}: {len(their_fens)} games, digest {digest(their_fens):#018x}", flush=True)
    for fault in faults[:10]:
        print(f"{file.name}: {fault}", file=sys.stderr)
    return not faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--program", type=Path, default=ROOT / "build/examples/pgn")
    arguments = parser.parse_args()
    agreed = [compare(arguments.program, file) for file in arguments.files]
    return 0 if all(agreed) else 1


if __name__ == "__main__":
    sys.exit(main())
