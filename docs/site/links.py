"""Makes links of the public names in Markdown and in highlighted C++. In doubt, it makes none."""

import posixpath
import re
from collections import defaultdict
from html import unescape

from api import Api, Name

FENCE = re.compile(r"(^```.*?^```$)", re.MULTILINE | re.DOTALL)
# A link, a span in double backticks and a heading are matched only so that they are left alone.
MARKUP = r"!?\[(?:[^\]`]|`[^`]*`)*\]\([^)]*\)|``.+?``|^#.*|^<!--.*|`(?P<code>[^`]+)`"
IN_PAGE = re.compile(MARKUP, re.MULTILINE)
# Comments name things without backticks too, and point to the manual's pages by their paths.
IN_COMMENT = re.compile(
    MARKUP + r"|(?P<page>docs/[\w-]+\.md)|(?P<word>\b\w+(?:::\w+)*(?:\(\))?)", re.MULTILINE
)
MENTION = re.compile(
    r"(?:chessrules::)?(?:(?P<object>[a-z]+)(?:\(\))?\.)?"
    r"(?P<name>\w+(?:::\w+)*)(?:<[\w, ]*>)?(?P<call>\((?:[^()]|\([^()]*\))*\))?"
)
# Types for arguments, as in `put(Piece, Square)`, describe a function that the user is to write.
SIGNATURE = re.compile(r"[a-z_]+\([A-Z]\w+(?:, [A-Z]\w+)*\)")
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
        self.members: dict[str, list[Name]] = defaultdict(list)
        for entry in api.names.values():
            if entry.template:
                self.qualified[entry.template] = entry
                self.qualified |= {f"{entry.template}::{n}": m for n, m in entry.members.items()}
            if not entry.name.startswith("Basic") and not entry.name.endswith("Base"):
                for member in entry.members.values():
                    self.members[member.name].append(member)

    def target(self, text: str, context: str) -> Name | None:
        """What `text` names. The context is the type or function described, or the page's name."""
        mention = MENTION.fullmatch(text)
        if not mention or SIGNATURE.fullmatch(text):
            return None
        name, is_call = mention["name"], bool(mention["call"])
        about_variants = "variant" in context.lower()
        if mention["object"]:
            name = f"{mention['object'].capitalize()}::{name}"
            twin = self.qualified.get(f"Variant{name}") if about_variants else None
            return twin or self.qualified.get(name)
        if "::" in name or name[0].isupper():
            return self.qualified.get(name) or self.qualified.get(f"{context}::{name}")
        # A single lower-case word may as well be a parameter, or a command.
        if not is_call and "_" not in name:
            return None
        found = self.members[name] + ([self.api.names[name]] if name in self.api.names else [])
        found = [each for each in found if each.kind == "function" or not is_call]
        own = self.qualified.get(f"{context}::{name}")
        if own and (own.kind == "function" or not is_call):
            return own
        # A game only passes this call on to its position.
        found = [each for each in found if not each.qualified.endswith("Game::legal_moves")]
        # VariantPosition repeats Position's members, and so on.
        owners = {each.owner for each in found}
        if about_variants:
            found = [each for each in found if f"Variant{each.owner}" not in owners]
        else:
            found = [
                each
                for each in found
                if not (each.owner.startswith("Variant") and each.owner[len("Variant") :] in owners)
            ]
        return found[0] if len(found) == 1 else None

    def _link(self, match: re.Match[str], context: str) -> str:
        before, after = match.string[: match.start()], match.string[match.end() :]
        if page := match.groupdict().get("page"):
            return f"[](/{page})"
        word = match.groupdict().get("word")
        text = match["code"] or word
        if not text or re.search(rf"({FOREIGN})'s\s$", before[-20:]):
            return match[0]
        # PGN's tags have names such as Result.
        if re.match(r"\stags?\b", after):
            return match[0]
        # Any word has a capital at the start of a sentence.
        if word and word.isalpha() and word.istitle() and re.search(r"(^|\.)\s*$", before):
            return match[0]
        if (header := HEADER.fullmatch(text)) and header[1] in self.api.headers.public:
            return f"[`{text}`]({header_label(header[1])})"
        target = self.target(text, context)
        if target and target.qualified != context:
            return f"[`{text}`]({target.label})"
        return f"`{word}`" if word and (target or re.search(r"\(|::|_", word)) else match[0]

    def _in_table(self, table: str, context: str) -> str:
        rows = [re.split(r"(?<!\\)\|", row) for row in table.split("\n")]
        headings = list(rows[0])
        for row in rows:
            for column, heading in enumerate(headings[: len(row)]):
                if not re.search(FOREIGN, heading):
                    row[column] = IN_PAGE.sub(lambda m: self._link(m, context), row[column])
        return "\n".join("|".join(row) for row in rows)

    def in_page(self, text: str, page: str) -> str:
        pieces = FENCE.split(text)
        pieces[::2] = (
            "\n\n".join(
                self._in_table(block, page)
                if block.startswith("|")
                else IN_PAGE.sub(lambda match: self._link(match, page), block)
                for block in prose.split("\n\n")
            )
            for prose in pieces[::2]
        )
        return "".join(pieces)

    def in_comment(self, text: str, context: str) -> str:
        pieces = FENCE.split(text)
        pieces[::2] = (IN_COMMENT.sub(lambda m: self._link(m, context), p) for p in pieces[::2])
        return "".join(pieces)

    def _address(self, token: re.Match[str], page: str) -> tuple[str, str] | None:
        """The page and the anchor for a token of highlighted C++."""
        if token["header"]:
            return header_page(token["header"]), header_label(token["header"])
        before = unescape(TAG.sub("", token.string[: token.start()].rpartition("\n")[2]))
        is_call = TAG.sub("", token.string[token.end() : token.end() + 40]).startswith("(")
        name = TAG.sub("", token[0]).removeprefix("chessrules::")
        if before.endswith((".", "->", "::")):
            receiver = re.search(r"(?<![\w.])(position|game)\.$", before)
            target = self.target(f"{receiver[0]}{name}()", page) if receiver and is_call else None
        else:
            # A square has no entry of its own.
            target = self.qualified.get(name) or self.qualified.get(name.partition("::")[0])
            # After a type, it declares a member or a variable of that name.
            is_declared = re.search(r"(?<!return)(?<=[\w>&*]) $", before)
            if target and target.kind == "function" and (is_declared or not is_call):
                return None
        if not target or (target.page == page and not target.owner):
            return None
        return target.page, target.label

    def in_html(self, html: str, page: str) -> str:
        def link(token: re.Match[str]) -> str:
            if not (address := self._address(token, page)):
                return token[0]
            path = posixpath.relpath(address[0], posixpath.dirname(page) or ".")
            return f'<a href="{path}.html#{address[1]}">{token[0]}</a>'

        return HIGHLIGHTED.sub(lambda block: TOKEN.sub(link, block[0]), html)
