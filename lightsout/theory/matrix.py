"""The matrix A of a classic board, and its determinant over the integers."""

from lightsout.algebra.elimination import Elimination
from lightsout.puzzle.board import Board
from lightsout.puzzle.cells import Cells


def press_matrix(rows: int, columns: int) -> Cells:
    """Row j, and by symmetry column j, holds the lights that press j flips."""
    board = Board.dark(rows, columns)
    return Cells(rows * columns, tuple(board.rules.reach(cell).vector for cell in board.lights))


def inverse(matrix: Cells) -> Cells | None:
    elimination = Elimination(matrix.bits)
    if elimination.null_space:
        return None
    units = (1 << light for light in range(matrix.rows))
    return Cells(matrix.columns, tuple(elimination.express(unit) or 0 for unit in units))


def block_polynomial(rows: int) -> list[int]:
    """The P with det A = det P(B), as coefficients from the constant term up."""
    before, current = [0], [1]
    for _ in range(rows):
        padded = before + [0] * (len(current) + 1 - len(before))
        before, current = current, [a - b for a, b in zip([0, *current], padded, strict=True)]
    return current


def determinant(rows: int, columns: int) -> int:
    # Horner's rule for P(B). Multiplying a row by B adds each entry's two neighbours to it.
    block = [[0] * columns for _ in range(columns)]
    for coefficient in reversed(block_polynomial(rows)):
        block = [[sum(row[max(0, j - 1) : j + 2]) for j in range(columns)] for row in block]
        for i in range(columns):
            block[i][i] += coefficient
    return _bareiss(block)


def _bareiss(matrix: list[list[int]]) -> int:
    """A determinant by elimination in which every division is exact."""
    sign, previous = 1, 1
    while matrix:
        top = next((i for i, row in enumerate(matrix) if row[0]), None)
        if top is None:
            return 0
        pivot, *rest = matrix.pop(top)
        sign *= (-1) ** top
        matrix = [
            [(pivot * a - row[0] * b) // previous for a, b in zip(row[1:], rest, strict=True)]
            for row in matrix
        ]
        previous = pivot
    return sign * previous
