"""Solve's controller: an edit changes the draft, which is answered, drawn and remembered."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from lightsout.puzzle import editing
from lightsout.puzzle.board import Board
from lightsout.puzzle.cells import Cell
from lightsout.puzzle.errors import BoardError, TooLarge
from lightsout.puzzle.links import query_fields, read_query
from lightsout.report.answers import answer_lines
from lightsout.web import address, dom, sharing
from lightsout.web.board.view import BoardView
from lightsout.web.solve import answer_view
from lightsout.web.solve.answer import Answer
from lightsout.web.solve.controls import Controls
from lightsout.web.solve.draft import LONGEST, Draft
from lightsout.web.solve.pasting import USE_THE_COMMAND, Pasting
from lightsout.web.storage import BrowserStorage
from lightsout.web.timer import Timer

_KEY = "lightsout:solve"
_STROKE_SETTLES_MS = 150
_FRAME_MS = 25


def create() -> "SolveScreen":
    return SolveScreen(BrowserStorage("sessionStorage"))


class SolveScreen:
    def __init__(self, storage: BrowserStorage) -> None:
        self._storage = storage
        self._draft, self._answer = Draft(), Answer(self._draw_gradually)
        self._next_frame = Timer(self._draw_gradually)
        self._view = BoardView("solve-board", self._tap)
        self._view.input.paints = lambda: self._draft.paints and not self._pans
        self._view.input.on_paint = self._paint
        self._controls = Controls(self._draft, self._edited)
        self._pasting = Pasting(self._pasted, storage)
        self._pans = self._explaining = False
        self._after_stroke = Timer(self._remember)
        actions: dict[str, Callable[[], object]] = {
            "why": self._explain,
            "stop": self._stop,
            "again": self._search_again,
            "copy-answer": self._copy_answer,
            "copy-link": lambda: sharing.copy_link(address.route_to("solve", self._draft.board)),
        }
        dom.on_actions("solve", actions)
        dom.on_resize(["solve-frame", "solve-board"], self._measure)
        with suppress(OSError, BoardError):
            self._open(storage.get(_KEY) or "")

    def enter(self, detail: str) -> None:
        try:
            if "board" in detail:
                self._open(detail)
        except BoardError as error:
            advice = f" {USE_THE_COMMAND}" if isinstance(error, TooLarge) else ""
            self._pasting.complain(f"This link cannot be opened. {error}{advice}")
            self._edited(remember=False)
        else:
            if self._answer.stopped:
                self._answer.board = None
            self._edited(remember=bool(self._draft.history))

    def leave(self) -> None:
        self._after_stroke.cancel()
        self._answer.stop()

    def _open(self, query: str) -> None:
        self._draft.change(read_query(query, LONGEST))
        self._draft.use("follow" if "follow" in query_fields(query) else "lights")

    def _tap(self, cell: Cell) -> None:
        self._draft.tap(cell)
        self._edited(pressed=cell if self._draft.tool == "follow" else None)

    def _paint(self, first: Cell, cells: list[Cell]) -> None:
        self._draft.paint(first, cells)
        # Browsers ration changes to the address, and a drag makes dozens.
        self._edited(remember=False)
        self._remember(in_address=False)
        self._after_stroke.start(_STROKE_SETTLES_MS)

    def _pasted(self, board: Board, plain: bool) -> None:
        old = self._draft.board
        if plain:
            # Plain lights say nothing of the rules, so those already chosen stand.
            board = replace(board, wiring=replace(old.wiring, custom=()))
            board = board.with_goal("on") if editing.aims_for_all_on(old) else board
        self._draft.change(board)
        self._draft.use("lights")
        self._edited()
        dom.bring_into_view("solve-frame")

    def _edited(self, pressed: Cell | None = None, remember: bool = True) -> None:
        if self._draft.board != self._answer.board:
            self._explaining = False
            self._answer.work_on(self._draft.board, pressed)
        self._draw()
        if remember:
            self._remember()

    def _remember(self, in_address: bool = True) -> None:
        route = address.route_to("solve", self._draft.board) + "&follow=1" * (
            self._draft.tool == "follow"
        )
        if in_address and address.current()[0] == "solve":
            address.replace(route)
        with suppress(OSError):
            self._storage.set(_KEY, route.partition("?")[2])

    def _draw(self) -> None:
        answer_view.draw(self._view, self._draft, self._answer, self._explaining)
        self._controls.draw()

    def _draw_gradually(self) -> None:
        """A new answer can move thousands of marks. Its words wait until they are all in place."""
        if self._view.draw_some(answer_view.marks(self._draft, self._answer, self._explaining)):
            self._draw()
        else:
            self._next_frame.start(_FRAME_MS)

    def _measure(self) -> None:
        frame = dom.element("solve-frame")
        self._pans = (
            frame.scrollWidth > frame.clientWidth + 1 or frame.scrollHeight > frame.clientHeight + 1
        )
        dom.attribute("solve", "data-pans", self._pans)

    def _explain(self) -> None:
        self._explaining = not self._explaining
        self._draw()

    def _stop(self) -> None:
        self._answer.stop()
        self._draw()

    def _search_again(self) -> None:
        self._answer.work_on(self._draft.board)
        self._draw()
        dom.element("answer").focus()

    def _copy_answer(self) -> None:
        if solution := self._answer.solution:
            sharing.copy("\n".join(answer_lines(self._draft.board, solution)), "Answer copied.")
