"""From taps, clicks, drags and keys on a board to the cells that they mean."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from pyscript import document

from lightsout.puzzle.cells import Cell
from lightsout.web import dom

if TYPE_CHECKING:
    from lightsout.web.board_view import BoardView

_ARROWS = {"ArrowUp": (-1, 0), "ArrowDown": (1, 0), "ArrowLeft": (0, -1), "ArrowRight": (0, 1)}
_ECHO_MS = 600


class BoardInput:
    def __init__(self, view: "BoardView", on_press: Callable[[Cell], object]) -> None:
        self._view, self._on_press = view, on_press
        # A screen that paints sets both: whether it does now, and what to do with a stroke.
        self.paints: Callable[[], bool] = lambda: False
        self.on_paint: Callable[[Cell, list[Cell]], object] = lambda first, cells: None
        self.on_point: Callable[[Cell], object] = lambda cell: None
        self._fingers: dict[int, Cell] = {}
        self._stroke: tuple[int, Cell, Cell] | None = None  # pointer, first cell, latest cell
        self._handled_at = float("-inf")
        handlers = {
            "click": self._click,
            "keydown": self._key,
            "pointerdown": self._down,
            "pointermove": self._move,
            "pointerup": self._up,
            "pointercancel": self._up,
            "pointerover": self._over,
            "pointerleave": lambda _: view.point_at(None),
            "focusin": self._focus,
            "focusout": lambda _: view.point_at(None),
        }
        for kind, handler in handlers.items():
            dom.listen(dom.element(view.id), kind, handler)

    def _cell(self, target: dom.Element) -> Cell | None:
        number, board = getattr(target, "value", None), self._view.board
        if number is None and target.matches("[role=gridcell]"):
            number = target.firstChild.value  # a light's rounded corners show the cell behind it
        return divmod(int(number), board.columns) if number and board else None

    def _under(self, event: dom.Event) -> Cell | None:
        target = document.elementFromPoint(event.clientX, event.clientY)
        return self._cell(target) if dom.element(self._view.id).contains(target) else None

    def _click(self, event: dom.Event) -> None:
        echo = event.detail and event.timeStamp - self._handled_at < _ECHO_MS
        if not echo and (cell := self._cell(event.target)):
            self._on_press(cell)

    def _down(self, event: dom.Event) -> None:
        cell, touch = self._cell(event.target), event.pointerType == "touch"
        if not touch:
            self._handled_at = float("-inf")
        if cell is None or event.button:
            return
        if self.paints() and event.isPrimary:
            self._stroke = event.pointerId, cell, cell
            self._on_press(cell)
        elif touch:
            # Browsers send no click for a tap that overlaps another, so fingers are followed here.
            self._view.point_at(None)
            self._fingers[event.pointerId] = cell

    def _move(self, event: dom.Event) -> None:
        if self._stroke is None or self._stroke[0] != event.pointerId:
            return
        pointer, first, last = self._stroke
        if not event.buttons:
            self._stroke = None
        elif (cell := self._under(event)) and cell != last:
            self._stroke = pointer, first, cell
            self.on_paint(first, _line(last, cell))

    def _up(self, event: dom.Event) -> None:
        if self._stroke and self._stroke[0] == event.pointerId:
            self._stroke, self._handled_at = None, event.timeStamp
        cell = self._fingers.pop(event.pointerId, None)
        if cell and event.type == "pointerup" and self._under(event) == cell:
            self._handled_at = event.timeStamp
            self._on_press(cell)

    def _over(self, event: dom.Event) -> None:
        if event.pointerType != "touch" and (cell := self._cell(event.target)):
            self._view.point_at(cell)
            self.on_point(cell)

    def _focus(self, event: dom.Event) -> None:
        if cell := self._cell(event.target):
            self._view.move_tab_stop(cell)
            self.on_point(cell)
            if event.target.matches(":focus-visible"):
                self._view.point_at(cell)

    def _key(self, event: dom.Event) -> None:
        cell, board, key = self._cell(event.target), self._view.board, event.key
        if cell is None or board is None or event.altKey or event.metaKey:
            return
        row, column = cell
        if key in _ARROWS:
            row, column = row + _ARROWS[key][0], column + _ARROWS[key][1]
        elif key in ("Home", "End"):
            column = 0 if key == "Home" else board.columns - 1
            row = (0 if key == "Home" else board.rows - 1) if event.ctrlKey else row
        else:
            return
        event.preventDefault()
        if 0 <= row < board.rows and 0 <= column < board.columns:
            self._view.focus((row, column))


def _line(start: Cell, end: Cell) -> list[Cell]:
    """The cells that a quick drag passed between two events."""
    down, right = end[0] - start[0], end[1] - start[1]
    steps = max(abs(down), abs(right))
    return [
        (start[0] + round(down * step / steps), start[1] + round(right * step / steps))
        for step in range(1, steps + 1)
    ]
