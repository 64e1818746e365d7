"""Row and column labels, which are known by their counting."""

import re
from collections.abc import Set
from dataclasses import replace
from itertools import pairwise

from lightsout.messages import N_
from lightsout.reading.lines import EMPTY, Line
from lightsout.reading.statements import Account
from lightsout.reading.tokens import is_prose, rows_in

_ROW_LABEL = re.compile(
    r"""[\s|]*+["']?(?P<word>(?:row|line|r|y)[ _]?)?(?P<label>[0-9]{1,5}|[a-z])["']?"""
    r"""(?:\ *+(?P<mark>[:)=]|\|(?=[^|]++\|?$))|\ *+(?P<bar>[|,;\t])|\.?\ |\ *+$)""",
    re.IGNORECASE,
)
_COLUMN_LABEL = re.compile(r"(?:[^\W\d]{1,6}[ _]?)?([0-9]{1,5})|([a-zA-Z])")
FRAME = re.compile(
    r"\s*+(?:\+(?:-++\+)++|--++(?:\+--++)++)\s*+"
    r"|(?=.*[|:=\u2500-\u257f])(?=.*[-=\u2500-\u257f])(?![=\s]++$)[-=+:|\s\u2500-\u257f]++"
)


def without_labels(
    lines: list[Line], known: Set[str], account: Account
) -> tuple[list[Line], list[Line]]:
    """The lines with row labels taken off, and apart from them any lines of column labels.

    `known` holds the symbols of the states. Labels that are all states too are taken for cells,
    unless something else sets them apart.
    """
    body = [x for x in lines if not (x.remark or x.listed or FRAME.fullmatch(x.text[:200]))]
    plain = [line for line in body if line.symbols and not line.prose]
    if (
        all(x.symbols <= {*known, "_"} and x.width == plain[0].width for x in plain)
        and len(plain) > 1
    ):
        return lines, []
    counting = {line: labels for line in body if (labels := _column_labels(line))}
    rows = [line for line in body if not line.prose and line not in counting]
    rest = {symbol.lower() for line in rows[:100] for symbol in line.symbols}
    alone = not rows and not any(line.listed for line in lines)

    stripped: dict[Line, Line] = {}
    # Labels above or below may also start with a label, so try the rows without them first.
    for run in _counting_runs([x for x in body if x not in counting], known) or _counting_runs(
        body, known
    ):
        if _are_labels(run, body, counting, known):
            stripped |= {line: cut for line, _label, cut in run}
    headers = [
        replace(line, rows=[labels])
        for line, labels in counting.items()
        if line not in stripped
        and (stripped or not (alone or _are_cells(line, labels, rows, known, rest)))
    ]
    for line in [*list(stripped)[:1], *headers]:
        account.notes.append(
            line.says(N_("The labels that start each row, from line {line} on, are not lights."))
            if line in stripped
            else line.says(N_("Line {line} was read as column labels: {text}."))
        )
    numbers = {header.number for header in headers}
    account.used |= numbers
    return [stripped.get(x, x) for x in lines if x.remark or x.number not in numbers], headers


def _value(label: str) -> tuple[bool, int] | None:
    match = _COLUMN_LABEL.fullmatch(label)
    return match and ((True, int(match[1])) if match[1] else (False, ord(label.lower()) - 96))


def _column_labels(line: Line) -> list[str]:
    """The labels, if the line counts from 0, 1 or A, perhaps after a corner cell."""
    if not re.search("[12bB]", line.text[:80]) or len(line.text) > 200_000:
        return []
    rows = rows_in(re.sub(r"(?i)\b(col|column) ", "c", line.text))
    labels = [str(row) for row in rows] if len(rows) > 1 else list(rows[0] if rows else "")
    labels = [label for label in labels if label != EMPTY]
    for counted in (labels, labels[1:]):
        first = _value(counted[0]) if len(counted) >= 2 else None
        binary = counted == ["0", "1"] and (counted is not labels or line.text[0] not in " ,\t")
        if first and first[1] <= 1 and not binary and (len(counted) > 2 or counted is labels):
            values = enumerate(map(_value, counted), first[1])
            # Packed labels have room for the last digit only.
            if all(value in ((first[0], i), (first[0], i % 10)) for i, value in values):
                return counted
    return []


def _are_cells(
    line: Line, labels: list[str], rows: list[Line], known: Set[str], rest: Set[str]
) -> bool:
    symbols = {symbol.lower() for symbol in line.symbols}
    if symbols <= {"0", "1", "2"} and len(labels) == 2:
        return True  # or a size
    if rows and rows[0].number < line.number < rows[-1].number and symbols & rest:
        return True
    if not any(row.width == line.width for row in rows):
        return False
    # Three states can start 0 1 2, and only as labels would that leave the board a row short.
    if len(known) > 2 and "0" in rest:
        return symbols <= known
    shared = symbols & rest & set("23456789abcd")
    return bool(shared) or symbols <= known or (labels == list("012") and len(rows) == 2)


_Run = list[tuple[Line, re.Match[str], Line]]


def _counting_runs(lines: list[Line], known: Set[str]) -> list[_Run]:
    """Runs of lines whose first words count up from 0, 1 or A, or down to there."""
    found: list[tuple[tuple[bool, int] | None, Line, re.Match[str] | None]] = []
    for line in lines:
        match = _ROW_LABEL.match(line.text)
        after = line.text[match.end() : match.end() + 400] if match else ""
        cells = not (is_prose(after, known) or (line.prose and not after.strip()))
        found.append((_value(match["label"]) if match and cells else None, line, match))
    runs, free = [], 0
    for anchor, (value, _line, _match) in enumerate(found):
        if anchor < free or value is None or value[1] > 1:
            continue
        for step in (1, -1):
            end = anchor
            while free <= end + step < len(found):
                if found[end + step][0] != (value[0], value[1] + abs(end + step - anchor)):
                    break
                end += step
            span = found[min(anchor, end) : max(anchor, end) + 1]
            run = [(line, match, _cut(line, match, known)) for _v, line, match in span if match]
            marked = all(match["word"] or match["mark"] for _l, match, _c in run)
            # A size above rows of digits also counts down.
            if marked or len(run) >= (2 if step == 1 else 3 if value[1] else 5):
                if len(run) > 1:
                    runs.append(run)
                    free = max(anchor, end) + 1
                    break
    return runs


def _cut(line: Line, label: re.Match[str], known: Set[str]) -> Line:
    fenced = label["bar"] == "|" or (label["mark"] == "|" and line.text.rstrip().endswith("|"))
    text = "|" * fenced + line.text[label.end() :]
    return Line(line.number, text, labelled=True, rows=rows_in(text, known))


def _are_labels(
    run: _Run, body: list[Line], counting: dict[Line, list[str]], known: Set[str]
) -> bool:
    (first, _label, cut), last = run[0], run[-1][0]
    two_columns = first.width == 2 and cut.width == 1
    if all(label["word"] or (label["mark"] and not two_columns) for _l, label, _c in run):
        return True
    if any(
        len(labels) == cut.width and line not in (first, last) for line, labels in counting.items()
    ):
        return True
    labels = {label["label"].lower() for _l, label, _c in run}
    beside = [a if b is first else b for a, b in pairwise(body) if b is first or a is last]
    if len(run) < 3 or any(
        x.width == first.width and not x.prose and x not in counting for x in beside
    ):
        return False
    if first.width != cut.width + 1:  # the label stands apart from packed cells
        return cut.width > 0
    rest = {symbol.lower() for _l, _m, line in run for symbol in line.symbols}
    square = labels == set("012") and first.width == 3
    return not (labels <= known or labels <= rest or square or "2" in rest)
