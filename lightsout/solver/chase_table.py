"""The table that a person needs to solve a classic board by chasing."""

from functools import lru_cache

from lightsout.puzzle.board import Board
from lightsout.puzzle.cells import Cells
from lightsout.solver.solution import solve


@lru_cache(maxsize=8)
def chase_table(rows: int, columns: int) -> dict[int, int]:
    """For each bottom row that a chase can leave on a solvable board, the top row to press."""
    table = {}
    for leftover in range(1, 1 << columns):
        board = Board.of(Cells(columns, (0,) * (rows - 1) + (leftover,)))
        presses = solve(board, time_limit=None).presses
        if presses is not None:
            table[leftover] = presses.bits[0]
    return table
