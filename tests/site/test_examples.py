"""Each example of the reference compiles as its page shows it."""

import os
import re
import shlex
import subprocess
import unittest
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from pages import SITE, code_blocks, read_site

INCLUDE = Path(__file__).resolve().parents[2] / "include"
INCLUDE_LINE = re.compile(r"^#include <(.+)>\n", re.MULTILINE)
DEFINES_FUNCTION = re.compile(r"^[\w:<>]+ \w+\(.*\) \{$", re.MULTILINE)


def examples() -> dict[str, str]:
    """Each block of C++ that is no declaration, and a page that shows it."""
    return {
        code: path.stem
        for path, page in read_site(SITE / "reference").items()
        for classes, code in code_blocks(page)
        if "declaration" not in classes and path.parent.name != "headers"
    }


def units(shown: Iterable[tuple[str, str]]) -> Iterator[str]:
    """Sources in which each example follows just its own includes.

    Parsing the headers is most of the cost. So one source goes on to the examples whose includes
    are all of those before and some more.
    """
    groups: dict[frozenset[str], str] = defaultdict(str)
    for number, (code, page) in enumerate(shown):
        body = f'#line 1 "{page}"\n{INCLUDE_LINE.sub("", code)}'
        body = body if DEFINES_FUNCTION.search(body) else f"void run() {{\n{body}}}"
        wanted = frozenset(INCLUDE_LINE.findall(code))
        groups[wanted] += f"namespace example{number} {{\n{body}\n}}\n"
    while groups:
        source, included = "", frozenset[str]()
        for wanted in sorted(groups, key=len):
            if wanted >= included:
                source += "".join(f"#include <{each}>\n" for each in sorted(wanted))
                source += groups.pop(wanted)
                included = wanted
        yield source


def faults(shown: Iterable[tuple[str, str]]) -> str:
    command = shlex.split(os.environ.get("CXX", "c++"))
    command += ["-std=c++20", "-fsyntax-only", f"-I{INCLUDE}", "-x", "c++", "-"]
    runs = (
        subprocess.run(command, input=unit, capture_output=True, text=True, check=False)
        for unit in units(shown)
    )
    return "".join(run.stderr or "failed" for run in runs if run.returncode)


class Examples(unittest.TestCase):
    def test_each_compiles_with_the_lines_above_it(self) -> None:
        shown = examples()
        self.assertGreater(len(shown), 90)
        if found := faults(shown.items()):
            self.fail(found)

    def test_an_example_cannot_use_the_include_of_another(self) -> None:
        use = "chessrules::to_fen(chessrules::Position());\n"
        rules = "#include <chessrules/rules.hpp>\n"
        whole = f"{rules}#include <chessrules/fen.hpp>\n{use}"
        found = faults([(whole, "whole"), (rules + use, "lacking")])
        self.assertEqual(set(re.findall(r"(\w+):\d+:\d+: error", found)), {"lacking"})
