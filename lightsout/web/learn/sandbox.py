"""A live board to try things on, which remembers what was pressed."""

from collections.abc import Callable

from lightsout.puzzle.board import Board
from lightsout.puzzle.cells import Cell, Cells
from lightsout.web import address, dom
from lightsout.web.board_view import BoardView


class Sandbox:
    """Its figure has the id; inside are ID-board, ID-said and a button with the action `reset`."""

    def __init__(
        self,
        id: str,
        first: Board,
        comment: Callable[["Sandbox"], str],
        wanted: Cells | None = None,
    ) -> None:
        self._id, self.first, self._comment, self._wanted = id, first, comment, wanted
        self._view = BoardView(f"{id}-board", self._press)
        dom.on_actions(id, {"reset": self.reset})
        self.reset()

    def reset(self) -> None:
        self.board, self.odd = self.first, self.first.lit.only()
        self.trail: list[Cell] = []
        self._draw()

    def _press(self, cell: Cell) -> None:
        self.board, self.odd = self.board.press(*cell), self.odd ^ self.odd.only([cell])
        self.trail.append(cell)
        self._draw()

    @property
    def rings(self) -> Cells:
        """The presses still wanted, if any were; otherwise those made an odd number of times."""
        return self.odd ^ self._wanted if self._wanted else self.odd

    def _draw(self) -> None:
        self._view.draw(self.board, {"press" if self._wanted else "pressed": self.rings})
        dom.text(f"{self._id}-said", self._comment(self))
        link_to(self._id, self.board)


def link_to(id: str, board: Board, playable: bool = True) -> None:
    """Point the ID-play and ID-solve links at a board."""
    for screen, offered in (("play", playable and not board.solved), ("solve", True)):
        if dom.element(f"{id}-{screen}"):
            dom.attribute(
                f"{id}-{screen}", "href", address.route_to(screen, board) if offered else None
            )
