"""Dealing from a seed."""

from collections.abc import Iterator
from itertools import islice
from operator import index
from random import Random

from lightsout.public.board import Board
from lightsout.puzzle import board as puzzle
from lightsout.solver.dealing import NotDealt, deal

_MOST_REPEATS = 1_000


def generate(
    like: Board | int | tuple[int, int],
    *,
    fewest: int | None = None,
    count: int = 1,
    seed: int | None = None,
) -> list[Board]:
    """Different solvable boards with the rules and goal of a board, or classic ones of a size.

    A seed gives the same boards on every platform and in every release.

    >>> len(generate(5, fewest=8, count=3, seed=1))
    3
    """
    if not isinstance(like, Board):
        like = Board.dark(*like) if isinstance(like, tuple | list) else Board.dark(like, like)
    if index(count) < 0:
        raise ValueError("count cannot be negative")
    return [Board.like(board) for board in islice(dealt(like, fewest, seed), count)]


def dealt(like: puzzle.Board, fewest: int | None, seed: int | None) -> Iterator[puzzle.Board]:
    random, seen, repeats = Random(), set(), 0
    if seed is not None:
        random.seed(str(index(seed)), version=2)
    goal = like.goal if isinstance(like.goal, str) else like.with_values(like.goal)
    while repeats < _MOST_REPEATS:
        board = deal(like.rules, None if fewest is None else index(fewest), random, goal)
        repeats += 1
        if board not in seen:
            seen.add(board)
            repeats = 0
            yield board
    raise NotDealt(
        f"After {len(seen):,} such boards, {_MOST_REPEATS:,} deals in a row gave no new one."
    )
