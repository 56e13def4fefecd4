"""`join.py OUTPUT FILE...` writes one source that holds all the files' tests.

Most of the time to compile a test file goes on the library's inline functions, so compiling an
area's files as one takes about half as long. Each file gets a namespace, to keep its names its own.
"""

import re
import sys
from collections.abc import Sequence
from pathlib import Path

INCLUDE = re.compile(r'^#include (?:(<.*?>)|"(.*?)")', re.MULTILINE)


def joined(files: Sequence[Path]) -> str:
    # The headers come first, so that their guards keep them out of the namespaces.
    headers = dict.fromkeys(
        system or f'"{(file.parent / local).resolve().as_posix()}"'
        for file in files
        for system, local in INCLUDE.findall(file.read_text("utf-8"))
    )
    lines = [f"#include {header}" for header in headers]
    for number, file in enumerate(files):
        lines += [
            f"namespace file_{number} {{",
            f'#include "{file.resolve().as_posix()}"  // NOLINT(bugprone-suspicious-include)',
            "}",
        ]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(joined([Path(name) for name in sys.argv[2:]]), "utf-8")
