"""Which public header provides what, and a copy of each header that Doxygen can read."""

import posixpath
import re
from pathlib import Path

from errors import SiteError

# Doxygen drops a percent sign before a word, as in `[%clk]`, so this stands in for it.
PERCENT = "\N{FULLWIDTH PERCENT SIGN}"

INCLUDE = re.compile(r'^#\s*include "([^"]+)"', re.MULTILINE)
FILE_COMMENT = re.compile(r"^/// @file\n((?:///.*\n)*)", re.MULTILINE)
GROUP = re.compile(r"^ */// @name (.+)$", re.MULTILINE)
PRIVATE_NAMESPACE = re.compile(
    r"^namespace ((?:chessrules::)?detail(?:::\w+)*) \{$.*?^\}  // namespace \1$",
    re.MULTILINE | re.DOTALL,
)
PRIVATE_DIRECTIVE = re.compile(
    r"^#\s*(?:define|undef) CHESSRULES_DETAIL_(?:.*\\\n)*.*", re.MULTILINE
)
PRIVATE_ATTRIBUTE = re.compile(r"^(?!#)(.*?)\bCHESSRULES_DETAIL_\w+", re.MULTILINE)
CONDITIONAL_EXPLICIT = re.compile(r"\bexplicit\((?:[^()]|\([^()]*\))*\)")


def blank(match: re.Match[str]) -> str:
    return "\n" * match[0].count("\n")


def public_part(text: str) -> str:
    """Every line stays where it was, so a warning's place holds for the original too."""
    for pattern in (PRIVATE_NAMESPACE, PRIVATE_DIRECTIVE, GROUP):
        text = pattern.sub(blank, text)
    text = FILE_COMMENT.sub(lambda comment: "/// @file" + blank(comment), text)
    text = PRIVATE_ATTRIBUTE.sub(r"\1", text)
    text = re.sub(r"///.*", lambda comment: comment[0].replace("%", PERCENT), text)
    # Doxygen cannot parse the condition.
    return CONDITIONAL_EXPLICIT.sub(lambda match: "explicit" + blank(match), text)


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

    def summary(self, public: str) -> str:
        comment = FILE_COMMENT.search(self.texts[public])
        if not comment or not comment[1]:
            raise SiteError(f"{public}: a public header needs a `/// @file` comment")
        return " ".join(comment[1].replace("///", "").split())

    def group_at(self, header: str, first_line: int, line: int) -> str:
        """The last `/// @name` between those two lines, if there is one."""
        names = GROUP.findall("\n".join(self.texts[header].split("\n")[first_line:line]))
        return str(names[-1]) if names else ""

    def copy_public_parts(self, folder: Path) -> None:
        for name, text in self.texts.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(public_part(text), encoding="utf-8")
