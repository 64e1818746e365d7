"""The answer for the board on screen: at once where that is quick, otherwise from the worker."""

from collections.abc import Callable
from dataclasses import replace

from lightsout.algebra.lightest import is_quick
from lightsout.puzzle.board import Board
from lightsout.puzzle.cells import Cell, Cells
from lightsout.puzzle.links import write_query
from lightsout.solver.proofs import slips
from lightsout.solver.solution import Solution, any_solution, solve
from lightsout.web.worker import Message, worker

# Past this many cells, elimination would hold up the page.
_QUICK_ELIMINATION = 25 * 25


class Answer:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self._on_change = on_change
        self.board: Board | None = None
        self.solution: Solution | None = None
        self.searched: float | None = None  # None unless the worker is at it
        self.stopped = self.failed = False
        self._slips: Cells | None = None

    def work_on(self, board: Board, pressed: Cell | None = None) -> None:
        """After a real press, the last answer with that press ticked off is a head start."""
        worker.cancel()
        last, self.board, self._slips = self.solution, board, None
        self.searched, self.stopped, self.failed = None, False, False
        cells = board.rows * board.columns
        first = any_solution(board) if board.classic or cells <= _QUICK_ELIMINATION else None
        if first and (not first.solvable or first.proven_fewest or is_quick(first.nullity, cells)):
            self.solution = solve(board)
            return
        self.solution = first
        if pressed and last and last.presses is not None:
            proven = not last.nullity or (bool(last.proven_fewest) and pressed in last.presses)
            presses = last.presses ^ last.presses.only([pressed])
            self._offer(replace(last, presses=presses, proven_fewest=proven))
            if proven:
                return
        self.searched = 0
        worker.run("solve.jobs.solve", write_query(board), self._heard, self._lost)

    def stop(self) -> None:
        if self.searched is not None:
            worker.cancel()
            self.searched, self.stopped = None, True

    @property
    def slips(self) -> Cells | None:
        if self._slips is None and self.board:
            self._slips = slips(self.board)
        return self._slips

    def _offer(self, solution: Solution) -> None:
        best = self.solution.count if self.solution else None
        if best is None or solution.proven_fewest or (solution.count or 0) < best:
            self.solution = solution

    def _heard(self, message: Message) -> None:
        columns = self.board.columns if self.board else 0
        presses, proof, self._slips = (
            message[name] and Cells(columns, tuple(message[name]))
            for name in ("presses", "proof", "slips")
        )
        self._offer(
            Solution(
                nullity=message["nullity"],
                presses=presses,
                proof=proof,
                proven_fewest=message["proven"],
            )
        )
        self.searched = None if message["done"] else message["searched"]
        self._on_change()

    def _lost(self) -> None:
        self.searched, self.failed = None, True
        if self.solution is None and self.board:
            self.solution = any_solution(self.board)
        self._on_change()
