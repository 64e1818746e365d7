"""The one board reader. Each step either settles one question or says why it cannot."""

import re

from lightsout.puzzle.board import Board
from lightsout.puzzle.errors import BoardError
from lightsout.puzzle.links import read_query
from lightsout.puzzle.reading.characters import plain_text
from lightsout.puzzle.reading.flip import read_flip
from lightsout.puzzle.reading.grid import find_grid
from lightsout.puzzle.reading.labels import without_labels
from lightsout.puzzle.reading.pieces import at_line, cut_up
from lightsout.puzzle.reading.symbols import as_digits

_QUERY = re.compile(r"\?([^\s?>\"')]*)")
_ROWS = re.compile(r"(?m)^[][01.#_,\t ]{2,}\r?\n[][01.#_,\t ]{2,}\r?$")


def read_board(source: str | bytes, lit: str | None = None) -> Board:
    text = plain_text(source)
    board = spelled_out(text)
    if board is None:
        rows = find_grid(without_labels(cut_up(text)), text)
        return Board.from_lines(as_digits(rows, lit and plain_text(lit).strip()))
    if lit not in (None, "1"):
        raise BoardError("A link or Flip game already says which lights are lit: leave out --lit.")
    if second := next((rows for rows in _ROWS.finditer(text) if rows[0].strip()), None):
        line = text.count("\n", 0, second.start()) + 1
        raise at_line(
            line, "these rows stand beside a link or Flip game. Give one board at a time."
        )
    return board


def spelled_out(text: str) -> Board | None:
    """The board of a link or a Flip game, which give the rules as well as the lights."""
    queries = _QUERY.findall(text) if "board=" in text else []
    links = {query.rstrip(".,") for query in queries if "&board=" in "&" + query}
    if len(links) > 1:
        raise BoardError("This text holds more than one link. Give one board at a time.")
    if not links:
        return read_flip(text)
    try:
        return read_query(links.pop())
    except BoardError as error:
        raise type(error)(f"This link cannot be read. {error}") from None
