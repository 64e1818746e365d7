"""Sets of cells on a grid: the lit lights, the holes, a solution, a proof."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from operator import and_, or_, xor

from lightsout.algebra.bits import cut, join, ones

Cell = tuple[int, int]  # row and column, from 0


@dataclass(frozen=True, repr=False)
class Cells:
    """An immutable set of (row, column) pairs, iterated row by row."""

    columns: int
    bits: tuple[int, ...]  # an integer for each row; column c is bit c

    @classmethod
    def of(cls, rows: int, columns: int, cells: Iterable[Cell] = ()) -> "Cells":
        bits = [0] * rows
        for row, column in cells:
            bits[row] |= 1 << column
        return cls(columns, tuple(bits))

    @classmethod
    def full(cls, rows: int, columns: int) -> "Cells":
        return cls(columns, ((1 << columns) - 1,) * rows)

    @classmethod
    def from_vector(cls, rows: int, columns: int, vector: int) -> "Cells":
        return cls(columns, tuple(cut(vector, columns, rows)))

    @property
    def rows(self) -> int:
        return len(self.bits)

    @property
    def vector(self) -> int:
        """All rows in one integer: light i, counted row by row, is bit i."""
        return join(self.bits, self.columns)

    def only(self, cells: Iterable[Cell] = ()) -> "Cells":
        """Other cells on the same grid."""
        return Cells.of(self.rows, self.columns, cells)

    def resized(self, rows: int, columns: int) -> "Cells":
        kept = tuple(row & (1 << columns) - 1 for row in self.bits[:rows])
        return Cells(columns, kept + (0,) * (rows - len(kept)))

    def lines(self, holes: "Cells | None" = None) -> Iterator[str]:
        """A string for each row: 1 for a member, _ for a hole, otherwise 0."""
        for index, row in enumerate(self.bits):
            line = f"{row:0{self.columns}b}"[::-1]
            if holes is not None and holes.bits[index]:
                symbols = list(line)
                for column in ones(holes.bits[index]):
                    symbols[column] = "_"
                line = "".join(symbols)
            yield line

    def __contains__(self, cell: Cell) -> bool:
        row, column = cell
        return 0 <= row < len(self.bits) and column >= 0 and bool(self.bits[row] >> column & 1)

    def __iter__(self) -> Iterator[Cell]:
        for index, row in enumerate(self.bits):
            if row:
                for column in ones(row):
                    yield index, column

    def __len__(self) -> int:
        return sum(map(int.bit_count, self.bits))

    def __bool__(self) -> bool:
        return any(self.bits)

    def _with(self, operation: Callable[[int, int], int], other: "Cells") -> "Cells":
        return Cells(self.columns, tuple(map(operation, self.bits, other.bits)))

    def __xor__(self, other: "Cells") -> "Cells":
        return self._with(xor, other) if other else self

    def __or__(self, other: "Cells") -> "Cells":
        return self._with(or_, other) if other else self

    def __and__(self, other: "Cells") -> "Cells":
        return self._with(and_, other)

    def __sub__(self, other: "Cells") -> "Cells":
        return self ^ (self & other) if other else self

    def __str__(self) -> str:
        return "\n".join(self.lines())

    def __repr__(self) -> str:
        return f"<{len(self)} of {self.rows}×{self.columns} cells>"


def marked(line: str, symbol: str = "1") -> int:
    """The columns that hold the symbol, in a line of 0, 1 and _."""
    if symbol not in line:
        return 0
    if symbol == "_":
        return int(line.replace("1", "0").replace("_", "1")[::-1], 2)
    return int(line.replace("_", "0")[::-1], 2)
