"""Which lights a press advances."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from lightsout.messages import _
from lightsout.puzzle.cells import Cell
from lightsout.puzzle.errors import BoardError, TooLarge, quoted

# Cells in order. One that is named twice advances by two.
Reach = tuple[Cell, ...]

DRAWINGS = {
    "cross": "010-111-010",
    "diagonal": "101-010-101",
    "square": "111-111-111",
    "knight": "01010-10001-00100-10001-01010",
    "hex": "011-111-110",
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
            _(
                "{text} is not a pattern. Use {names}, or a drawing such as 111-101-111.",
                text=quoted(text),
                names=", ".join(PATTERNS),
            )
        )
    if max(len(lines), len(lines[0])) > LARGEST_DRAWING:
        raise TooLarge(_("A drawn pattern is limited to {side}×{side}.", side=LARGEST_DRAWING))
    if len(set(map(len, lines))) > 1 or not len(lines) % 2 or not len(lines[0]) % 2:
        raise BoardError(
            _(
                "A drawn pattern is centred on the press, so it needs an odd number of rows, "
                "all of the same odd length."
            )
        )
    drawing = "-".join(lines)
    # Only the name asks for hexagons: the same drawing is also a pattern on squares.
    named = (name for name in DRAWINGS if name != "hex")
    return next((name for name in named if offsets(DRAWINGS[name]) == offsets(drawing)), drawing)


@dataclass(frozen=True)
class Wiring:
    """A pattern, perhaps wrapped, with any exceptions to it; or else separate buttons."""

    pattern: str = "cross"
    wrap: bool = False
    custom: tuple[tuple[Cell, Reach], ...] = ()  # presses that ignore the pattern, in order
    buttons: tuple[Reach, ...] = ()

    @cached_property
    def _listed(self) -> dict[Cell, Reach]:
        return dict(self.custom) | {(0, i): reach for i, reach in enumerate(self.buttons)}

    @cached_property
    def _offsets(self) -> frozenset[Cell]:
        return offsets(DRAWINGS.get(self.pattern, self.pattern))

    def reach(self, place: Cell, rows: int, columns: int) -> Iterable[Cell]:
        """Holes included. A pattern names a cell once, even where wrapping reaches it twice."""
        if place in self._listed:
            return self._listed[place]
        row, column = place
        if self.pattern == "row-column":
            return {(row, c) for c in range(columns)} | {(r, column) for r in range(rows)}
        near = [(row + down, column + right) for down, right in self._offsets]
        if self.wrap:
            return {(r % rows, c % columns) for r, c in near}
        return [(r, c) for r, c in near if 0 <= r < rows and 0 <= c < columns]


CROSS = Wiring()
