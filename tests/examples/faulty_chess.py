"""The rules of chess and Chess960, with the faults that engines' authors are known to make."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

# The planted faults, by name. A name that ends in "@black" is planted for Black alone.
FAULTS: set[str] = set()

Square = tuple[int, int]  # The file and the rank, from 0.
Move = tuple[Square, Square, str]  # Castling is the king's square, the rook's, and CASTLES.

CASTLES = "O"
STRAIGHT = [(1, 0), (-1, 0), (0, 1), (0, -1)]
DIAGONAL = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
JUMPS = [(x, y) for x in (-2, -1, 1, 2) for y in (-2, -1, 1, 2) if abs(x) != abs(y)]
STEPS = {"n": JUMPS, "b": DIAGONAL, "r": STRAIGHT, "q": STRAIGHT + DIAGONAL, "k": STRAIGHT + DIAGONAL}


def span(one: int, other: int) -> range:
    return range(min(one, other), max(one, other) + 1)


def castled_files(king: Square, rook: Square) -> tuple[int, int]:
    return (6, 5) if rook[0] > king[0] else (2, 3)


@dataclass(frozen=True)
class Position:
    board: dict[Square, str]
    white: bool
    rights: frozenset[Square]  # Where the rooks that may castle stand.
    passed: Square | None
    clock: int

    def has(self, fault: str) -> bool:
        return fault in FAULTS or (not self.white and f"{fault}@black" in FAULTS)

    def reach(self, start: Square) -> Iterator[Square]:
        """The squares that the piece on `start` attacks."""
        kind = self.board[start].lower()
        up = 1 if self.board[start].isupper() else -1
        wraps = self.has(f"{kind}-wraps")
        for dx, dy in STEPS.get(kind, [(-1, up), (1, up)]):
            x, y = (start[0] + dx) % 8 if wraps else start[0] + dx, start[1] + dy
            while 0 <= x < 8 and 0 <= y < 8:
                yield x, y
                if kind in "pnk" or (x, y) in self.board:
                    break
                x, y = x + dx, y + dy

    def side(self, white: bool) -> list[Square]:
        return [at for at, piece in self.board.items() if piece.isupper() == white]

    def king(self, white: bool) -> Square:
        return next(at for at, piece in self.board.items() if piece == "kK"[white])

    def attackers(self, target: Square, white: bool) -> list[Square]:
        return [start for start in self.side(white) if target in self.reach(start)]

    def is_en_passant(self, move: Move) -> bool:
        takes = self.board[move[0]] in "Pp" or self.has("any-piece-takes-en-passant")
        return takes and move[1] == self.passed

    def pawn_moves(self, start: Square) -> Iterator[Move]:
        (x, y), up = start, 1 if self.white else -1
        prey = [*self.side(not self.white), None if self.has("no-en-passant") else self.passed]
        targets = [to for to in self.reach(start) if to in prey]
        free = (x, y + up) not in self.board
        if free:
            targets.append((x, y + up))
        if (free or self.has("double-step-jumps")) and y == (1 if self.white else 6):
            targets += {(x, y + 2 * up)} - set(self.board)
        for to in targets:
            choices = "qrbnq" if self.has("two-queens") else "qrbn"
            if self.has("no-underpromotion") or (self.has("captures-only-queen") and to[0] != x):
                choices = "q"
            yield from ((start, to, piece) for piece in (choices if to[1] in (0, 7) else [""]))

    def may_castle(self, king: Square, rook: Square) -> bool:
        king_to, rook_to = castled_files(king, rook)
        walk = set(span(king[0], king_to))
        room = walk | set(span(rook[0], rook_to))
        if self.has("castles-over-knight"):
            room -= {1}
        if self.has("960-rook-lands-on-piece"):
            room = walk | set(span(king[0], rook[0]))
        if self.has("castles-through-check"):
            walk = {king[0]}
        if self.has("castles-out-of-check"):
            walk -= {king[0]}
        if self.has("castles-into-check"):
            walk -= {king_to}
        if self.has("rook-path-must-be-safe"):
            walk = room - {rook[0]}
        harmless = "Pp" if self.has("castles-past-pawn") else ""
        return not any((x, king[1]) in self.board for x in room - {king[0], rook[0]}) and all(
            self.board[attacker] in harmless
            for x in walk
            for attacker in self.attackers((x, king[1]), not self.white)
        )

    def is_safe(self, move: Move) -> bool:
        start, to, piece = move
        king, en_passant = self.king(self.white), self.is_en_passant(move)
        if piece == CASTLES and (self.has("castles-into-check") or self.has("960-rook-still-shields")):
            return True
        if en_passant and self.has("unpinned-en-passant"):
            return True
        if en_passant and self.has("no-en-passant-in-check") and self.attackers(king, not self.white):
            return False
        if start == king and to not in self.board and self.has("king-shields-itself"):
            return not self.attackers(to, not self.white)
        after = self.after(move)
        checkers = after.attackers(after.king(self.white), after.white)
        if self.has("kings-touch"):
            checkers = [at for at in checkers if after.board[at] not in "Kk"]
        if start != king and self.has("no-pins"):
            checkers = [at for at in checkers if at in self.attackers(king, not self.white)]
        if start != king and self.has("no-double-check"):
            checks = self.attackers(king, not self.white)
            return not checkers or (len(checks) == 2 and to in checks)
        if start != king and self.has("pinned-never-moves"):
            lifted = replace(self, board={at: p for at, p in self.board.items() if at != start})
            if lifted.attackers(king, not self.white) != self.attackers(king, not self.white):
                return False
        return not checkers

    def moves(self) -> list[Move]:
        ours, king = self.side(self.white), self.king(self.white)
        tries = [
            (king, rook, CASTLES)
            for rook in sorted(self.rights)
            if rook[1] == king[1] == (0 if self.white else 7) and self.may_castle(king, rook)
        ]
        for start in ours:
            if self.board[start] in "Pp":
                tries += self.pawn_moves(start)
            else:
                tries += [(start, to, "") for to in self.reach(start) if to not in ours]
        return [move for move in tries if self.is_safe(move)][: 128 if self.has("short-list") else None]

    def rights_after(self, move: Move) -> frozenset[Square]:
        start, to, piece = move
        mover, home = self.board[start].lower(), 0 if self.white else 7
        lost = set()
        if mover == "k" and (piece == CASTLES or not self.has("king-keeps-rights")):
            lost |= {(x, home) for x in range(8)}
        if not self.has("rook-keeps-right"):
            lost.add((start[0], home) if mover == "r" and self.has("any-rook-loses-right") else start)
        careless = self.has("taken-rook-castles") or (piece and self.has("promoted-on-rook-castles"))
        if to in self.board and not careless:
            lost.add(to)
        return self.rights - lost

    def after(self, move: Move) -> "Position":
        (x, y), to, piece = move
        board = dict(self.board)
        mover = board.pop((x, y))
        if piece == CASTLES:
            king_to, rook_to = castled_files((x, y), to)
            if not self.has("castling-leaves-rook"):
                board.pop(to, None)
                board[rook_to, y] = "rR"[self.white]
            board[king_to, y] = mover
        else:
            piece = "q" if piece and self.has("promotes-to-queen") else piece
            board[to] = (piece.upper() if self.white else piece) or mover
        if self.is_en_passant(move) and not self.has("en-passant-leaves-pawn"):
            board.pop((to[0], 4 if self.white else 3), None)

        passed = None
        if mover in "Pp" and abs(to[1] - y) == 2:
            passed = x, (y + to[1]) // 2
        elif self.has("en-passant-never-expires") and mover not in "Pp":
            passed = self.passed
        clock = 0 if mover in "Pp" or len(board) < len(self.board) else self.clock + 1
        return Position(board, not self.white, self.rights_after(move), passed, clock)

    def key(self) -> object:
        return (
            frozenset(self.board.items()),
            self.white,
            None if self.has("key-lacks-rights") else self.rights,
            None if self.has("key-lacks-en-passant") else self.passed,
        )

    def perft(self, depth: int, table: dict[object, int], earlier: tuple[object, ...]) -> int:
        if depth == 0:
            return 1
        key = self.key()
        if (
            (self.has("stops-at-fifty-moves") and self.clock >= 100)
            or (self.has("stops-at-bare-kings") and len(self.board) == 2)
            or (self.has("stops-at-repetition") and key in earlier)
        ):
            return 0
        if depth == 1:
            count = len(self.moves()) + (self.has("bulk-count") and self.passed == (4, 2))
            return max(count, 1) if self.has("mate-is-a-leaf") else count
        if (key, depth) not in table:
            table[key, depth] = sum(
                self.after(move).perft(depth - 1, table, (*earlier, key)) for move in self.moves()
            )
        return table[key, depth]
