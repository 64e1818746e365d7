"""Where one board of a pack ends and the next begins, told line by line.

What could be one board or two is kept whole, for `doubt` or the reader to refuse.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from lightsout.puzzle.board import Board
from lightsout.reading.characters import MOST_CHARACTERS, too_long

Part = tuple[int, str]  # the number of its first line, and its text

QUOTED_ROW = r'"(?!(?i:on|off|true|false|lit|dark)")[^"]{2}'  # how one starts, unlike one cell
_OF_A_BOARD = r"(?!\W*(?:row|line|col|button|switch|goal|target|pattern|wiring|edges))"
_COMMENT = r"//|(?:#++(?!\w++\?\w++=)|[;%])(?= ?(?:\w{1,2} )?(?:[^\W\dxo_]\w|\w[^\W\dxo_]))"
_NUMBERED = r"[-=*\[ ]*+(?P<word>[^\W\d_]{3,}+)(?: [^\W\d_]++)? ?#?[0-9]++"
_SIZE = r"(?P<size>[1-9][0-9]*+ ?[x×] ?[1-9][0-9]*+$)"
_TITLE = re.compile(rf"(?i){_OF_A_BOARD}(?:(?P<comment>{_COMMENT})|{_NUMBERED}|{_SIZE})")
_CELLS = re.compile(r"[01_.#]{2}[-/|, ][01_.#]{2}|[01](?:[ ,]*+[01]){4}|[][{}].*[][{}].*[][{}]")
_LINK = re.compile(r"board=[0-9a-fv_]|\?level=|[0-9]x[0-9]+[cr]?:\w+,\w")
_ONE_LINE = re.compile(
    rf"(?i:{_OF_A_BOARD}{_NUMBERED}[:.)]?\s++)?"
    r"(?:(?=.*0|\w{3}.*-.*-)[0-9a-f_]{2,}+(?:-[0-9a-f_]{2,}+)++"
    r"|[-0-9a-f_.#*xXoO]{2,}+(?:/[-0-9a-f_.#*xXoO]{2,}+)++"
    r"|[01_]{3,}+(?:(?:, ?|[ |;])[01_]{3,}+){2,}+"
    rf'|[\[{{]\s*+(?:[\[{{].*[\]}}]|{QUOTED_ROW}.*")\s*+[\]}}],?'
    r")(?:\s++(?://|#) .*)?"
)
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"')
_OBJECT = re.compile(r'\{\s*(?:"|$)')
_EMPTY_ROW = re.compile(r" *+[,;\t][,;\t ]*+\n?")
_PLAIN_ROW = re.compile(r"[01](?:[01]*+|(?:[ ,][01])++)\n")
_RULE = re.compile(r"([-=*~])\1\1++")
_BITS = re.compile(r"[01_ ,;\t]++\n?")
_DARK = re.compile(r"(?im)(?:^|[,;\t]) *+(?:[0.-]|false|off) *+(?:$|[,;\t])")


def is_whole(text: str) -> bool:
    """Whether one line is a board, and cannot be only a row of one."""
    if _STRING.fullmatch(text):
        return "\\n" in text or is_whole(text[1:-1])
    is_link = ("=" in text or ":" in text) and _LINK.search(text)
    return not _OBJECT.match(text) and bool(is_link or _ONE_LINE.fullmatch(text))


def only_titles(text: str) -> bool:
    """Other words that stand apart may be a board gone wrong, and are not passed over."""
    if text.startswith(("0", "1", "{")):
        return False
    lines = [line.strip() for line in text.split("\n", 99)]
    rules = sum(bool(_RULE.fullmatch(line)) for line in lines)
    others = [line for line in lines if line and not _RULE.fullmatch(line)]
    titles = (_title(line) not in ("", "size") for line in others)
    return "\n" not in lines[-1] and (all(titles) if others else rules == 1)


def doubt(text: str, board: Board) -> str | None:
    """Why a text that the reader took as one board may be two."""
    if board.rows <= board.columns:
        return None
    lines = text.strip("\n").split("\n")
    if any(_title(line.strip()) == "size" for line in lines):
        return None
    kinds = (
        "gap" if _EMPTY_ROW.fullmatch(line) or _title(line.strip()) else "row" for line in lines
    )
    runs = [kind for kind, _lines in groupby(kinds)]
    if "gap" not in runs[1:-1] or text.lstrip().startswith(("[", "{")):
        return None
    return (
        "A comment or an empty row stands between its rows, so it may be several boards. "
        f"Part them with blank lines, or put the size {board.rows}x{board.columns} above it."
    )


def _title(text: str) -> str:
    """What the titles of one pack have in common, or nothing if this is no title."""
    title = _TITLE.match(text)
    if not title or (not title["comment"] and (_CELLS.search(text) or _LINK.search(text))):
        return ""
    return "size" if title["size"] else title["comment"] or title["word"].lower()


class _Held:
    """The lines of the board that is being read."""

    def __init__(self) -> None:
        self.first = self.length = self.braces = self.rows = 0  # rows: lines other than titles
        self.lines: list[str] = []
        self.title = ""

    def add(self, number: int, line: str, title: str = "") -> None:
        if not self.lines:
            self.first, self.title = number, title
        self.lines.append(line)
        self.rows += not title
        self.length += len(line)
        if self.length > MOST_CHARACTERS:
            raise too_long()

    @property
    def expects_more(self) -> bool:
        """Titles and rules stay with the board below them, as "Goal:" does with its rows."""
        stated = (re.match(r"(?i)\W*[a-z]{3}[a-z _]*[:=]", line) for line in self.lines)
        return not self.rows or self.lines[-1].rstrip().endswith((":", "=")) or all(stated)

    def take(self) -> Iterator[Part]:
        """Where dark lights are written out, an empty row of a table is a gap."""
        first, lines, text = self.first, self.lines, "".join(self.lines)
        self.lines, self.length, self.braces, self.rows = [], 0, 0, 0
        if any(map(_EMPTY_ROW.fullmatch, lines)) and _DARK.search(text):
            for empty, group in groupby(lines, lambda line: bool(_EMPTY_ROW.fullmatch(line))):
                run = list(group)
                yield from [] if empty else [(first, "".join(run))]
                first += len(run)
        elif text.strip(",; \t\n"):
            yield first, text


def parts_in(lines: Iterable[str], start: int = 1) -> Iterator[Part]:
    """Each as soon as it is known to have ended."""
    held = _Held()
    for number, line in enumerate(lines, start):
        if not held.braces and _PLAIN_ROW.fullmatch(line):  # most lines, so spared the rest
            held.add(number, line)
            continue
        if line.startswith(("\f", "\ufeff")):  # a new page, or the next of some joined files
            yield from held.take()
            line = line.lstrip("\f\ufeff")
        text = line.strip().rstrip("\x1a")
        if held.braces and not (line[:1].isspace() or line[:1] in '"[]}'):
            yield from held.take()  # an object that was never closed
        elif held.braces == len(held.lines) == 1 and is_whole(text) and held.length > 2:
            yield from held.take()  # the same, in JSON Lines
        if held.braces or _OBJECT.match(text):
            if not held.braces and not held.expects_more:
                yield from held.take()
            held.add(number, line)
            bare = _STRING.sub("", text)
            held.braces += bare.count("{") - bare.count("}")
            if held.braces <= 0:
                yield from held.take()
        elif _EMPTY_ROW.fullmatch(line) and (text or "\t" in "".join(held.lines[-1:] or line)):
            held.add(number, line, "empty")
            if _DARK.search("".join(held.lines[-2:])):
                yield from held.take()
        elif not text or _is_divider(text, held):
            yield from held.take()
        elif not (title := _title(text)) and is_whole(text):
            if not held.expects_more:
                yield from held.take()
            held.add(number, line)
            yield from held.take()
        else:
            again = title == held.title if title else text.startswith("[[")
            if again and not held.expects_more:
                yield from held.take()
            held.add(number, line, title)
    yield from held.take()


def _is_divider(text: str, held: _Held) -> bool:
    """Under rows of 0 and 1, a line of dashes is neither dark lights nor an underline."""
    below_rows = held.rows > 1 and _RULE.fullmatch(text)
    return bool(below_rows) and all(map(_BITS.fullmatch, held.lines[-2:]))
