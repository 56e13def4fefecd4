"""`expect_output.py PROGRAM FILE` fails unless the program prints just what the file holds."""

import subprocess
import sys
from pathlib import Path

if __name__ == "__main__":
    program, expected = sys.argv[1], Path(sys.argv[2])
    printed = subprocess.run([program], stdout=subprocess.PIPE, text=True, check=True).stdout
    if printed != expected.read_text(encoding="utf-8"):
        sys.exit(f"{program} did not print what {expected} holds, but:\n{printed}")
