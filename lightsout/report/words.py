"""Small pieces of English."""

from collections.abc import Iterable

from lightsout.algebra.bits import ones
from lightsout.puzzle.cells import Cell

_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def presses(number: int) -> str:
    return counted(number, "press", "presses")


def size(rows: int, columns: int) -> str:
    return "×".join(f"{side:,}" if side > 9999 else str(side) for side in (rows, columns))


def place(cell: Cell) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def listed(items: Iterable[object]) -> str:
    *rest, final = map(str, items)
    return f"{', '.join(rest)} and {final}" if rest else final


def columns(row: int) -> str:
    return listed(column + 1 for column in ones(row))


def power(base: str, exponent: int) -> str:
    return base + str(exponent).translate(_SUPERSCRIPTS)


def power_of_two(exponent: int) -> str:
    return f"{1 << exponent:,}" if exponent <= 32 else power("2", exponent)
