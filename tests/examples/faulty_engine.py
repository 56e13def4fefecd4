"""A small UCI engine for standard chess, with one planted fault: `faulty_engine.py FAULT`.

It has only `go perft`. With the fault "none" it is right.
"""

import os
import signal
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

FAULT = sys.argv[1]

Square = tuple[int, int]  # The file and the rank, from 0.
Move = tuple[Square, Square, str]

STRAIGHT = [(1, 0), (-1, 0), (0, 1), (0, -1)]
DIAGONAL = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
JUMPS = [(x, y) for x in (-2, -1, 1, 2) for y in (-2, -1, 1, 2) if abs(x) != abs(y)]
STEPS = {"n": JUMPS, "b": DIAGONAL, "r": STRAIGHT, "q": STRAIGHT + DIAGONAL, "k": STRAIGHT + DIAGONAL}
CORNERS = {"K": (7, 0), "Q": (0, 0), "k": (7, 7), "q": (0, 7)}


def square(text: str) -> Square:
    return ord(text[0]) - ord("a"), int(text[1]) - 1


def name(move: Move) -> str:
    return "".join(f"{'abcdefgh'[x]}{y + 1}" for x, y in move[:2]) + move[2]


@dataclass(frozen=True)
class Position:
    board: dict[Square, str]
    white: bool
    rights: str
    passed: Square | None

    def reach(self, start: Square) -> Iterator[Square]:
        """The squares that the piece on `start` attacks."""
        kind = self.board[start].lower()
        up = 1 if self.board[start].isupper() else -1
        for dx, dy in STEPS.get(kind, [(-1, up), (1, up)]):
            x, y = start[0] + dx, start[1] + dy
            while 0 <= x < 8 and 0 <= y < 8:
                yield x, y
                if kind in "pnk" or (x, y) in self.board:
                    break
                x, y = x + dx, y + dy

    def side(self, white: bool) -> list[Square]:
        return [at for at, mover in self.board.items() if mover.isupper() == white]

    def attacked(self, target: Square, by_white: bool) -> bool:
        return any(target in self.reach(start) for start in self.side(by_white))

    def pawn_moves(self, start: Square) -> Iterator[Move]:
        (x, y), up = start, 1 if self.white else -1
        prey = [*self.side(not self.white), None if FAULT == "no-en-passant" else self.passed]
        targets = [to for to in self.reach(start) if to in prey]
        if (x, y + up) not in self.board:
            targets.append((x, y + up))
            if y == (1 if self.white else 6) and (x, y + 2 * up) not in self.board:
                targets.append((x, y + 2 * up))
        choices = "qrbnq" if FAULT == "two-queens" else "qrbn"
        for to in targets:
            yield from ((start, to, piece) for piece in (choices if to[1] in (0, 7) else [""]))

    def castlings(self) -> Iterator[Move]:
        for right in self.rights.strip("-"):
            x, y = CORNERS[right]
            step = 1 if x == 7 else -1
            walk = [4] if FAULT == "castles-through-check" else [4, 4 + step]
            if (
                right.isupper() == self.white
                and not any((file, y) in self.board for file in range(4 + step, x, step))
                and not any(self.attacked((file, y), not self.white) for file in walk)
            ):
                yield (4, y), (4 + 2 * step, y), ""

    def moves(self) -> Iterator[Move]:
        ours = self.side(self.white)
        tries = list(self.castlings())
        for start in ours:
            if self.board[start] in "Pp":
                tries += self.pawn_moves(start)
            else:
                tries += [(start, to, "") for to in self.reach(start) if to not in ours]
        for move in tries:
            after = self.after(move)
            king = next(at for at in after.side(self.white) if after.board[at] in "Kk")
            careless = FAULT == "unpinned-en-passant" and move[1] == self.passed
            if careless or not after.attacked(king, after.white):
                yield move

    def after(self, move: Move) -> "Position":
        (x, y), to, piece = move
        board = dict(self.board)
        mover = board.pop((x, y))
        board[to] = (piece.upper() if self.white else piece) or mover
        if mover in "Pp" and to == self.passed:
            del board[to[0], y]
        if mover in "Kk" and abs(to[0] - x) == 2:
            board.pop((7 if to[0] > x else 0, y))
            board[(x + to[0]) // 2, y] = "R" if self.white else "r"
        touched = [(x, y)] if FAULT == "taken-rook-castles" else [(x, y), to]
        rights = "".join(
            right
            for right in self.rights.strip("-")
            if CORNERS[right] not in touched and (4, CORNERS[right][1]) not in touched
        )
        double_step = mover in "Pp" and abs(to[1] - y) == 2
        return Position(board, not self.white, rights, (x, (y + to[1]) // 2) if double_step else None)

    def perft(self, depth: int) -> int:
        if depth == 0:
            return 1
        if depth == 1:
            return len(list(self.moves())) + (FAULT == "bulk-count" and self.passed == (4, 2))
        return sum(self.after(move).perft(depth - 1) for move in self.moves())


def read_position(words: list[str]) -> Position:
    board = {}
    for row, text in enumerate(words[0].split("/")):
        spread = "".join("." * int(letter) if letter.isdigit() else letter for letter in text)
        board.update({(x, 7 - row): mover for x, mover in enumerate(spread) if mover != "."})
    position = Position(board, words[1] == "w", words[2], None if words[3] == "-" else square(words[3]))
    for text in words[7:]:
        position = position.after((square(text), square(text[2:]), text[4:]))
    return position


def misbehave() -> None:
    """The faults that are not about chess."""
    if FAULT == "exits":
        sys.exit("out of \x1b[31mcheese")
    elif FAULT == "dies":
        os.kill(os.getpid(), signal.SIGKILL)
    elif FAULT == "hangs":
        Path("hanging").touch()
        time.sleep(600)
    elif FAULT == "floods":
        while True:
            print("\x1b[2J" * 5000, end="")
    elif FAULT.startswith("says:"):
        print(FAULT.removeprefix("says:"))


def main() -> None:
    position = read_position("8/8/8/8/8/8/8/8 w - -".split())
    for line in sys.stdin:
        command, *words = line.split()
        if command == "uci":
            print("id name Faulty \x1b[1m\nuciok")
        elif command == "isready":
            print("readyok")
        elif command == "position":
            position = read_position(words[1:])
        elif command == "go":
            misbehave()
            counts = [(name(m), position.after(m).perft(int(words[1]) - 1)) for m in position.moves()]
            print("info string counting", *(f"{move}: {count}" for move, count in counts), sep="\n")
            print(f"\nNodes searched: {sum(count for _, count in counts)}\nTime: 0")
        sys.stdout.flush()


if __name__ == "__main__":
    main()
