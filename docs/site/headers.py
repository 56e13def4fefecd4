"""What Doxygen does not tell: which public header provides what, and a declaration as written."""

import posixpath
import re
from pathlib import Path

INCLUDE = re.compile(r'^#\s*include "([^"]+)"', re.MULTILINE)
GROUP = re.compile(r"^ */// @name (.+)$", re.MULTILINE)
# A line that cannot be part of the declaration on the next.
BOUNDARY = re.compile(r"\s*(///.*|#.*|.*[;{}](\s*//.*)?|\w+:|)")
# What speaks to the compiler or to a linter, and not to the caller.
HINT = re.compile(r"//.*| ?\bCHESSRULES_DETAIL_\w+|\[\[maybe_unused\]\] ")
CONTINUATION = re.compile(r"^(template .*>\n)(?!requires)|\n", re.MULTILINE)
# Where a declaration stops, outside all parentheses.
ENDS = {
    "function": r"[;{]|\s:\s",
    "friend": r"[;{]",
    "variable": ";",
    "concept": "=",
    "define": r"(?m)$",
}
LONGEST_VALUE = 40


class Headers:
    """Each header goes by its path below include/chessrules. The public ones are in no folder."""

    def __init__(self, library: Path) -> None:
        self.texts = {
            path.relative_to(library).as_posix(): path.read_text(encoding="utf-8")
            for path in sorted(library.rglob("*.hpp"))
        }
        self.reach = {name: self._reach(name) for name in self.texts if "/" not in name}
        self.public = sorted(self.reach, key=lambda name: len(self.reach[name]))

    def _reach(self, start: str) -> set[str]:
        found, waiting = set(), [start]
        while waiting:
            if (header := waiting.pop()) not in found:
                found.add(header)
                for name in INCLUDE.findall(self.texts.get(header, "")):
                    waiting.append(posixpath.normpath(f"{header}/../{name}"))
        return found

    def brought_in(self, public: str) -> list[str]:
        """The other public headers all of whose code this one leads to."""
        return [
            other
            for other in self.public
            if other != public and self.reach[other] - set(self.public) <= self.reach[public]
        ]

    def providers(self, header: str) -> list[str]:
        """The public headers to include for `header`, the lightest first."""
        leading = [public for public in self.public if header in self.reach[public]]
        leading = [public for public in leading if not set(self.brought_in(public)) & set(leading)]
        # Others may lead to it only because they use it, which they need not go on doing.
        layer = header.partition("/")[0]
        if f"{layer}.hpp" in leading:
            return [f"{layer}.hpp"]
        return leading[:1] + [each for each in leading[1:] if f'"{layer}/' in self.texts[each]]

    def group_at(self, header: str, first_line: int, line: int) -> str:
        """The last `/// @name` between those two lines, if there is one."""
        names = GROUP.findall("\n".join(self.texts[header].split("\n")[first_line:line]))
        return str(names[-1]) if names else ""

    def declaration(self, header: str, line: int, kind: str) -> str:
        """The declaration that takes in that line, without its body. `kind` is Doxygen's."""
        lines, first = self.texts[header].split("\n"), line - 1
        while not BOUNDARY.fullmatch(lines[first - 1]):
            first -= 1
        text = "\n".join(filter(None, (HINT.sub("", each).strip() for each in lines[first:])))
        ends = (end.start() for end in re.finditer(ENDS.get(kind, "[;{]"), text))
        code = next(text[:at] for at in ends if text.count("(", 0, at) == text.count(")", 0, at))
        head, _, value = code.partition(" =")
        if kind == "concept" or (kind == "variable" and len(value) > LONGEST_VALUE):
            code = f"{head.strip()} = /* ... */"
        # Alignment is lost with the hints, so every line that continues another has one indent.
        code = CONTINUATION.sub(lambda end: end[1] or "\n    ", code.strip())
        return code if kind == "define" else f"{code};"
