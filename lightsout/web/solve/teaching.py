"""Learning a wiring by watching: each place is pressed in the game, and the change is copied.

The board follows the game meanwhile, so nobody has to count steps, or copy it again at the end.
"""

import re
from dataclasses import dataclass
from itertools import islice

from lightsout.puzzle import editing
from lightsout.puzzle.board import Board
from lightsout.puzzle.cells import Cell, Cells


@dataclass(frozen=True)
class Lesson:
    turn: int = 0  # which place is being pressed, from 1; at 0 the board is still being copied
    watched: int = 0  # this many places have lost their old wiring to what was seen

    @classmethod
    def read(cls, text: str, board: Board) -> "Lesson":
        """From a link. What does not suit the board starts from the beginning."""
        numbers = re.fullmatch(r"([0-9]{1,5})\.([0-9]{1,5})", text)
        turn, watched = map(int, numbers.groups()) if numbers else (0, 0)
        suits = turn - 1 <= watched and max(turn, watched) <= len(board.rules.places)
        return cls(turn, watched) if suits else cls()

    def __str__(self) -> str:
        return f"{self.turn}.{self.watched}" if self.turn else "0"

    def place(self, board: Board) -> Cell:
        return next(islice(board.rules.places, self.turn - 1, None))

    def taught(self, board: Board) -> Cells:
        places = board.rules.places
        return places.only(islice(places, self.watched)) - places.only([self.place(board)])

    def seen(self, board: Board) -> Cells:
        """The change copied so far for this place."""
        fresh = self.turn > self.watched
        return board.values.only() if fresh else board.rules.reach(self.place(board))

    def saw(self, board: Board, light: Cell) -> tuple[Board, "Lesson"]:
        """This press advanced the light by one more state."""
        board, lesson = self._begun(board)
        board = editing.with_one_more_step(board, self.place(board), light)
        return board.with_values(board.values.advanced({light: 1}, board.states)), lesson

    def next(self, board: Board) -> tuple[Board, "Lesson | None"]:
        """A place that is passed with nothing copied is one that cannot be pressed."""
        board, lesson = self._begun(board)
        over = self.turn >= len(board.rules.places)
        return board, None if over else Lesson(self.turn + 1, lesson.watched)

    def back(self) -> "Lesson":
        # Before the first turn the shape can change, so what was watched no longer counts.
        return Lesson(self.turn - 1, self.watched) if self.turn > 1 else Lesson()

    def _begun(self, board: Board) -> tuple[Board, "Lesson"]:
        if self.turn <= self.watched:
            return board, self
        return editing.with_steps(board, self.place(board), {}), Lesson(self.turn, self.turn)
