#!/usr/bin/env python3
"""Joins the library into one header."""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LIBRARY = ROOT / "include" / "chessrules"
OUR_INCLUDE = re.compile(r'\s*#\s*include\s+"([^"]+)"')
DIRECTIVE = re.compile(r"\s*#\s*(if|elif|else|endif)")
ONCE = "#pragma once"


def expand(path: Path, included: list[set[Path]]) -> Iterator[str]:
    """The lines of a file, with the files it includes in their places.

    `included` has a set for each open `#if`: the headers certain to have been seen in that branch.
    A header first met inside a branch is written again when it is met outside, so each copy has a
    guard. A file without `#pragma once` is meant to be repeated, and is.
    """
    if any(path in branch for branch in included):
        return
    lines = path.read_text(encoding="utf-8").splitlines()
    name = path.relative_to(LIBRARY).as_posix()
    yield f"// ---- {name}"
    if ONCE in lines:
        included[-1].add(path)
        guard = "CHESSRULES_DETAIL_" + re.sub(r"\W", "_", name).upper()
        yield f"#ifndef {guard}\n#define {guard}"
    for line in lines:
        if include := OUR_INCLUDE.match(line):
            yield from expand((path.parent / include[1]).resolve(), included)
            continue
        if directive := DIRECTIVE.match(line):
            if directive[1] != "if":
                included.pop()
            if directive[1] != "endif":
                included.append(set())
        if line != ONCE:
            yield line
    if ONCE in lines:
        yield f"#endif  // {name}"


def amalgamation() -> Iterator[str]:
    yield "// chessrules, the rules of chess, as one generated header. Edit the sources instead."
    yield "//"
    for line in (ROOT / "LICENSE").read_text(encoding="utf-8").splitlines():
        yield f"// {line}".rstrip()
    yield ""
    yield from expand(LIBRARY / "chessrules.hpp", [set()])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="the header to write")
    output: Path = parser.parse_args().output
    if LIBRARY in output.resolve().parents:
        parser.error("the output must not be among the library's own headers")
    text = "".join(line + "\n" for line in amalgamation())
    try:
        # An unchanged header keeps its date, so that nothing that includes it is rebuilt.
        if not output.is_file() or output.read_bytes() != text.encode():
            output.write_bytes(text.encode())
    except OSError as error:
        parser.exit(1, f"error: cannot write {output}: {error.strerror}\n")


if __name__ == "__main__":
    main()
