"""The solver of the library."""

from collections.abc import Callable

from lightsout.public.board import Board
from lightsout.solver import solution


class Solution(solution.Solution):
    """The presses that solve a board, or the proof that none do."""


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
    the best solution so far, after `time_limit` seconds or when `stop` returns true.
    """
    found = solution.solve(
        board, shortest=shortest, time_limit=time_limit, progress=progress, stop=stop
    )
    return Solution(**vars(found))
