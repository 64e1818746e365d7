"""Game IDs, URLs and saves from Flip, in Simon Tatham's puzzle collection."""

import re

from lightsout.algebra.bits import ones
from lightsout.puzzle.board import Board, check_size
from lightsout.puzzle.cells import Cells
from lightsout.puzzle.errors import BoardError, TooLarge, quoted
from lightsout.puzzle.links import unquote

_MOST_CELLS = 64 * 64
_SIZE = r"([0-9]{1,5})(?:x([0-9]{1,5}))?[cr]?"
_ID = re.compile(r"(?<![\w:])([0-9]{1,5})x([0-9]{1,5})[cr]?:(\w+),(\w+)(?![\w,])")
_SEED = re.compile(r"(?:^|[\s#])[0-9]{1,5}x[0-9]{1,5}[cr]?#\w")


def read_flip(text: str) -> Board | None:
    """None if the text is not from Flip."""
    if "SAVEFILE:" in text:
        return _save(text)
    if "x" not in text:
        return None
    if link := re.search(r"/(\w+)\.html#", text):
        if link[1] != "flip":
            raise BoardError(f"This is a link to {quoted(link[1])}, not to Flip.")
        text = text[link.end() :]
    text = unquote(text)
    games = set(_ID.findall(text)) if ":" in text else set()
    if len(games) > 1:
        raise BoardError("This text holds more than one Flip ID. Give one board at a time.")
    if games:
        width, height, matrix, grid = games.pop()
        return _game(int(height), int(width), matrix, grid)
    if "#" in text and _SEED.search(text):
        raise BoardError(
            "This is a Flip random seed, which does not spell out the board. "
            "Copy the game ID instead: it has a colon after the size."
        )
    if re.match(r"\s*[0-9]{1,5}x[0-9]{1,5}[cr]?:[01]*[2-9a-f][0-9a-f]*(?:\s|,?$)", text):
        joined = "".join(text.split())
        if _ID.fullmatch(joined):
            return read_flip(joined)
        raise BoardError("This Flip ID is cut short: the lights should follow a comma.")
    return None


def _game(rows: int, columns: int, matrix: str, grid: str) -> Board:
    check_size(rows, columns)
    cells = rows * columns
    if cells > _MOST_CELLS:
        raise TooLarge(f"Flip games are limited to {_MOST_CELLS:,} cells.")
    wiring = _bits(matrix, cells * cells, "wiring")
    board = Board.of(Cells.from_vector(rows, columns, int(_bits(grid, cells, "lights")[::-1], 2)))
    places = list(board.lights)
    flips = {
        press: frozenset(places[j] for j in ones(int(wiring[i * cells : (i + 1) * cells][::-1], 2)))
        for i, press in enumerate(places)
    }
    return board.with_wiring(flips)


def _bits(digits: str, count: int, what: str) -> str:
    needed = (count + 3) // 4
    if len(digits) != needed or not re.fullmatch("[0-9a-fA-F]+", digits):
        raise BoardError(
            f"This Flip ID is damaged: at its size the {what} should be {needed:,} hexadecimal "
            f"digits, but {quoted(digits)} has {len(digits):,} characters."
        )
    return f"{int(digits, 16):0{needed * 4}b}"[:count]


def _save(text: str) -> Board:
    fields: dict[str, str] = {}
    moves = []
    for name, value in re.findall(r"(?m)^[ \t]*([A-Z]+) *:[0-9]+:(.*)$", text):
        if name in ("MOVE", "SOLVE", "RESTART"):
            moves.append((name, value.strip()))
        elif fields.setdefault(name, value.strip()) != value.strip():
            raise BoardError("This text holds more than one saved game. Give one at a time.")
    if fields.get("GAME", "Flip") != "Flip":
        raise BoardError(f"This save is from {quoted(fields['GAME'])}, not from Flip.")
    size = re.fullmatch(_SIZE, fields.get("CPARAMS") or fields.get("PARAMS", ""))
    matrix, _, grid = fields.get("DESC", "").partition(",")
    position = fields.get("STATEPOS", "")
    if not (size and grid and re.fullmatch("[0-9]{1,9}", position)):
        raise BoardError("This Flip save is damaged: it needs PARAMS, DESC and STATEPOS lines.")
    if not 0 <= int(position) - 1 <= len(moves):
        raise BoardError("This Flip save is cut short: it has fewer moves than STATEPOS says.")
    first = board = _game(int(size[2] or size[1]), int(size[1]), matrix, grid)
    for name, move in moves[: int(position) - 1]:
        if name == "RESTART":
            board = first
        elif press := re.fullmatch("M([0-9]{1,5}),([0-9]{1,5})", move):
            board = board.press(int(press[2]), int(press[1]))
        elif not move.startswith("S"):  # asking for the solution only marks it
            raise BoardError(f"This Flip save is damaged: {quoted(move)} is not a move.")
    return board
