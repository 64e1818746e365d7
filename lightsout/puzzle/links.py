"""A whole board as the query of a link: board=010-111-010&goal=on&pattern=knight&wrap=1."""

import re

from lightsout.puzzle.board import LONGEST_SIDE, Board, check_size
from lightsout.puzzle.cells import Cell
from lightsout.puzzle.errors import BoardError, quoted


def write_query(board: Board) -> str:
    def number(cell: Cell) -> str:
        return str(cell[0] * board.columns + cell[1])

    wiring = board.wiring
    fields = {"board": "-".join(board.lines())}
    if board.goal:
        fields["goal"] = "on" if board.goal == board.lights else "-".join(board.goal.lines())
    if wiring.pattern != "cross":
        fields["pattern"] = wiring.pattern
    if wiring.wrap:
        fields["wrap"] = "1"
    if wiring.custom:
        fields["wiring"] = "-".join(
            ".".join(map(number, [press, *sorted(reach)])) for press, reach in wiring.custom
        )
    return "&".join(f"{name}={value}" for name, value in fields.items())


def unquote(text: str) -> str:
    return re.sub("%([0-7][0-9A-Fa-f])", lambda match: chr(int(match[1], 16)), text)


def query_fields(query: str) -> dict[str, str]:
    fields: dict[str, str] = {}
    for field in filter(None, query.split("&")):
        name, _, value = map(unquote, field.partition("="))
        if fields.setdefault(name, value) != value:
            raise BoardError(f"It gives {quoted(name)} twice.")
    return fields


def read_query(query: str, longest: int = LONGEST_SIDE) -> Board:
    """Other fields are ignored: mail and chat programs add their own."""
    fields = query_fields(query)
    board = _grid("board", fields.get("board", ""), longest)
    goal = fields.get("goal", "off")
    if goal != "off":
        board = board.with_goal("on" if goal == "on" else _grid("goal", goal, longest))
    if fields.get("wrap", "0") not in ("0", "1"):
        raise BoardError(f"Wrap is 0 or 1, not {quoted(fields['wrap'])}.")
    board = board.with_pattern(fields.get("pattern", "cross"), wrap=fields.get("wrap") == "1")
    if "wiring" in fields:
        board = board.with_wiring(_wiring(fields["wiring"], board))
    return board


def _grid(name: str, text: str, longest: int) -> Board:
    if not text:
        raise BoardError(f"Its {name} is missing.")
    if stray := re.search("[^01_-]", text):
        raise BoardError(f"Its {name} holds {quoted(stray[0])}, where only 0, 1, _ and - belong.")
    lines = text.split("-")
    for number, line in enumerate(lines, 1):
        if len(line) != len(lines[0]):
            raise BoardError(
                f"Row {number} of its {name} is {len(line)} long, but row 1 is {len(lines[0])}."
            )
    check_size(len(lines), len(lines[0]), longest)
    return Board.from_lines(lines)


def _wiring(text: str, board: Board) -> dict[Cell, list[Cell]]:
    flips = {}
    for entry in text.split("-"):
        numbers = entry.split(".")
        if not all(re.fullmatch("[0-9]{1,9}", number) for number in numbers):
            raise BoardError(f"Its wiring holds {quoted(entry)}, which is not a list of lights.")
        press, *reach = (divmod(int(number), board.columns) for number in numbers)
        flips[press] = reach
    return flips
