"""The controls around Solve's board: size, goal, pattern and tools."""

from collections.abc import Callable

from lightsout.puzzle import editing
from lightsout.puzzle.board import Board
from lightsout.puzzle.cells import Cell
from lightsout.puzzle.wiring import PATTERNS
from lightsout.report import words
from lightsout.report.answers import setting
from lightsout.web import dom
from lightsout.web.board.view import BoardView
from lightsout.web.solve.draft import LONGEST, Draft

_SIDES = ("rows", "columns")


class Controls:
    def __init__(self, draft: Draft, on_change: Callable[[], None]) -> None:
        self._draft, self._on_change = draft, on_change
        self._canvas = BoardView("pattern-board", self._draw_on_pattern)
        self._drawing = False
        self._drawn: tuple[object, ...] = ()
        actions: dict[str, Callable[[], object]] = {
            "fewer-rows": lambda: self._step(-1, 0),
            "more-rows": lambda: self._step(1, 0),
            "fewer-columns": lambda: self._step(0, -1),
            "more-columns": lambda: self._step(0, 1),
            "clear": lambda: draft.set_all("clear"),
            "fill": lambda: draft.set_all("fill"),
            "invert": lambda: draft.set_all("invert"),
            "undo": draft.undo,
            "follow": lambda: draft.use("lights" if draft.tool == "follow" else "follow"),
            "done": lambda: draft.use("lights"),
            "rechoose": lambda: draft.use("wiring"),
            "unwire": self._unwire,
        }
        dom.on_actions("solve", {name: self._then_draw(action) for name, action in actions.items()})
        dom.listen(dom.element("solve"), "change", self._changed)
        for side in _SIDES:
            dom.listen(dom.element(side), "input", self._typed)

    def _then_draw(self, action: Callable[[], object]) -> Callable[[], None]:
        def run() -> None:
            action()
            self._on_change()

        return run

    def _step(self, rows: int, columns: int) -> None:
        board = self._draft.board
        self._draft.resize(_within(board.rows + rows), _within(board.columns + columns))

    def _typed(self, _: object) -> None:
        rows, columns = (dom.element(side).valueAsNumber for side in _SIDES)
        if rows in range(1, LONGEST + 1) and columns in range(1, LONGEST + 1):
            self._draft.resize(int(rows), int(columns))
            self._on_change()

    def _changed(self, event: dom.Event) -> None:
        draft, board, name, value = (
            self._draft,
            self._draft.board,
            event.target.name,
            event.target.value,
        )
        if name in _SIDES:
            if value:
                sides = {"rows": board.rows, "columns": board.columns, name: _within(float(value))}
                draft.resize(sides["rows"], sides["columns"])
        elif name == "tool" or (name, value) == ("goal", "drawn"):
            draft.use(value if name == "tool" else "goal")
            dom.bring_into_view("solve-frame")
        elif name == "goal":
            draft.change(board.with_goal(value))
            draft.use("lights" if draft.tool == "goal" else draft.tool)
        elif name == "wrap":
            draft.change(editing.repatterned(board, board.wiring.pattern, event.target.checked))
        elif name == "pattern":
            self._drawing = value == "drawn"
            if not self._drawing:
                draft.change(editing.repatterned(board, value, board.wiring.wrap))
        else:
            return
        self._drawn = ()
        self._on_change()

    def _draw_on_pattern(self, cell: Cell) -> None:
        board = self._draft.board
        canvas = editing.pattern_canvas(board.wiring.pattern)
        drawing = "-".join((canvas ^ canvas.only([cell])).lines())
        self._drawing = True
        self._draft.change(editing.repatterned(board, drawing, board.wiring.wrap))
        self._on_change()

    def _unwire(self) -> None:
        board = self._draft.board
        self._draft.change(board.with_pattern(board.wiring.pattern, wrap=board.wiring.wrap))

    def draw(self) -> None:
        draft, board = self._draft, self._draft.board
        dom.aria("solve-undo", "disabled", not draft.history)
        goal = "on" if editing.aims_for_all_on(board) else "drawn" if board.goal else "off"
        state = board.rows, board.columns, board.wiring, goal, draft.tool, draft.chosen
        if state == self._drawn:
            return
        self._drawn = state
        for side, length in zip(_SIDES, (board.rows, board.columns), strict=True):
            if dom.element(side).valueAsNumber != length:
                dom.element(side).value = str(length)
        dom.choose("goal", "drawn" if draft.tool == "goal" else goal)
        dom.choose("tool", "lights" if draft.tool == "follow" else draft.tool)
        dom.aria("follow", "pressed", draft.tool == "follow")
        dom.attribute("solve", "data-tool", "wire" if draft.chosen else draft.tool)
        dom.text("wired-light", words.place(draft.chosen) if draft.chosen else "")
        dom.text("unusual", setting(board).partition(", ")[2])
        dom.show("unwire", board.wiring.custom)
        dom.element("wrap").checked = board.wiring.wrap
        drawing = self._drawing or board.wiring.pattern not in PATTERNS
        dom.element("pattern").value = "drawn" if drawing else board.wiring.pattern
        dom.show("pattern-canvas", drawing)
        if drawing:
            canvas = editing.pattern_canvas(board.wiring.pattern)
            middle = canvas.only([(canvas.rows // 2, canvas.columns // 2)])
            self._canvas.draw(Board.of(canvas), {"chosen": middle}, preview=False)


def _within(side: float) -> int:
    return int(max(1, min(LONGEST, side)))
