"""`--image`: an answer as a PNG or an SVG."""

from functools import cache
from pathlib import Path

from PIL import Image, ImageColor, ImageDraw, ImageFont

from lightsout.puzzle.cells import Cells
from lightsout.puzzle.errors import TooLarge
from lightsout.report.answers import verdict
from lightsout.report.scene import CASE, COLOURS, LONGEST_DRAWN, Box, Polygon, Scene, Tile, scene_of
from lightsout.report.svg import svg
from lightsout.solver.solution import Solution

_LIGHT_PIXELS, _LONGEST_PIXELS = 96, 2400
_SMOOTHING = 4
_TILE_SIDE = 1.25  # a hexagon is taller than a light is wide


def write_image(solution: Solution, path: Path) -> None:
    board = solution.board
    longest = max(board.rows, board.columns)
    if path.suffix.lower() == ".svg":
        if longest > LONGEST_DRAWN:
            raise TooLarge(f"An SVG is limited to {LONGEST_DRAWN} lights a side. Ask for a PNG.")
        path.write_text(svg(scene_of(board, solution), verdict(solution)), "utf-8")
    elif longest > LONGEST_DRAWN:
        marks = solution.proof if solution.presses is None else solution.presses
        step = max(1, _LONGEST_PIXELS // longest)
        _pixels(marks or board.values.only(), step, board.states).save(path, "PNG")
    else:
        _shapes(scene_of(board, solution), min(_LIGHT_PIXELS, _LONGEST_PIXELS // longest)).save(
            path, "PNG"
        )


def _shapes(scene: Scene, step: int) -> Image.Image:
    picture = Image.new("RGB", (round(scene.width * step), round(scene.height * step)), CASE)
    for x, y, shapes in scene.tiles:
        tile = _tile(shapes, step)
        picture.paste(
            tile, (round(x * step) - tile.width // 2, round(y * step) - tile.width // 2), tile
        )
    return picture


@cache
def _tile(shapes: Tile, step: int) -> Image.Image:
    unit, side = step * _SMOOTHING, round(step * _TILE_SIDE) * _SMOOTHING
    tile = Image.new("RGBA", (side, side))
    draw = ImageDraw.Draw(tile)

    def at(x: float, y: float) -> tuple[float, float]:
        return side / 2 + x * unit, side / 2 + y * unit

    for shape in shapes:
        if isinstance(shape, Polygon):
            draw.polygon([at(x, y) for x, y in shape.points], shape.colour)
        elif isinstance(shape, Box):
            x, y, half = shape.x, shape.y, shape.side / 2
            corners, fill = [at(x - half, y - half), at(x + half, y + half)], not shape.stroke
            stroke = max(1, round(shape.stroke * unit))
            draw.rounded_rectangle(
                corners, shape.corner * unit, shape.colour if fill else None, shape.colour, stroke
            )
        else:
            font = ImageFont.load_default(max(1, shape.size * unit))
            # Pillow's own font has no multiplication sign.
            words, bold = shape.words.replace("×", "x"), round(shape.size * unit / 40)
            draw.text(at(shape.x, shape.y), words, shape.colour, font, "mm", stroke_width=bold)
    return tile.reduce(_SMOOTHING)


def _pixels(marks: Cells, step: int, states: int) -> Image.Image:
    """Too many cells for shapes: only the marks on black, white for 1 and a colour for more."""
    picture = Image.frombytes("P", (marks.columns, marks.rows), b"".join(marks.byte_rows()))
    colours = ["black", "white", *COLOURS[2:states]]
    picture.putpalette([level for colour in colours for level in ImageColor.getrgb(colour)])
    return picture.resize((marks.columns * step, marks.rows * step)) if step > 1 else picture
