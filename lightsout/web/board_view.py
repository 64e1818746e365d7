"""A board on the page. Every screen draws through this, and only what changed is touched."""

from collections.abc import Callable, Mapping
from itertools import islice

from lightsout.algebra.bits import ones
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
_MARKS_IN_A_FRAME = 250


def _layers(board: Board, marks: Mapping[str, Cells | None] | None) -> dict[str, int]:
    layers = {"hole": board.holes, **(marks or {})}
    return {name: cells.vector for name, cells in layers.items() if cells}


def _differences(old: dict[str, int], new: dict[str, int]) -> int:
    changed = 0
    for name in old.keys() | new.keys():
        changed |= old.get(name, 0) ^ new.get(name, 0)
    return changed


class BoardView:
    def __init__(self, id: str, on_press: Callable[[Cell], object]) -> None:
        self.id = id
        self.board: Board | None = None
        self._buttons: list[dom.Element] = []
        self._setters: list[Callable[[str, str], None]] = []
        self._names: list[str] = []
        # What is on the page now, as vectors.
        self._lit = 0
        self._marks: dict[str, int] = {}
        self._previewing = True
        self._pointed: Cell | None = None
        self._reach: set[Cell] = set()
        self._tab_stop: Cell = (0, 0)
        self.input = BoardInput(self, on_press)

    def draw(
        self, board: Board, marks: Mapping[str, Cells | None] | None = None, preview: bool = True
    ) -> None:
        """With `preview`, pointing at a light shows what pressing it would flip."""
        old, self.board, self._previewing = self.board, board, preview
        if old is None or (old.rows, old.columns) != (board.rows, board.columns):
            self._build(board.rows, board.columns)
        lit = board.lit.vector
        for state, lights in (("true", lit & ~self._lit), ("false", self._lit & ~lit)):
            for light in ones(lights):
                self._setters[light]("aria-pressed", state)
        self._lit = lit
        if marks or self._marks or board.holes:
            self._mark(_layers(board, marks))
        if self._pointed:
            self.point_at(self._pointed)

    def draw_some(self, marks: Mapping[str, Cells | None]) -> bool:
        """Bring a frame's worth of marks up to date. True when none were left over."""
        wanted, now = _layers(self.board, marks) if self.board else {}, self._marks
        later = next(islice(ones(_differences(now, wanted)), _MARKS_IN_A_FRAME, None), None)
        if later is not None:
            early = (1 << later) - 1
            names = {**wanted, **now}
            self._mark({n: wanted.get(n, 0) & early | now.get(n, 0) & ~early for n in names})
        return later is None

    def _build(self, rows: int, columns: int) -> None:
        grid, light = dom.element(self.id), dom.template("light")
        had_focus = grid.matches(":focus-within")
        self._names = [f"Row {r + 1}, column {c + 1}" for r in range(rows) for c in range(columns)]
        lights = [light.format(number=number, name=name) for number, name in enumerate(self._names)]
        lines = (
            "".join(lights[start : start + columns]) for start in range(0, len(lights), columns)
        )
        grid.innerHTML = "".join(dom.fill("row-of-lights", lights=dom.Markup(row)) for row in lines)
        grid.parentElement.style.setProperty("--rows", rows)
        grid.parentElement.style.setProperty("--columns", columns)
        dom.attribute(self.id, "data-large", rows * columns > _LARGE)
        self._buttons = list(grid.querySelectorAll("button"))
        # Looking a method up costs as much as calling it.
        self._setters = [button.setAttribute for button in self._buttons]
        self._lit, self._marks, self._reach, self._pointed = 0, {}, set(), None
        self._tab_stop = 0, 0
        self._button(self._tab_stop).tabIndex = 0
        if had_focus:
            self.focus()

    def _button(self, cell: Cell) -> dom.Element:
        return self._buttons[cell[0] * (self.board.columns if self.board else 0) + cell[1]]

    def _mark(self, marks: dict[str, int]) -> None:
        changed, self._marks = _differences(self._marks, marks), marks
        # The changed lights, sorted by which marks they now have.
        groups: dict[tuple[str, ...], int] = {(): changed} if changed else {}
        for name, marked in marks.items():
            for names, lights in list(groups.items()):
                groups[names], groups[*names, name] = lights & ~marked, lights & marked
        for names, lights in groups.items():
            mark, suffix = " ".join(names), "".join(f", {_SPOKEN[name]}" for name in names)
            for light in ones(lights):
                self._setters[light]("data-mark", mark)
                self._setters[light]("aria-label", self._names[light] + suffix)

    def point_at(self, cell: Cell | None) -> None:
        self._pointed, board = cell, self.board
        reach: set[Cell] = set()
        if board and cell and self._previewing and cell not in board.holes:
            reach.update(board.reach(cell))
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
