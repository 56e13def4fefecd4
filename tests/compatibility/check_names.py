"""`check_names.py TAG_FILE` names each public name that the tests in this folder do not use.

The names come from the tag file that `docs/run` has Doxygen write. It goes by spelling alone, so it
cannot tell overloads, or like-named members of two classes, apart. It leaves out operators.
"""

import re
import sys
from pathlib import Path
from xml.etree import ElementTree

NOT_CODE = re.compile(r'//.*|R"\((?s:.*?)\)"|"(?:\\.|[^"\\\n])*"')
WORD = re.compile(r"\w+")


def public_names(tag_file: Path) -> set[str]:
    names = set()
    for compound in ElementTree.parse(tag_file).getroot():
        scope = compound.findtext("name", "")
        if compound.get("kind") == "file":
            names |= {m.findtext("name", "") for m in compound if m.get("kind") == "define"}
        elif scope.startswith("chessrules"):
            names.add(scope)
            names |= {f"{scope}::{member.findtext('name')}" for member in compound.iter("member")}
            names |= {f"{scope}::{value.text}" for value in compound.iter("enumvalue")}
    return {name for name in names if "::operator" not in name}


def main(tag_file: Path) -> int:
    code = "".join(path.read_text(encoding="utf-8") for path in Path(__file__).parent.glob("*.cpp"))
    used = set(WORD.findall(NOT_CODE.sub(" ", code)))
    names = public_names(tag_file)
    missing = sorted(name for name in names if WORD.findall(name.split("<")[0])[-1] not in used)
    for name in missing:
        print(f"tests/compatibility does not use {name}", file=sys.stderr)
    print(f"tests/compatibility uses {len(names) - len(missing)} of {len(names)} public names")
    return 1 if missing or not names else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
