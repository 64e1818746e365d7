"""A small picture of a preset, as SVG: its shape, a few presses' worth of lights, its buttons."""

from collections.abc import Iterator
from itertools import islice
from math import cos, sin, sqrt, tau

from lightsout.puzzle.board import Board
from lightsout.puzzle.cells import Cell, Cells
from lightsout.web.board.layout import Layout
from lightsout.web.solve.sheet import Sheet

_HEXAGON = "M0-.52l.45.26v.52L0 .52l-.45-.26v-.52z"
_ARROW = "M0 .24V-.22M-.18-.04L0-.22l.18.18"


def thumbnail(sheet: Sheet) -> str:
    board, layout = sheet.board, Layout(sheet.board.rules, "-".join(sheet.look))
    spots = {cell: _spot(cell, layout) for cell in board.lights}
    values = _sample(board)
    parts = [_light(*spots[cell], values[cell], layout) for cell in board.lights]
    xs, ys = ([spot[axis] for spot in spots.values()] for axis in (0, 1))
    middle, bottom = (min(xs) + max(xs)) / 2, max(ys)
    if layout.switches:
        bottom += 1.1
        parts += _switches(layout.switches, middle, bottom, max(xs) - min(xs) + 1)
    elif sheet.lesson:
        bottom += 1.9
        parts.append(f'<text x="{middle:.2f}" y="{bottom + 0.4:.2f}">?</text>')
    side = (max(max(xs) - min(xs), bottom - min(ys)) + 1) * 1.14
    box = f"{middle - side / 2:.2f} {(min(ys) + bottom - side) / 2:.2f} {side:.2f} {side:.2f}"
    return f'<svg viewBox="{box}" aria-hidden="true"><g class="board">{"".join(parts)}</g></svg>'


def _sample(board: Board) -> Cells:
    """One press shows a wiring. Where there is none to show, the lights take turns."""
    places, lights = board.rules.places, board.lights
    if board.rules.separate_buttons or board.rows == 1:
        cycle = {cell: (n + n // 3 + 1) % board.states for n, cell in enumerate(lights)}
        return lights.changed(cycle)
    if board.rules.wiring.wrap or board.rules.wiring.custom or len(lights) < 9:
        return board.rules.reach(next(iter(places)))
    middle = (board.rows - 1) // 2, (board.columns - 1) // 2
    values = board.rules.reach(middle)
    if board.states > 2:
        values = values.advanced(board.rules.steps((middle[0] + 1, middle[1] + 1)), board.states)
    if board.goal_name == "same":
        values = lights - values
    if board.rules.lit_only:
        values |= lights.only(islice(lights, 3, None, 7))
    return values


def _spot(cell: Cell, layout: Layout) -> tuple[float, float]:
    row, column = cell
    if layout.shape == "ring":
        radius, angle = 0.56 / sin(tau / 2 / layout.columns), tau * column / layout.columns
        return radius * sin(angle), -radius * cos(angle)
    return (column + row / 2, row * sqrt(3) / 2) if layout.shape == "hex" else (column, row)


def _light(x: float, y: float, value: int, layout: Layout) -> str:
    if layout.shape == "hex":
        glass = f'<path d="{_HEXAGON}"/>'
    elif layout.arrows or layout.shape == "ring":
        glass = '<circle r=".45"/>'
    else:
        glass = '<rect x="-.44" y="-.44" width=".88" height=".88" rx=".2"/>'
    if layout.arrows and layout.shape != "hex":
        turn = 360 * value // layout.rules.states
        glass += f'<path class="arrow" d="{_ARROW}" transform="rotate({turn})"/>'
    return f'<g data-value="{value}" transform="translate({x:.2f} {y:.2f})">{glass}</g>'


def _switches(count: int, middle: float, y: float, width: float) -> Iterator[str]:
    pitch = width / count
    for number in range(count):
        x = middle - width / 2 + pitch * (number + 0.1)
        size = f'width="{pitch * 0.8:.2f}" height=".6" rx=".15"'
        yield f'<rect class="switch" x="{x:.2f}" y="{y - 0.3:.2f}" {size}/>'
