"""The next step of solving a classic board by chasing, whatever the learner has pressed."""

from typing import Literal, NamedTuple

from lightsout.algebra.bits import ones
from lightsout.puzzle.board import Board
from lightsout.puzzle.cells import Cell
from lightsout.solver.chase_table import chase_table


class Step(NamedTuple):
    kind: Literal["chase", "fix", "unfix", "solved", "impossible"]
    press: Cell | None = None


class Tutor(NamedTuple):
    first: Board
    board: Board
    presses: int = 0
    leftover: int = 0  # the table row in use
    to_fix: int = 0  # top-row presses still owed to it

    @classmethod
    def on(cls, board: Board) -> "Tutor":
        return cls(board, board)._looked_up()

    @property
    def table(self) -> dict[int, int]:
        return chase_table(self.board.rows, self.board.columns)

    def press(self, cell: Cell) -> "Tutor":
        # Only the top row decides how a chase ends: a chase undoes any stray press below it.
        owed = self.to_fix ^ 1 << cell[1] if self.to_fix and cell[0] == 0 else self.to_fix
        leftover = self.leftover if owed else 0
        return Tutor(
            self.first, self.board.press(*cell), self.presses + 1, leftover, owed
        )._looked_up()

    def _looked_up(self) -> "Tutor":
        *upper, bottom = self.board.lit.bits
        if any(upper):
            return self
        fix = self.table.get(bottom, 0)
        return self._replace(leftover=bottom if fix else 0, to_fix=fix)

    @property
    def step(self) -> Step:
        if self.board.solved:
            return Step("solved")
        for column in ones(self.to_fix):
            return Step("fix" if self.table[self.leftover] >> column & 1 else "unfix", (0, column))
        row, column = next(iter(self.board.lit))
        return Step("chase", (row + 1, column)) if row + 1 < self.board.rows else Step("impossible")
