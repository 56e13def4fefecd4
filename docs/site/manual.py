"""The README and the pages of docs/, as Sphinx should read them.

Sphinx's own mark-up is added here, so that the pages themselves read well without being built.
"""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from errors import SiteError
from links import FENCE, Links

PICTURE = re.compile(r'!\[(?P<alt>[^\]]*)\]\((?P<file>[^ )]+)(?:\s+"(?P<caption>[^"]*)")?\)')
PICTURES = re.compile(rf"(?<!`)(?:{PICTURE.pattern} *\n?)+")
# The site holds the pages and their pictures, but not the source files that pages link to.
SOURCE_LINK = re.compile(r"(?<!!)\[`?([^\]`]+)`?\]\((?!https?:|#)(?![^)]*\.md[#)])[^) ]+\)")
CONTENTS = re.compile(r"^\| (.+?) \|.*\n\|[-|]+\n((?:\| \[.*\]\(docs/.*\n)+)", re.MULTILINE)


@dataclass
class Section:
    page: str
    page_title: str
    title: str
    text: str

    @property
    def link(self) -> str:
        """As from a name's page."""
        if self.title == self.page_title:
            return f"[{self.title}](../../{self.page}.md)"
        anchor = re.sub(r"[^\w\- ]", "", self.title.lower()).replace(" ", "-")
        return f"[{self.page_title} › {self.title}](../../{self.page}.md#{anchor})"


def toctree(caption: str, entries: Iterable[str]) -> str:
    return f"\n```{{toctree}}\n:hidden:\n:caption: {caption}\n\n" + "\n".join(entries) + "\n```\n"


def with_figures(text: str, page: str) -> str:
    """The pictures of one paragraph stand side by side, each over its title as a caption."""

    def figure(picture: re.Match[str]) -> str:
        if not picture["alt"] or not picture["caption"]:
            raise SiteError(f'{page}.md: write ![alt text]({picture["file"]} "caption"), with both')
        alt = json.dumps(" ".join(picture["alt"].split()), ensure_ascii=False)
        return f"```{{figure}} {picture['file']}\n:alt: {alt}\n\n{picture['caption']}\n```\n"

    def row(pictures: re.Match[str]) -> str:
        figures = "".join(map(figure, PICTURE.finditer(pictures[0])))
        return f"\n\n````{{container}} figures\n{figures}````\n\n"

    return PICTURES.sub(row, text)


class Manual:
    """The README's tables of pages are the site's contents."""

    def __init__(self, root: Path, links: Links) -> None:
        readme = (root / "README.md").read_text(encoding="utf-8")
        self.contents = {
            caption: re.findall(r"^\| \[(.*?)\]\((docs/[\w-]+)\.md\)", rows, re.MULTILINE)
            for caption, rows in CONTENTS.findall(readme)
        }
        self.titles = {page: title for rows in self.contents.values() for title, page in rows}
        texts = {"index": readme}
        for path in sorted(root.glob("docs/*.md")):
            if f"docs/{path.stem}" not in self.titles:
                raise SiteError(f"docs/{path.name}: no table of pages in README.md lists it")
            texts[f"docs/{path.stem}"] = path.read_text(encoding="utf-8")
        self.texts = {page: self._linked(text, links) for page, text in texts.items()}

    @staticmethod
    def _linked(text: str, links: Links) -> str:
        pieces = FENCE.split(text.replace("](../README.md", "](../index.md"))
        pieces[::2] = (SOURCE_LINK.sub(r"``\1``", prose) for prose in pieces[::2])
        return links.in_page("".join(pieces))

    def sections(self) -> Iterator[Section]:
        for page, page_title in self.titles.items():
            # A line of a shell's sample may start with `#` too.
            text = FENCE.sub(lambda code: code[0].replace("\n#", "\n"), self.texts.get(page, ""))
            _, *parts = re.split(r"^#+ (.*)\n", text, flags=re.MULTILINE)
            for title, body in zip([page_title, *parts[2::2]], parts[1::2]):
                yield Section(page, page_title, title, body)

    def pages(self) -> dict[str, str]:
        return {page: with_figures(text, page) for page, text in self.texts.items()}

    def toctrees(self) -> str:
        return "".join(
            toctree(caption, (f"{title} <{page}>" for title, page in rows))
            for caption, rows in self.contents.items()
        )
