#!/usr/bin/env python3
"""Compares the FEN, SAN and long algebraic that san-samples prints with python-chess's.

The samples take in Chess960 and unreachable positions: every check, promotion, castling and en
passant capture, every move whose target a like piece also attacks, and about two moves at random.

usage: build/tests/notation/san-samples 1000000 | python3 tests/notation/compare_san.py
"""

import importlib
import sys
from typing import Any

# Loaded by name, so that checking this file's types does not need the package.
chess: Any = importlib.import_module("chess")


def differences(fen: str, samples: list[str]) -> list[str]:
    # In Chess960 mode python-chess reads both kinds of rights, and castles onto the rook.
    board = chess.Board(fen, chess960=True)
    by_files = not set(fen.split()[2]) <= set("KQkq-")
    pairs = [(fen, board.fen(shredder=by_files))]
    for sample in samples:
        uci, san, *long_form = sample.split()
        move = chess.Move.from_uci(uci)
        pairs.append((san, board.san(move)))
        pairs.extend((text, board.lan(move)) for text in long_form)
    return [f"{fen}: {ours}, python-chess has {theirs}" for ours, theirs in pairs if ours != theirs]


def main() -> int:
    positions = moves = different = 0
    for line in sys.stdin:
        fen, *samples = line.rstrip().split(";")
        positions += 1
        moves += len(samples)
        for difference in differences(fen, samples):
            different += 1
            print(difference, flush=True)
    print(f"python-chess {chess.__version__}: {positions} positions, {moves} moves, {different} differences")
    return 0 if moves > 0 and different == 0 else 1


if __name__ == "__main__":
    sys.exit(main())
