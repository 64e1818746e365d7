"""Changes to a board that are not presses: drawing one in."""

from dataclasses import replace

from lightsout.puzzle.board import Board
from lightsout.puzzle.cells import Cell, Cells
from lightsout.puzzle.wiring import DRAWINGS, offsets, read_pattern

_SMALLEST_CANVAS = 5


def aims_for_all_on(board: Board) -> bool:
    return bool(board.goal) and board.goal == board.lights


def with_lit(board: Board, lit: Cells) -> Board:
    return replace(board, lit=lit - board.holes)


def with_drawn_goal(board: Board, goal: Cells) -> Board:
    return replace(board, goal=goal - board.holes)


def with_holes(board: Board, holes: Cells) -> Board:
    changed = replace(board, lit=board.lit - holes, holes=holes, goal=board.goal - holes)
    return changed.with_goal("on") if aims_for_all_on(board) else changed


def resized(board: Board, rows: int, columns: int) -> Board:
    lit, holes, goal = (
        cells.resized(rows, columns) for cells in (board.lit, board.holes, board.goal)
    )
    changed = Board(lit, holes, goal, board.wiring.cropped(rows, columns))
    return changed.with_goal("on") if aims_for_all_on(board) else changed


def repatterned(board: Board, pattern: str, wrap: bool) -> Board:
    """Unlike `with_pattern`, this keeps custom wiring."""
    wiring = replace(board.wiring, pattern=read_pattern(pattern), wrap=wrap)
    return replace(board, wiring=wiring.cropped(board.rows, board.columns))


def with_wire_switched(board: Board, press: Cell, light: Cell) -> Board:
    return board.with_wiring({press: board.reach(press) ^ board.lit.only([light])})


def pattern_canvas(pattern: str) -> Cells:
    """A pattern drawn on a square with the press in the middle."""
    drawing = DRAWINGS.get(
        pattern, "00100-00100-11111-00100-00100" if pattern == "row-column" else pattern
    )
    lines = drawing.split("-")
    side = max(_SMALLEST_CANVAS, len(lines), len(lines[0]))
    return Cells.of(side, side, ((r + side // 2, c + side // 2) for r, c in offsets(drawing)))
