"""The equations of a board's rules, worked out once and kept for the next board."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Protocol

from lightsout.algebra.modular import reduced
from lightsout.messages import _
from lightsout.puzzle.board import Board
from lightsout.puzzle.cells import Cells
from lightsout.puzzle.errors import TooLarge
from lightsout.puzzle.rules import Rules
from lightsout.solver.chasing import AlikeRectangle, Rectangle
from lightsout.solver.colours import ColourNetwork, ColourRectangle
from lightsout.solver.lanes import from_lanes, to_lanes
from lightsout.solver.network import Network

MOST_CELLS = 10_000
LONGEST_COLOURED = 500
MOST_COLOURED_CELLS = 2_500


class System(Protocol):
    """For the goal "same" it has one more press, which advances every light and is not counted."""

    size: int  # how many quiet patterns there are, the empty one included

    def settle(self, needed: Cells) -> tuple[Cells, bool]:
        """Presses that advance each light by what it needs, and True; or a proof, and False."""

    def quiet_patterns(self) -> Iterator[Cells]:
        """Some of which all the others are sums."""

    def parities(self) -> Iterator[Cells]:
        """Weights whose sum no press changes, of which all other such weights are sums."""


rectangle = lru_cache(maxsize=16)(Rectangle)


def system_of(board: Board) -> System:
    rules, alike = board.rules, isinstance(board.goal, str) and bool(board.lights)
    if rules.chaseable and rules.states == 2:
        return (AlikeRectangle if alike else rectangle)(rules.rows, rules.columns)
    _check_limits(rules)
    return _system(rules, alike)


@lru_cache(maxsize=4)
def _system(rules: Rules, alike: bool) -> System:
    if rules.states == 2:
        return Network(rules, alike)
    return ColourRectangle(rules, alike) if rules.chaseable else ColourNetwork(rules, alike)


def _check_limits(rules: Rules) -> None:
    size = f"{rules.rows:,}×{rules.columns:,}"
    most = MOST_CELLS if rules.states == 2 else MOST_COLOURED_CELLS
    if rules.chaseable:
        if max(rules.rows, rules.columns) > LONGEST_COLOURED:
            raise TooLarge(
                _(
                    "{size} is too large: with more than two states the limit is {side}×{side}.",
                    size=size,
                    side=LONGEST_COLOURED,
                )
            )
    elif rules.rows * rules.columns > most:
        raise TooLarge(
            _(
                "{size} is too large: with {states} states and holes, wrapping or another wiring "
                "the limit is {most} cells.",
                size=size,
                states=rules.states,
                most=most,
            )
        )
    elif len(rules.wiring.buttons) > most:
        raise TooLarge(
            _("With {states} states the limit is {most} buttons.", states=rules.states, most=most)
        )


def needed(board: Board) -> Cells:
    """How far each light must advance. For the goal "same", to 0."""
    goal = board.values.only() if isinstance(board.goal, str) else board.goal
    if board.states == 2:
        return board.values.differing(goal)
    ahead = to_lanes(goal) + (board.states - 1) * to_lanes(board.values)
    return from_lanes(reduced(ahead, board.states), goal)
