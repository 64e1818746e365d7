"""Boards that arrive as text: typed, pasted anywhere on the screen, or dropped."""

from collections.abc import Callable
from contextlib import suppress

from pyscript import document

from lightsout.puzzle.board import Board
from lightsout.puzzle.errors import BoardError, TooLarge, UnclearSymbols
from lightsout.puzzle.reading.characters import decode, plain_text
from lightsout.puzzle.reading.reader import spelled_out
from lightsout.report import words
from lightsout.report.answers import setting
from lightsout.web import dom
from lightsout.web.solve.draft import LONGEST
from lightsout.web.storage import BrowserStorage

_MOST_CHARACTERS = 500_000
_KEY = "lightsout:solve-text"
USE_THE_COMMAND = (
    f"This page takes boards up to {LONGEST}×{LONGEST}. "
    "For a larger one, save it as a file and run: lightsout solve FILE"
)


class Pasting:
    def __init__(self, on_board: Callable[[Board, bool], None], storage: BrowserStorage) -> None:
        self._on_board, self._storage = on_board, storage
        self._symbols: list[str] = []
        self._box = dom.element("paste-text")
        actions: dict[str, Callable[[], object]] = {
            "read": self._read,
            "first-lit": lambda: self._read(self._symbols[0]),
            "second-lit": self._second_is_lit,
        }
        dom.on_actions("solve", actions)
        dom.listen(self._box, "input", self._typed)
        dom.listen(document, "paste", self._pasted)
        dom.listen(document, "dragover", lambda event: self._in_view and event.preventDefault())
        dom.listen(document, "drop", self._dropped)
        with suppress(OSError):
            self._box.value = storage.get(_KEY) or ""

    @property
    def _in_view(self) -> bool:
        return not dom.element("solve").hidden

    def _typed(self, event: dom.Event) -> None:
        self._remember()
        if getattr(event, "inputType", "") == "insertFromPaste":
            self._read()

    def _pasted(self, event: dom.Event) -> None:
        if self._in_view and not document.activeElement.matches("textarea, [type=number]"):
            event.preventDefault()
            self._take(event.clipboardData.getData("text"))

    def _dropped(self, event: dom.Event) -> object:
        if not self._in_view:
            return None
        event.preventDefault()
        file = event.dataTransfer.files.item(0)
        if file:
            return self._take_file(file)
        self._take(event.dataTransfer.getData("text"))
        return None

    async def _take_file(self, file: dom.Element) -> None:
        if file.size > _MOST_CHARACTERS:
            self.complain(f"That file is too large. {USE_THE_COMMAND}")
        else:
            self._take(decode((await file.arrayBuffer()).to_bytes()))

    def _take(self, text: str) -> None:
        self._box.value = text
        self._remember()
        self._read()

    def _remember(self) -> None:
        with suppress(OSError):
            self._storage.set(_KEY, self._box.value[:_MOST_CHARACTERS])

    def _second_is_lit(self) -> None:
        # With one symbol only, the other answer is that it is dark: name a symbol it lacks.
        self._read(self._symbols[1] if len(self._symbols) > 1 else self._symbols[0] + "'")

    def _read(self, lit: str | None = None) -> None:
        text = self._box.value
        try:
            if len(text) > _MOST_CHARACTERS:
                raise TooLarge("That text is too long.")
            board = Board.parse(text, lit=lit)
            if max(board.rows, board.columns) > LONGEST:
                raise TooLarge(f"That board is {words.size(board.rows, board.columns)}.")
        except UnclearSymbols as unclear:
            self._symbols = unclear.symbols
            first, *second = (symbol[:20] for symbol in unclear.symbols)
            dom.text("first-lit", f"{first} is lit")
            dom.text("second-lit", f"{second[0]} is lit" if second else f"{first} is dark")
            self._say("Which symbol is lit?", asking=True)
            dom.element("first-lit").focus()
        except TooLarge as error:
            self.complain(f"{error} {USE_THE_COMMAND}")
        except BoardError as error:
            self.complain(str(error))
        else:
            if dom.element("which-lit").matches(":focus-within"):
                self._box.focus()
            self._say(f"Read a board of {setting(board)}, with {len(board.lit):,} lit.")
            self._on_board(board, spelled_out(plain_text(text)) is None)

    def complain(self, problem: str) -> None:
        self._say(problem, wrong=True)
        dom.bring_into_view("paste-said")

    def _say(self, message: str, asking: bool = False, wrong: bool = False) -> None:
        dom.element("paste").open = True
        dom.text("paste-said", message)
        dom.attribute("paste-said", "data-wrong", wrong)
        dom.show("which-lit", asking)
