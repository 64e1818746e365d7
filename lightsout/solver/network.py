"""Two-state boards with holes or any wiring but the classic, solved by elimination."""

from collections.abc import Iterator

from lightsout.algebra.bits import ones
from lightsout.algebra.elimination import Elimination
from lightsout.puzzle.cells import Cells
from lightsout.puzzle.rules import Rules


class Network:
    def __init__(self, rules: Rules, alike: bool) -> None:
        self._lights, self._places = lights, places = rules.lights, rules.places
        self._pressable = places.vector
        flips = [0] * (places.rows * places.columns)
        for number in ones(self._pressable):
            reach = rules.steps(divmod(number, places.columns))
            flips[number] = sum(1 << row * lights.columns + column for row, column in reach)
        self._elimination = Elimination(flips + [lights.vector] * alike)
        # A hole flips nothing, but is no press either.
        self._quiet = [quiet for quiet in self._elimination.null_space if quiet & self._pressable]
        self.size = 1 << len(self._quiet)

    def settle(self, needed: Cells) -> tuple[Cells, bool]:
        presses = self._elimination.express(needed.vector)
        if presses is None:
            return self._weights(self._elimination.refute(needed.vector)), False
        return self._presses(presses), True

    def quiet_patterns(self) -> Iterator[Cells]:
        return map(self._presses, self._quiet)

    def parities(self) -> Iterator[Cells]:
        return map(self._weights, self._elimination.orthogonal_space(ones(self._lights.vector)))

    def _presses(self, vector: int) -> Cells:
        return Cells.from_vector(self._places.rows, self._places.columns, vector & self._pressable)

    def _weights(self, vector: int) -> Cells:
        return Cells.from_vector(self._lights.rows, self._lights.columns, vector)
