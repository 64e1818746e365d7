"""Cutting a stream into the texts of its boards, each with the line where it begins."""

import json
import re
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from itertools import chain, islice
from math import isqrt
from typing import TextIO

from lightsout.cli.pack_lines import QUOTED_ROW, Part, is_whole, parts_in
from lightsout.reading.characters import MOST_CHARACTERS, too_long

_PIECE = 1 << 16
_LONGEST_HEAD = 1 << 12  # read to see what kind of pack this is
_GAP = r"(?:\s++|//.*+\n)*+"
_UNSETTLED = re.compile(rf'{_GAP}(?:\[{_GAP}){{0,2}}(?:"[^"\n]*+|//.*+|\w++,\s*+)?')
_OPENING = re.compile(rf"{_GAP}\[(?={_GAP}(?P<first>.*))")
# An array of boards, unlike a board, holds objects, grids, lists of rows or one-line boards.
_BOARDS = re.compile(rf'(?:(?:"[^"]*+"|\w++),\s*+)?\{{|\]\s*$|\[\s*+(?:\[|{QUOTED_ROW})')
_FLAT = re.compile(r'"[0-9a-f_]++"|\[[0-9,\s]++\]')
_STRING = r'"(?:[^"\\\n]|\\.)*+(?:"|(?=\n))'
_LEADING = re.compile(_GAP)
_INSIDE = re.compile(rf'{_STRING}|//.*+|[][{{}}:]|(?P<open>")')
_BETWEEN = re.compile(f",|{_INSIDE.pattern}")


def boards_in(stream: TextIO) -> Iterator[Part]:
    """From boards parted by blank lines, a board on each line, or a JSON array."""

    def more() -> str:
        return stream.readline(_PIECE)

    head = more().lstrip("\ufeff")
    while _UNSETTLED.fullmatch(head) and len(head) < _LONGEST_HEAD and (piece := more()):
        head += piece
    line, opening = 1, _OPENING.match(head)
    if opening and _holds_boards(head[opening.start("first") :]):
        line += head.count("\n", 0, opening.end())
        line, head = yield from _elements(head[opening.end() :], line, more)
    pieces = chain(re.findall(".*\n|.+", head), iter(more, ""))
    parts = parts_in(_whole_lines(pieces), line)
    for first in islice(parts, 1):
        flat = _flat_boards(*first)
        second = list(islice(parts, bool(flat)))
        for number, text in chain(flat if flat and not second else [first], second, parts):
            yield number, _unquoted(text.rstrip("\n"))


def _flat_boards(line: int, text: str) -> list[Part]:
    """JSON lists or strings that each hold a square, and would not make one as rows."""
    entries = list(enumerate(text.strip().split("\n"), line))
    if re.match(r'\s*+\[\s*+["\[]', text):
        elements = _elements(text.lstrip()[1:], line, lambda: "")
        entries = [(number, x if x[0] == "[" else f'"{x}"') for number, x in elements]
    if not all(_FLAT.fullmatch(entry.strip()) for _line, entry in entries):
        return []
    sizes = {x.count(",") + 1 if "[" in x else len(x.strip()) - 2 for _line, x in entries}
    squares = all(size >= 9 and isqrt(size) ** 2 == size for size in sizes)
    return entries if squares and sizes != {len(entries)} and len(entries) > 1 else []


def _holds_boards(start: str) -> bool:
    string = re.match(r'"(?:[^"\\\n]|\\.)*+', start)
    return bool(_BOARDS.match(start) or (string and is_whole(string[0] + '"')))


def _whole_lines(pieces: Iterator[str]) -> Iterator[str]:
    line: list[str] = []
    for piece in pieces:
        line.append(piece)
        if piece.endswith("\n"):
            yield "".join(line)
            line = []
        elif len(line) * _PIECE > MOST_CHARACTERS + 2 * _PIECE:
            raise too_long()
    if line:
        yield "".join(line)


def _elements(text: str, line: int, more: Callable[[], str]) -> Generator[Part, None, Part]:
    """Those of an array whose opening bracket has been read. Returns what follows it.

    Brackets alone decide where one ends, so that a bad one spoils no other.
    """
    passed: list[str] = []  # of this element, before `text`
    opened: list[str] = []
    start = place = length = 0
    last = ""

    def element(end: int) -> Iterator[Part]:
        nonlocal line, length
        found = "".join([*passed, text[start:end]])
        gap = _LEADING.match(found)
        if gap and (bare := found[gap.end() :].rstrip(" \t\n,")):
            yield line + gap[0].count("\n"), _unquoted(bare)
        line, length = line + found.count("\n"), 0
        passed.clear()

    while True:
        token = (_INSIDE if opened else _BETWEEN).search(text, place)
        if not token or token["open"]:
            place = token.start() if token else len(text)
            if not (piece := more()):
                yield from element(len(text))
                return line, "" if opened else "["  # boards may have been lost: that is an error
            passed.append(text[start:place])
            length += place - start
            text, start, place = text[place:] + piece, 0, 0
            if length + len(text) > MOST_CHARACTERS:
                raise too_long()
            continue
        mark, place = token[0], token.end()
        if not opened and mark in ",]":
            yield from element(token.start())
            start = place
            if mark == "]":
                return line, text[place:]
        elif mark in "[{":
            after_a_lost_brace = mark == "{" and opened[-1:] == ["{"] and last != ":"
            if after_a_lost_brace or (not opened and last in ("]", "}")):
                yield from element(token.start())
                start, opened = token.start(), []
            opened.append(mark)
        elif mark == "}" and "{" in opened:
            while opened.pop() != "{":
                pass
        elif mark in "]}" and opened[-1:] == ["["]:
            opened.pop()
        last = mark


def _unquoted(text: str) -> str:
    with suppress(ValueError):
        if text.startswith('"'):
            return str(json.loads(text))
    return text
