"""From a file or standard input to a board."""

import sys
from argparse import Namespace
from pathlib import Path

from lightsout.puzzle.board import Board
from lightsout.puzzle.errors import BoardError
from lightsout.puzzle.reading.characters import MOST_CHARACTERS, plain_text
from lightsout.puzzle.reading.reader import read_board


def given_board(options: Namespace) -> Board:
    if options.file is None and sys.stdin.isatty():
        print("Type or paste a board, then press Ctrl-D (Ctrl-Z on Windows).", file=sys.stderr)
    return read_board(_text(options.file or "-"), options.lit)


def given_goal(board: Board, options: Namespace) -> Board:
    text = _text(options.goal)
    if board.rows == 1 and "\n" not in text.strip():
        text = f"1x{board.columns}\n{text}"
    # The goal may be written in the board's symbols or in plain digits.
    same_symbols = options.lit and (options.lit in text or not set(text) & set("01"))
    try:
        return read_board(text, options.lit if same_symbols or options.lit == "0" else None)
    except BoardError as error:
        raise BoardError(f"In the goal, {options.goal}: {error}") from None


def _text(name: str) -> str:
    if name == "-":
        return plain_text(sys.stdin.buffer.read(MOST_CHARACTERS + 1))
    with Path(name).open("rb") as file:
        return plain_text(file.read(MOST_CHARACTERS + 1))
