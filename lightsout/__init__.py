"""Lights Out: the shortest solution of any board, or a proof that there is none.

>>> solve(Board.parse("010-111-010")).count
1
"""

from typing import TYPE_CHECKING

from lightsout.puzzle.board import Board
from lightsout.puzzle.errors import BoardError
from lightsout.solver.solution import Solution, solve

if TYPE_CHECKING:
    from lightsout.theory.facts import facts
    from lightsout.theory.sizes import singular_sizes
else:

    def __getattr__(name: str) -> object:
        # The page imports this package before the first press, which needs no theory.
        if name not in ("facts", "singular_sizes"):
            raise AttributeError(f"module 'lightsout' has no attribute {name!r}")
        from lightsout.theory.facts import facts
        from lightsout.theory.sizes import singular_sizes

        return facts if name == "facts" else singular_sizes


__all__ = ["Board", "BoardError", "Solution", "facts", "singular_sizes", "solve"]
