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
    Fault("the castled rook's square stays Black's", "kernel/boards.inl",
          "landing.black &= ~lanes;", ""),
    Fault("the castled rook blocks nothing", "kernel/boards.inl", "landing.empty &= ~lanes;", ""),
    Fault("the castled rook attacks nothing", "kernel/boards.inl",
          "landing.straight |= lanes;", ""),
    Fault("the third ply castles out of check", "kernel/boards.inl",
          "path.king_walk() | Bitboard(path.king);", "path.king_walk();"),
    Fault("a single step may be taken en passant", "kernel/white_moves.inl",
          "return double_step & to_file[index(to) % 8];", "return pawn & target_is(to);"),
    Fault("a pawn's step may capture", "kernel/white_moves.inl", " & ~shapes.pushes;", ";"),
    Fault("the castled rook hides an earlier check", "kernel/white_legality.inl",
          " | boards.path_has(passed);", ";"),
    Fault("no reply clears the way for castling", "batcher.hpp",
          "!(obstacles - may_leave).empty()", "!obstacles.empty()"),
    Fault("no pawn takes a rook that has just castled", "batcher.hpp",
          "targets |= Bitboard(Square::d8, Square::f8);", "{}"),
    Fault("no en passant at the second ply", "batcher.hpp",
          "add_en_passant_captures(stem_->source.position(), 3);", "{}"),
    Fault("en passant at the third ply to one side only", "batcher.hpp",
          "shift<east>(pawns) | shift<west>(pawns)", "shift<east>(pawns)"),
    Fault("the third ply promotes to a queen four times", "batcher.hpp",
          "add_pawn_moves(step, targets, type)", "add_pawn_moves(step, targets, PieceType::queen)"),
    Fault("the first ply keeps every right", "stems.hpp", "(castlers | board.of(", "(board.of("),
    Fault("a king that has moved may still castle", "summary.hpp", "castling_rooks = {};", ""),
    Fault("a rook that has moved may still castle", "summary.hpp", "castling_rooks -= square;", ""),
    Fault("the second ply promotes to a queen four times", "kernel/replies.inl",
          "promotion_choices[choice]", "promotion_choices[0]"),
    Fault("a piece that is freed from a pin gains no move", "kernel/replies.inl",
          "!checks_.freed_piece.empty()", "false"),
    Fault("a piece that leaves opens no line", "kernel/replies.inl",
          "last_moves_.add_moves_over(from, was_there, Sign::plus);", ""),
    Fault("a piece that blocks a check is free", "kernel/checks.inl",
          "(cell.check_mask & ~present) | new_pin", "cell.check_mask & ~present"),
    Fault("half of a double check is ended in place", "kernel/checks.inl",
          "any(stopped & double_check)", "false"),
    Fault("a pin outlasts a second shield", "kernel/checks.inl",
          "if (!any(lanes)) continue;", "continue;"),
    Fault("a pin passes through a second piece", "kernel/checks.inl",
          "(pins & cell->empty) |", "(pins & (cell->empty | cell->black)) |"),
    Fault("one shield stops two attacks", "kernel/king_danger.inl",
          "(attack.twice | ~lanes)", "~lanes"),
    Fault("a shield that leaves uncovers nothing", "kernel/king_danger.inl",
          " | (onward.shift(reached) & in_sight);", ";"),
    Fault("the last ply castles out of check", "kernel/last_moves.inl",
          "path, lanes & ~checks_.check);", "path, lanes);"),
    Fault("the last ply castles with a captured rook", "kernel/last_moves.inl",
          "lanes & boards[path.rook].black", "lanes"),
    Fault("the rook shields its king's walk", "kernel/last_moves.inl",
          "path.rook == Square::b8", "false"),
    Fault("a pawn taken en passant still shields", "kernel/last_moves.inl",
          "left(from, victim);", "left(from);"),
    Fault("a pawn taken en passant still checks", "kernel/last_moves.inl",
          " | boards_[victim].check_mask", ""),
    Fault("a pawn that takes en passant shields nothing", "kernel/last_moves.inl",
          "(black.never_empty - left) | Bitboard(to);", "black.never_empty - left;"),
    Fault("the last ply promotes in two ways", "kernel/last_moves.inl",
          "std::size(promotion_choices)", "2"),
    Fault("any piece answers a double check", "kernel/last_moves.inl",
          "movers = lanes & ~checks_.double_check;", "movers = lanes;"),
    Fault("a pinned piece cannot move along the pin", "kernel/last_moves.inl",
          "!line.intersects((reach_of(black, from) | push) - black.always_black)", "true"),
    Fault("the king shields the square that it flees to", "kernel/statistics.inl",
          "black.never_empty - boards_.white.king", "black.never_empty"),
    Fault("a discovered check passes for a direct one", "kernel/statistics.inl",
          "direct & ~doubtful", "direct"),
    Fault("castling gives no check", "kernel/statistics.inl",
          "checks_from(path.rook_to, PieceType::rook, left) | ", ""),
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
