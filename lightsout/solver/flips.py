"""The search for the fewest presses with two states."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from lightsout.algebra.coset import Coset
from lightsout.algebra.lightest import (
    LONGEST_FOR_NUMPY,
    WORTH_GUESSING,
    Grid,
    can_hold,
    lightest,
    may_prove,
)
from lightsout.algebra.steps import Steps, meanwhile
from lightsout.puzzle.cells import Cells
from lightsout.solver import strips
from lightsout.solver.chasing import AlikeRectangle, Rectangle
from lightsout.solver.network import Network
from lightsout.solver.system import Best

if TYPE_CHECKING:
    from lightsout.algebra.guesses import Checks


def on_network(network: Network, presses: Cells, alike: bool) -> Iterator[Best]:
    def checks() -> Steps["Checks"]:
        from lightsout.algebra.guesses import Checks

        return Checks.of(network.circuit.real_reaches())

    grid = Grid(presses.rows, presses.columns, checks, bool(network.circuit.relays), alike)
    quiet = yield from meanwhile(Best(presses), network.quiet_vectors())
    yield from _among(quiet, presses, grid)


def on_rectangle(rectangle: Rectangle, presses: Cells, needed: Cells) -> Iterator[Best]:
    def checks() -> Steps["Checks"]:
        from lightsout.algebra.guesses import Checks

        yield
        return Checks.of_crosses(rows, columns, rows)

    rows, columns, dimension = presses.rows, presses.columns, rectangle.size.bit_length() - 1
    large, huge = rows * columns > strips.MOST_CELLS, rows * columns > LONGEST_FOR_NUMPY
    if huge and rectangle.size <= strips.MOST_TRIED:
        yield from strips.try_each(rectangle, presses)
        return
    held, best = can_hold(dimension, rows * columns), Best(presses)
    if huge or (large and dimension >= WORTH_GUESSING):
        for best in strips.decode(rectangle, presses, needed):
            yield best
        if best.searched and not (held and may_prove(dimension, len(best.presses))):
            return
    if held and not best.proven:
        quiet = []
        for pattern in rectangle.quiet_patterns():
            quiet.append(pattern.vector)
            if large:
                yield best
        alike = isinstance(rectangle, AlikeRectangle)
        grid = Grid(rows, columns, None if large else checks, two_levels=alike)
        for best in _among(quiet, best.presses, grid):  # noqa: B020
            yield best
    if (huge or not held) and not best.proven:
        yield from strips.wander(rectangle, best.presses)


def _among(quiet: list[int], presses: Cells, grid: Grid) -> Iterator[Best]:
    vector = presses.vector
    coset = yield from meanwhile(Best(presses), Coset.reducing(vector, quiet))
    quiet = []  # the coset has its own copy
    for found in lightest(coset, grid, vector):
        if found.vector != vector:
            vector = found.vector
            presses = Cells.from_vector(grid.rows, grid.columns, vector)
        yield Best(presses, found.searched, found.proven)
