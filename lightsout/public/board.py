"""The board of the library."""

from typing import Self

from lightsout.puzzle import board
from lightsout.puzzle.reading.reader import read_board


class Board(board.Board):
    """Rules, a value for each light, and a goal. Immutable; rows and columns count from 0."""

    @classmethod
    def like(cls, other: board.Board) -> Self:
        return cls(other.rules, other.values, other.goal)

    @classmethod
    def parse(cls, text: str | bytes, *, lit: str | None = None) -> Self:
        """Read a board in any form that people type or save. `lit` names the lit symbol."""
        return cls.like(read_board(text, lit))
