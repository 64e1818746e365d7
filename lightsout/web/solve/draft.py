"""The board being entered, and what a tap on it means just now."""

from dataclasses import replace

from lightsout.puzzle import editing
from lightsout.puzzle.board import Board
from lightsout.puzzle.cells import Cell, Cells

LONGEST = 64
_UNDO_DEPTH = 200


class Draft:
    def __init__(self) -> None:
        self.board = Board.dark(5, 5)
        self.tool = "lights"  # or holes, goal, wiring, or follow for real presses
        self.chosen: Cell | None = None  # whose wiring is being drawn
        self.history: list[Board] = []
        # As it was before a run of resizes, so that typing 12 by way of 1 crops nothing.
        self._uncropped = self.board

    def change(self, board: Board) -> None:
        if board != self.board:
            self.history = [*self.history[-_UNDO_DEPTH:], self.board]
        self._become(board)

    def _become(self, board: Board) -> None:
        self.board = self._uncropped = board
        if self.chosen and self.chosen not in board.lights:
            self.chosen = None

    def undo(self) -> None:
        if self.history:
            self._become(self.history.pop())

    def resize(self, rows: int, columns: int) -> None:
        whole = self._uncropped
        self.change(editing.resized(whole, rows, columns))
        self._uncropped = whole

    def use(self, tool: str) -> None:
        self.tool, self.chosen = tool, None

    @property
    def paints(self) -> bool:
        return self.tool in ("lights", "holes", "goal")

    @property
    def shown(self) -> Board:
        return replace(self.board, lit=self.board.goal) if self.tool == "goal" else self.board

    def tap(self, cell: Cell) -> None:
        board = self.board
        if self.paints:
            self.change(self._with_layer(self._layer ^ board.lit.only([cell])))
        elif cell in board.holes:
            return
        elif self.tool == "follow":
            self.change(board.press(*cell))
        elif self.chosen:
            self.change(editing.with_wire_switched(board, self.chosen, cell))
        else:
            self.chosen = cell

    def paint(self, first: Cell, cells: list[Cell]) -> None:
        """Make these like the light where the stroke began. One undo takes back the stroke."""
        layer, stroke = self._layer, self.board.lit.only(cells)
        self._become(self._with_layer(layer | stroke if first in layer else layer - stroke))

    def set_all(self, how: str) -> None:
        if self.tool != "goal":
            self.use("lights")
        lights = self.board.lights
        self.change(
            self._with_layer(
                {"clear": lights.only(), "fill": lights, "invert": lights - self._layer}[how]
            )
        )

    @property
    def _layer(self) -> Cells:
        return {"holes": self.board.holes, "goal": self.board.goal}.get(self.tool, self.board.lit)

    def _with_layer(self, cells: Cells) -> Board:
        setters = {"holes": editing.with_holes, "goal": editing.with_drawn_goal}
        return setters.get(self.tool, editing.with_lit)(self.board, cells)
