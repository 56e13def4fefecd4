#!/usr/bin/env python3
"""Keeps the C++ in the Markdown pages the same as the code that the tests compile and run.

Each C++ block follows a comment that names a file and, unless the whole file is meant, the part of it
between two `//! [name]` lines:

    <!-- snippet: tests/snippets/version.cpp require -->
    ```cpp
    ```

A block in another language may do the same.
"""

import argparse
import re
import sys
import textwrap
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BLOCK = re.compile(
    r"^(?:<!-- snippet: (?P<file>\S+)(?: (?P<part>\S+))? -->\n+```\w*| *```(?:cpp|c\+\+|cc|c))\n"
    r"(?P<code>.*?)^ *```$",
    re.MULTILINE | re.DOTALL,
)


class SnippetError(Exception):
    """A block whose source cannot be found."""


def source_of(file: str | None, part: str | None) -> str:
    if file is None:
        raise SnippetError("a C++ block needs a `<!-- snippet: FILE PART -->` line before it")
    if not (ROOT / file).is_file():
        raise SnippetError(f"there is no file {file}")
    text = (ROOT / file).read_text(encoding="utf-8")
    if part is not None:
        pieces = re.split(rf"^ *//! \[{re.escape(part)}\]\n", text, flags=re.MULTILINE)
        if len(pieces) != 3:
            raise SnippetError(f"{file} must have exactly two lines `//! [{part}]`")
        text = pieces[1]
    text = re.sub(r"^ *//! \[.*\]\n", "", text, flags=re.MULTILINE)
    return textwrap.dedent(text).strip("\n") + "\n"


def refreshed(page: Path, problems: list[str]) -> str:
    """The page with each block copied from its source. Blocks without one go into `problems`."""
    text = page.read_text(encoding="utf-8")

    def refresh(block: re.Match[str]) -> str:
        try:
            code = source_of(block["file"], block["part"])
        except SnippetError as error:
            line = text.count("\n", 0, block.start()) + 1
            problems.append(f"{page.relative_to(ROOT)}:{line}: {error}")
            return block[0]
        return text[block.start() : block.start("code")] + code + "```"

    return BLOCK.sub(refresh, text)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--write", action="store_true", help="copy the code into the pages")
    write = parser.parse_args().write

    problems: list[str] = []
    folders = ("docs", "examples", "benchmarks", "tests")
    pages = [*ROOT.glob("*.md"), *(p for f in folders for p in (ROOT / f).rglob("*.md"))]
    for page in sorted(pages):
        text = refreshed(page, problems)
        if text == page.read_text(encoding="utf-8"):
            continue
        if write:
            page.write_text(text, encoding="utf-8")
        else:
            problems.append(f"{page.relative_to(ROOT)}: out of date; run docs/snippets.py --write")
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
