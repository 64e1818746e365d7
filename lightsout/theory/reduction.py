"""Gauss-Jordan elimination as a textbook does it, with every step kept, for a prime modulus."""

from typing import NamedTuple

from lightsout.puzzle.board import Board
from lightsout.puzzle.cells import Cells

Matrix = list[list[int]]


class Step(NamedTuple):
    """The work on one column. Rows and columns count from 0."""

    column: int
    matrix: Matrix  # afterwards
    row: int  # where its pivot goes
    source: int | None = None  # where its pivot was found; None for a free column
    factor: int = 1  # that made the pivot 1
    added: tuple[tuple[int, int], ...] = ()  # rows, each with the multiple of the pivot row added


class Reduction:
    """The system Ap = b that puts out every light of a whole rectangle."""

    def __init__(self, board: Board) -> None:
        self.board, lights = board, list(board.lights)
        reaches = [board.rules.reach(place) for place in lights]
        self.start: Matrix = [
            [*(reach[light] for reach in reaches), -board.values[light] % board.states]
            for light in lights
        ]
        self.steps: list[Step] = []
        self.pivots: list[int] = []  # the column of each row's pivot
        self.free: list[int] = []
        self.end = self.start
        for column in range(len(lights)):
            step = _step(self.end, len(self.pivots), column, board.states)
            (self.free if step.source is None else self.pivots).append(column)
            self.steps.append(step)
            self.end = step.matrix

    @property
    def rank(self) -> int:
        return len(self.pivots)

    @property
    def contradictions(self) -> list[int]:
        """The rows that say that 0 is something else."""
        return [row for row in range(self.rank, len(self.end)) if self.end[row][-1]]

    @property
    def particular(self) -> Cells | None:
        """The solution whose free variables are all 0."""
        if self.contradictions:
            return None
        return self._folded({pivot: self.end[row][-1] for row, pivot in enumerate(self.pivots)})

    @property
    def basis(self) -> list[Cells]:
        """Of the null space: for each free variable, the vector in which it alone is 1."""
        return [
            self._folded({free: 1} | {p: -self.end[row][free] for row, p in enumerate(self.pivots)})
            for free in self.free
        ]

    def _folded(self, entries: dict[int, int]) -> Cells:
        board = self.board
        numbers = {divmod(i, board.columns): entry % board.states for i, entry in entries.items()}
        return Cells.counting(board.rows, board.columns, numbers)


def _step(before: Matrix, row: int, column: int, prime: int) -> Step:
    source = next((i for i in range(row, len(before)) if before[i][column]), None)
    if source is None:
        return Step(column, before, row)
    matrix = before.copy()
    matrix[row], matrix[source] = matrix[source], matrix[row]
    factor = pow(matrix[row][column], -1, prime)
    pivot = matrix[row] = [entry * factor % prime for entry in matrix[row]]
    others = (i for i, line in enumerate(matrix) if i != row and line[column])
    added = tuple((i, -matrix[i][column] % prime) for i in others)
    for i, times in added:
        matrix[i] = [(a + times * b) % prime for a, b in zip(matrix[i], pivot, strict=True)]
    return Step(column, matrix, row, source, factor, added)
