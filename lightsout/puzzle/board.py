"""A board: its lights, holes, wiring and goal."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from operator import index
from typing import Literal

from lightsout.puzzle.cells import Cell, Cells, marked
from lightsout.puzzle.errors import BoardError, TooLarge
from lightsout.puzzle.wiring import CLASSIC, Wiring, read_pattern

LONGEST_SIDE = 10_000


def check_size(rows: int, columns: int, longest: int = LONGEST_SIDE) -> None:
    if min(rows, columns) < 1:
        raise BoardError("A board needs at least one row and one column.")
    if max(rows, columns) > longest:
        raise TooLarge(f"{rows:,}×{columns:,} is too large: the limit is {longest:,}×{longest:,}.")


@dataclass(frozen=True, repr=False)
class Board:
    """Immutable: every change makes a new board. Rows and columns count from 0."""

    lit: Cells
    holes: Cells
    goal: Cells
    wiring: Wiring = CLASSIC

    @classmethod
    def parse(cls, text: str | bytes, *, lit: str | None = None) -> "Board":
        """Read a board in any form that people type or save. `lit` names the lit symbol."""
        # Playing never reads free text, so the page fetches the reader later.
        from lightsout.puzzle.reading.reader import read_board

        return read_board(text, lit)

    @classmethod
    def all_on(cls, rows: int, columns: int | None = None) -> "Board":
        """A fully lit classic board, square unless `columns` is given."""
        rows, columns = index(rows), index(rows if columns is None else columns)
        check_size(rows, columns)
        return cls.of(Cells.full(rows, columns))

    @classmethod
    def of(cls, lit: Cells) -> "Board":
        nothing = lit.only()
        return cls(lit, nothing, nothing)

    @classmethod
    def dark(cls, rows: int, columns: int) -> "Board":
        return cls.of(Cells.of(rows, columns))

    @classmethod
    def from_lines(cls, lines: Iterable[str]) -> "Board":
        """From rows of 0, 1 and _ that are known to be equally long."""
        lit, holes, columns = [], [], 0
        for line in lines:
            columns = len(line)
            lit.append(marked(line))
            holes.append(marked(line, "_"))
        check_size(len(lit), columns)
        return replace(cls.of(Cells(columns, tuple(lit))), holes=Cells(columns, tuple(holes)))

    @property
    def rows(self) -> int:
        return self.lit.rows

    @property
    def columns(self) -> int:
        return self.lit.columns

    @property
    def lights(self) -> Cells:
        return Cells.full(self.rows, self.columns) - self.holes

    @property
    def wrong(self) -> Cells:
        """The lights that differ from the goal."""
        return self.lit ^ self.goal

    @property
    def solved(self) -> bool:
        return self.lit.bits == self.goal.bits

    @property
    def classic(self) -> bool:
        return self.wiring == CLASSIC and not self.holes

    def is_lit(self, row: int, column: int) -> bool:
        return self._cell(row, column) in self.lit

    def reach(self, cell: Cell) -> Cells:
        """The lights that pressing this one flips."""
        return self.lit.only(self.wiring.reach(cell, self.rows, self.columns)) - self.holes

    def press(self, row: int, column: int) -> "Board":
        cell = self._cell(row, column)
        if cell in self.holes:
            raise BoardError(f"{cell} is a hole, which cannot be pressed.")
        bits, holes = list(self.lit.bits), self.holes.bits
        for r, c in self.wiring.reach(cell, len(bits), self.columns):
            bits[r] ^= 1 << c & ~holes[r]
        return Board(Cells(self.columns, tuple(bits)), self.holes, self.goal, self.wiring)

    def press_all(self, presses: Cells) -> "Board":
        if not self.classic:
            board = self
            for cell in presses:
                board = board.press(*cell)
            return board
        mask, padded = (1 << self.columns) - 1, (0, *presses.bits, 0)
        rows = zip(self.lit.bits, padded, presses.bits, padded[2:], strict=False)
        bits = (lit ^ up ^ row ^ (row << 1 & mask) ^ row >> 1 ^ down for lit, up, row, down in rows)
        return replace(self, lit=Cells(self.columns, tuple(bits)))

    def with_goal(self, goal: "Board | Literal['on', 'off']") -> "Board":
        """Aim for all on, all off, or the lights of another board."""
        if not isinstance(goal, Board):
            if goal not in ("on", "off"):
                raise BoardError("A goal is 'on', 'off' or a Board.")
            return replace(self, goal=self.lights if goal == "on" else self.lit.only())
        if (goal.rows, goal.columns) != (self.rows, self.columns):
            raise BoardError(
                f"The goal is {goal.rows}×{goal.columns}, "
                f"but the board is {self.rows}×{self.columns}."
            )
        for row, column in (goal.holes - self.holes) | (goal.lit & self.holes):
            raise BoardError(
                f"The goal and the board disagree about a hole at row {row + 1}, "
                f"column {column + 1}."
            )
        return replace(self, goal=goal.lit)

    def with_pattern(self, pattern: str = "cross", *, wrap: bool = False) -> "Board":
        """Replace the wiring by a named or drawn pattern."""
        return replace(self, wiring=Wiring(read_pattern(pattern), bool(wrap)))

    def with_wiring(self, flips: Mapping[Cell, Iterable[Cell]]) -> "Board":
        """Say exactly what some presses flip. The others stay as they are."""
        checked = {
            self._cell(*press): frozenset(self._cell(*cell) for cell in reach)
            for press, reach in flips.items()
        }
        return replace(self, wiring=self.wiring.rewired(checked, self.rows, self.columns))

    def _cell(self, row: int, column: int) -> Cell:
        if not (0 <= row < self.rows and 0 <= column < self.columns):
            raise BoardError(f"({row}, {column}) is outside a {self.rows}×{self.columns} board.")
        # NumPy's integers would overflow when shifted.
        return index(row), index(column)

    def lines(self) -> Iterator[str]:
        return self.lit.lines(self.holes)

    def __str__(self) -> str:
        """The lights and holes, as text that `parse` reads back."""
        # A single row could be taken for a square written flat.
        header = [f"1x{self.columns}"] if self.rows == 1 else []
        return "\n".join([*header, *self.lines()])

    def __repr__(self) -> str:
        return f"<Board {self.rows}×{self.columns}, {len(self.lit)} lit>"
