"""The one board reader. Each step either settles one question or says why it cannot."""

import re

from lightsout.puzzle.board import Board
from lightsout.puzzle.errors import BoardError
from lightsout.puzzle.links import read_query
from lightsout.puzzle.reading.characters import plain_text
from lightsout.puzzle.reading.flip import read_flip
from lightsout.puzzle.reading.grid import find_grid
from lightsout.puzzle.reading.labels import without_labels
from lightsout.puzzle.reading.pieces import cut_up
from lightsout.puzzle.reading.symbols import as_digits

_LINK = re.compile(r"\?((?:\w+=[^&\s]*&){0,9}board=[^\s>\"')]*)")


def read_board(source: str | bytes, lit: str | None = None) -> Board:
    text = plain_text(source)
    board = spelled_out(text)
    if board is None:
        rows = find_grid(without_labels(cut_up(text)))
        return Board.from_lines(as_digits(rows, lit and plain_text(lit).strip()))
    if lit not in (None, "1"):
        raise BoardError("A link or Flip game already says which lights are lit: leave out --lit.")
    return board


def spelled_out(text: str) -> Board | None:
    """The board of a link or a Flip game, which give the rules as well as the lights."""
    links = {link.rstrip(".,") for link in _LINK.findall(text)} if "?" in text else set()
    if len(links) > 1:
        raise BoardError("This text holds more than one link. Give one board at a time.")
    if not links:
        return read_flip(text)
    try:
        return read_query(links.pop())
    except BoardError as error:
        raise type(error)(f"This link cannot be read. {error}") from None
