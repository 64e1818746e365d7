"""The one way to solve a board."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from time import monotonic

from lightsout.algebra.bits import span
from lightsout.algebra.coset import Coset, Quarters
from lightsout.algebra.lightest import can_hold, lightest
from lightsout.puzzle.board import Board
from lightsout.puzzle.cells import Cells
from lightsout.solver.proofs import smallest_proof
from lightsout.solver.system import system_of

TIME_LIMIT = 10.0


@dataclass(frozen=True, kw_only=True)
class Solution:
    """The presses that solve a board, or the proof that none do."""

    nullity: int
    presses: Cells | None = None
    proven_fewest: bool | None = None
    proof: Cells | None = None

    @property
    def solvable(self) -> bool:
        return self.presses is not None

    @property
    def count(self) -> int | None:
        return None if self.presses is None else len(self.presses)


def solve(
    board: Board,
    *,
    shortest: bool = True,
    time_limit: float | None = TIME_LIMIT,
    progress: Callable[[float], object] | None = None,
    stop: Callable[[], bool] | None = None,
) -> Solution:
    """The shortest solution, or a proof that there is none.

    The search for the shortest tells `progress` the share done, from 0 to 1. It ends early, with
    the best solution so far, after `time_limit` seconds or when `stop` returns true.
    """
    if not isinstance(board, Board):
        raise TypeError("solve takes a Board; make one with Board.parse(text)")
    if time_limit is not None and not time_limit >= 0:
        raise ValueError("time_limit is a number of seconds, or None for no limit")
    if not shortest:
        return any_solution(board)
    started = monotonic()
    for solution, searched in search(board):
        if progress:
            progress(searched)
        if (stop and stop()) or (time_limit is not None and monotonic() - started >= time_limit):
            return solution
    return solution


def any_solution(board: Board) -> Solution:
    system = system_of(board)
    cells, solvable = system.settle(board.wrong)
    if not solvable:
        return Solution(nullity=system.nullity, proof=cells)
    return Solution(
        nullity=system.nullity, presses=cells, proven_fewest=not system.nullity or not cells
    )


def search(board: Board) -> Iterator[tuple[Solution, float]]:
    """An answer at once, then ever better ones, each with the share of the search that is done."""
    first = any_solution(board)
    rows, columns, nullity = board.rows, board.columns, first.nullity
    if first.proof is not None:
        yield Solution(nullity=nullity, proof=smallest_proof(board, first.proof)), 1
        return
    if first.presses is None or first.proven_fewest or not can_hold(nullity, rows * columns):
        yield first, 1
        return
    yield first, 0
    presses, best, share = first.presses, first.presses.vector, 0.0
    coset = Coset.of(best, (quiet.vector for quiet in system_of(board).quiet_patterns()))
    for found in lightest(coset, quarters(rows, columns) if nullity > 16 else None):
        if found.vector != best and found.vector.bit_count() <= best.bit_count():
            best = found.vector
            presses = Cells.from_vector(rows, columns, best)
        share = max(share, found.searched)
        yield Solution(nullity=nullity, presses=presses, proven_fewest=found.proven), share


def shortest_presses(board: Board) -> Cells:
    """For a board known to be solvable and small."""
    presses = solve(board, time_limit=None).presses
    if presses is None:
        raise ValueError("the board is impossible")
    return presses


def every_solution(board: Board) -> list[Cells]:
    """For a board known to be solvable, with few solutions. Shortest first."""
    first = shortest_presses(board).vector
    sums = span(quiet.vector for quiet in system_of(board).quiet_patterns())
    vectors = sorted((first ^ quiet for quiet in sums), key=lambda v: (v.bit_count(), v))
    return [Cells.from_vector(board.rows, board.columns, vector) for vector in vectors]


def quarters(rows: int, columns: int) -> Quarters:
    """The cells by the parity of their row and column, paired as a checkerboard's colours."""

    def quarter(row_parity: int, column_parity: int) -> int:
        line = sum(1 << column for column in range(column_parity, columns, 2))
        return Cells(columns, tuple(line * (row % 2 == row_parity) for row in range(rows))).vector

    return (quarter(0, 0), quarter(1, 1)), (quarter(0, 1), quarter(1, 0))
