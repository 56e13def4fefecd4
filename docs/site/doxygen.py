"""Runs Doxygen, and turns the comments in its XML into Markdown."""

import os
import re
import subprocess
import textwrap
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from errors import SiteError

HERE = Path(__file__).resolve().parent
# What filter.sed puts for a percent sign.
PERCENT = "\N{FULLWIDTH PERCENT SIGN}"


def parse(library: Path, snippets: Path, folder: Path) -> list[Element]:
    """A `compounddef` for each class, concept, namespace and file. It writes in `folder`."""
    folder.mkdir(parents=True, exist_ok=True)
    paths = {"FILTER": HERE / "filter.sed", "SNIPPETS": snippets, "OUTPUT": folder.resolve()}
    settings = os.environ | {f"CHESSRULES_{name}": str(path) for name, path in paths.items()}
    command = ["doxygen", str(HERE / "Doxyfile")]
    if subprocess.run(command, cwd=library, env=settings, check=False).returncode:
        raise SiteError("Doxygen found the faults above")
    index = ElementTree.parse(folder / "xml" / "index.xml").getroot()
    files = (folder / "xml" / f"{compound.get('refid')}.xml" for compound in index)
    return [ElementTree.parse(file).getroot()[0] for file in files]


def text_of(element: Element | None) -> str:
    return "" if element is None else " ".join("".join(element.itertext()).split())


def escaped(text: str | None) -> str:
    return re.sub(r"([\\*<\[])", r"\\\1", text or "")


def markdown(element: Element) -> str:
    if element.tag == "computeroutput":
        return f"`{text_of(element)}`"
    if element.tag == "programlisting":
        for space in element.iter("sp"):
            space.text = " "
        lines = ("".join(line.itertext()) for line in element)
        code = textwrap.dedent("\n".join(line for line in lines if "//! [" not in line))
        return "\n\n```cpp\n" + code.strip("\n") + "\n```\n\n"
    inner = escaped(element.text) + "".join(markdown(e) + escaped(e.tail) for e in element)
    if element.tag == "simplesect" and element.get("kind") == "return":
        return f"\n\nReturns {inner.strip()}"
    if element.tag == "para":
        return f"\n\n{inner.strip()}\n\n"
    if element.tag in ("ref", "briefdescription", "detaileddescription"):
        return inner
    raise SiteError(f"the site cannot show the <{element.tag}> in this comment: {text_of(element)}")


def comment(element: Element) -> tuple[str, str]:
    """The first sentence of its `///` comment, and the rest."""
    first, rest = (
        re.sub(r"\n\s*\n", "\n\n", "".join(map(markdown, element.findall(part)))).strip()
        for part in ("briefdescription", "detaileddescription")
    )
    return first.replace(PERCENT, "%"), rest.replace(PERCENT, "%")
