"""The equations of a board's shape and wiring, worked out once and kept for the next board."""

from functools import lru_cache

from lightsout.puzzle.board import Board
from lightsout.solver.chasing import Rectangle
from lightsout.solver.network import Network

System = Rectangle | Network

rectangle = lru_cache(maxsize=16)(Rectangle)
_network = lru_cache(maxsize=2)(Network)


def system_of(board: Board) -> System:
    if board.classic:
        return rectangle(board.rows, board.columns)
    return _network(board.holes, board.wiring)
