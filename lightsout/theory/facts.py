"""Everything known about one size, worked out on demand."""

from dataclasses import dataclass
from functools import cached_property
from operator import index

from lightsout.algebra.bits import ones
from lightsout.puzzle.board import Board
from lightsout.puzzle.cells import Cells
from lightsout.puzzle.errors import TooLarge
from lightsout.solver.chase_table import chase_table
from lightsout.solver.system import rectangle
from lightsout.theory import matrix, patterns, sizes

# The longest side for which each fact is worked out.
LIMITS = {
    "quiet_patterns": 500,
    "impossible_board": 10_000,
    "chase_table": 10,
    "matrix": 64,
    "inverse": 64,
    "block_polynomial": 1_000,
    "determinant": 64,
}


@dataclass(frozen=True)
class Facts:
    rows: int
    columns: int

    def within(self, fact: str) -> bool:
        return max(self.rows, self.columns) <= LIMITS[fact]

    def _require(self, fact: str) -> None:
        if not self.within(fact):
            raise TooLarge(f"The limit for {fact} is {LIMITS[fact]:,}×{LIMITS[fact]:,}.")

    @cached_property
    def nullity(self) -> int:
        return sizes.nullity(self.rows, self.columns)

    @property
    def solutions_each(self) -> int:
        """Of every solvable board. One board in this many is solvable."""
        return 1 << self.nullity

    @cached_property
    def comes_from(self) -> tuple[int, int] | None:
        """The smallest singular size that tiles this one: perhaps itself, None if not singular."""
        return sizes.origin(self.rows, self.columns) if self.nullity else None

    @property
    def quiet_patterns(self) -> list[Cells]:
        """Independent ones; their sums are all the others."""
        self._require("quiet_patterns")
        return list(rectangle(self.rows, self.columns).quiet_patterns())

    @property
    def impossible_board(self) -> Board | None:
        self._require("impossible_board")
        return patterns.impossible_board(self.rows, self.columns)

    @property
    def chase_table(self) -> dict[tuple[int, ...], tuple[int, ...]]:
        """From the columns left lit in the bottom row to those to press in the top row."""
        self._require("chase_table")
        table = chase_table(self.rows, self.columns)
        return {tuple(ones(bottom)): tuple(ones(top)) for bottom, top in table.items()}

    @property
    def matrix(self) -> Cells:
        self._require("matrix")
        return matrix.press_matrix(self.rows, self.columns)

    @property
    def inverse(self) -> Cells | None:
        self._require("inverse")
        return None if self.nullity else matrix.inverse(self.matrix)

    @property
    def block_polynomial(self) -> list[int]:
        self._require("block_polynomial")
        return matrix.block_polynomial(self.rows)

    @property
    def determinant(self) -> int:
        self._require("determinant")
        return matrix.determinant(self.rows, self.columns)


def facts(rows: int, columns: int | None = None) -> Facts:
    """What is true of classic boards of this size, square unless `columns` is given.

    >>> facts(24).nullity, facts(24).comes_from
    (4, (4, 4))
    """
    rows, columns = index(rows), index(rows if columns is None else columns)
    sizes.check_known(rows, columns)
    return Facts(rows, columns)
