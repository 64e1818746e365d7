"""States that were given, as a number or as their symbols in the order that presses go."""

import re
from operator import index
from typing import Any

from lightsout.messages import N_, _
from lightsout.puzzle.board import Board
from lightsout.puzzle.cells import DIGITS
from lightsout.puzzle.errors import BoardError, quoted
from lightsout.reading.characters import plain_text
from lightsout.reading.errors import MoreStates, States
from lightsout.reading.lines import Line


def how_many(states: States | None) -> int:
    return 2 if states is None else states if isinstance(states, int) else len(states)


def checked_states(states: Any) -> States | None:
    if states is None:
        return None
    if isinstance(states, str):
        states = int(states) if re.fullmatch("[0-9]{1,9}", states) else states.split(",")
    listed = states if isinstance(states, list | tuple) else []
    symbols = [plain_text(str(symbol)).strip() for symbol in listed]
    if not hasattr(states, "__index__") and not (
        all(symbols) and 0 < len(symbols) == len({*symbols})
    ):
        raise BoardError(_("States are a number, or a list of different symbols."))
    checked: States = symbols or index(states)
    Board.dark(1, 1, how_many(checked))  # refuses too few or too many
    return checked


def agreed_states(ours: States | None, theirs: States | None) -> States | None:
    """What the user and the text say. A list says more than a number."""
    if ours and theirs and how_many(ours) != how_many(theirs):
        message = N_("The number of states is given as both {one} and {other}.")
        raise BoardError(_(message, one=how_many(ours), other=how_many(theirs)))
    return theirs if not ours or (theirs and isinstance(ours, int)) else ours


def state_symbols(states: States | None) -> dict[str, str]:
    """The digit for each symbol that these states are written with."""
    if states is None or states == 2:
        return {}
    if isinstance(states, int):
        return {key: digit for n, digit in enumerate(DIGITS[:states]) for key in (digit, str(n))}
    digits = dict(zip(states, DIGITS, strict=False))
    return {symbol.lower(): digit for symbol, digit in digits.items()} | digits


def state_digits(
    seen: dict[str, Line], lit: str | None, states: States, dark: str
) -> dict[str, str]:
    """The digit for each symbol seen. Among digits that have no 0, `dark` stands for it."""
    digits = state_symbols(states)
    if lit is not None and digits.get(lit) != "1":
        raise BoardError(_("No one symbol is lit where the states are given."))
    if isinstance(states, int) and "0" not in seen:
        digits[dark] = "0"
    for symbol, line in seen.items():
        if symbol not in digits and symbol.lower() not in digits:
            names = ", ".join(DIGITS[:states] if isinstance(states, int) else states)
            message = N_("Line {line}: {symbol} is not one of the states, which are {states}.")
            said = line.says(message, symbol=quoted(symbol.strip()), states=names)
            raise MoreStates(said).among([*seen])
    return {symbol: digits.get(symbol) or digits[symbol.lower()] for symbol in seen}
