"""Small pieces of English, which Learn keeps to in every language."""

import re
from collections.abc import Iterable

from lightsout.puzzle.cells import Cell, Cells

_WHOLE = r"[0-9]{1,12}|[1-9][0-9]{0,2}(?:(?:,[0-9]{3}){1,3}|(?: [0-9]{3}){1,3})"


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def presses(number: int) -> str:
    return counted(number, "press", "presses")


def size(rows: int, columns: int) -> str:
    return f"{rows}×{columns}"


def place(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def listed(items: Iterable[object]) -> str:
    *rest, final = map(str, items)
    return f"{', '.join(rest)} and {final}" if rest else final


def numbered(noun: str, indices: Iterable[int]) -> str:
    """They count from 0, and the reader from 1.

    >>> numbered("column", [0, 2, 3])
    'columns 1, 3 and 4'
    """
    numbers = [index + 1 for index in indices]
    return f"{noun}{'s' * (len(numbers) > 1)} {listed(numbers)}"


def spelled(cells: Cells) -> str:
    """A text alternative: every cell while they are few."""
    if len(cells) > 30:
        return f"{len(cells):,} of {size(cells.rows, cells.columns)} cells"
    rows: dict[int, list[str]] = {}
    for (row, column), number in cells.items():
        rows.setdefault(row, []).append(f"{column + 1}" + f" (×{number})" * (number > 1))
    return "; ".join(f"row {row + 1}: {listed(line)}" for row, line in rows.items()) or "none"


def read_whole(text: str) -> int | None:
    """Commas or spaces may part the thousands. A full stop makes it a fraction, so not whole."""
    text = " ".join(text.split())
    return int(re.sub("[, ]", "", text)) if re.fullmatch(_WHOLE, text) else None


def read_size(text: str) -> tuple[int, int] | None:
    """One number for a square, or rows and columns.

    >>> read_size("24×24"), read_size("1,000"), read_size("0.500")
    ((24, 24), (1000, 1000), None)
    """
    sides = [read_whole(side) for side in re.split("[×x*]|by", text.lower())]
    rows, columns = sides[0], sides[-1]
    return (rows, columns) if rows and columns and len(sides) <= 2 else None
