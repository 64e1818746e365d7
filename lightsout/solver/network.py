"""Boards with holes or any wiring but the classic, solved by elimination."""

from collections.abc import Iterator

from lightsout.algebra.bits import ones
from lightsout.algebra.elimination import Elimination
from lightsout.puzzle.cells import Cells
from lightsout.puzzle.errors import TooLarge
from lightsout.puzzle.wiring import Wiring

MOST_CELLS = 10_000


class Network:
    def __init__(self, holes: Cells, wiring: Wiring) -> None:
        self.rows, self.columns = rows, columns = holes.rows, holes.columns
        if rows * columns > MOST_CELLS:
            raise TooLarge(
                f"{rows:,}×{columns:,} is too large: with holes, wrapping or another wiring "
                f"the limit is {MOST_CELLS:,} cells, such as 100×100."
            )
        self._lights = (Cells.full(rows, columns) - holes).vector
        flips = [0] * (rows * columns)
        for light in ones(self._lights):
            reach = wiring.reach(divmod(light, columns), rows, columns)
            flips[light] = sum(1 << row * columns + column for row, column in reach) & self._lights
        self._elimination = Elimination(flips)
        # A hole flips nothing, but is no press either.
        self._quiet = [
            presses for presses in self._elimination.null_space if presses & self._lights
        ]
        self.nullity = len(self._quiet)

    def settle(self, wrong: Cells) -> tuple[Cells, bool]:
        """Presses that flip exactly these lights, and True; or a proof, and False."""
        presses = self._elimination.express(wrong.vector)
        if presses is None:
            return self._cells(self._elimination.refute(wrong.vector)), False
        return self._cells(presses), True

    def quiet_patterns(self) -> Iterator[Cells]:
        return map(self._cells, self._quiet)

    def parities(self) -> Iterator[Cells]:
        """A basis of the sets of lights of which every press flips an even number."""
        return map(self._cells, self._elimination.orthogonal_space(ones(self._lights)))

    def _cells(self, vector: int) -> Cells:
        return Cells.from_vector(self.rows, self.columns, vector)
