"""The rules that can be dealt. A variant's name is stored with its games and records."""

from collections.abc import Callable
from typing import NamedTuple

from lightsout.messages import N_
from lightsout.puzzle.board import Board
from lightsout.puzzle.rules import Rules


class Variant(NamedTuple):
    title: str
    blank: Callable[[int], Board]
    sizes: range = range(3, 10)

    def rules(self, size: int) -> Rules:
        return self.blank(size).rules


def _shape(size: int, is_light: Callable[[int, int], bool] = lambda row, column: True) -> Board:
    sides = range(size)
    return Board.from_lines(["".join("_0"[is_light(r, c)] for c in sides) for r in sides])


def _ring(size: int) -> Board:
    """Round, with a hole in the middle, as far as the size has room for either."""

    def is_light(row: int, column: int) -> bool:
        down, across = abs(2 * row - size + 1), abs(2 * column - size + 1)
        corner = size > 3 and down**2 + across**2 > size**2
        middle = size != 4 and down + across <= (0 if size % 2 else 2)
        return not corner and not middle

    return _shape(size, is_light)


def _honeycomb(size: int) -> Board:
    shape = _shape(size, lambda row, column: abs(row + column - size + 1) <= size // 2)
    return shape.with_pattern("hex")


VARIANTS = {
    "classic": Variant(N_("Classic"), _shape),
    "holes": Variant(N_("Shapes with holes"), _ring),
    "wrap": Variant(N_("Wrapped edges"), lambda n: _shape(n).with_pattern("cross", wrap=True)),
    "diagonal": Variant(N_("Diagonals"), lambda n: _shape(n).with_pattern("diagonal")),
    "knight": Variant(N_("Knight’s move"), lambda n: _shape(n).with_pattern("knight")),
    "square": Variant(N_("Squares"), lambda n: _shape(n).with_pattern("square")),
    "hex": Variant(N_("Hexagons"), _honeycomb),
    "colours": Variant(N_("Three colours"), lambda n: _shape(n).with_states(3)),
    "lit-only": Variant(N_("Lit only"), lambda n: _shape(n).with_lit_only(True), range(3, 7)),
}
