"""Bracketed lists, in any programming language, to a line for each innermost list."""

import re
from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass, field, replace

from lightsout.messages import N_
from lightsout.reading.lines import MOST_LINES, Line, too_many_rows
from lightsout.reading.tokens import is_prose

ALONE = -1  # marks a list that has a line to itself, like each row of a matrix in Sage

_BRACKET = re.compile(r"[][(){}]")
_KEY = re.compile(r"[^\W\d][\"']?\s*+:(?!\w++:)")
# What stands before a bracket that holds no cells: a subscript, a size, a smiley, a footnote.
_ASIDE = re.compile(
    r"(?:[\w\]]|\bIn )\[[\w, ]{0,9}\]|\w\{\w[\w,]*+\}|(?:shape|dims?|size)\W{0,4}[(\[]|\w\([a-z]\)"
    r"|[:;]-?\($|\w [(\[]\d++[)\]]|\S \((?:on|off|lit|dark)\)"
)


@dataclass
class _List:
    id: int
    opener: str
    parts: list[Line] = field(default_factory=list)
    nests: bool = False


def unbracketed(lines: Iterable[Line], known: Set[str]) -> Iterator[Line]:
    """The text round the lists comes out as lines of its own, so nothing is lost."""
    stack: list[_List] = []
    opened = 0
    for line in lines:
        text, start = line.text, 0
        if len(stack) == 1 and stack[0].opener == "{" and _KEY.search(text[:200]):
            yield from _between(stack.pop())  # an object, not a list
        if line.remark or not any(mark in text for mark in "[](){}"):
            if stack and not line.remark:
                stack[-1].parts.append(line)
            else:
                yield line
            continue
        for bracket in _BRACKET.finditer(text):
            at, opens = bracket.start(), bracket[0] in "[({"
            if (opened := opened + opens) > MOST_LINES:
                raise too_many_rows()
            if not stack and not (opens and _opens_list(text, at, known)):
                continue
            before, start = Line(line.number, text[start:at]), at + 1
            if stack:
                stack[-1].parts.append(before)
            else:
                yield from _code(before)
            if opens:
                yield from _between(stack[-1]) if stack else ()
                stack.append(_List(opened, bracket[0]))
            else:
                yield from _closed(stack.pop(), stack[-1] if stack else None)
        rest = Line(line.number, text[start:])
        if stack:
            stack[-1].parts.append(rest)
        else:
            yield from _code(rest) if start else [line]
    if stack:
        raise line.error(
            N_("Line {line}: a bracket is never closed. Is the end of the board missing?")
        )


def _opens_list(text: str, at: int, known: Set[str]) -> bool:
    near = max(0, at - 12)
    if any(
        aside and aside.end() > at
        for aside in (_ASIDE.match(text, start, at + 14) for start in range(near, at))
    ):
        return False
    inside = _BRACKET.split(text[at + 1 : at + 200], 1)[0].strip()
    if "=" in inside or _KEY.search(inside) or re.search("[2-9] ?[x×] ?[0-9]", inside):
        return False
    return inside.startswith(("'", '"')) or not is_prose(inside, known)


def _code(line: Line) -> Iterator[Line]:
    """What stands beside a list says something only if it is more than punctuation."""
    if line.text.strip(" \t,;()[]{}$"):
        yield replace(line, prose=True)


def _between(outer: _List) -> Iterator[Line]:
    outer.nests = True
    for part in outer.parts:
        if part.text.strip(" ,") == "...":
            raise cut_short(part)
        yield from _code(replace(part, text=part.text.strip(" \t,;")))
    outer.parts.clear()


def cut_short(line: Line) -> Exception:
    return line.error(N_("Line {line}: the array is cut short with '...'. Print it in full."))


def _closed(inner: _List, outer: _List | None) -> Iterator[Line]:
    if inner.nests:
        yield from _between(inner)
        return
    parts = [part for part in inner.parts if part.text.strip()] or inner.parts[:1]
    nested = outer is not None and outer.opener != "("
    strings = any(mark in part.text for part in parts for mark in ";\"'")
    one_a_line = all(re.fullmatch(r"\s*+\w++,", part.text) for part in parts[:-1])
    if len(parts) > 1 and (one_a_line or (nested and not strings)):  # folded to fit the screen
        parts = [Line(parts[0].number, " ".join(part.text for part in parts), parts[-1].number)]
    listed = outer.id if outer else inner.id if len(parts) > 1 else ALONE
    for part in parts:
        text = part.text.strip().removesuffix(",")
        yield Line(part.number, text, part.last, listed=listed, nested=nested)
