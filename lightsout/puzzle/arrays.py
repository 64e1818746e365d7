"""Boards from nested lists and NumPy arrays."""

from numbers import Real
from typing import Any

from lightsout.puzzle.board import Board
from lightsout.puzzle.cells import DIGITS
from lightsout.puzzle.errors import BoardError
from lightsout.puzzle.rules import Rules, check_size

_FLAT = "An array of lights has two dimensions, as [[0, 1], [1, 0]] has."


def read_array(array: Any, states: int) -> Board:
    """None, or a masked entry, is a hole."""
    digits: dict[object, str] = dict(enumerate(DIGITS[: Rules.rectangle(1, 1, states).states]))
    digits[None] = "_"
    if hasattr(array, "__array__"):
        import numpy as np

        array = np.ma.masked_array(np.asarray(array), np.ma.getmask(array))
    lines: list[str] = []
    check_size(len(_listed(array, whole=False)), 1)
    for number, given in enumerate(array):
        row = _listed(given)
        check_size(1, len(row))
        try:
            lines.append("".join(map(digits.__getitem__, row)))
        except TypeError:
            raise BoardError(_FLAT) from None
        except KeyError as error:
            (value,) = error.args
            negative = isinstance(value, Real) and value < 0
            raise BoardError(
                f"Entry [{number}][{row.index(value)}] is {value!r}, "
                f"but with states={states} a light is 0 to {states - 1}."
                + " For a hole, give None or mask the entry."
                * negative
            ) from None
        if len(row) != len(lines[0]):
            raise BoardError(f"Row {number} has {len(row)} entries, but row 0 has {len(lines[0])}.")
    return Board.from_lines(lines, states)


def _listed(entries: Any, whole: bool = True) -> Any:
    if getattr(entries, "ndim", 0):
        return entries.tolist() if whole else entries
    if not isinstance(entries, list | tuple | range):
        raise BoardError(_FLAT)
    return entries
