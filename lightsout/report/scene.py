"""A board and its answer as shapes, for any format to draw. A light is 1 wide."""

from collections.abc import Iterator
from math import cos, pi, sin, sqrt
from typing import NamedTuple

from lightsout.puzzle.board import Board
from lightsout.puzzle.cells import Cell
from lightsout.solver.solution import Solution

LONGEST_DRAWN = 300
CASE, CHALK = "#16181d", "#ffffff"
COLOURS = (
    *("#566078", "#ffc44d", "#5fdcc8", "#ff8f9c", "#8fbaff", "#b8e86b", "#d5a6ff", "#ff9f5a"),
    *("#e9edf5", "#63d2f7", "#f79bdc", "#6fe096", "#f2e86d", "#aaa8ff", "#e3bd9a", "#b5dbd6"),
)
_EDGE = 1 / 6
_BUTTONS_ACROSS = 8


class Box(NamedTuple):
    """Centred on x, y, with rounded corners: a circle if they are half its side."""

    x: float
    y: float
    side: float
    corner: float
    colour: str
    stroke: float = 0  # filled unless given


class Polygon(NamedTuple):
    points: tuple[tuple[float, float], ...]
    colour: str


class Text(NamedTuple):
    x: float
    y: float
    size: float
    words: str
    colour: str


Shape = Box | Polygon | Text
Tile = tuple[Shape, ...]  # about the origin


class Scene(NamedTuple):
    width: float
    height: float
    tiles: list[tuple[float, float, Tile]]


def scene_of(board: Board, solution: Solution | None = None) -> Scene:
    hexagons = board.rules.wiring.pattern == "hex"
    lean, rise = (0.5, sqrt(3) / 2) if hexagons else (0, 1)
    turns: dict[Cell, list[int]] = {}
    for turn, light in enumerate(solution.order or () if solution else (), 1):
        turns.setdefault(light, []).append(turn)
    tiles = [
        (c + r * lean, r * rise, tuple(_light(board, solution, (r, c), turns.get((r, c)))))
        for r, c in board.lights
    ]
    if board.rules.separate_buttons:
        count = len(board.rules.places)
        across = min(count, max(board.columns, _BUTTONS_ACROSS))
        for number in range(count):
            times = solution.presses[0, number] if solution and solution.presses else 0
            x = number % across + (board.columns - across) / 2
            tiles.append((x, board.rows + 0.25 + number // across, _button(number, times)))
    xs, ys = [x for x, _, _ in tiles] or [0], [y for _, y, _ in tiles] or [0]
    left, top, margin = min(xs), min(ys), 0.5 + _EDGE
    placed = [(x - left + margin, y - top + margin, tile) for x, y, tile in tiles]
    return Scene(max(xs) - left + 2 * margin, max(ys) - top + 2 * margin, placed)


def _light(
    board: Board, solution: Solution | None, cell: Cell, turns: list[int] | None
) -> Iterator[Shape]:
    value, numbered = board.values[cell], board.states > 2
    ink = CASE if value else CHALK
    if board.rules.wiring.pattern == "hex":
        yield _regular(6, 0.52, COLOURS[value])
    else:
        yield Box(0, 0, 0.88, 0.18, COLOURS[value])
    if numbered:
        yield Text(0, 0, 0.36, str(value), ink)
    if solution and solution.proof and (weight := solution.proof[cell]):
        yield from _badge(str(weight), diamond=True) if numbered else [_regular(4, 0.25, ink)]
    if solution and solution.presses and not board.rules.separate_buttons:
        if times := solution.presses[cell]:
            yield Box(0, 0, 0.6, 0.3, ink, 0.05) if numbered else Box(0, 0, 0.46, 0.23, ink, 0.09)
        if turns:
            yield from _badge(",".join(map(str, turns)))
        elif times and numbered:
            yield from _badge(f"×{times}")


def _button(number: int, times: int) -> Tile:
    face = [Box(0, 0, 0.76, 0.38, CHALK if times else COLOURS[0], 0.06)]
    label = [Text(0, 0, 0.3, str(number + 1), CHALK)]
    return (*face, *label, *(_badge(f"×{times}") if times else ()))


def _badge(words: str, diamond: bool = False) -> list[Shape]:
    x, y, size = 0.28, -0.28, min(0.22, 0.6 / len(words))
    if diamond:
        back: list[Shape] = [_regular(4, 0.26, CASE, x, y), _regular(4, 0.22, CHALK, x, y)]
    else:
        back = [Box(x, y, 0.43, 0.215, CASE), Box(x, y, 0.38, 0.19, CHALK)]
    return [*back, Text(x, y, size, words, CASE)]


def _regular(sides: int, radius: float, colour: str, x: float = 0, y: float = 0) -> Polygon:
    angles = (2 * pi * corner / sides for corner in range(sides))
    return Polygon(tuple((x + radius * sin(a), y + radius * cos(a)) for a in angles), colour)
