"""Step 7: which symbol is lit."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence

from lightsout.puzzle.errors import BoardError, UnclearSymbols, quoted
from lightsout.puzzle.reading.pieces import at_line

NumberedRow = tuple[int, Sequence[str]]

# The empty string is an empty cell of a table.
DARK = {*"0.-_·∙⋅・‐‑‒–—−", "", "false", "off", "no", "dark", "unlit"}
_LIT = {*"1#*💡", "true", "on", "yes", "lit", "light"}
_PAIRS = ({"t": "1", "f": "0"}, {"y": "1", "n": "0"})
_COLOURS = {"red", "orange", "yellow", "green", "blue", "purple", "brown"}
FAMILIAR = DARK | _LIT
WORDS = {word for word in FAMILIAR if len(word) > 1} | _COLOURS | {"black", "white"}


def as_digits(rows: list[NumberedRow], lit: str | None) -> Iterator[str]:
    """The rows as 1 for lit, 0 for dark and _ for a hole."""
    symbols = _symbols(rows)
    holes = "_" in symbols and symbols.keys() <= {"0", "1", "_"} and len(symbols) > 1
    lights = [symbol for symbol in symbols if not (holes and symbol == "_")]
    if len(lights) > 2:
        raise _third_symbol(rows, lights)
    chosen = _named(lights, lit) if lit else _evident(lights)
    digits = {symbol: "1" if symbol == chosen else "0" for symbol in lights} | (
        {"_": "_"} if holes else {}
    )
    table = {ord(symbol): digit for symbol, digit in digits.items() if len(symbol) == 1}
    for _, row in rows:
        yield (
            row.translate(table) if isinstance(row, str) else "".join(map(digits.__getitem__, row))
        )


def _symbols(rows: list[NumberedRow]) -> dict[str, None]:
    """In order of appearance, and no further than it takes to know that there are too many."""
    symbols: dict[str, None] = {}
    for _, row in rows:
        if isinstance(row, str):
            row = row.translate({ord(symbol): None for symbol in symbols if len(symbol) == 1})
        symbols |= dict.fromkeys(row)
        if len(symbols) > 3:
            break
    return symbols


def _third_symbol(rows: list[NumberedRow], seen: list[str]) -> BoardError:
    counts = Counter(cell for _, row in rows[:200] for cell in row[:1000])
    usual = sorted(seen, key=lambda symbol: (symbol not in ("0", "1"), -counts[symbol]))[:2]
    allowed = {*usual, "_"} if set(usual) == {"0", "1"} else set(usual)
    line, stray = next((line, cell) for line, row in rows for cell in row if cell not in allowed)
    first, second, third = (
        quoted(symbol) if symbol else "an empty cell" for symbol in (*usual, stray)
    )
    return at_line(line, f"{third} is a third symbol beside {first} and {second}.")


def _named(lights: list[str], lit: str) -> str | None:
    if lit in lights:
        return lit
    alike = [symbol for symbol in lights if symbol.casefold() == lit.casefold()]
    if alike:
        return alike[0]
    if len(lights) > 1 or (lights and lights[0] in _LIT - {"#", "*"} and lit != "0"):
        shown = " and ".join(map(quoted, lights))
        raise BoardError(f"--lit names {quoted(lit)}, but the board is written with {shown}.")
    return None


def _evident(lights: list[str]) -> str | None:
    others = [symbol for symbol in lights if symbol not in DARK]
    if len(lights) == 2 and len(others) == 1:
        return others[0]
    if len(lights) < 2 and not others:
        return None
    for pair in _PAIRS:
        if {symbol.lower() for symbol in lights} == pair.keys():
            return next(symbol for symbol in lights if pair[symbol.lower()] == "1")
    coloured = [symbol for symbol in lights if _names(symbol) & {*_COLOURS, "bulb"}]
    black = [symbol for symbol in lights if "black" in _names(symbol)]
    if len(coloured) == 1 and len(coloured + black) == len(lights):
        return coloured[0]
    if len(lights) == 1 and lights[0] in _LIT:
        return lights[0]
    raise UnclearSymbols(lights)


def _names(symbol: str) -> set[str]:
    name = unicodedata.name(symbol, "") if len(symbol) == 1 else symbol.strip(":")
    return set(name.lower().replace("_", " ").split())
