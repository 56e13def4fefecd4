"""Makes links of the public names in Markdown and in highlighted C++.

A name is a link only if it is marked as code and can mean just one thing.
"""

import posixpath
import re
from collections import defaultdict

from api import Api, Name

FENCE = re.compile(r"(^```.*?^```$)", re.MULTILINE | re.DOTALL)
# A link, a span in double backticks and a heading are matched only so that they are left alone.
MARKUP = r"!?\[(?:[^\]`]|`[^`]*`)*\]\([^)]*\)|``.+?``|^#.*|^<!--.*|`(?P<code>[^`]+)`"
IN_PAGE = re.compile(MARKUP, re.MULTILINE)
# In a comment, what cannot be English needs no backticks, and a page goes by its path.
NOT_ENGLISH = r"\w+(?:::\w+)*\(\w*\)|\w+(?:::\w+)+|\w+_\w+|(?:[A-Z][a-z]+){2,}\b"
IN_COMMENT = re.compile(
    rf"{MARKUP}|(?P<page>docs/[\w-]+\.md)|\b(?P<word>{NOT_ENGLISH})", re.MULTILINE
)
MENTION = re.compile(
    r"(?:chessrules::)?(?P<name>\w+(?:::\w+)*)(?:<[\w, ]*>)?(?P<call>\((?:[^()]|\([^()]*\))*\))?"
)
# Types for arguments, as in `put(Piece, Square)`, describe a function that the user is to write.
SIGNATURE = re.compile(r"[a-z_]+\([A-Z]\w+(?:, [A-Z]\w+)+\)")
HEADER = re.compile(r"(?:#include )?(?:<chessrules/)?(\w+\.hpp)>?")
# A column under such a heading, or a name after such a word and `'s`, is not about our C++.
FOREIGN = r"python-chess|chess-library|cozy-chess|JSON"

HIGHLIGHTED = re.compile(r'<div class="[\w ]*highlight-cpp[^>]*>.*?</pre>', re.DOTALL)
IDENTIFIER = r'<span class="n[cfl]?">\w+</span>'
TOKEN = re.compile(
    r'<span class="cpf">&lt;chessrules/(?P<header>\w+\.hpp)&gt;</span>'
    rf'|{IDENTIFIER}(?:<span class="o">::</span>{IDENTIFIER})*'
)
TAG = re.compile(r"<[^>]+>")


def header_page(header: str) -> str:
    return f"reference/headers/{header.removesuffix('.hpp')}"


def header_label(header: str) -> str:
    return "header-" + re.sub(r"[._]", "-", header)


class Links:
    def __init__(self, api: Api) -> None:
        self.api = api
        self.qualified = {entry.qualified: entry for entry in api.everything()}
        self.declared: dict[str, list[Name]] = defaultdict(list)
        for entry in api.everything():
            if not entry.is_inherited:
                self.declared[entry.name].append(entry)
            if entry.template:
                self.qualified[entry.template] = entry
                self.qualified |= {f"{entry.template}::{n}": m for n, m in entry.members.items()}

    def target(self, text: str, scope: str) -> Name | None:
        """What `text` names: a member of the type `scope`, or else the one thing so called."""
        mention = MENTION.fullmatch(text)
        if not mention or SIGNATURE.fullmatch(text):
            return None
        name, is_call = mention["name"], bool(mention["call"])
        own = self.qualified.get(f"{scope}::{name}")
        if "::" in name or name[0].isupper():
            return self.qualified.get(name) or own
        # A single lower-case word may as well be a parameter, or a command.
        if not is_call and "_" not in name:
            return None
        if own and (own.kind == "function" or not is_call):
            return own
        found = [each for each in self.declared[name] if each.kind == "function" or not is_call]
        return found[0] if len(found) == 1 else None

    def _link(self, match: re.Match[str], scope: str) -> str:
        before, after = match.string[: match.start()], match.string[match.end() :]
        if page := match.groupdict().get("page"):
            return f"[](/{page})"
        text = match["code"] or match.groupdict().get("word")
        is_foreign = re.search(rf"({FOREIGN})'s\s$", before[-20:])
        # PGN's tags have names such as Result.
        if not text or is_foreign or re.match(r"\stags?\b", after):
            return match[0]
        if (header := HEADER.fullmatch(text)) and header[1] in self.api.headers.public:
            return f"[`{text}`]({header_label(header[1])})"
        target = self.target(text, scope)
        if target and target.qualified != scope:
            return f"[`{text}`]({target.label})"
        return f"`{text}`" if target or not text.isalpha() else match[0]

    def _in_block(self, block: str) -> str:
        if not block.startswith("|"):
            return IN_PAGE.sub(lambda match: self._link(match, ""), block)
        rows = [re.split(r"(?<!\\)\|", row) for row in block.split("\n")]
        ours = [not re.search(FOREIGN, heading) for heading in rows[0]]
        return "\n".join(
            "|".join(self._in_block(cell) if is_ours else cell for cell, is_ours in zip(row, ours))
            for row in rows
        )

    def in_page(self, text: str) -> str:
        pieces = FENCE.split(text)
        pieces[::2] = ("\n\n".join(map(self._in_block, p.split("\n\n"))) for p in pieces[::2])
        return "".join(pieces)

    def in_comment(self, text: str, scope: str) -> str:
        pieces = FENCE.split(text)
        pieces[::2] = (IN_COMMENT.sub(lambda m: self._link(m, scope), p) for p in pieces[::2])
        return "".join(pieces)

    def _address(self, token: re.Match[str], page: str) -> tuple[str, str] | None:
        """The page and the anchor for a token of highlighted C++."""
        if token["header"]:
            return header_page(token["header"]), header_label(token["header"])
        before = TAG.sub("", token.string[: token.start()])
        name = TAG.sub("", token[0]).removeprefix("chessrules::")
        # A square has no entry of its own.
        target = self.qualified.get(name) or self.qualified.get(name.partition("::")[0])
        # Only a compiler knows the type of an object, and so whose member this is.
        if not target or before.endswith((".", "-&gt;", "::")):
            return None
        if target.kind == "function":
            # After a type, it declares a member or a variable of that name.
            is_declared = re.search(r"(?<!return)(\w|&gt;|&amp;|\*)\s+$", before[-40:])
            if is_declared or not TAG.sub("", token.string[token.end() :]).startswith("("):
                return None
        return (target.page, target.label) if target.page != page or target.owner else None

    def in_html(self, html: str, page: str) -> str:
        def link(token: re.Match[str]) -> str:
            if not (address := self._address(token, page)):
                return token[0]
            path = posixpath.relpath(address[0], posixpath.dirname(page) or ".")
            return f'<a href="{path}.html#{address[1]}">{token[0]}</a>'

        return HIGHLIGHTED.sub(lambda block: TOKEN.sub(link, block[0]), html)
