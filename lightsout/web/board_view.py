"""A board on the page. Every screen draws through this, and only what changed is touched."""

from collections.abc import Callable, Mapping

from lightsout.puzzle.board import Board
from lightsout.puzzle.cells import Cell, Cells
from lightsout.web import dom
from lightsout.web.board_input import BoardInput

# What a screen reader adds to a light's name for each mark in board.css.
_SPOKEN = {
    "hole": "hole",
    "press": "press this",
    "pressed": "pressed an odd number of times",
    "proof": "in the proof",
    "slip": "possible slip",
    "wasted": "wasted press",
    "goal": "should end lit",
    "chosen": "chosen",
    "wired": "flipped by the chosen light",
}
_LARGE = 400


class BoardView:
    def __init__(self, id: str, on_press: Callable[[Cell], object]) -> None:
        self.id = id
        self.board: Board | None = None
        self._buttons: dom.Element = None
        self._marks: dict[str, Cells] = {}
        self._previewing = True
        self._pointed: Cell | None = None
        self._reach: set[Cell] = set()
        self._tab_stop: Cell = (0, 0)
        self.input = BoardInput(self, on_press)

    def draw(
        self, board: Board, marks: Mapping[str, Cells | None] | None = None, preview: bool = True
    ) -> None:
        """With `preview`, pointing at a light shows what pressing it would flip."""
        old = self.board
        if old is None or (old.rows, old.columns) != (board.rows, board.columns):
            old = self._build(board.rows, board.columns)
        self.board, self._previewing = board, preview
        for cell in old.lit ^ board.lit:
            self._button(cell).setAttribute(
                "aria-pressed", "true" if cell in board.lit else "false"
            )
        self._mark(
            {name: cells for name, cells in {"hole": board.holes, **(marks or {})}.items() if cells}
        )
        self.point_at(self._pointed)

    def _build(self, rows: int, columns: int) -> Board:
        grid, light = dom.element(self.id), dom.template("light")
        had_focus = grid.matches(":focus-within")

        def lights(row: int) -> dom.Markup:
            numbers = enumerate(range(row * columns, (row + 1) * columns), 1)
            return dom.Markup(
                "".join(light.format(number=n, row=row + 1, column=c) for c, n in numbers)
            )

        grid.innerHTML = "".join(dom.fill("row-of-lights", lights=lights(r)) for r in range(rows))
        grid.parentElement.style.setProperty("--rows", rows)
        grid.parentElement.style.setProperty("--columns", columns)
        dom.attribute(self.id, "data-large", rows * columns > _LARGE)
        self._buttons = grid.querySelectorAll("button")
        self.board = blank = Board.dark(rows, columns)
        self._marks, self._reach, self._pointed, self._tab_stop = {}, set(), None, (0, 0)
        self._button(self._tab_stop).tabIndex = 0
        if had_focus:
            self.focus()
        return blank

    def _button(self, cell: Cell) -> dom.Element:
        return self._buttons.item(cell[0] * (self.board.columns if self.board else 0) + cell[1])

    def _mark(self, marks: dict[str, Cells]) -> None:
        changed: set[Cell] = set()
        for name in marks.keys() | self._marks.keys():
            old, new = self._marks.get(name), marks.get(name)
            changed.update(old ^ new if old and new else old or new or ())
        self._marks = marks
        for cell in changed:
            names = [name for name, cells in marks.items() if cell in cells]
            label = [f"Row {cell[0] + 1}, column {cell[1] + 1}", *map(_SPOKEN.__getitem__, names)]
            button = self._button(cell)
            button.setAttribute("aria-label", ", ".join(label))
            if names:
                button.setAttribute("data-mark", " ".join(names))
            else:
                button.removeAttribute("data-mark")

    def point_at(self, cell: Cell | None) -> None:
        self._pointed, board = cell, self.board
        pressable = board and cell and self._previewing and cell not in board.holes
        reach = set(board.reach(cell)) if pressable and board and cell else set()
        for other in reach ^ self._reach:
            self._button(other).toggleAttribute("data-reach", other in reach)
        self._reach = reach

    def move_tab_stop(self, cell: Cell) -> None:
        if cell != self._tab_stop:
            self._button(self._tab_stop).tabIndex = -1
            self._button(cell).tabIndex = 0
            self._tab_stop = cell

    def focus(self, cell: Cell | None = None) -> None:
        self._button(cell or self._tab_stop).focus()
