"""Step 3: take off row labels, column labels and names. Labels are known by their counting."""

import re

from lightsout.puzzle.reading.pieces import Piece, at_line
from lightsout.puzzle.reading.tokens import is_rule, tokens

_ROW_LABEL = re.compile(
    r"""[\s|]*["']?(?P<word>(?:row|line|r|y)[ _]?)?(?P<label>[0-9]{1,5}|[a-z])["']?"""
    r"""(?:\ *(?P<mark>[:)=])|(?=\ *[|,;\t])\ *(?P<bar>[|,;\t])|\.?\ |\ *$)""",
    re.IGNORECASE,
)
_COLUMN_LABEL = re.compile(r"(?:[^\W\d]{1,6}[ _]?)?([0-9]{1,5})")
_NAME = re.compile(r"\s*([^\W\d_][\w .]{0,40}?) *(?:=|:|<-)(?= *[^\s:=])")


def without_labels(pieces: list[Piece]) -> list[Piece]:
    for piece in pieces:
        piece.column_labels = _count_columns(piece)
    rows = [piece for piece in pieces if not piece.column_labels and not is_rule(piece.text)]
    widths = {piece.column_labels for piece in pieces if piece.column_labels}
    for run in _counting_runs([piece for piece in rows if piece.bracket is None]):
        _strip(run, widths)
    for piece in pieces:
        name = None if piece.labelled else _NAME.match(piece.text)
        if name and (len(name[1]) > 1 or not name[0].endswith(":")):
            piece.name, piece.text = name[1].lower(), piece.text[name.end() :]
    return pieces


def _value(label: str) -> tuple[str, int] | None:
    if number := _COLUMN_LABEL.fullmatch(label):
        return "number", int(number[1])
    if len(label) == 1 and label.isascii() and label.isalpha():
        return "letter", ord(label.lower()) - ord("a") + 1
    return None


def _count_columns(piece: Piece) -> int:
    """How many labels a line holds if it counts from 0, 1 or A, perhaps after a corner cell."""
    if piece.bracket is not None or not re.search("[2bB]", piece.text[:80]):
        return 0
    labels = [label for label in tokens(re.sub(r"(?i)\b(col|column) ", "c", piece.text)) if label]
    if len(labels) == 1:
        labels = list(labels[0][:27])
    for counted in (labels, labels[1:]):
        first = _value(counted[0]) if len(counted) >= 3 else None
        if first and first[1] <= 1:
            kind, start = first
            values = enumerate(map(_value, counted), start)
            # Packed labels have room for the last digit only.
            if all(value in ((kind, i), (kind, i % 10)) for i, value in values):
                return len(counted)
    return 0


def _counting_runs(pieces: list[Piece]) -> list[list[tuple[Piece, re.Match[str]]]]:
    """Runs of lines whose first words count up from 0, 1 or A, or down to there."""
    matches = [_ROW_LABEL.match(piece.text) for piece in pieces]
    values = [_value(match["label"]) if match else None for match in matches]
    runs, free = [], 0
    for anchor, value in enumerate(values):
        if anchor < free or value is None or value[1] > 1:
            continue
        for step in (1, -1):
            end = anchor
            while free <= end + step < len(values):
                if values[end + step] != (value[0], value[1] + abs(end + step - anchor)):
                    break
                end += step
            span = range(min(anchor, end), max(anchor, end) + 1)
            run = [(pieces[i], match) for i in span if (match := matches[i])]
            marked = all(match["word"] or match["mark"] for _, match in run)
            if step == -1 and (value[1] == 0 and len(run) < 5) and not marked:
                continue  # a size header above rows of digits also counts down
            if len(run) >= 3 or (len(run) == 2 and (marked or step == 1)):
                runs.append(run)
                free = span.stop
                break
    return runs


def _strip(run: list[tuple[Piece, re.Match[str]]], widths: set[int]) -> None:
    first, match = run[0]
    bare = not (match["word"] or match["mark"] or widths)
    width = len([token for token in tokens(first.text) if token])
    if len(run) == 2 and not (match["word"] or match["mark"]):
        # Two rows are too few to show counting, unless column labels confirm the width.
        if width - 1 not in widths:
            return
    elif bare and len(run) == width == 3 and match["label"] == "0":
        raise at_line(run[2][0].line, "'2' is a third symbol. If 0, 1, 2 are labels, remove them.")
    for piece, match in run:
        bar = "|" if match["bar"] == "|" else ""
        piece.text, piece.labelled = bar + piece.text[match.end() :], True
