"""Which lights a press flips."""

from dataclasses import dataclass, replace
from functools import cached_property

from lightsout.puzzle.cells import Cell
from lightsout.puzzle.errors import BoardError, TooLarge, quoted

DRAWINGS = {
    "cross": "010-111-010",
    "diagonal": "101-010-101",
    "square": "111-111-111",
    "knight": "01010-10001-00100-10001-01010",
}
PATTERNS = (*DRAWINGS, "row-column")
LARGEST_DRAWING = 15


def offsets(drawing: str) -> frozenset[Cell]:
    """The cells of a drawing, measured from its centre."""
    lines = drawing.split("-")
    top, left = len(lines) // 2, len(lines[0]) // 2
    return frozenset(
        (row - top, column - left)
        for row, line in enumerate(lines)
        for column, symbol in enumerate(line)
        if symbol == "1"
    )


def read_pattern(text: str) -> str:
    """A pattern's name if it has one, or else its drawing."""
    pattern = text.strip().lower()
    if pattern in PATTERNS:
        return pattern
    lines = pattern.replace("/", "-").split("-")
    if not all(lines) or set("".join(lines)) - {"0", "1"}:
        raise BoardError(
            f"{quoted(text)} is not a pattern. Use {', '.join(PATTERNS)}, "
            "or a drawing such as 111-101-111."
        )
    if max(len(lines), len(lines[0])) > LARGEST_DRAWING:
        raise TooLarge(f"A drawn pattern is limited to {LARGEST_DRAWING}×{LARGEST_DRAWING}.")
    if len(set(map(len, lines))) > 1 or not len(lines) % 2 or not len(lines[0]) % 2:
        raise BoardError(
            "A drawn pattern is centred on the press, so it needs an odd number of rows, "
            "all of the same odd length."
        )
    drawing = "-".join(lines)
    return next((name for name in DRAWINGS if offsets(DRAWINGS[name]) == offsets(drawing)), drawing)


@dataclass(frozen=True)
class Wiring:
    """A pattern, perhaps wrapped, and any exceptions to it."""

    pattern: str = "cross"
    wrap: bool = False
    # Presses that ignore the pattern, in order, each with the cells that it flips.
    custom: tuple[tuple[Cell, frozenset[Cell]], ...] = ()

    @cached_property
    def _custom(self) -> dict[Cell, frozenset[Cell]]:
        return dict(self.custom)

    @cached_property
    def _offsets(self) -> frozenset[Cell]:
        return offsets(DRAWINGS.get(self.pattern, self.pattern))

    def reach(self, cell: Cell, rows: int, columns: int) -> frozenset[Cell]:
        """A set, so a light that wrapping reaches twice still flips once."""
        if cell in self._custom:
            return self._custom[cell]
        row, column = cell
        if self.pattern == "row-column":
            return frozenset(
                [(row, c) for c in range(columns)] + [(r, column) for r in range(rows)]
            )
        near = [(row + down, column + right) for down, right in self._offsets]
        if self.wrap:
            return frozenset((r % rows, c % columns) for r, c in near)
        return frozenset((r, c) for r, c in near if 0 <= r < rows and 0 <= c < columns)

    def rewired(self, flips: dict[Cell, frozenset[Cell]], rows: int, columns: int) -> "Wiring":
        """With these presses changed. Only what differs from the pattern counts as custom."""
        plain = replace(self, custom=())
        return replace(
            self,
            custom=tuple(
                (cell, reach)
                for cell, reach in sorted((self._custom | flips).items())
                if reach != plain.reach(cell, rows, columns)
            ),
        )

    def cropped(self, rows: int, columns: int) -> "Wiring":
        inside = {
            (row, column): frozenset((r, c) for r, c in reach if r < rows and c < columns)
            for (row, column), reach in self.custom
            if row < rows and column < columns
        }
        return replace(self, custom=()).rewired(inside, rows, columns)


CLASSIC = Wiring()
