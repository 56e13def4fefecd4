"""Runs a checker on C++ files: `lint.py COMMAND...`, with the files' names on standard input and
`{}` in the command where one belongs.

A checker spends most of its time on the headers that a file includes. So the tests' files, and
each example's, are first checked in batches. Only if a batch fails are its files checked one by
one, and those results count.
"""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

BATCH_SIZE = 50
LOCAL_INCLUDE = re.compile(r'#include "(.+)"')


def jobs_for(files: Sequence[Path]) -> list[list[Path]]:
    """Each TEST_SUITE is a namespace, so any such files can share a batch."""
    suites = sorted(file for file in files if "\nTEST_SUITE(" in file.read_text("utf-8"))
    jobs = [suites[start : start + BATCH_SIZE] for start in range(0, len(suites), BATCH_SIZE)]
    # The released tests have no TEST_SUITE, but Meson compiles them as one too. fmt must come first.
    released = [
        file
        for file in files
        if file not in suites
        and file.parent.name == "compatibility"
        and "\nTEST_CASE" in file.read_text("utf-8")
        and "#include <fmt/" not in file.read_text("utf-8")
    ]
    # A file in a folder of examples/ is part of one program, and any other is a program itself.
    programs: dict[Path, list[Path]] = {}
    for file in files:
        if file not in suites + released:
            is_part = file.parent.parent.name == "examples"
            programs.setdefault(file.parent if is_part else file, []).append(file)
    return [sorted(job) for job in (*jobs, released, *programs.values()) if job]


def joined(files: Sequence[Path]) -> str:
    """The files as one text. Were they included, some checks would take them for headers."""
    lines: list[str] = []
    for file in files:
        # Only an #include that is repeated within one file is a fault.
        earlier = {line for line in lines if line.startswith("#include")}
        for line in file.read_text("utf-8").splitlines():
            if local := LOCAL_INCLUDE.match(line):
                line = f'#include "{(file.parent / local[1]).resolve()}"'
            if line in earlier:
                earlier.remove(line)
            else:
                lines.append(line)
    return "\n".join(lines) + "\n"


def run(command: Sequence[str], file: Path) -> subprocess.CompletedProcess[str]:
    words = [str(file) if word == "{}" else word for word in command]
    return subprocess.run(
        words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False
    )


def passes_as_batch(command: Sequence[str], files: Sequence[Path]) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        batch = Path(folder) / "batch.cpp"
        batch.write_text(joined(files), "utf-8")
        return run(command, batch).returncode == 0


def passes(command: Sequence[str], files: Sequence[Path]) -> bool:
    if len(files) > 1:
        if passes_as_batch(command, files):
            return True
        print("Checking one by one:", *files, flush=True)
    failures = [done for file in files if (done := run(command, file)).returncode != 0]
    for done in failures:
        print(done.stdout, end="", flush=True)
    return not failures


def main(command: Sequence[str]) -> int:
    files = [Path(name) for name in sys.stdin.read().split()]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda job: passes(command, job), jobs_for(files)))
    print(f"Checked {len(files)} files.")
    return 0 if files and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
