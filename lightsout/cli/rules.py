"""The flags that give rules, which `solve`, `facts` and `generate` share."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from lightsout.puzzle.board import Board
from lightsout.puzzle.errors import BoardError, quoted
from lightsout.puzzle.rules import MOST_STATES
from lightsout.puzzle.wiring import PATTERNS

NAMED_GOALS = ("on", "off", "same")


def add_flags(parser: ArgumentParser) -> None:
    flags = parser.add_argument_group("rules")
    flags.add_argument(
        "--states", type=_states, metavar="N|A,B,C", help="how many, or their symbols in order"
    )
    flags.add_argument("--goal", metavar="on|off|same|FILE", help="what the lights should become")
    flags.add_argument("--pattern", help=f"{', '.join(PATTERNS)}, or a drawing like 111-101-111")
    flags.add_argument("--wrap", action="store_true", help="join opposite edges")
    flags.add_argument("--lit-only", action="store_true", help="only lit lights can be pressed")


def _states(text: str) -> int | list[str]:
    symbols = [symbol.strip() for symbol in text.split(",")]
    if re.fullmatch("[0-9]{1,2}", text) and 2 <= int(text) <= MOST_STATES:
        return int(text)
    if all(symbols) and 2 <= len(set(symbols)) == len(symbols) <= MOST_STATES:
        return symbols
    raise ArgumentTypeError(
        f"{quoted(text)} is neither a number from 2 to {MOST_STATES} "
        "nor that many different symbols, such as N,E,S,W"
    )


def state_count(options: Namespace) -> int:
    return len(options.states) if isinstance(options.states, list) else options.states or 2


def with_rules(board: Board, options: Namespace) -> Board:
    """All but the states, and a goal in a file, which bear on how text is read."""
    wiring = board.rules.wiring
    if options.pattern is not None or options.wrap:
        if wiring.custom or wiring.buttons:
            raise BoardError("This board brings its own wiring: leave out --pattern and --wrap.")
        pattern = wiring.pattern if options.pattern is None else options.pattern
        board = board.with_pattern(pattern, wrap=options.wrap or wiring.wrap)
    if options.lit_only:
        board = board.with_lit_only()
    return board.with_goal(options.goal) if options.goal in NAMED_GOALS else board
