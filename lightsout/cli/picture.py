"""An answer as a picture: rings for presses, diamonds for a proof."""

from PIL import Image, ImageDraw

from lightsout.puzzle.board import Board
from lightsout.puzzle.cells import Cells
from lightsout.solver.solution import Solution

_CASE, _DARK, _LIT, _CHALK = (22, 24, 29), (52, 57, 68), (255, 196, 77), (255, 255, 255)
_SMALLEST_SHAPE = 8
_SMOOTHING = 4


def answer_picture(board: Board, solution: Solution) -> Image.Image:
    marks = solution.presses or solution.proof or board.lit.only()
    step = min(96, 2400 // max(board.rows, board.columns))
    if step < _SMALLEST_SHAPE:
        return _pixels(marks, max(1, step))
    tiles = {
        (lit, marked): _tile(step, lit, marked, ring=solution.solvable)
        for lit in (False, True)
        for marked in (False, True)
    }
    edge = step // 6
    picture = Image.new(
        "RGB", (board.columns * step + 2 * edge, board.rows * step + 2 * edge), _CASE
    )
    for cell in board.lights:
        corner = edge + cell[1] * step, edge + cell[0] * step
        picture.paste(tiles[cell in board.lit, cell in marks], corner)
    return picture


def _tile(step: int, lit: bool, marked: bool, ring: bool) -> Image.Image:
    side = step * _SMOOTHING
    tile = Image.new("RGB", (side, side), _CASE)
    draw = ImageDraw.Draw(tile)
    near, far = side * 0.06, side * 0.94
    draw.rounded_rectangle((near, near, far, far), side * 0.18, _LIT if lit else _DARK)
    ink = _CASE if lit else _CHALK
    if marked and ring:
        draw.ellipse((side * 0.27, side * 0.27, side * 0.73, side * 0.73), None, ink, side // 11)
    elif marked:
        draw.regular_polygon((side / 2, side / 2, side / 4), 4, 45, ink)
    return tile.reduce(_SMOOTHING)


def _pixels(marks: Cells, step: int) -> Image.Image:
    """Too many cells for shapes: only the marks, white on black."""
    packed = b"".join(row.to_bytes((marks.columns + 7) // 8, "little") for row in marks.bits)
    picture = Image.frombytes("1", (marks.columns, marks.rows), packed, "raw", "1;R")
    return picture.resize((marks.columns * step, marks.rows * step)) if step > 1 else picture
