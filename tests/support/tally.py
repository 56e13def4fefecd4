"""Counts the test cases in Meson's log of a run, and prints `N passed, N failed, N skipped`."""

import json
import re
import sys
from pathlib import Path

DOCTEST = re.compile(r"test cases: *\d+ \| *(\d+) passed \| *(\d+) failed \| *(\d+) skipped")
UNITTEST = re.compile(r"^Ran (\d+) tests? in .*\n\n(?:OK|FAILED)(.*)", re.MULTILINE)


def cases(output: str) -> tuple[int, int, int] | None:
    """The cases passed, failed and skipped, if a program's output counts them."""
    if match := DOCTEST.search(output):
        return int(match[1]), int(match[2]), int(match[3])
    if match := UNITTEST.search(output):
        counts = {name: int(count) for name, count in re.findall(r"(\w+)=(\d+)", match[2])}
        failed = counts.get("failures", 0) + counts.get("errors", 0)
        skipped = counts.get("skipped", 0)
        return max(int(match[1]) - failed - skipped, 0), failed, skipped
    return None


def main(log: Path) -> None:
    passed = failed = 0
    # doctest counts the cases of a program's other layers as skipped, so go by what no run took.
    not_run: dict[str, int] = {}
    for line in log.read_text(encoding="utf-8").splitlines():
        test = json.loads(line)
        ok, skip = test["result"] == "OK", test["result"] == "SKIP"
        output = test.get("stdout", "") + test.get("stderr", "")
        counts = cases(output) or (int(ok), 0, int(skip))
        passed += counts[0]
        failed += max(counts[1], int(not ok and not skip))  # a crash counts no case of its own
        program = test["command"][0] if DOCTEST.search(output) else test["name"]
        not_run[program] = not_run.get(program, sum(counts)) - counts[0] - counts[1]
    print(f"{passed} passed, {failed} failed, {sum(not_run.values())} skipped")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
