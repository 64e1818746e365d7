"""One game: a first board and the moves made on it."""

from collections import Counter
from datetime import date
from typing import NamedTuple

from lightsout.algebra.lightest import is_quick
from lightsout.game.clock import Clock
from lightsout.game.rating import rating
from lightsout.puzzle.board import Board, check_size
from lightsout.puzzle.cells import Cell, Cells
from lightsout.puzzle.errors import BoardError, TooLarge
from lightsout.solver.solution import any_solution, shortest_presses

LONGEST_PLAYED = 12
UNDO = -1


class AlreadySolved(BoardError):
    pass


class Impossible(BoardError):
    pass


def check_playable(board: Board) -> None:
    """A game must know its fewest from the start, without keeping the player waiting."""
    check_size(board.rows, board.columns, LONGEST_PLAYED)
    if board.solved:
        raise AlreadySolved("It already matches its goal." if board.goal else "It is already dark.")
    solution = any_solution(board)
    if not solution.solvable:
        raise Impossible("It is impossible: no presses can solve it.")
    if not is_quick(solution.nullity, board.rows * board.columns):
        raise TooLarge(
            f"It has too many solutions to score: nullity {solution.nullity} is past 16."
        )


class Game(NamedTuple):
    """Immutable: a move makes a new game, and a move that is not allowed returns this one."""

    id: str
    first: Board
    fewest: int
    # These two follow from the moves, and are carried along so that a press stays cheap.
    board: Board
    undoable: tuple[Cell, ...] = ()
    moves: tuple[int, ...] = ()  # a light's number, or UNDO
    clock: Clock = Clock()
    difficulty: str | None = None  # of a dealt board
    day: date | None = None  # of a daily board
    paused: bool = False
    retried: bool = False
    assisted: bool = False
    revealed: bool = False  # the solution was replayed, which assists any later try

    @classmethod
    def on(cls, board: Board, id: str) -> "Game":
        check_playable(board)
        return cls(id, board, len(shortest_presses(board)), board)

    @property
    def presses(self) -> int:
        return len(self.moves)

    @property
    def won(self) -> bool:
        return self.board.solved

    @property
    def rating(self) -> str:
        return rating(self.presses, self.fewest)

    def press(self, cell: Cell, now: float) -> "Game":
        if self.won or cell in self.board.holes:
            return self
        number = cell[0] * self.board.columns + cell[1]
        return self._moved(number, cell, (*self.undoable, cell), now)

    def undo(self, now: float) -> "Game":
        if self.won or not self.undoable:
            return self
        return self._moved(UNDO, self.undoable[-1], self.undoable[:-1], now)

    def _moved(self, move: int, cell: Cell, undoable: tuple[Cell, ...], now: float) -> "Game":
        board = self.board.press(*cell)
        clock = self.clock.stopped(now) if board.solved else self.clock.started(now)
        return self._replace(board=board, undoable=undoable, moves=(*self.moves, move), clock=clock)

    def restarted(self) -> "Game":
        return self._replace(
            board=self.first,
            undoable=(),
            moves=(),
            clock=Clock(),
            paused=False,
            retried=self.retried or bool(self.moves),
            assisted=self.assisted or self.revealed,
        )

    def hidden(self, now: float) -> "Game":
        if not self.clock.running:
            return self
        return self._replace(clock=self.clock.stopped(now), paused=True)

    def shown(self, now: float) -> "Game":
        if self.won or not self.moves or self.clock.running:
            return self
        return self._replace(clock=self.clock.started(now))

    def wasted(self) -> Cells:
        """After a win: lights pressed more than once, or off the shortest way."""
        times: Counter[Cell] = Counter()
        trail: list[Cell] = []
        for move in self.moves:
            if move != UNDO:
                trail.append(divmod(move, self.first.columns))
            times[trail.pop() if move == UNDO else trail[-1]] += 1
        needed = self.first.lit.only(cell for cell, count in times.items() if count % 2)
        if len(needed) > self.fewest:
            needed = shortest_presses(self.first)
        return needed.only(cell for cell, count in times.items() if count > (cell in needed))
