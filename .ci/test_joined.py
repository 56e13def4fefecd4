"""joined.py gives a checker every source, and a fault its own file and line."""

import contextlib
import io
import json
import sys
import tempfile
import unittest
from pathlib import Path

import joined

# Fails at each line that says "fault", in a compiler's form.
CHECKER = """import sys
found = [n for n, line in enumerate(open(sys.argv[1]), 1) if "fault" in line]
for n in found: print(f"{sys.argv[1]}:{n}:1: error")
sys.exit(bool(found))"""
PROGRAM = "#include <vector>\n\nint main() {\n  %s\n}\n"


class Joined(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name).resolve()

    def write(self, *sources: tuple[str, str, str]) -> None:
        entries = []
        for name, flags, text in sources:
            (self.folder / name).write_text(text)
            entries.append({"command": f"c++ {flags} -o {name}.o -c {name}", "file": name, "output": f"{name}.o"})
        (self.folder / "compile_commands.json").write_text(json.dumps(entries))

    def check(self) -> tuple[int, str]:
        with contextlib.redirect_stdout(io.StringIO()) as output:
            return joined.main(self.folder, [sys.executable, "-c", CHECKER, "{}"]), output.getvalue()

    def test_a_fault_is_placed_in_its_source(self) -> None:
        self.write(("a.cpp", "-Wall", PROGRAM % "f();"), ("b.cpp", "-Wall", PROGRAM % "f();"))
        self.assertEqual(self.check(), (0, ""))
        self.write(("a.cpp", "-Wall", PROGRAM % "f();"), ("b.cpp", "-Wall", PROGRAM % "fault();"))
        status, output = self.check()
        self.assertEqual((status, output.splitlines()[0]), (1, f"{self.folder}/b.cpp:4:1: error"))

    def test_only_sources_with_the_same_macros_are_joined(self) -> None:
        self.write(
            ("a.cpp", "-DA -O3", ""), ("b.cpp", "-DA -O0", ""), ("c.cpp", "-DC", ""), ("d.cpp", "-DA", "#define D 1\n")
        )
        names = [[source.stem for source in unit.sources] for unit in joined.units_of(self.folder)]
        self.assertEqual(names, [["a", "b"], ["c"], ["d"]])

    def test_a_build_with_no_sources_fails(self) -> None:
        self.write()
        self.assertEqual(self.check()[0], 1)
