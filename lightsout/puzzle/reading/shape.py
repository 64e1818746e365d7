"""Step 6: hold the rows against each other and against any size that the text states."""

import re
from collections import Counter
from dataclasses import replace
from math import isqrt
from typing import NamedTuple

from lightsout.puzzle.board import check_size
from lightsout.puzzle.errors import quoted
from lightsout.puzzle.reading.pieces import Piece, at_line
from lightsout.puzzle.reading.symbols import NumberedRow

_N = "([1-9][0-9]{0,8})"
_BARE = re.compile(rf"[\s,;\"]*{_N}(?:[\s,;\"]+{_N})?[\s,;\"]*")
_BY = re.compile(rf"(?<![\w.]){_N} ?(?:[xX×]|by) ?{_N}(?![0-9xX])")
_LEADING = re.compile(rf"\s*({_N}\s?[x× ]\s?{_N}|[2-9]|[1-9][0-9]*[2-9])[:\s]+(?=[^\s]{{4}})")
_SIZE_NAMES = {"size", "n", "m", "rows", "columns", "cols", "width", "height", "shape"}


class Header(NamedTuple):
    line: int
    numbers: tuple[int, ...]
    bare: bool


def header_in(piece: Piece) -> Header | None:
    if len(piece.text) > 200 or piece.labelled:
        return None
    if size := _BY.search(piece.text):
        return Header(piece.line, (int(size[1]), int(size[2])), bare=False)
    size = _BARE.fullmatch(piece.text)
    if size is None or piece.code or (piece.name and piece.name not in _SIZE_NAMES):
        return None
    return Header(piece.line, tuple(int(n) for n in size.groups() if n), bare=not piece.name)


def split_header(piece: Piece) -> list[Piece]:
    """A size and a whole board on one line, as two pieces."""
    size = _LEADING.match(piece.text)
    if size and not piece.labelled and set(size[1]) - set("01 "):
        rest = piece.text[size.end() :]
        if len(set(rest[:200].strip())) <= 4 and " " not in rest.strip() and not rest.isalpha():
            return [replace(piece, text=size[1]), replace(piece, text=rest)]
    return [piece]


def shaped(
    rows: list[NumberedRow], headers: list[Header], pieces: list[Piece], others: list[Piece]
) -> list[NumberedRow]:
    if len(headers) == 2 and all(len(header.numbers) == 1 for header in headers):
        headers = [headers[0]._replace(numbers=headers[0].numbers + headers[1].numbers)]
    if _is_flat(rows, pieces):
        rows = _folded(rows, headers, pieces[0], others)
    width = Counter(len(row) for _, row in rows).most_common(1)[0][0]
    for index, (line, row) in enumerate(rows):
        if len(row) != width:
            cells = quoted(row if isinstance(row, str) else " ".join(row[:20]))
            raise at_line(
                line,
                f"row {index + 1}, {cells}, has {len(row):,} cells where {width:,} are expected.",
            )
    for header in headers:
        if not _agrees(header.numbers, len(rows), width):
            said = "×".join(map(str, header.numbers))
            raise at_line(
                header.line,
                f"this gives the size as {said}, but the rows make {len(rows)}×{width}.",
            )
    _check_labels(rows, pieces, others, width)
    _check_spacing(pieces, width)
    check_size(len(rows), width)
    return rows


def _agrees(numbers: tuple[int, ...], height: int, width: int) -> bool:
    if len(numbers) == 1:
        return numbers[0] == height or (height == 1 and numbers[0] == width)
    return sorted(numbers) == sorted((height, width))


def _is_flat(rows: list[NumberedRow], pieces: list[Piece]) -> bool:
    """One line; or one list that was folded wherever the screen ended."""
    if len(rows) == 1:
        return True
    first = pieces[0]
    if len(rows) != len(pieces) or first.bracket is None or first.bracket != pieces[-1].bracket:
        return False
    *full, last = (len(row) for _, row in rows)
    total = sum(full) + last
    listed = all(
        "," in piece.text.strip(" ,") or " " in piece.text.strip() for piece in pieces[:-1]
    )
    return listed and last < full[0] and isqrt(total) ** 2 == total and full[0] > isqrt(total) + 1


def _folded(
    rows: list[NumberedRow], headers: list[Header], piece: Piece, others: list[Piece]
) -> list[NumberedRow]:
    line, cells = rows[0] if len(rows) == 1 else (rows[0][0], [c for _, row in rows for c in row])
    count, side = len(cells), isqrt(len(cells))
    code = " ".join(f"{other.name} {other.text[:200]}" for other in others)
    calls = {other.text.strip() for other in others if other.code}
    if {"matrix", "c"} <= calls and not re.search(r"byrow[ =]*T", code):
        raise at_line(line, "R fills this matrix column by column. Paste it as R prints it.")
    if headers:
        numbers = headers[0].numbers
        width = numbers[-1] if numbers[0] * numbers[-1] == count else count
        if len(numbers) == 1 and width == count == side * side > 4:
            raise at_line(
                line, f"this is one row or a square. Put 1x{count} or {side}x{side} above."
            )
    elif side * side == count and side >= 3 and not piece.nested:
        width = side
        stated = re.findall(r"(?:n?row|n?col|dim|shape)\w* *=? *\(?([0-9]{1,9})", code)
        if any(int(number) != side for number in stated):
            raise at_line(
                line, f"this flat list is not meant as {side}×{side}. Put its size above."
            )
    elif count > 10 and any(isqrt(n) ** 2 == n for n in (count - 1, count + 1)):
        raise at_line(
            line,
            f"{count:,} cells are one away from a square board. "
            f"If they are meant as one row, put 1x{count} above them.",
        )
    else:
        width = count
    check_size(count // width, width)
    return [(line, cells[start : start + width]) for start in range(0, count, width)]


def _check_labels(
    rows: list[NumberedRow], pieces: list[Piece], others: list[Piece], width: int
) -> None:
    for other in others:
        if other.column_labels and other.column_labels != width:
            raise at_line(
                other.line, f"there are {other.column_labels} column labels, but {width} columns."
            )
        # Three-state boards can start with 0 1 2; only labels would leave a square below.
        if (
            other.column_labels == 3
            and len(rows) == 2
            and not pieces[0].labelled
            and "0" in other.text
        ):
            raise at_line(other.line, "'2' is a third symbol. If 0, 1, 2 are labels, remove them.")
    for piece in pieces:
        if piece.labelled != pieces[0].labelled:
            raise at_line(piece.line, "some rows have labels and others do not.")


def _check_spacing(pieces: list[Piece], width: int) -> None:
    """Spaces that mean something: a gutter between two boards, or a blank for a dark light."""
    if len(pieces) < 2 or not 2 < width <= 200 or pieces[0].bracket is not None:
        return
    spacings = {tuple(map(len, re.findall(" +", piece.text.strip()))) for piece in pieces}
    gaps = next(iter(spacings))
    if len(spacings) == 1 and len(gaps) == width - 1 and max(gaps) >= min(gaps) + 2:
        raise at_line(
            pieces[0].line,
            "the wide gap could part two boards, or stand for dark lights. Space the cells evenly.",
        )
