"""Runs a checker on C++ files: `lint.py COMMAND...`, with the files' names on standard input and
`{}` in the command where one belongs.

A checker spends most of its time on the headers that a file includes. So the test files are first
checked in batches. Only if a batch fails are its files checked one by one, and those results count.
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

BATCH_SIZE = 10
JOIN = Path(__file__).resolve().parents[1] / "tests" / "support" / "join.py"


def can_be_batched(file: Path) -> bool:
    """Whether it holds test cases, which nothing refers to from outside."""
    return "\nTEST_CASE" in file.read_text("utf-8")


def run(command: Sequence[str], file: Path) -> subprocess.CompletedProcess[str]:
    words = [str(file) if word == "{}" else word for word in command]
    return subprocess.run(
        words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False
    )


def passes_as_batch(command: Sequence[str], files: Sequence[Path]) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        batch = Path(folder) / "batch.cpp"
        subprocess.run([sys.executable, JOIN, batch, *files], check=True)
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
    batched = sorted(filter(can_be_batched, files))
    jobs = [batched[start : start + BATCH_SIZE] for start in range(0, len(batched), BATCH_SIZE)]
    jobs += [[file] for file in files if file not in batched]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda job: passes(command, job), jobs))
    print(f"Checked {len(files)} files.")
    return 0 if files and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
