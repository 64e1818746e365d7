"""Ways from one position to another when only lit lights may be pressed.

Without the restriction, the solutions say how often each light is still to be pressed. A press
takes one off that count, or adds all but one of the states where it was 0. So the lightest
solution is a lower bound, and nearly always a tight one.

Every search runs from both ends in turn: a hard end is soon got out of, but hard to hit.
"""

from collections.abc import Generator, Iterator
from heapq import heappop, heappush
from itertools import cycle, islice
from typing import NamedTuple, TypeVar

from lightsout.algebra.modular import independent, pack, reduced, span, unpack
from lightsout.puzzle.board import Board
from lightsout.puzzle.cells import Cell, Cells
from lightsout.solver.system import needed, system_of

T = TypeVar("T")
Work = Generator[None, None, T]  # yields now and then, so that it can be stopped
Way = list[int]

_MOST_SOLUTIONS = 1 << 18
_GUIDES = 16
_GREED = 4
_TURN = 200  # positions between yields


class Undecided(Exception):
    """The search ran out of positions."""


class _Direction(NamedTuple):
    start: int
    end: int
    effects: list[int]
    barred: bytes  # the value at which each light cannot be pressed
    order: int  # 1 forwards, -1 backwards


class Maze:
    def __init__(self, board: Board, goal: Cells) -> None:
        """The board's own goal is ignored."""
        self.lights, self._states = list(board.lights), board.states
        board = Board(board.rules, board.values, goal)
        effects = [self._vector(board.rules.reach(light)) for light in self.lights]
        undoing = [reduced(effect * (self._states - 1), self._states) for effect in effects]
        own = bytes(board.rules.steps(light).get(light, 0) for light in self.lights)
        here, there = self._vector(board.values), self._vector(goal)
        self._directions = (
            _Direction(here, there, effects, bytes(len(own)), 1),
            _Direction(there, here, undoing, own, -1),
        )
        system = system_of(board)
        first, solvable = system.settle(needed(board))
        self._bounded = system.size <= _MOST_SOLUTIONS
        quiet = map(self._vector, system.quiet_patterns()) if self._bounded else ()
        every = span(self._vector(first), independent(quiet, self._states), self._states)
        counts = (unpack(solution, len(own)) for solution in every if solvable)
        self._solutions = sorted((sum(times), times) for times in counts)

    def _vector(self, cells: Cells) -> int:
        return pack(bytes(cells[light] for light in self.lights))

    def steps(self, way: Way) -> list[Cell]:
        return [self.lights[light] for light in way]

    def some_way(self, most_positions: int) -> Work[Way | None]:
        """None if there is none."""
        if not self._solutions:
            return None
        return (yield from _race([self._greedy(d) for d in self._directions], most_positions))

    def shorter_way(self, length: int, most_positions: int) -> Work[Way | None]:
        """The shortest, if it is shorter than this."""
        lengths = {n for total, _ in self._solutions for n in range(total, length, self._states)}
        for limit in sorted(lengths) if self._bounded else range(length):
            way = yield from _race(
                [self._within(d, limit) for d in self._directions], most_positions
            )
            if way is not None:
                return way
        return None

    def _moves(self, direction: _Direction, position: int) -> Iterator[tuple[int, int]]:
        for light, value in enumerate(unpack(position, len(self.lights))):
            if value != direction.barred[light]:
                yield light, reduced(position + direction.effects[light], self._states)

    def _greedy(self, direction: _Direction) -> Work[Way | None]:
        totals, guides = zip(*self._solutions[:_GUIDES], strict=True)
        came_from: dict[int, tuple[int, int] | None] = {direction.start: None}
        waiting, states, due = [(0, 0, direction.start, 0, totals)], self._states, _TURN
        while waiting:
            _, depth, position, pressed, totals = heappop(waiting)
            if position == direction.end:
                way = []
                while step := came_from[position]:
                    position, light = step
                    way.append(light)
                return way[:: -direction.order]
            made = unpack(pressed, len(self.lights))
            for light, following in self._moves(direction, position):
                if following not in came_from:
                    came_from[following] = position, light
                    left = tuple(
                        total - 1 + states * (guide[light] == made[light])
                        for total, guide in zip(totals, guides, strict=True)
                    )
                    now = reduced(pressed + (1 << 8 * light), states)
                    heappush(waiting, (_GREED * min(left) + depth, depth + 1, following, now, left))
            if len(came_from) >= due:
                due += _TURN
                yield
        return None

    def _within(self, direction: _Direction, limit: int) -> Work[Way | None]:
        """Depth first. A solution too heavy for the presses left stays so, and is dropped."""
        states, made = self._states, [0] * len(self.lights)
        tried: dict[int, int] = {}  # positions, with the most presses that were left
        way: Way = []
        visits = cycle(range(_TURN))

        def visit(position: int, left: int, alive: list[tuple[int, bytes]]) -> Work[bool]:
            if position == direction.end:
                return True
            if not left or tried.get(position, 0) >= left:
                return False
            tried[position] = left
            if not next(visits):
                yield
            options = []
            for light, following in self._moves(direction, position):
                kept = [
                    (rest, times)
                    for total, times in alive
                    if (rest := total - 1 + states * (times[light] == made[light])) < left
                ]
                if kept or not self._bounded:
                    options.append((min(kept)[0] if kept else left, light, following, kept))
            for _, light, following, kept in sorted(options):
                way.append(light)
                made[light] = (made[light] + 1) % states
                if (yield from visit(following, left - 1, kept)):
                    return True
                made[way.pop()] = (made[light] - 1) % states
            return False

        alive = [solution for solution in self._solutions if solution[0] <= limit]
        found = yield from visit(direction.start, limit, alive)
        return way[:: direction.order] if found else None


def _race(searches: list[Work[T]], most_positions: int) -> Work[T]:
    """The result of whichever ends first."""
    for search in islice(cycle(searches), most_positions // _TURN):
        try:
            yield next(search)
        except StopIteration as ended:
            result: T = ended.value
            return result
    raise Undecided
