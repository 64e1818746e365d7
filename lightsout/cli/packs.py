"""Cutting a stream into the texts of its boards, each with the line where it begins."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain
from typing import TextIO

from lightsout.reading.characters import MOST_CHARACTERS, too_long

_PIECE = 1 << 16
# An array of boards, unlike a board, holds objects, grids, lists of rows or one-line boards.
_ARRAY = re.compile(
    r'\s*\[\s*(?:\{|\]\s*$|\[\s*(?:\[|"[^"]{2})|"[^"]*(?:board=|\\n|\w{2}[-/]\w{2}))'
)
_UNSETTLED = re.compile(r'\s*(?:\[\s*){0,2}(?:"[^"\n]{0,99})?')
_TOKEN = re.compile(r'"(?:[^"\\\n]|\\.)*+(?:"|(?=\n))|[][{},]|(?P<open>")')
_OBJECT = re.compile(r'\{\s*(?:"|$)')
_STRINGS = re.compile(r'"(?:[^"\\]|\\.)*"')
_WHOLE = re.compile(
    r"\S*board=\S+|[0-9]+x[0-9]+[cr]?:\w+,\w+|\[\s*\[.*\]\s*\]|\[\s*\"[^\"]{2}.*\"\s*\]"
    r'|"(?:[^"]*(?:board=|\\n)[^"]*|\w{2,}(?:[-/]\w{2,})+)"'
    r"|(?=.*0|\w{3}.*[-/].*[-/])[0-9a-f_]{2,}(?:[-/][0-9a-f_]{2,})+"
)


def boards_in(stream: TextIO) -> Iterator[tuple[int, str]]:
    """From boards parted by blank lines, JSON Lines, or a JSON array."""
    head = stream.readline(_PIECE).lstrip("\ufeff")
    while _UNSETTLED.fullmatch(head) and len(head) < _PIECE and (more := stream.readline(_PIECE)):
        head += more
    if _ARRAY.match(head) and not _is_one_board(head):
        return _elements(head, lambda: stream.readline(_PIECE))
    return _paragraphs(chain(head.splitlines(keepends=True), _lines(stream)))


def _is_one_board(head: str) -> bool:
    """A list of rows, such as ["11-11", "1-111"], where - is dark."""
    return bool(re.match(r'\s*\[\s*"[^"0]*-[^"0]*"', head)) and "board=" not in head


def _lines(stream: TextIO) -> Iterator[str]:
    while line := stream.readline(MOST_CHARACTERS + 1):
        yield line


def _paragraphs(pieces: Iterator[str]) -> Iterator[tuple[int, str]]:
    """A board ends at a blank line, where its object closes, or with its only line."""
    lines: list[str] = []
    first = depth = length = 0
    for number, line in enumerate(_whole_lines(pieces), 1):
        text = line.strip()
        alone = not depth and _WHOLE.fullmatch(text)
        opens = _OBJECT.match(line if depth else text)
        if lines and (not text or alone or opens):
            yield first, "".join(lines)
            lines, depth, length = [], 0, 0
        if alone:
            yield number, _unquoted(text)
        elif text:
            first = first if lines else number
            lines.append(line)
            if (length := length + len(line)) > MOST_CHARACTERS:
                raise too_long()
            if opens or depth:
                bare = _STRINGS.sub("", text)
                if (depth := depth + bare.count("{") - bare.count("}")) <= 0:
                    yield first, "".join(lines)
                    lines, depth, length = [], 0, 0
    if lines:
        yield first, "".join(lines)


def _whole_lines(pieces: Iterator[str]) -> Iterator[str]:
    """The first line may have been cut short, to see what kind of pack this is."""
    line = ""
    for piece in pieces:
        if (line := line + piece).endswith("\n") or len(line) > MOST_CHARACTERS:
            yield line
            line = ""
    if line:
        yield line


def _elements(text: str, more: Callable[[], str]) -> Iterator[tuple[int, str]]:
    """Brackets alone decide where an element ends, so that a bad one spoils no other."""
    start = text.index("[") + 1
    line, place, depth = 1 + text.count("\n", 0, start), start, 1

    def element(end: int) -> Iterator[tuple[int, str]]:
        nonlocal line, start
        if found := text[start:end].strip():
            yield line + text.count("\n", start, text.index(found[0], start)), _unquoted(found)
        line, start = line + text.count("\n", start, end), end + 1

    while depth:
        token = _TOKEN.search(text, place)
        if token and not token["open"]:
            place, depth = token.end(), depth + (token[0] in "[{") - (token[0] in "]}")
            if not depth or (depth, token[0]) == (1, ","):
                yield from element(token.start())
        elif piece := more():
            place = (token.start() if token else len(text)) - start
            text, start = text[start:] + piece, 0
            if len(text) > MOST_CHARACTERS:
                raise too_long()
        else:
            yield from element(len(text))
            yield line, "["  # never closed, so boards may have been lost: that is an error
            return
    rest = chain(text[start:].splitlines(keepends=True), iter(more, ""))
    yield from ((line + number - 1, board) for number, board in _paragraphs(rest))


def _unquoted(text: str) -> str:
    with suppress(ValueError):
        if text.startswith('"'):
            return str(json.loads(text))
    return text
