"""`stage.py FOLDER` copies the headers and pages there as Doxygen should read them.

Every line stays where it was, so a warning's place holds for the original too. This keeps
Doxygen's own mark-up out of the sources, so that they read well without being built.
"""

import html
import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
LIBRARY = ROOT / "include" / "chessrules"

PRIVATE_NAMESPACE = re.compile(
    r"^namespace ((?:chessrules::)?detail(?:::\w+)*) \{$.*?^\}  // namespace \1$",
    re.MULTILINE | re.DOTALL,
)
PRIVATE_DIRECTIVE = re.compile(r"^#\s*(?:define|undef) CHESSRULES_DETAIL_(?:.*\\\n)*.*", re.MULTILINE)
PRIVATE_ATTRIBUTE = re.compile(r"^(?!#)(.*?)\bCHESSRULES_DETAIL_\w+", re.MULTILINE)
FILE_COMMENT = re.compile(r"^/// @file\n(?:///.*\n)*", re.MULTILINE)
# The site holds the pages and their pictures, but not the source files that pages link to.
SOURCE_LINK = re.compile(r"(?<!!)\[`?([^\]`]+)`?\]\((?!https?:|#)(?![^)]*\.md[#)])[^) ]+\)")
ENUM = re.compile(r"^enum class (\w+)[^{;]*\{(.*?)\};", re.MULTILINE | re.DOTALL)
SELF_EXPLANATORY_ENUMS = ("File", "Rank", "Square")


def undocumented_enumerators(text: str) -> Iterator[str]:
    """Doxygen warns of every other kind of undocumented name, but not of these."""
    for enum, body in ENUM.findall(PRIVATE_NAMESPACE.sub("", text)):
        if enum not in SELF_EXPLANATORY_ENUMS:
            for name in re.findall(r"(?:^|,)\s*(\w+)", re.sub(r"//.*", "", body)):
                if not re.search(rf"\b{name}\b[^,]*,?\s*///<|/// .*\n\s*{name}\b", body):
                    yield f"{enum}::{name}"


def blank(match: re.Match[str]) -> str:
    return "\n" * match[0].count("\n")


def header(text: str, layer: str) -> str:
    """A header without its private parts, filed in the reference under its layer."""
    text = PRIVATE_NAMESPACE.sub(blank, text)
    text = PRIVATE_DIRECTIVE.sub(blank, text)
    text = PRIVATE_ATTRIBUTE.sub(r"\1", text)
    text = FILE_COMMENT.sub(lambda comment: "/// @file" + blank(comment), text)
    # Doxygen cannot parse a condition after `explicit`.
    text = re.sub(r"\bexplicit\((?:[^()]|\([^()]*\))*\)", lambda m: "explicit" + blank(m), text)
    if "namespace chessrules {" not in text:
        return text
    opening = f" /** @addtogroup {layer}_reference */ /** @{{ */"
    text = re.sub(r"^namespace chessrules \{$", rf"\g<0>{opening}", text, flags=re.MULTILINE)
    return re.sub(r"^\}  // namespace chessrules$", "/** @} */ }", text, flags=re.MULTILINE)


def code_span(span: re.Match[str]) -> str:
    """Doxygen loses its place in a code span that holds an escaped quote."""
    if '\\"' not in span[1]:
        return span[0]
    return "<code>" + html.escape(span[1]).replace("\\", "\\\\") + "</code>"


def page(text: str) -> str:
    pieces = re.split(r"(^```.*?^```$)", text, flags=re.MULTILINE | re.DOTALL)
    pieces[::2] = (
        re.sub(r"`([^`]+)`", code_span, SOURCE_LINK.sub(r"`\1`", prose)) for prose in pieces[::2]
    )
    return "".join(pieces)


def main(folder: Path) -> None:
    for path in [ROOT / "README.md", *ROOT.glob("docs/*.md"), *LIBRARY.rglob("*.hpp")]:
        text = path.read_text(encoding="utf-8")
        if path.suffix == ".md":
            text = page(text)
        elif names := list(undocumented_enumerators(text)):
            sys.exit(f"{path.relative_to(ROOT)}: error: not documented: {', '.join(names)}")
        else:
            text = header(text, path.relative_to(LIBRARY).parts[0].removesuffix(".hpp"))
        copy = folder / path.relative_to(ROOT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
