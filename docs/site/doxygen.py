"""Runs Doxygen, and turns the parts of its XML into Markdown and into C++ declarations."""

import os
import re
import subprocess
import textwrap
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from errors import SiteError
from headers import PERCENT, Headers

LINE_WIDTH = 78
# Doxygen passes over much of a namespace that has no comment.
NAMESPACES = "/// Ours.\nnamespace chessrules {}\n/// For `hash`.\nnamespace std {}\n"


def parse(headers: Headers, snippets: Path, folder: Path) -> list[Element]:
    """A `compounddef` for each class, namespace and file. It works in `folder`."""
    headers.copy_public_parts(folder / "headers")
    (folder / "headers" / "namespaces.hpp").write_text(NAMESPACES, encoding="utf-8")
    done = subprocess.run(
        ["doxygen", Path(__file__).resolve().with_name("Doxyfile")],
        cwd=folder / "headers",
        env={**os.environ, "CHESSRULES_SNIPPETS": str(snippets)},
        capture_output=True,
        text=True,
        check=False,
    )
    if done.returncode != 0:
        raise SiteError(done.stderr.replace(str(folder / "headers"), "include/chessrules"))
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
    if element.tag == "listitem":
        return "- " + " ".join(inner.split())
    if element.tag in ("para", "itemizedlist"):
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


def tidy(code: str) -> str:
    """Doxygen's spelling of C++ in the project's style."""
    code = re.sub(r"\[\[\w+\]\] ?|\bchessrules::", "", code)
    code = re.sub(r"(?<=\w)< ", "<", code)
    code = re.sub(r" >(?!=)", ">", code)
    code = re.sub(r"(?<=[\w>]) (&&?|\*)(?:(?=[\w.])| (?=\w+\()|(?=[,)>]|$))", r"\1 ", code)
    code = re.sub(r"(?<=[&*]) (?=[,)>.]|$)", "", code)
    code = code.replace("&noexcept", "& noexcept")
    return re.sub(r" ?=(default|delete|0)$", r" = \1", code)


def parameter(element: Element) -> str:
    code = f"{tidy(text_of(element.find('type')))} {text_of(element.find('declname'))}".strip()
    code += text_of(element.find("array"))
    default = tidy(text_of(element.find("defval")))
    return f"{code} = {default}" if default else code


def template_parameters(element: Element) -> list[str]:
    return [parameter(each) for each in element.findall("templateparamlist/param")]


def template_head(element: Element) -> str:
    if element.find("templateparamlist") is None:
        return ""
    head = f"template <{', '.join(template_parameters(element))}>\n"
    clause = tidy(text_of(element.find("requiresclause")))
    return f"{head}  requires {clause}\n" if clause else head


def function_declaration(member: Element) -> str:
    words = [word for word in ("static", "explicit") if member.get(word) == "yes"]
    words += ["virtual"] if member.get("virt", "non-virtual") != "non-virtual" else []
    words += ["friend"] if member.get("kind") == "friend" else []
    words += [tidy(text_of(member.find("type"))), text_of(member.find("name"))]
    start = " ".join(word for word in words if word)
    parameters = [parameter(each) for each in member.findall("param")]
    # What follows the parentheses, which may hold two more levels of them.
    rest = re.sub(
        r"^\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)", "", text_of(member.find("argsstring"))
    )
    line = f"{start}({', '.join(parameters)}){tidy(rest)};"
    if len(line) <= LINE_WIDTH or not parameters:
        return line
    return f"{start}(\n    " + ",\n    ".join(parameters) + f"){tidy(rest)};"


def declaration(element: Element) -> str:
    """The C++ that declares a `memberdef`, or a `compounddef` that is a class."""
    kind, name = element.get("kind"), text_of(element.find("name"))
    type_ = tidy(text_of(element.find("type")))
    if element.tag == "compounddef":
        name = tidy(text_of(element.find("compoundname")))
        bases = [tidy(text_of(base)) for base in element.findall("basecompoundref[@prot='public']")]
        inherits = ", ".join(f"public {base}" for base in bases if "detail::" not in base)
        code = f"{kind} {name}{' : ' if inherits else ''}{inherits};"
    elif kind in ("function", "friend"):
        code = function_declaration(element)
    elif kind == "typedef":
        code = f"using {name} = {type_};"
    elif kind == "enum":
        code = f"enum class {name}{' : ' if type_ else ''}{type_};"
    elif kind == "define":
        code = f"#define {name} {text_of(element.find('initializer'))}"
    elif kind == "variable":
        value = tidy(text_of(element.find("initializer")))
        value = "" if len(value) > LINE_WIDTH / 2 else re.sub("^= ?", " = ", value)
        static = "static " if element.get("static") == "yes" else ""
        code = f"{static}{type_} {name}{text_of(element.find('argsstring'))}{value};"
    else:
        raise SiteError(f"the site cannot show a {kind}, such as {name}")
    return template_head(element) + code
