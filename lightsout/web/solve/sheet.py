"""Everything that Undo brings back and that a link to Solve can say."""

import re
from dataclasses import dataclass
from typing import Literal

from lightsout.puzzle import editing
from lightsout.puzzle.board import Board
from lightsout.puzzle.cells import Cell, Cells
from lightsout.puzzle.links import query_fields, read_query, write_query
from lightsout.web.solve.teaching import Lesson

LONGEST = 64
_LOOKS = ("grid", "hex", "ring", "arrows")

Tool = Literal["lights", "holes", "goal", "wiring", "follow"]


@dataclass(frozen=True)
class Sheet:
    board: Board
    look: frozenset[str] = frozenset()
    tool: Tool = "lights"
    chosen: Cell | None = None  # the place whose wiring is being corrected
    lesson: Lesson | None = None
    pressed: Cell | None = None  # the real press that led here from the sheet before

    @classmethod
    def read(cls, query: str) -> "Sheet":
        board, fields = read_query(query, LONGEST), query_fields(query)
        look = frozenset(re.split("[-. ]", fields.get("look", ""))).intersection(_LOOKS)
        if "teach" in fields:
            return cls(board, look, lesson=Lesson.read(fields["teach"], board))
        return cls(board, look, "follow" if "follow" in fields and not board.solved else "lights")

    @property
    def puzzle_query(self) -> str:
        look = "-".join(word for word in _LOOKS if word in self.look)
        return write_query(self.board) + (f"&look={look}" if look else "")

    @property
    def shared_query(self) -> str:
        """A wiring that is half taught must not pass for a whole one."""
        return self.puzzle_query + (f"&teach={self.lesson}" if self.lesson else "")

    @property
    def query(self) -> str:
        return self.shared_query + ("&follow=1" if self.tool == "follow" else "")

    @property
    def watching(self) -> Lesson | None:
        """The lesson, once it is past copying the board."""
        return self.lesson if self.lesson and self.lesson.turn else None

    @property
    def mode(self) -> str:
        """What a tap is for: a tool, or a stage of one."""
        if self.lesson and self.tool == "lights":
            return "watch" if self.watching else "copy"
        return "wire" if self.chosen else self.tool

    @property
    def paints(self) -> bool:
        return self.mode in ("lights", "copy", "holes", "goal")

    @property
    def layer(self) -> Cells:
        """What the tool draws on."""
        if self.tool == "goal":
            return editing.drawn_goal(self.board)
        return self.board.holes if self.tool == "holes" else self.board.values

    def with_layer(self, cells: Cells) -> Board:
        setters = {"holes": editing.with_holes, "goal": editing.with_drawn_goal}
        return setters.get(self.tool, editing.with_drawn_values)(self.board, cells)

    @property
    def shown(self) -> Board:
        return self.board.with_values(self.layer) if self.tool == "goal" else self.board
