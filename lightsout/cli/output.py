"""Writing to a terminal, a file or a pipe."""

import json
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import TextIO

_GRID_ROW = re.compile(r"[.#Xo_ ]+")
_COLOURS = {"#": "1;33", "X": "1;32", "o": "1;36", ".": "2"}
_PAINT = str.maketrans(
    {symbol: f"\x1b[{code}m{symbol}\x1b[0m" for symbol, code in _COLOURS.items()}
)


def _is_terminal(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"


def write_lines(lines: Iterable[str]) -> None:
    colour = _is_terminal(sys.stdout) and not os.environ.get("NO_COLOR")
    for line in lines:
        print(line.translate(_PAINT) if colour and _GRID_ROW.fullmatch(line) else line)


def write_json(fields: dict[str, object]) -> None:
    """Iterators become arrays, written an item at a time."""
    write = sys.stdout.write
    for index, (name, value) in enumerate(fields.items()):
        write(f'{", " if index else "{"}"{name}": ')
        if isinstance(value, Iterator):
            for position, item in enumerate(value):
                write(f"{', ' if position else '['}{json.dumps(item)}")
            write("]")
        else:
            write(json.dumps(value))
    write("}\n")


class ProgressBar:
    """Shows only on a terminal, and only once a search has proved slow."""

    def __init__(self) -> None:
        self._due = monotonic() + 0.3
        self.shown = False

    def __call__(self, share: float) -> None:
        if monotonic() >= self._due and _is_terminal(sys.stderr):
            self._due, self.shown = monotonic() + 0.1, True
            bar = f"[{'=' * int(share * 30):30}] {share:4.0%}"
            print(f"\rSearching {bar}  Ctrl-C stops", end="", file=sys.stderr, flush=True)


@contextmanager
def progress_bar() -> Iterator[ProgressBar]:
    bar = ProgressBar()
    try:
        yield bar
    finally:
        if bar.shown:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
