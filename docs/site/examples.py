"""Puts above each example of the reference what it needs to compile."""

import re

from api import Api

EXAMPLE = re.compile(r"^```cpp\n(.*?)^```$", re.MULTILINE | re.DOTALL)
NOT_CODE = re.compile(r'//.*|"(?:\\.|[^"\\])*"')
NAME = re.compile(r"(?<![\w.])(?<!->)(?<!::)(?:[A-Z]\w+|\w+(?=[(<])|_fen|\w+_\w+)")
# tests/site/ tells if an example needs another.
STANDARD = {
    "algorithm": r"\bstd::(sort|find|count|max|min)\b",
    "cassert": r"\bassert\(",
    "sstream": r"\bstd::[io]?stringstream\b",
    "unordered_set": r"\bstd::unordered_set\b",
    "vector": r"\bstd::vector\b",
}


def with_includes(comment: str, header: str, api: Api) -> str:
    """`comment` is that of something in the public `header`."""

    def complete(example: re.Match[str]) -> str:
        code, ours = NOT_CODE.sub("", example[1]), {header}
        for word in NAME.findall(code):
            if entry := api.names.get('operator""_fen' if word == "_fen" else word):
                providers = (each.headers[0] for each in entry.declarations)
                ours.add(min(providers, key=api.headers.public.index))
        ours -= {lighter for each in ours for lighter in api.headers.brought_in(each)}
        included = [f"chessrules/{each}" for each in sorted(ours)]
        included += [each for each, use in STANDARD.items() if re.search(use, code)]
        lines = "".join(f"#include <{each}>\n" for each in included)
        return f"```cpp\n{lines}using namespace chessrules;\n\n{example[1]}```"

    return EXAMPLE.sub(complete, comment)
