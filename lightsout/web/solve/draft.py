"""The board being entered, and what a tap on it means just now."""

from collections import deque
from dataclasses import replace
from typing import NamedTuple

from lightsout.puzzle import editing
from lightsout.puzzle.board import Board
from lightsout.puzzle.cells import Cell, Cells
from lightsout.puzzle.rules import MOST_STATES
from lightsout.web.solve.sheet import LONGEST, Sheet, Tool
from lightsout.web.solve.teaching import Lesson

__all__ = ["LIMITS", "LONGEST", "Draft", "Move"]

LIMITS = {
    "rows": (1, LONGEST),
    "columns": (1, LONGEST),
    "states": (2, MOST_STATES),
    "buttons": (0, 64),
}
_UNDO_DEPTH = 500


class Move(NamedTuple):
    """A real press, made or taken back."""

    place: Cell
    undone: bool = False


class Draft:
    def __init__(self) -> None:
        self.sheet = Sheet(Board.dark(5, 5))
        self.history: deque[Sheet] = deque(maxlen=_UNDO_DEPTH)
        self.move: Move | None = None  # what the latest change was, if it was that
        # As it was before a run of new numbers, so that typing 12 by way of 1 crops nothing.
        self._uncropped = self.board

    @property
    def board(self) -> Board:
        return self.sheet.board

    def open(self, sheet: Sheet) -> None:
        """Every change that Undo can take back comes through here."""
        old = self.sheet
        if (sheet.board, sheet.look, sheet.lesson) != (old.board, old.look, old.lesson):
            self.history.append(old)
            self._become(sheet, sheet.pressed and Move(sheet.pressed))
        else:
            self.sheet = replace(sheet, pressed=old.pressed)

    def change(self, board: Board) -> None:
        """An edit. It makes another puzzle, so following the last one is over."""
        old = self.sheet
        tool = "lights" if old.tool == "follow" else old.tool
        chosen = old.chosen if old.chosen in board.rules.places else None
        self.open(replace(old, board=board, tool=tool, chosen=chosen, pressed=None))

    def undo(self) -> None:
        if self.history:
            pressed = self.sheet.pressed
            self._become(self.history.pop(), pressed and Move(pressed, undone=True))

    def _become(self, sheet: Sheet, move: Move | None = None) -> None:
        self.sheet, self.move, self._uncropped = sheet, move, sheet.board

    def use(self, tool: Tool) -> None:
        lesson = None if tool in ("wiring", "follow") else self.sheet.lesson
        self.sheet = replace(self.sheet, tool=tool, chosen=None, lesson=lesson)

    def show_arrows(self, arrows: bool) -> None:
        look = self.sheet.look | {"arrows"} if arrows else self.sheet.look - {"arrows"}
        self.open(replace(self.sheet, look=look, pressed=None))

    @property
    def numbers(self) -> dict[str, int]:
        rules = self.board.rules
        counts = rules.rows, rules.columns, rules.states, len(rules.wiring.buttons)
        return dict(zip(LIMITS, counts, strict=True))

    def set_number(self, name: str, number: int) -> None:
        """One of LIMITS, and held within them."""
        least, most = LIMITS[name]
        numbers, whole = self.numbers, self._uncropped
        numbers[name] = max(least, min(number, max(most, numbers[name])))
        board = editing.resized(whole, numbers["rows"], numbers["columns"])
        board = editing.with_states(board, numbers["states"])
        self.change(editing.with_button_count(board, numbers["buttons"]))
        self._uncropped = whole

    def tap(self, cell: Cell) -> bool:
        """On a light or a hole. False if it means nothing there."""
        sheet, board = self.sheet, self.board
        if sheet.tool == "holes":
            self.change(sheet.with_layer(board.holes ^ board.holes.only([cell])))
        elif cell in board.holes:
            return False
        elif sheet.paints:
            self.change(sheet.with_layer(sheet.layer.advanced({cell: 1}, board.states)))
        elif sheet.watching:
            self._learn(*sheet.watching.saw(board, cell))
        elif sheet.chosen:
            self.change(editing.with_one_more_step(board, sheet.chosen, cell))
        else:
            return not board.rules.separate_buttons and self.tap_place(cell)
        return True

    def tap_place(self, place: Cell) -> bool:
        """On what is pressed. A separate button has no value to set, so it always comes here."""
        sheet, board = self.sheet, self.board
        if sheet.tool == "wiring":
            self.sheet = replace(sheet, chosen=place)
            return True
        if sheet.mode not in ("lights", "follow") or not board.can_press(place):
            return False
        after = board.press(*place)
        # At the goal, the next tap is meant for the next board.
        tool: Tool = "lights" if after.solved else sheet.tool
        self.open(replace(sheet, board=after, tool=tool, pressed=place))
        return after != board

    def paint(self, first: Cell, cells: list[Cell]) -> None:
        """Make these like the light where the stroke began. One undo takes back the stroke."""
        layer = self.sheet.layer
        if self.sheet.tool == "holes" or first in self.board.lights:
            board = self.sheet.with_layer(layer.changed(dict.fromkeys(cells, layer[first])))
            self._become(replace(self.sheet, board=board, pressed=None))

    def clear(self) -> None:
        """Whatever the tool draws: lights, holes, the goal, or one press's wiring."""
        if self.sheet.chosen:
            self.change(editing.with_steps(self.board, self.sheet.chosen, {}))
        elif self.sheet.tool == "wiring":
            self.unwire()
        else:
            self._set_all(self.board.values.only())

    def unwire(self) -> None:
        wiring = self.board.rules.wiring
        if wiring.buttons:
            self.change(self.board.with_buttons([()] * len(wiring.buttons)))
        else:
            self.change(self.board.with_pattern(wiring.pattern, wrap=wiring.wrap))

    @property
    def fills(self) -> bool:
        return self.sheet.mode in ("lights", "copy", "goal", "follow")

    def fill(self) -> None:
        self._set_all(self.board.lights)

    def advance_all(self) -> None:
        board = self.board
        self._set_all(self.sheet.layer.advanced(dict.fromkeys(board.lights, 1), board.states))

    def _set_all(self, cells: Cells) -> None:
        self.change(self.sheet.with_layer(cells))

    def teach(self) -> None:
        self._learn(self.board, Lesson())

    def teach_next(self) -> None:
        if self.sheet.lesson:
            self._learn(*self.sheet.lesson.next(self.board))

    def teach_back(self) -> None:
        if self.sheet.lesson:
            self._learn(self.board, self.sheet.lesson.back())

    def stop_teaching(self) -> None:
        self._learn(self.board, None)

    def _learn(self, board: Board, lesson: Lesson | None) -> None:
        self.open(Sheet(board, self.sheet.look, lesson=lesson))
