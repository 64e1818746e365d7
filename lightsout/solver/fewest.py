"""Ever shorter solutions of a board, leaving lit-only aside."""

from collections.abc import Iterator

from lightsout.puzzle.board import Board
from lightsout.puzzle.cells import Cells
from lightsout.solver import flips, turns
from lightsout.solver.chasing import Rectangle
from lightsout.solver.network import Network
from lightsout.solver.system import Best, needed, system_of


def shorter(board: Board, presses: Cells) -> Iterator[Best]:
    system = system_of(board)
    if isinstance(system, Rectangle):
        return flips.on_rectangle(system, presses, needed(board))
    if isinstance(system, Network):
        return flips.on_network(system, presses, board.goal_name == "same")
    return turns.search(board, system, presses)
