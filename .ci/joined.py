#!/usr/bin/env python3
"""`joined.py BUILD COMMAND...`: runs a checker on every source in BUILD's compile_commands.json.

In the command, `{}` stands for the file, and its compiler flags are added at the end.

A checker spends most of its time on headers, which it reads again for each file. So sources with
the same flags are pasted into one file, and messages are given their own file and line back. They
are not #included, since some checks look only at the main file.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

OUTPUT_FLAGS = re.compile(r" -(MD|fdiagnostics-color\S*|fcolor-diagnostics|(MQ|MF|o|c) ('.*?'|\S+))")
# Sources whose flags differ only in these may be joined. The joined file gets them all.
MINOR_FLAG = re.compile(r"-[IOg].*|-fPIC|-pthread")
UNITY_MEMBER = re.compile(r"^#include ?<(.+)>$", re.MULTILINE)
LOCAL_INCLUDE = re.compile(r'^#include "(.+)"')
CHANGES_A_MACRO = re.compile(r"^#(define|undef) ", re.MULTILINE)
# These stay as Meson compiles them: the tests are large units already, and the rest would clash.
LEFT_ALONE = re.compile(r"DOCTEST|tests/support/|examples/(lib)?perft")


@dataclass
class Unit:
    sources: list[Path] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)


def members(file: Path) -> list[Path]:
    """The sources in one of Meson's unity files, or else the file itself."""
    if not re.search(r"-unity\d+\.cpp$", file.name):
        return [file]
    return [(file.parent / name).resolve() for name in UNITY_MEMBER.findall(file.read_text())]


def units_of(build: Path) -> list[Unit]:
    units: dict[tuple[str, ...], Unit] = defaultdict(Unit)
    for entry in json.loads((build / "compile_commands.json").read_text()):
        flags = shlex.split(OUTPUT_FLAGS.sub("", entry["command"]))
        while not flags[0].startswith("-"):
            del flags[0]
        file = (build / entry["file"]).resolve()
        sources = members(file)
        key = tuple(flag for flag in flags if not MINOR_FLAG.fullmatch(flag))
        if LEFT_ALONE.search(entry["command"]) or any(CHANGES_A_MACRO.search(each.read_text()) for each in sources):
            key, sources = (entry["output"],), [file]
        unit = units[key]
        unit.sources += [source for source in sources if source not in unit.sources]
        unit.flags += [flag for flag in flags if MINOR_FLAG.fullmatch(flag)] if unit.flags else flags
    return list(units.values())


def end_of_includes(lines: Sequence[str]) -> int:
    """How many lines there are up to the last #include, and the end of any #if around it."""
    end, depth, is_pending = 0, 0, False
    for number, line in enumerate(lines, 1):
        depth += line.startswith("#if") - line.startswith("#endif")
        is_pending |= line.startswith("#include")
        if is_pending and depth == 0:
            end, is_pending = number, False
    return end


def pasted(sources: Sequence[Path]) -> Iterator[tuple[str, str]]:
    """Each line of the joined file, and the place that it comes from."""
    for index, source in enumerate(sources):
        text = source.read_text()
        lines = text.splitlines()
        # Programs use the same names, main() for one. Their parts have namespaces of their own.
        is_program = "\nint main(" in text or not re.search(r"^namespace \w", text, re.MULTILINE)
        body, is_in_main = end_of_includes(lines), False
        for number, line in enumerate(lines):
            place = f"{source}:{number + 1}"
            if is_program and number == body:
                yield f"namespace program_{index} {{", place
            if (local := LOCAL_INCLUDE.match(line)) and (source.parent / local[1]).exists():
                line = f'#include "{source.parent / local[1]}"{line[local.end():]}'
            is_in_main |= line.startswith("int main(") and line.endswith("{")
            if is_in_main and line == "}":
                line, is_in_main = "return 0; }", False  # Only the real main() may leave this out.
            yield line, place
        if is_program and body < len(lines):
            yield "}", str(source)
        # After a macro's change, clang-tidy does not take an #include for a repeated one.
        yield "#undef END_OF_A_SOURCE", str(source)


def check(unit: Unit, file: Path, command: Sequence[str], build: Path) -> bool:
    places: Sequence[str] = ()
    if len(unit.sources) > 1:
        lines, places = zip(*pasted(unit.sources))
        file.write_text("\n".join(lines) + "\n")
    arguments = [word.replace("{}", str(file if places else unit.sources[0])) for word in command]
    done = subprocess.run(
        arguments + unit.flags, cwd=build, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False
    )
    if done.returncode != 0:
        output = re.sub(rf"{re.escape(str(file))}:(\d+)", lambda line: places[int(line[1]) - 1], done.stdout)
        print(f"{output}FAILED: {' '.join(map(str, unit.sources))}", flush=True)
    return done.returncode == 0


def main(build: Path, command: Sequence[str]) -> int:
    units = sorted(units_of(build), key=lambda unit: -sum(len(members(source)) for source in unit.sources))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        runs = [pool.submit(check, unit, build / f"joined-{i}.cpp", command, build) for i, unit in enumerate(units)]
    return 0 if runs and all([run.result() for run in runs]) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), sys.argv[2:]))
