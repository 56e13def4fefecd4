"""Every public name, with its declarations, its comment and the headers that provide it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from xml.etree.ElementTree import Element

import doxygen
from doxygen import text_of, tidy
from errors import SiteError
from headers import Headers

SELF_EXPLANATORY_ENUMS = ("File", "Rank", "Square")
KINDS = {
    "class": "type",
    "struct": "type",
    "enum": "type",
    "typedef": "type",
    "function": "function",
    "friend": "function",
    "variable": "constant",
    "define": "macro",
}


@dataclass
class Declaration:
    code: str
    summary: str
    details: str
    headers: list[str]
    place: str


@dataclass
class Name:
    """A public name. The overloads of a function are its several declarations."""

    name: str
    kind: str  # A value of KINDS, "field" or "enumerator".
    declarations: list[Declaration] = field(default_factory=list)
    members: dict[str, "Name"] = field(default_factory=dict)
    owner: str = ""
    group: str = ""
    template_parameters: list[str] = field(default_factory=list)
    # The class that it is an alias of or derives from, such as `BasicGame<Position>`.
    base: str = ""
    # The template that shares this page: BasicPosition, for Position.
    template: str = ""

    @property
    def qualified(self) -> str:
        return f"{self.owner}::{self.name}" if self.owner else self.name

    @property
    def page(self) -> str:
        if self.owner:
            return f"reference/types/{slug(self.owner)}"
        return f"reference/{self.kind}s/{slug(self.name)}"

    @property
    def label(self) -> str:
        return f"{self.kind}-{slug(self.qualified)}".replace("_", "-")


def slug(name: str) -> str:
    """A name for a file or an anchor. The signs of an operator are spelt out."""
    if "operator" in name or "~" in name:
        name = re.sub(r"[^\w: ]", lambda sign: f" {unicodedata.name(sign[0])} ", name)
    return "-".join(re.findall(r"\w+", name.lower()))


def location(element: Element) -> tuple[str, int]:
    """For a class that is declared ahead, the place of its definition."""
    place = element.findall("location")[0].attrib
    if element.tag == "compounddef" and "bodyfile" in place:
        return place["bodyfile"], int(place["bodystart"])
    return place["file"], int(place["line"])


def visible_members(compound: Element) -> list[Element]:
    members = (
        member
        for member in compound.iter("memberdef")
        if member.get("prot") != "private"
        and "detail::" not in text_of(member.find("name"))
        and (member.get("kind") != "friend" or text_of(member.find("argsstring")))
    )
    return sorted(members, key=location)


class Api:
    """`names` holds those that have a page; the rest are their members."""

    def __init__(self, compounds: Iterable[Element], headers: Headers) -> None:
        self.headers = headers
        self.names: dict[str, Name] = {}
        hashes = []
        for compound in compounds:
            kind, name = compound.get("kind"), text_of(compound.find("compoundname"))
            if kind in ("namespace", "file"):
                for member in visible_members(compound):
                    self._add(self.names, member)
            elif name.startswith("std::hash"):
                hashes.append(compound)
            elif kind != "dir" and compound.get("prot") != "private":
                self._add_class(compound)
        for compound in hashes:
            self._add_hash(compound)
        if faults := list(self._faults()):
            raise SiteError("\n".join(faults))
        for entry in list(self.names.values()):
            self._take_members_of_base(entry)

    def everything(self) -> Iterator[Name]:
        for entry in self.names.values():
            yield entry
            yield from entry.members.values()

    def _declaration(self, element: Element) -> Declaration:
        header, line = location(element)
        return Declaration(
            doxygen.declaration(element),
            *doxygen.comment(element),
            self.headers.providers(header),
            f"include/chessrules/{header}:{line}",
        )

    def _add(self, scope: dict[str, Name], member: Element, owner: str = "") -> Name:
        name, declaration = text_of(member.find("name")), self._declaration(member)
        kind = KINDS[member.attrib["kind"]]
        kind = "field" if owner and kind == "constant" else kind
        entry = scope.setdefault(name, Name(name, kind, owner=owner))
        # Doxygen lists a member of an inline namespace twice.
        if declaration not in entry.declarations:
            entry.declarations.append(declaration)
        if member.get("kind") == "typedef" and not owner:
            entry.base = tidy(text_of(member.find("type")))
        values = {text_of(value.find("name")): value for value in member.findall("enumvalue")}
        if name in SELF_EXPLANATORY_ENUMS:
            declaration.code = f"{declaration.code[:-1]} {{ {', '.join(values)} }};"
            return entry
        for word, value in values.items():
            text = Declaration("", *doxygen.comment(value), declaration.headers, declaration.place)
            entry.members[word] = Name(word, "enumerator", [text], owner=name)
        return entry

    def _add_class(self, compound: Element) -> None:
        name = tidy(text_of(compound.find("compoundname")))
        entry = self.names[name] = Name(name, "type", [self._declaration(compound)])
        entry.base = tidy(text_of(compound.find("basecompoundref[@prot='public']")))
        entry.template_parameters = [
            each.split(" = ")[0].split()[-1] for each in doxygen.template_parameters(compound)
        ]
        header, first_line = location(compound)
        for member in visible_members(compound):
            added = self._add(entry.members, member, name)
            added.group = added.group or self.headers.group_at(
                header, first_line, location(member)[1]
            )

    def _add_hash(self, compound: Element) -> None:
        hashed = re.findall(r"\w+", tidy(text_of(compound.find("compoundname"))))[2]
        self.names[hashed].members["std::hash"] = Name(
            "std::hash", "type", [self._declaration(compound)], owner=hashed, group="In containers"
        )

    def _faults(self) -> Iterator[str]:
        for entry in self.everything():
            for each in entry.declarations:
                if not each.summary and not each.details:
                    yield f"{each.place}: {entry.qualified} is not documented"
                if not each.headers:
                    yield f"{each.place}: no public header provides {entry.qualified}"

    def _take_members_of_base(self, entry: Name) -> None:
        base_name, _, arguments = entry.base.removesuffix(">").partition("<")
        base = self.names.get(base_name)
        if base is None:
            return
        self._take_members_of_base(base)
        entry.base = ""
        is_alias = entry.declarations[0].code.startswith("using")
        if is_alias and not arguments:
            # With every argument at its default, the alias is the name that people know.
            entry.template = self.names.pop(base_name).name
            entry.declarations = base.declarations + entry.declarations
        given = dict(zip(base.template_parameters, arguments.split(", "))) if arguments else {}
        # A class that shows no constructor of its own has its base's.
        takes_constructors = is_alias or entry.name not in entry.members
        if arguments and takes_constructors:
            given[base_name] = entry.name

        def specialised(each: Declaration) -> Declaration:
            code = re.sub(r"\w+", lambda word: given.get(word[0], word[0]), each.code)
            return replace(each, code=code)

        for name, member in base.members.items():
            if name not in entry.members and (takes_constructors or name.lstrip("~") != base_name):
                declarations = [specialised(each) for each in member.declarations]
                name = name.replace(base_name, given.get(base_name, base_name))
                entry.members[name] = replace(
                    member, name=name, owner=entry.name, declarations=declarations
                )
            elif name in entry.members and member.kind == "function":
                entry.members[name].declarations[:0] = map(specialised, member.declarations)
