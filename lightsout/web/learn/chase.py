from random import Random

from lightsout.game.dealing import deal
from lightsout.game.tutor import Tutor
from lightsout.puzzle.board import Board
from lightsout.puzzle.cells import Cell, Cells
from lightsout.report import words
from lightsout.solver.chase_table import chase_table
from lightsout.solver.solution import solve
from lightsout.theory.patterns import impossible_board
from lightsout.web import dom
from lightsout.web.board_view import BoardView
from lightsout.web.learn.pictures import picture, table_row, tag
from lightsout.web.learn.sandbox import link_to

_WITH_TABLES = (3, 5, 6)


def start() -> None:
    for size in _WITH_TABLES:
        table = chase_table(size, size)
        rows = (
            table_row(
                _lights(size, bottom),
                [_lights(size, top, pressed=True)],
                id=f"chase-{size}-{bottom}",
            )
            for bottom, top in table.items()
        )
        dom.html(f"chase-rows-{size}", dom.joined(rows))
        dom.text(f"chase-count-{size}", len(table))
    _Lesson()


def _lights(size: int, row: int, pressed: bool = False) -> dom.Markup:
    cells, numbers = Cells(size, (row,)), words.columns(row)
    image = picture(cells.only(), "", cells) if pressed else picture(cells, "")
    return dom.joined(
        [tag("span", image, class_="strip", aria_hidden="true"), tag("span", numbers)]
    )


class _Lesson:
    def __init__(self) -> None:
        self._view = BoardView("tutor-board", self._press)
        self._random = Random()
        self._highlighted: str | None = None
        dom.on_actions("tutor", {"deal": self._deal, "step": self._step, "trap": self._trap})
        dom.listen(dom.element("tutor"), "change", lambda _: self._deal())
        self._deal()

    def _deal(self) -> None:
        self._begin(deal(int(dom.chosen("tutor-size")), "normal", self._random))

    def _trap(self) -> None:
        board = self._tutor.board
        if trap := impossible_board(board.rows, board.columns):
            self._begin(trap)

    def _begin(self, board: Board) -> None:
        self._tutor = Tutor.on(board)
        solution = solve(board)
        self._fewest = solution.count
        link_to("tutor", board, playable=solution.solvable)
        dom.show("tutor-trap", solution.nullity)
        self._draw(strayed=False)

    def _step(self) -> None:
        if cell := self._tutor.step.press:
            self._press(cell)

    def _press(self, cell: Cell) -> None:
        tutor, wanted = self._tutor, self._tutor.step
        if wanted.kind != "solved":
            self._tutor = tutor.press(cell)
            # Any press under the first lit row is a fair chase, and any owed press a fair fix.
            row = wanted.press[0] if wanted.press else None
            fair = tutor.to_fix if tutor.to_fix else tutor.board.lit.bits[(row or 0) - 1]
            self._draw(strayed=cell[0] != row or not fair >> cell[1] & 1)

    def _draw(self, strayed: bool) -> None:
        tutor, step = self._tutor, self._tutor.step
        size = tutor.board.rows
        self._view.draw(
            tutor.board, {"press": tutor.board.lit.only([step.press] if step.press else [])}
        )
        excuse = "Not the ringed light, but no harm done. " * (strayed and step.press is not None)
        dom.text("tutor-said", excuse + self._advice())
        dom.aria("tutor-step", "disabled", step.press is None)
        row = f"chase-{size}-{tutor.leftover}" if tutor.leftover else None
        for id, current in ((self._highlighted, None), (row, "true")):
            if id:
                dom.attribute(id, "aria-current", current)
        self._highlighted = row
        if row and size == 6:
            dom.element("chase-fold").open = True

    def _advice(self) -> str:
        tutor, step = self._tutor, self._tutor.step
        if step.kind == "impossible":
            return "The chase is over and no top row can fix these lights: the board is impossible."
        if step.press is None:
            return f"Solved in {words.presses(tutor.presses)}. The fewest is {self._fewest}."
        press = f"Press {words.place(step.press)}"
        if step.kind == "chase":
            return f"{press}: it puts out the light above without touching the rest of that row."
        if step.kind == "unfix":
            return f"{press} again: the table does not ask for it, and a second press cancels it."
        bottom, top = words.columns(tutor.leftover), words.columns(tutor.table[tutor.leftover])
        return f"{press}: the chase left {bottom} lit, and for that the table gives {top}."
