"""Row and column labels, which are known by their counting."""

import re
from collections import Counter
from collections.abc import Set
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from lightsout.messages import N_
from lightsout.reading.account import Account
from lightsout.reading.lines import EMPTY, MOST_LINES, Line
from lightsout.reading.tokens import is_prose, rows_in

_ROW_LABEL = re.compile(
    r"""[\s|]*+["']?(?P<word>(?:row|line|r|y)[ _]?)?(?P<label>[0-9]{1,5}|[a-z])["']?"""
    r"""(?:\ *+(?P<mark>[:)=]|\|(?=[^|]++\|?$))|\ *+(?P<bar>[|,;\t])|\.?\ |\ *+$)""",
    re.IGNORECASE,
)
_COLUMN_LABEL = re.compile(r"(?:[^\W\d]{1,6}[ _]?)?([0-9]{1,5})|[a-zA-Z]")
_LETTERS = 10**6  # what A counts as, so that no number follows a letter


class _Labelled(NamedTuple):
    line: Line
    label: str
    marked: bool  # by a word or a colon, and so surely not a cell
    rest: Line


def without_labels(
    lines: list[Line], known: Set[str], account: Account
) -> tuple[list[Line], list[Line]]:
    """The lines with row labels taken off, and apart from them any lines of column labels."""
    body = [line for line in lines if not (line.remark or line.listed or line.is_frame)]
    cells = [
        line for line in body if line.symbols and not (line.prose or line.named or line.is_rule)
    ]
    if _is_plain_board(cells, known):
        return lines, []
    counting = {line: labels for line in body if (labels := _column_labels(line))}
    rows = [line for line in cells if line not in counting]
    # Column labels may start with a row label too, so first try the rows without them.
    run = _longest_run([line for line in body if line not in counting], known)
    run = run or _longest_run(body, known)
    stripped = {x.line: x.rest for x in run} if _are_labels(run, body, counting) else {}
    if stripped:
        message = N_("The labels that start each row, from line {line} on, are not lights.")
        account.notes.append(run[0].line.says(message))
    elif not rows and not any(line.listed for line in lines):
        return lines, []
    headers = {
        line: replace(line, rows=[labels])
        for line, labels in counting.items()
        if line not in stripped and (stripped or not _are_cells(line, labels, rows, known))
    }
    for line in headers:
        account.use(line, N_("Line {line} was read as column labels: {text}."))
    return [stripped.get(line, line) for line in lines if line not in headers], [*headers.values()]


def _is_plain_board(cells: list[Line], known: Set[str]) -> bool:
    """Equal rows of nothing but the given states are cells, even if some happen to count."""
    commonest = Counter(line.width for line in cells).most_common(1)
    near = [line for line in cells if abs(line.width - commonest[0][0]) <= 1]
    near = [line for line in near if {symbol.lower() for symbol in line.symbols} & known]
    return len(near) > 1 and all(
        line.width == near[0].width and {symbol.lower() for symbol in line.symbols} <= {*known, "_"}
        for line in near
    )


def _value(label: str) -> int:
    match = _COLUMN_LABEL.fullmatch(label)
    return -9 if not match else int(match[1]) if match[1] else ord(label.lower()) - 97 + _LETTERS


def _column_labels(line: Line) -> list[str]:
    """The labels, if the line counts from 0, 1 or A, perhaps after a corner cell."""
    if (
        not re.search("[2bB]" if line.width > 3 else "[12bB]", line.text[:80])
        or line.width > MOST_LINES
    ):
        return []
    rows = rows_in(re.sub(r"(?i)\b(col|column) ", "c", line.text))
    labels = [str(row) for row in rows] if len(rows) > 1 else list(rows[0] if rows else "")
    labels = [label for label in labels if label != EMPTY]
    if labels == ["0", "1"] and line.text[0] not in " ,\t":
        return []
    corner = len(labels) > 3 and not labels[0].isdigit()
    for counted in (labels, labels[1:]) if corner else (labels,):
        first = _value(counted[0]) if len(counted) > 1 else -9
        values = enumerate(map(_value, counted), first)
        # Packed labels have room for the last digit only.
        if first in (0, 1, _LETTERS) and all(value in (i, i % 10) for i, value in values):
            return counted
    return []


def _are_cells(line: Line, labels: list[str], rows: list[Line], known: Set[str]) -> bool:
    symbols = {symbol.lower() for symbol in line.symbols}
    used = {symbol.lower() for row in rows[:100] for symbol in row.symbols}
    between = bool(rows) and rows[0].number < line.number < rows[-1].number
    if (labels in (["0", "1"], ["1", "2"]) and "|" not in line.text) or (
        between and symbols & used
    ):
        return True
    if not any(row.width == line.width for row in rows):
        return False
    if len(known) > 2 and "0" in used:
        return symbols <= known
    # A third state may be at work: among the rows, or in a row 0 1 2 of a small board.
    shared = symbols & used & set("23456789abcd")
    small = line.number > rows[0].number or (len(rows) < 3 and "0" in symbols)
    return bool(shared) or symbols <= known or (small and symbols <= set("0123"))


def _longest_run(lines: list[Line], known: Set[str]) -> list[_Labelled]:
    """Of lines whose first words count up from 0, 1 or A, or down to there."""
    found = [_labelled(line, known) for line in lines]
    runs: list[list[_Labelled]] = [[]]
    for order in (found, found[::-1]):
        run: list[_Labelled] = []
        for one in [*order, None]:
            if one and run and _value(one.label) == _value(run[-1].label) + 1:
                run.append(one)
                continue
            if order is found and (len(run) > 1 or (run and "row" in run[0].line.text.lower())):
                runs.append(run)
            elif len(run) > 1 and (run[0].marked or len(run) >= (5 if run[0].label == "0" else 3)):
                runs.append(run[::-1])  # but a size above rows of digits also counts down
            run = [one] if one and _value(one.label) in (0, 1, _LETTERS) else []
    return max(runs, key=len)


def _labelled(line: Line, known: Set[str]) -> _Labelled | None:
    label = _ROW_LABEL.match(line.text) if line.width <= MOST_LINES else None
    text = line.text[label.end() :] if label else ""
    if not label or (line.prose and is_prose(text, known)) or (line.prose and not text.strip()):
        return None
    if label["bar"] == "|" or (label["mark"] == "|" and text.rstrip().endswith("|")):
        text = "|" + text
    rest = Line(line.number, text, labelled=True, rows=rows_in(text, known))
    marked = bool(label["word"] or (label["mark"] and line.width > 2) or label["mark"] == ":")
    return _Labelled(line, label["label"].lower(), marked, rest)


def _are_labels(run: list[_Labelled], body: list[Line], counting: dict[Line, list[str]]) -> bool:
    if all(one.marked for one in run):
        return bool(run)
    first, last, width = run[0].line, run[-1].line, run[0].rest.width
    beside = [a if b is first else b for a, b in pairwise(body) if b is first or a is last]
    if any(x.width == first.width and not x.prose and x not in counting for x in beside):
        return False
    if any(len(counting[line]) == width for line in beside if line in counting):
        return True
    if len(run) < 3 or first.width != width + 1:  # else a label stands apart from packed cells
        return len(run) >= 3 and width > 0
    labels = {one.label for one in run}
    used = {symbol.lower() for one in run for symbol in one.rest.symbols}
    return not (labels & used & set("23456789abcd") or (labels == set("012") and width < 3))
