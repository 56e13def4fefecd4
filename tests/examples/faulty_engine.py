"""A small engine that has only perft, with planted faults: `faulty_engine.py FAULT[+FAULT...]`.

It speaks UCI; or, given `DEPTH FEN [MOVES]` as well, answers as perftree's scripts do. With the
fault "none" it is right. The faults in the rules themselves are those of faulty_chess.py.
"""

import os
import signal
import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from faulty_chess import CASTLES, FAULTS, Move, Position, Square, castled_files

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"


def square(text: str) -> Square:
    return ord(text[0]) - ord("a"), int(text[1]) - 1


def read_fen(fen: str) -> Position:
    placement, side, rights, passed, clock, _ = (START if "ignores-fen" in FAULTS else fen).split()
    board = {}
    for row, text in enumerate(placement.split("/")):
        spread = "".join("." * int(letter) if letter.isdigit() else letter for letter in text)
        board.update({(x, 7 - row): piece for x, piece in enumerate(spread) if piece != "."})
    files = {"k": "h", "q": "a"}
    rooks = frozenset(
        square(files.get(right.lower(), right.lower()) + "81"[right.isupper()])
        for right in rights.strip("-")
    )
    no_square = passed == "-" or "fen-lacks-en-passant" in FAULTS
    return Position(board, side == "w", rooks, None if no_square else square(passed), int(clock))


def break_down() -> None:
    """The ways to give no answer."""
    if "exits" in FAULTS:
        sys.exit("out of \x1b[31mcheese")
    elif "dies" in FAULTS:
        os.kill(os.getpid(), signal.SIGKILL)
    elif "hangs" in FAULTS:
        Path("hanging").touch()
        time.sleep(600)
    elif "floods" in FAULTS:
        while True:
            print("\x1b[2J" * 5000, end="")
    for fault in FAULTS:
        if fault.startswith("says:"):
            print(fault.removeprefix("says:"))


def positions_within(position: Position, plies: int) -> Iterator[Position]:
    yield position
    for move in position.moves() if plies > 0 else []:
        yield from positions_within(position.after(move), plies - 1)


class Engine:
    def __init__(self) -> None:
        self.chess960 = "always-chess960" in FAULTS
        self.position = read_fen(START)
        self.counts_given = 0

    def name(self, move: Move) -> str:
        start, to, piece = move
        if piece == CASTLES:
            to, piece = to if self.chess960 else (castled_files(start, to)[0], to[1]), ""
        return "".join(f"{'abcdefgh'[x]}{y + 1}" for x, y in (start, to)) + piece

    def set_up(self, fen: str, moves: list[str]) -> None:
        position = read_fen(fen)
        if "keeps-old-rights" in FAULTS and self.counts_given > 0:
            position = replace(position, rights=position.rights | self.position.rights)
        for text in [] if "ignores-moves" in FAULTS else moves:
            if len(text) == 5 and "reading-a-promotion" in FAULTS:
                break_down()
            if len(text) == 5 and "reads-only-queens" in FAULTS:
                text = text[:4] + "q"
            legal = {self.name(move): move for move in position.moves()}
            if text not in legal or (len(text) == 5 and "reads-no-promotion" in FAULTS):
                break
            position = position.after(legal[text])
        self.position = position

    def is_doomed(self, depth: int) -> bool:
        """Whether it is now time to break down. Unless a fault says when, it always is."""
        if "with-a-new-knight" in FAULTS:
            within = positions_within(self.position, depth - 1)
            return any("N" in position.board.values() for position in within)
        if "at-depth-3" in FAULTS:
            return depth >= 3
        if "on-third-count" in FAULTS:
            return self.counts_given == 2
        return "reading-a-promotion" not in FAULTS

    def divide(self, depth: int) -> list[tuple[str, int]]:
        if self.is_doomed(depth):
            break_down()
        self.counts_given += 1
        root, table = self.position, dict[object, int]()
        return [
            (self.name(move), root.after(move).perft(depth - 1, table, (root.key(),)))
            for move in root.moves()
        ]


def speak_uci() -> None:
    engine = Engine()
    for line in sys.stdin:
        command, *words = line.split()
        if command == "uci":
            if "lists-chess960" in FAULTS:
                print("option name UCI_Chess960 type check default false")
            print("id name Faulty \x1b[1m\nuciok")
        elif command == "setoption" and "lists-chess960" in FAULTS:
            engine.chess960 = words == ["name", "UCI_Chess960", "value", "true"]
        elif command == "isready":
            print("readyok")
        elif command == "position":
            engine.set_up(" ".join(words[1:7]), words[8:])
        elif command == "go":
            counts = engine.divide(int(words[1]))
            print("info string counting", *(f"{move}: {count}" for move, count in counts), sep="\n")
            print(f"\nNodes searched: {sum(count for _, count in counts)}\nTime: 0")
        sys.stdout.flush()


def answer_as_for_perftree(depth: str, fen: str, moves: str = "") -> None:
    engine = Engine()
    engine.set_up(fen, moves.split())
    counts = engine.divide(int(depth))
    print(*(f"{move} {count}" for move, count in counts), "", sum(n for _, n in counts), sep="\n")


if __name__ == "__main__":
    FAULTS.update(sys.argv[1].split("+"))
    if len(sys.argv) > 2:
        answer_as_for_perftree(*sys.argv[2:])
    else:
        speak_uci()
