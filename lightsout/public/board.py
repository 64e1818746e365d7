"""The board of the library."""

from collections.abc import Sequence
from typing import Self

from lightsout.puzzle import board
from lightsout.reading.errors import Question
from lightsout.reading.reader import read


class Board(board.Board):
    """Rules, a value for each light, and a goal. Immutable; rows and columns count from 0."""

    @classmethod
    def like(cls, other: board.Board) -> Self:
        return cls(other.rules, other.values, other.goal)

    @classmethod
    def parse(
        cls,
        text: str | bytes,
        *,
        lit: str | None = None,
        states: int | Sequence[str] | None = None,
        count_from: int | None = None,
    ) -> Self:
        """Read a board in any form that people type or save.

        `lit` names the lit symbol, `states` is their number or their symbols in order, and
        `count_from` says whether typed wiring calls the first light 0 or 1.
        """
        try:
            return cls.like(read(text, lit=lit, states=states, count_from=count_from).board)
        except Question as question:
            question.args = (f"{question} {question.advice} In Python, pass `{question.keyword}`.",)
            raise
