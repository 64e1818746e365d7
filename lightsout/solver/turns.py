"""The search for the fewest presses with more than two states."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from lightsout.algebra import modular
from lightsout.algebra.modular_lightest import Clues, lightest
from lightsout.algebra.steps import Steps, meanwhile, paced
from lightsout.puzzle.board import Board
from lightsout.puzzle.cells import Cells
from lightsout.solver.colours import ColourNetwork, ColourRectangle
from lightsout.solver.lanes import from_lanes, to_lanes
from lightsout.solver.system import Best, needed

if TYPE_CHECKING:
    from lightsout.algebra.guesses import Checks


def search(board: Board, system: ColourRectangle | ColourNetwork, presses: Cells) -> Iterator[Best]:
    rules, length, vector = board.rules, presses.rows * presses.columns, to_lanes(presses)

    def checks() -> Steps["Checks"]:
        from lightsout.algebra.guesses import Checks

        if isinstance(system, ColourRectangle):
            return Checks.of_crosses(rules.rows, rules.columns, rules.rows)
        reaches = system.circuit.real_reaches()
        if system.circuit.relays:
            for press in reaches:
                named = rules.named(divmod(press, rules.columns))
                reaches[press] = [row * rules.columns + column for row, column in named]
                yield
        return (yield from Checks.of(reaches))

    sums = modular.unpack(to_lanes(needed(board)), rules.rows * rules.columns)
    clues = Clues(checks, sums, any_level=board.goal_name == "same")
    quiet = yield from meanwhile(Best(presses), paced(system.quiet_vectors()))
    for found in lightest(vector, quiet, system.size, length, rules.states, clues):
        if found.vector != vector:
            vector, presses = found.vector, from_lanes(found.vector, presses)
        yield Best(presses, found.searched, found.proven)
