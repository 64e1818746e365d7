"""Numbered lines, without the marks that programs and documents put around data."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from lightsout.messages import _
from lightsout.puzzle.errors import BoardError, TooLarge
from lightsout.puzzle.rules import LONGEST_SIDE

# A string wherever each cell is one character, which keeps huge boards small.
Row = Sequence[str]
EMPTY = " "  # an empty cell of a table
MOST_LINES = 10 * LONGEST_SIDE

_QUOTING = re.compile(r"^\s*+(?:#>|>>>|>(?= ))(?: >(?= ))*+")
_LEGEND = (
    r"(?:(?:is|are|means?|marks?|represents|denotes|for)\b.{0,30}\b(?:on|off|lit|dark)\b"
    r"|(?:off|lit|dark),)"
)
_REMARK = re.compile(
    rf"(?<![^\s,\]);])(?://(?!/)|(?:#++|%) ?(?!{_LEGEND})(?=(?:\w{{1,2}} )?[^\W\d_]{{3}}))(.*)"
)
_REMARK_IN_CODE = re.compile(
    r"(?:^|(?<=[\])],)|(?<=[\])]))\s*+(?:#|%)(?= ?[\[({\"']| \w|\d.*\])(.*)"
)
_COMMENTED_CELLS = re.compile(r"(?i)\s*+(?://|#|%)(?:[^][(){}a-z]|[xo]++(?![a-z])|\b[a-z]\b)*+")
_BLOCK_REMARK = re.compile(r"(?<![^\s,{\[])/\*(?:(?!/\*|\*/).)*+\*/", re.DOTALL)
_NOISE = re.compile(
    r"\\(?:begin|end)\{\w++\*?\}(?:\{[clr| ]++\})?|\\(?:hline|left|right|[][()])|\bvec!"
    r"|\[\[\w++; ?\w++\]; ?\w++\]"
    r"|^\s*+(?:\$\$|\$(?=\\|\w ?=)|```\w*+\s*+$)|(?<=[}\])])\$++\s*+$|^ *+\[1\](?= ++[\w\"])"
)
_NO_VALUE = re.compile(r"#(?:N/A|NAME\?|[A-Z/0]{3,7}!)|NaN|n/a")
_SHAPE = re.compile(r"(shape|dim|size)\W{0,3}c?\(\(?([0-9]++), ?([0-9]++)\)")
_UNDERLINE = re.compile(r"\s*+([-=_*~#—])(?:\s?\1)++[\s,;]*+")
_FRAME = re.compile(
    r"\s*+(?:\+(?:-++\+)++|--++(?:\+--++)++)\s*+"
    r"|(?=.*[|:=\u2500-\u257f])(?=.*[-=\u2500-\u257f])(?![=\s]++$)[-=+:|\s\u2500-\u257f]++"
)
_TICK_BOX = re.compile(r"\[([^][,;\s]{1,3}| )\]|\(([^(),])\)")


@dataclass(eq=False)
class Line:
    """A line of the text, or the part of one that plays a single role."""

    number: int
    text: str
    last: int = 0  # the number of its last line, if it was folded over several
    remark: bool = False  # a comment, and so never a row
    prose: bool = False
    spoke: bool = False  # what it stated has been taken out of it
    heading: str = ""  # the section that it starts, such as "goal"
    named: bool = False  # it followed `name:` or `name =`
    labelled: bool = False
    # The list that it is a row of, if any; `nested` if it has brackets of its own within that.
    listed: int = 0
    nested: bool = False
    rows: list[Row] = field(default_factory=list)

    @property
    def width(self) -> int:
        return len(self.rows[0]) if self.rows else 0

    @cached_property
    def symbols(self) -> set[str]:
        return {symbol for row in self.rows for symbol in symbols_in(row)} - {EMPTY}

    @cached_property
    def is_frame(self) -> bool:
        return not self.listed and bool(_FRAME.fullmatch(self.text[:2000]))

    @cached_property
    def is_rule(self) -> bool:
        """Whether it looks like a border or an underline. It could still be a row."""
        return self.is_frame or (not self.listed and bool(_UNDERLINE.fullmatch(self.text[:2000])))

    def error(self, message: str, **values: object) -> BoardError:
        return BoardError(self.says(message, **values))

    def says(self, message: str, **values: object) -> str:
        """Translates a message about this line, filling in its {line} and {text}."""
        text = self.text[:1000].strip()
        shown = repr(text if len(text) <= 60 else text[:60] + "…")
        return _(message, **{"line": str(self.number), "text": shown, **values})


def symbols_in(row: Row) -> set[str]:
    if isinstance(row, str) and len(row) > 100:  # much the quicker way for a long row
        return {*row.translate({48: None, 49: None}), *(digit for digit in "01" if digit in row)}
    return set(row)


def too_many_rows() -> TooLarge:
    return TooLarge(_("This text has too many rows: the limit is {most}.", most=LONGEST_SIDE))


def lines_of(text: str) -> Iterator[Line]:
    """Blank lines are left out, and show as gaps in the numbers."""
    if text.count("\n") > MOST_LINES:
        raise too_many_rows()
    if "/*" in text:
        number, start = 1, 0
        for block in _BLOCK_REMARK.finditer(text):
            number, start = number + text.count("\n", start, block.start()), block.start()
            yield Line(number, " ".join(block[0][2:-2].split()), remark=True)
        text = _BLOCK_REMARK.sub(lambda block: "\n" * block[0].count("\n"), text)
    for number, line in enumerate(text.split("\n"), 1):
        if ">" in line:
            line = _QUOTING.sub("", line)
        if len(line) < 100 * LONGEST_SIDE:
            if "N" in line or "/" in line or "#" in line:
                line = _NO_VALUE.sub("?", line)  # one cell, and no comment
            line, remark = _without_remark(line)
            if remark:
                yield Line(number, remark, remark=True)
            line = _without_markup(line)
        if line.strip(" "):
            yield Line(number, line)


def _without_remark(line: str) -> tuple[str, str]:
    if "#" not in line and "/" not in line and "%" not in line:
        return line, ""
    if _COMMENTED_CELLS.fullmatch(line):
        return line, ""  # `rows` tells a quoted board from a row that was dropped
    remark = _REMARK.search(line)
    # "# on off" and "# XXX" may be cells; a comment has a varied word in it.
    if not remark or (remark[0][0] != "/" and len(set(remark[0])) <= 4):
        remark = _REMARK_IN_CODE.search(line) if re.search("[][(){}\"']", line) else None
    return (line[: remark.start()], remark[1]) if remark else (line, "")


def _without_markup(line: str) -> str:
    if any(mark in line for mark in ("\\", "$", "`", "!", "[1]", ";")):
        line = _NOISE.sub("", line)
    if "(" in line:
        line = _SHAPE.sub(r"\1 \2x\3 ", line)
    if "]'" in line and line.count("'") == 1:  # MATLAB's transpose
        line = line.replace("]'", "].T")
    if "[," in line or ",]" in line:  # R's labels
        line = re.sub(r"^ *+\[([0-9]++),\]", r"\1:", re.sub(r"\[,([0-9]++)\]", r"\1", line))
    boxes = line.strip()
    if (
        boxes.startswith(("[", "("))
        and len(boxes) > 5
        and "," not in boxes
        and not _TICK_BOX.sub("", line).strip()
    ):
        return "|".join(["", *(a or b for a, b in _TICK_BOX.findall(line)), ""])
    return line
