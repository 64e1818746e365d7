"""The words in a piece of our own HTML: each run of text, and the attributes that are spoken."""

import re
from collections.abc import Callable
from html import escape, unescape

_PIECE = re.compile(
    r"<!--.*?-->|<(script|style|noscript|code|kbd|mpy-config)\b.*?</\1>|(?P<tag><[^>]*>)|(?P<text>[^<]+)",
    re.DOTALL,
)
_ATTRIBUTE = re.compile(
    r'(\s(?:[\w-]*(?:label|title)|alt|placeholder|name="description" content)=")([^"]*)'
)
_WORD = re.compile(r"(?<![{\w])[^\W\d_]{2}")  # a template's {name} is none


def translated(markup: str, translate: Callable[[str], str]) -> str:
    def words(text: str) -> str:
        if not _WORD.search(plain := " ".join(unescape(text).split())):
            return text
        return text.replace(text.strip(), escape(translate(plain)))

    def piece(found: re.Match[str]) -> str:
        if found["tag"]:
            return _ATTRIBUTE.sub(lambda attribute: attribute[1] + words(attribute[2]), found[0])
        return words(found[0]) if found["text"] else found[0]

    return _PIECE.sub(piece, markup)


def phrases(markup: str) -> list[str]:
    found: list[str] = []

    def note(phrase: str) -> str:
        found.append(phrase)
        return phrase

    translated(markup, note)
    return found
