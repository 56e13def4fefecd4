"""Makes gdb show chessrules' values as chess: `source chessrules_gdb.py`.

It only reads memory, so it serves a core dump too.
"""

import importlib
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any

gdb = importlib.import_module("gdb")  # It exists only inside the debugger.
Value = Any

LETTERS = "PNBRQK"
# A move's top four bits, as in rules/moves/move.hpp.
CASTLING = 8
PROMOTION = 11


def square_name(square: int) -> str:
    return "abcdefgh"[square % 8] + str(square // 8 + 1)


def squares_of(bitboard: Value) -> list[int]:
    bits = int(bitboard["bits_"])
    return [square for square in range(64) if bits >> square & 1]


def enumerator(value: Value) -> str:
    return str(value).rpartition("::")[2]


def move_text(move: Value) -> str:
    bits = int(move["bits_"])
    tag, origin, target = bits >> 12, bits >> 6 & 63, bits & 63
    if bits == 0:
        return "0000"
    if tag == CASTLING:
        return "O-O" if target % 8 == 6 else "O-O-O"
    if origin == target and tag < len(LETTERS):
        return f"{LETTERS[tag]}@{square_name(target)}"
    promotion = "knbrq"[tag - PROMOTION] if tag >= PROMOTION else ""
    return square_name(origin) + square_name(target) + promotion


def board_text(board: Value) -> str:
    placement = board["placement_"]
    black = squares_of(placement["by_color"][1])
    cells = [""] * 64
    for place, letter in enumerate(LETTERS):
        for square in squares_of(placement["by_type"][place]):
            cells[square] = letter.lower() if square in black else letter
    ranks = (groupby(cells[first : first + 8]) for first in range(56, -8, -8))
    return "/".join(
        "".join("".join(run) if letter else str(len(list(run))) for letter, run in rank) for rank in ranks
    )


def fen(board: Value, state: Value) -> str:
    rooks = set(squares_of(state["castlers"])) & set(squares_of(board["placement_"]["by_type"][3]))
    rights = ""
    for rook in sorted(rooks, key=lambda square: (square // 8, -square)):
        letter = square_name(rook)[0] if state["chess960"] else "k" if rook % 8 else "q"
        rights += letter.upper() if rook < 8 else letter
    passed = square_name(int(state["passed_square"])) if state["can_take_en_passant"] else "-"
    counters = int(state["halfmove_clock"]), int(state["fullmove_number"])
    return " ".join(map(str, [board_text(board), "wb"[int(state["mover"])], rights or "-", passed, *counters]))


def variant_text(position: Value) -> str:
    parts = position["parts_"]
    variant = enumerator(parts["variant"])
    text = f"{variant}: {fen(parts['board'], parts['state'])}"
    if variant == "three_check":
        text += f", checks left {int(parts['checks_left'][0])}+{int(parts['checks_left'][1])}"
    held = "".join(
        letter * (int(parts["pockets"][side]) >> 8 * place & 255)
        for side, letters in enumerate([LETTERS, LETTERS.lower()])
        for place, letter in enumerate(letters)
    )
    return f"{text}, pockets {held}" if held else text


def quoted(text: Value) -> str:
    return '"' + str(text["text_"].string("utf-8", "replace", int(text["size_"]))) + '"'


def result_text(result: Value) -> Value:
    if result.type.strip_typedefs().template_argument(0).code == gdb.TYPE_CODE_VOID:
        return "success" if result["succeeded_"] else result["slot_"]["error"]
    # The standard libraries name an optional's parts differently, but lay them out alike.
    kind = result.type.strip_typedefs().template_argument(0)
    start = result["value_"].address
    engaged = start.cast(gdb.lookup_type("char").pointer())[kind.sizeof]
    return start.cast(kind.pointer()).dereference() if engaged else result["slot_"]["error"]


def notes_of(move: Value) -> Iterator[tuple[str, Value]]:
    if "NoNote" not in str(move.type.strip_typedefs().template_argument(0)):
        yield "note", move["note_"]


class Summary:
    def __init__(self, value: Value, describe: Callable[[Value], Value]) -> None:
        self._value, self._describe = value, describe

    def to_string(self) -> Value:
        return self._describe(self._value)


class MovePrinter(Summary):
    def children(self) -> Iterator[tuple[str, Value]]:
        return notes_of(self._value)


class ListPrinter(Summary):
    def display_hint(self) -> str:
        return "array"

    def children(self) -> Iterator[tuple[str, Value]]:
        moves = self._value["slots_"]["moves"]
        # A list that has not been constructed yet may claim any size.
        for place in range(min(int(self._value["size_"]), moves.type.range()[1])):
            yield str(place), moves[place]


PRINTERS: dict[str, tuple[type[Summary], Callable[[Value], Value]]] = {
    "BasicBoard": (Summary, board_text),
    "BasicMove": (MovePrinter, move_text),
    "BasicMoveList": (ListPrinter, lambda moves: f"{int(moves['size_'])} moves"),
    "BasicPosition": (Summary, lambda position: fen(position["board_"], position["state_"])),
    "Bitboard": (Summary, lambda squares: "{" + " ".join(map(square_name, squares_of(squares))) + "}"),
    "Error": (Summary, lambda error: f"{enumerator(error['code_'])}: {quoted(error['message_'])}"),
    "FixedString": (Summary, quoted),
    "Piece": (Summary, lambda piece: f"{enumerator(piece['color'])} {enumerator(piece['type'])}"),
    "Result": (Summary, result_text),
    "VariantPosition": (Summary, variant_text),
}


def printer_for(value: Value) -> Summary | None:
    tag = value.type.unqualified().strip_typedefs().tag or ""
    namespace, _, name = tag.partition("<")[0].partition("::")
    if namespace != "chessrules" or name not in PRINTERS or ">::" in tag.rpartition("<")[2]:
        return None
    kind, describe = PRINTERS[name]
    return kind(value, describe)


gdb.pretty_printers.append(printer_for)
