"""The solver of the library."""

from collections.abc import Callable, Iterator
from typing import Any

from lightsout.public.board import Board
from lightsout.public.drawing import notebook_svg
from lightsout.puzzle.cells import Cells
from lightsout.puzzle.graphs import by_node
from lightsout.solver import solution


class Solution(solution.Solution):
    """The presses that solve a board, or the proof that none do."""

    @property
    def presses_by_node(self) -> dict[Any, int] | None:
        """How often to press each node of a board made from a graph."""
        return None if self.presses is None else by_node(self.presses, self.board.rules)

    @property
    def proof_by_node(self) -> dict[Any, int] | None:
        return None if self.proof is None else by_node(self.proof, self.board.rules)

    def _repr_svg_(self) -> str | None:
        return notebook_svg(self.board, self)


def solve(
    board: Board,
    *,
    shortest: bool = True,
    time_limit: float | None = solution.TIME_LIMIT,
    progress: Callable[[float], object] | None = None,
    stop: Callable[[], bool] | None = None,
) -> Solution:
    """The shortest solution, or a proof that there is none.

    The search for the shortest tells `progress` the share done, from 0 to 1. It ends early, with
    the best solution so far, after `time_limit` seconds or when `stop` returns true. The time
    limit waits for a first answer. `stop` waits only a moment, and then raises `Stopped`.
    """
    found = solution.solve(
        board, shortest=shortest, time_limit=time_limit, progress=progress, stop=stop
    )
    return Solution(**vars(found))


def all_solutions(board: Board) -> Iterator[Cells]:
    """The presses of each solution once, in no particular order, as they are asked for."""
    return solution.every_solution(board)
