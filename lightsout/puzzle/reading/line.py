"""A piece of text together with the cells found in it."""

from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from lightsout.puzzle.reading.pieces import Piece
from lightsout.puzzle.reading.tokens import Row

SAMPLE = 100


@dataclass
class Line:
    piece: Piece
    rows: list[Row]

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @cached_property
    def sample(self) -> Row:
        """Enough of its cells to tell what kind of line it is."""
        if len(self.rows) == 1 and isinstance(self.rows[0], str):
            return self.rows[0][:SAMPLE]
        return list(islice((cell for row in self.rows for cell in row if cell), SAMPLE))
