"""The facts of the library."""

from lightsout.public.board import Board
from lightsout.theory import facts as theory


class Facts(theory.Facts):
    """What is true of every classic board of a size. Each fact is worked out when it is read."""

    @property
    def impossible_board(self) -> Board | None:
        board = super().impossible_board
        return Board.like(board) if board else None


def facts(rows: int, columns: int | None = None) -> Facts:
    """What is true of classic boards of this size, square unless `columns` is given.

    >>> facts(24).nullity, facts(24).comes_from
    (4, (4, 4))
    """
    known = theory.facts(rows, columns)
    return Facts(known.rows, known.columns)
