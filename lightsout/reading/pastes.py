"""Hands a text to the parser that knows it, and accounts for whatever stands round that."""

import re

from lightsout.messages import N_, _
from lightsout.puzzle.board import Board
from lightsout.puzzle.errors import BoardError
from lightsout.puzzle.files import write_fields
from lightsout.reading.account import Account, Hints, Reading, ignored_in
from lightsout.reading.drawing import built, read_drawing, sort_out
from lightsout.reading.flip import read_flip
from lightsout.reading.lines import Line
from lightsout.reading.links import read_link
from lightsout.reading.objects import find_object, read_object
from lightsout.reading.statements import not_understood
from lightsout.reading.states import agreed_states, how_many
from lightsout.reading.tokens import is_prose, rows_in

_EVERYTHING = frozenset({"states", "wiring", "lit_only", "goal"})
_CLASSIC = {"goal": "off", "pattern": "cross", "wrap": False, "lit_only": False, "states": 2}
# Our own answer is a heading, the board, any goal and buttons, and then what was made of them.
_ANSWER = re.compile(r"(?m)^[ >]*+Board \([0-9,]++×[0-9,]++.{0,400}\):$")
_AFTER_THE_PUZZLE = re.compile(r"(?m)^[ >]*+(?:Pro|Press|Already|No solution)")


def read_paste(text: str, hints: Hints) -> Reading:
    account = Account()
    if spelled := read_link(text) or read_flip(text):
        board, rest = spelled
        if hints.lit not in (None, "1"):
            raise BoardError(_("A link or Flip game already says which lights are lit."))
        if hints.states:
            board = board.with_states(
                how_many(agreed_states(hints.states, board.states * (board.states > 2)))
            )
        return Reading(board, tuple(_beside(board, rest)), _EVERYTHING)
    if found := find_object(text):
        board = read_object(found[0], hints, account)
        return Reading(board, (*account.notes, *_beside(board, found[1])), _EVERYTHING)
    if heading := "Board (" in text and _ANSWER.search(text):
        text = _puzzle_in_answer(text, heading)
    board = built(read_drawing(text, hints, account))
    if heading:
        return Reading(board, (_("This is an answer, so only its puzzle was read."),), _EVERYTHING)
    said = frozenset(key if key in _EVERYTHING else "wiring" for key in account.fields)
    return Reading(board, (*account.notes, *ignored_in(text, account.used)), said)


def _puzzle_in_answer(text: str, heading: re.Match[str]) -> str:
    if _ANSWER.search(text, heading.end()):
        raise BoardError(_("This text holds more than one puzzle. Give one board at a time."))
    buttons = re.search("([0-9]{1,5}) button", heading[0])
    listed = len(re.findall("Button [0-9]", text))
    no_goal = "drawn goal" in heading[0] and "Goal:" not in text
    if "custom wiring" in heading[0] or no_goal or (buttons and int(buttons[1]) != listed):
        raise BoardError(_("This answer does not give the whole puzzle. Use its link instead."))
    end = _AFTER_THE_PUZZLE.search(text, heading.end())
    plain = re.sub("(?<=[0-9]),(?=[0-9])", "", heading[0][:-2]) + ", _ is a hole):"
    return text[: heading.start()] + plain + text[heading.end() : end.start() if end else None]


def _beside(board: Board, rest: str) -> list[str]:
    """Accounts for the text round a link, a Flip game or an object, which must agree with it."""
    if not rest.strip():
        return []
    drawn = rest.translate(str.maketrans("#.", "10", " >"))
    if ":\n" + "\n".join(board.lines()) + "\n" in drawn:  # as in an answer, in any language
        return [_("The text beside the link draws the same board, and was ignored.")]
    account = Account()
    lines, wires = sort_out(rest, Hints(), account)
    rows = [x for x in lines if not (x.remark or x.prose or x.named or is_prose(x.text, set()))]
    rows = [line for line in rows if sum(map(len, rows_in(line.text))) > 1]
    if len(rows) > 1 or any(re.search("[01].?.?[01].?.?[01]", line.text) for line in rows):
        raise rows[0].error(
            N_(
                "Line {line}: these rows stand beside a link or Flip game. "
                "Give one board at a time."
            )
        )
    for line in (line for line in lines if line.heading not in ("", "board", "pattern")):
        raise not_understood(line)
    reversed_legend = any(
        s in "01" and m in "01" and s != m for s, (m, _x) in account.legend.items()
    )
    if wires or reversed_legend or (account.fields and _differs(account.fields, board)):
        number = wires[0].line.number if wires else min(account.used)
        raise not_understood(Line(number, rest.split("\n")[number - 1]))
    return ignored_in(rest, set())


def _differs(fields: dict[str, object], board: Board) -> bool:
    actual = _CLASSIC | write_fields(board)
    return any(str(actual[key]) != str(value) for key, value in fields.items())
