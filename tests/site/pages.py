"""Finds faults in a built site. It reads only the HTML, and shares no code with what wrote it."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from html import unescape
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit
from xml.etree import ElementTree

SITE = Path(os.environ["CHESSRULES_SITE"])


class Page(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.anchors: set[str] = set()
        self.links: list[str] = []
        self.loaded: list[str] = []
        self.feed(html)
        self.article = html[html.index("<article") : html.index("</article>")]
        self.title = plain(self.article.partition("</h1>")[0]).strip("#\n ")

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if name == "id" and value:
                self.anchors.add(value)
            elif name in ("href", "src", "action") and value:
                (self.links if tag == "a" else self.loaded).append(value)


def plain(html: str) -> str:
    return unescape(re.sub(r"<[^>]*>", "", html))


def code_blocks(page: Page) -> list[tuple[str, str]]:
    """The classes and the text of each block of C++."""
    block = re.compile(r'<div class="([^"]*highlight-cpp[^"]*)">(.*?)</pre>', re.DOTALL)
    return [(classes, plain(html)) for classes, html in block.findall(page.article)]


def read_site(site: Path) -> dict[Path, Page]:
    return {path: Page(path.read_text(encoding="utf-8")) for path in site.resolve().rglob("*.html")}


def dead_links(pages: Mapping[Path, Page]) -> Iterator[str]:
    for path, page in pages.items():
        for address in sorted({*page.links, *page.loaded}):
            parts = urlsplit(address)
            target = (
                Path(os.path.normpath(path.parent / unquote(parts.path))) if parts.path else path
            )
            if parts.scheme or parts.netloc:
                if address in page.loaded:
                    yield f"{path.name}: needs {address}, which is not in the folder"
            elif target not in pages and not target.is_file():
                yield f"{path.name}: {address} leads to no file"
            elif parts.fragment and unquote(parts.fragment) not in pages[target].anchors:
                yield f"{path.name}: {address} leads to no anchor"


def empty_pages(pages: Mapping[Path, Page]) -> Iterator[str]:
    """Headings, code and a line to include do not count: a page must say something."""
    for path, page in pages.items():
        prose = re.sub(r"<(h\d|pre)\b.*?</\1>", "", page.article, flags=re.DOTALL)
        if not re.sub(r"#include\s\S+", "", plain(prose)).strip():
            yield f"{path.name}: is empty"
        elif path.parent.name == "headers" and "<table" not in page.article:
            yield f"{path.name}: lists nothing that the header provides"


def bare_pictures(pages: Mapping[Path, Page]) -> Iterator[str]:
    for path, page in pages.items():
        for picture, after in re.findall(r"<img\b([^>]*)>(?=(.{0,200}))", page.article, re.DOTALL):
            if not re.search(r'alt="(?![^"]*\.svg")[^"]', picture):
                yield f"{path.name}: a picture has no alt text"
            if not re.match(r"\s*(</a>\s*)?<figcaption>", after):
                yield f"{path.name}: a picture has no caption"


def private_names(pages: Mapping[Path, Page]) -> Iterator[str]:
    """The manual may speak of them to whoever changes the code. The reference may not."""
    for path, page in pages.items():
        if "reference" in path.relative_to(SITE.resolve()).parts:
            for name in re.findall(r"detail::\w+|CHESSRULES_DETAIL\w+", plain(page.article)):
                yield f"{path.name}: shows {name}"


def names_with_pages(tag_file: Path) -> set[str]:
    """By Doxygen's list: the types, and the functions and constants outside them."""
    names = set()
    for compound in ElementTree.parse(tag_file).getroot():
        name = compound.findtext("name", "")
        if compound.get("kind") == "namespace":
            names |= {member.findtext("name", "") for member in compound.iter("member")}
        elif name.startswith("chessrules::"):
            names.add(name.removeprefix("chessrules::").replace(" ", ""))
    return names


def names_without_header(pages: Mapping[Path, Page], names: Iterable[str]) -> Iterator[str]:
    titled = {page.title: page for page in pages.values()}
    for name in sorted(names):
        # BasicPosition is on Position's page.
        page = titled.get(name) or titled.get(name.removeprefix("Basic"))
        if not page:
            yield f"{name}: has no page"
        elif not re.search(r'include[^>]*>\s*<p><a [^>]*href="../headers/', page.article):
            yield f"{name}: its page names no header to include"
