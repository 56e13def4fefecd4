#!/usr/bin/env python3
"""Plants faults in a copy of the perft kernel, one at a time, and fails unless the quick part of
rare_rules.cpp finds each. Run tests/run first: the test's helpers come from its build folder.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / os.environ.get("CHESSRULES_BUILD_DIR", "build")


class Fault(NamedTuple):
    name: str
    file: str  # in include/chessrules/perft/lanes
    right: str
    wrong: str


FAULTS = [
    Fault("the castled rook's square stays Black's", "boards.inl",
          "cells[index(path.rook_to)].black &= ~lanes;", ""),
    Fault("the castled rook blocks nothing", "boards.inl",
          "cells[index(path.rook_to)].empty &= ~lanes;", ""),
    Fault("the castled rook attacks nothing", "boards.inl",
          "cells[index(path.rook_to)].straight |= lanes;", ""),
    Fault("the third ply castles out of check", "boards.inl",
          "path.king_walk() | Bitboard(path.king);", "path.king_walk();"),
    Fault("a single step may be taken en passant", "boards.inl",
          "target_is(to) & path_has(offset(to, -16));", "target_is(to);"),
    Fault("the castled rook hides an earlier check", "attacks.inl",
          " | (castles & boards.path_has(passed));", ";"),
    Fault("no reply clears the way for castling", "batcher.hpp",
          "!(obstacles - replies.origins).empty()", "!obstacles.empty()"),
    Fault("no pawn takes a rook that has just castled", "batcher.hpp",
          "targets |= Bitboard(path.king_to, path.rook_to);", ""),
    Fault("no en passant at the second ply", "batcher.hpp",
          "add_en_passant_captures(position, 3);", ""),
    Fault("en passant at the third ply to one side only", "batcher.hpp",
          "shift<1>(pawns) | shift<-1>(pawns);", "shift<1>(pawns);"),
    Fault("the third ply promotes to a queen four times", "batcher.hpp",
          "add_lanes(type, targets & last_rank", "add_lanes(PieceType::queen, targets & last_rank"),
    Fault("a king that has moved may still castle", "outline.hpp", "castling_rooks = {};", ""),
    Fault("a rook that has moved may still castle", "outline.hpp", "castling_rooks -= square;", ""),
    Fault("the second ply promotes to a queen four times", "replies.inl",
          "promotion_choices[choice]", "promotion_choices[0]"),
    Fault("the last ply castles out of check", "last_moves.inl", "lanes & ~check_));", "lanes));"),
    Fault("the last ply castles with a captured rook", "last_moves.inl",
          "lanes &= rook.black;", ""),
    Fault("the rook shields its king's walk", "last_moves.inl",
          "replace(rook.empty, ~Lanes{});", "rook.empty;"),
    Fault("a pawn taken en passant still shields", "last_moves.inl",
          "replace(boards_[victim].empty, ~Lanes{});", "boards_[victim].empty;"),
    Fault("a pawn taken en passant still checks", "last_moves.inl",
          "replace(boards_[victim].pawn, Lanes{});", "boards_[victim].pawn;"),
    Fault("a pawn that takes en passant shields nothing", "last_moves.inl",
          "replace(boards_[to].empty, Lanes{});", "boards_[to].empty;"),
    Fault("the last ply promotes in two ways", "last_moves.inl", "lanes) << 2;", "lanes) << 1;"),
    Fault("any piece answers a double check", "last_moves.inl",
          "double_check_ |= check_ & lanes;", ""),
    Fault("a pinned piece cannot move along the pin", "last_moves.inl",
          "outline_.always_black | line_through(king_, pin.square)", "outline_.always_black"),
    Fault("a pin passes through a second piece", "last_moves.inl",
          "(pins & cell->empty) |", "(pins & (cell->empty | cell->black)) |"),
]  # fmt: skip


def passes(fault: Fault | None) -> bool:
    """Whether the test passes with the fault. The kernels share their text, so one serves."""
    with tempfile.TemporaryDirectory() as folder:
        include = shutil.copytree(ROOT / "include", Path(folder) / "include")
        if fault:
            path = include / "chessrules/perft/lanes" / fault.file
            text = path.read_text(encoding="utf-8")
            if text.count(fault.right) != 1:
                sys.exit(f"error: {fault.file} does not have '{fault.right}' just once")
            path.write_text(text.replace(fault.right, fault.wrong), encoding="utf-8")
        program = Path(folder) / "rare-rules"
        subprocess.run(
            [os.environ.get("CXX", "c++"), "-std=c++20", "-O1", "-w", f"-I{include}"]
            + ["-DCHESSRULES_NO_AVX512_KERNEL", "-DCHESSRULES_NO_AVX2_KERNEL"]
            + [str(ROOT / "tests/perft/rare_rules.cpp"), "-o", str(program)]
            + [str(BUILD / "tests" / name) for name in ("libsupport.a", "libreference.a")],
            check=True,
        )
        run = subprocess.run([program, "--abort-after=1"], capture_output=True, check=False)
        return run.returncode == 0


def main() -> int:
    if not passes(None):
        sys.exit("error: the test fails with no fault planted")
    missed = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for fault, unseen in zip(FAULTS, pool.map(passes, FAULTS)):
            print("MISSED" if unseen else "found ", fault.name, flush=True)
            missed += unseen
    print(f"{len(FAULTS) - missed} of {len(FAULTS)} faults found")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
