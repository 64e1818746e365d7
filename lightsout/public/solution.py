"""The solver of the library."""

from collections.abc import Callable, Iterator
from typing import Any

from lightsout.public.board import Board
from lightsout.public.drawing import notebook_svg
from lightsout.puzzle.cells import Cell, Cells
from lightsout.puzzle.graphs import node_at
from lightsout.solver import solution


class Solution(solution.Solution):
    """The presses that solve a board, or the proof that none do."""

    board: Board

    @property
    def presses_by_node(self) -> dict[Any, int] | None:
        """How often to press each node of a board made from a graph."""
        return (
            None
            if self.presses is None
            else {self._pressed(at): n for at, n in self.presses.items()}
        )

    @property
    def steps_by_node(self) -> list[Any] | None:
        return None if (steps := self.steps) is None else [*map(self._pressed, steps)]

    @property
    def proof_by_node(self) -> dict[Any, int] | None:
        rules = self.board.rules
        return (
            None if self.proof is None else {node_at(at, rules): n for at, n in self.proof.items()}
        )

    def _pressed(self, place: Cell) -> Any:
        rules = self.board.rules
        return place if rules.separate_buttons else node_at(place, rules)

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
    if not isinstance(board, Board):
        raise TypeError("all_solutions takes a Board; make one with Board.parse(text)")
    return solution.every_solution(board)
