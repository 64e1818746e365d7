"""Random boards of an exact fewest, for any rules.

A seed must give the same board in every release. So only `Random.random` is called, which Python
promises not to change, and the solver is asked only for the fewest, which is a fact.
"""

from random import Random
from typing import Literal

from lightsout.messages import _
from lightsout.puzzle.board import Board
from lightsout.puzzle.cells import Cell
from lightsout.puzzle.errors import BoardError, TooLarge
from lightsout.puzzle.rules import Rules
from lightsout.solver.solution import solve

MOST_TRIES = 3_000
MOST_CELLS = 10_000
_TRIES_FROM_ONE_START = 100


class NotDealt(BoardError):
    pass


def deal(
    rules: Rules,
    fewest: int | None,
    random: Random,
    goal: Board | Literal["on", "off", "same"] = "off",
) -> Board:
    """Step back from the goal, and then a press at a time towards the fewest that is wanted.

    Without a wish, it steps back a third as far as it could, and keeps whatever is not solved.
    """
    if rules.rows * rules.columns > MOST_CELLS:
        raise TooLarge(_("Boards are dealt up to {most} cells.", most=MOST_CELLS))
    blank, places = Board.blank(rules).with_goal(goal), list(rules.places)
    if fewest is not None and fewest < 1:
        raise NotDealt(_("The fewest of a dealt board is at least 1."))
    most = len(places) * (rules.states - 1)
    if fewest and fewest > most and not rules.lit_only:
        raise NotDealt(_("With these rules, no board has a fewest above {most}.", most=most))
    board, miss = blank, 0.0
    for tries in range(MOST_TRIES):
        if fewest is None or not tries % _TRIES_FROM_ONE_START:
            start, presses = _solved(blank, random), fewest or most // 3 + 1
            other = _stepped_back(start, places * (rules.states - 1), presses, random)
            miss = float("inf")
        else:
            other = _stepped_back(board, places.copy(), 1, random)
        if fewest is None:
            if not other.solved:
                return other
        elif (found := _fewest(other)) == fewest:
            return other
        elif abs(found - fewest) <= miss:
            board, miss = other, abs(found - fewest)
    raise NotDealt(_("No such board turned up in {tries} tries.", tries=MOST_TRIES))


def _below(limit: int, random: Random) -> int:
    return int(random.random() * limit)


def _solved(blank: Board, random: Random) -> Board:
    if not isinstance(blank.goal, str):
        return blank.with_values(blank.goal)
    level = dict.fromkeys(blank.lights, _below(blank.states, random))
    return blank.with_values(blank.values.changed(level))


def _stepped_back(board: Board, places: list[Cell], presses: int, random: Random) -> Board:
    """Undo presses drawn from these places, which are used up. Lit-only may run out of them."""
    barred: list[Cell] = []
    while places and presses:
        place = places.pop(_below(len(places), random))
        back = {cell: board.states - step for cell, step in board.rules.steps(place).items()}
        before = board.with_values(board.values.advanced(back, board.states))
        if before.can_press(place):
            board, presses = before, presses - 1
            places += barred
            barred = []
        else:
            barred.append(place)
    return board


def _fewest(board: Board) -> int:
    solution = solve(board)  # running out of time refuses, and never deals another board
    if not solution.proven_fewest:
        raise NotDealt(_("These rules leave too many solutions to be sure of the fewest."))
    return solution.count or 0
