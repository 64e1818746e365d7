"""Reads text that no exact parser knows. Every line is used, refused, or reported as ignored."""

import re
from collections import defaultdict
from collections.abc import Iterator, Set
from dataclasses import replace
from typing import Any

from lightsout.messages import N_, _
from lightsout.puzzle.board import Board
from lightsout.puzzle.errors import BoardError
from lightsout.puzzle.files import read_fields
from lightsout.puzzle.rules import LONGEST_SIDE
from lightsout.reading.account import Account, Hints
from lightsout.reading.blanks import check_spaces, without_margins
from lightsout.reading.errors import States
from lightsout.reading.labels import without_labels
from lightsout.reading.lines import Line, lines_of, too_many_rows
from lightsout.reading.lists import unbracketed
from lightsout.reading.rows import check_one_board, rows_among
from lightsout.reading.shape import Grid, shaped, without_bare_size
from lightsout.reading.statements import hear, not_understood, refuse_if_about_the_board
from lightsout.reading.states import agreed_states, checked_states, how_many, state_symbols
from lightsout.reading.symbols import in_digits
from lightsout.reading.tokens import is_prose, rows_in
from lightsout.reading.wiring import Wire, lights_in, tuples_in, wire_up, wires_in

_LONGEST_PROSE = 10_000
_SECTIONS = {
    "board": "board|grid|lights|start|initial|current|cells|state",
    "goal": r"goal|target|(?:desired|final|end)(?=\W*+[:=]|.?[bgps])",
    "pattern": "pattern",
    "buttons": "buttons|switches",
    "wiring": "wiring",
    "edges": "edges|neighbou?rs|connections",
}
_HEADING = re.compile(
    r"(?:^|,)\W*+(?:(?:const|let|var|int|the|my|and)\W++)*+"
    f"(?:{'|'.join(f'(?P<{name}>{words})' for name, words in _SECTIONS.items())})(?:ing)?"
    r"(?:[ _]?(?:state|board|pattern|grid|position|configuration|is))*+(?:\[\w*+\])*+[^\w:=]*+"
    r"(?:(?:[:=]|<-)[\w.\s(]*+)?$",
    re.IGNORECASE,
)
_PLACES = r"(?i)\b(?:lit|on|coord\w*|positions|presses|moves)(?: \w+)?\s*[:=]\s*$"
_NAMED = re.compile(r"(.*[^\W\d_].*?(?:(?<=[\W\w]{2}):(?!\w+:)|=|<-)|\s*+:)(?= *+[^\s,;:=()])")


def read_drawing(text: str, hints: Hints, account: Account) -> dict[str, Any]:
    """The fields of a puzzle file."""
    lines, wires = sort_out(text, hints, account)
    states = _states(hints, account)
    known = _known(hints.lit, states)
    for line in lines:
        if not line.remark:
            line.prose = line.prose or (not line.listed and is_prose(line.text, known))
            line.rows = rows_in(line.text, known)
    sections = _sections(lines, wires, account)
    kind = next((name for name in ("buttons", "wiring", "edges") if name in sections), "")
    if kind:
        wires += _listed_wires(sections[kind], kind, wires)
    hints = replace(hints, states=states, one_row=hints.one_row or bool(wires))
    grids = _grids(sections, text, hints, account)
    board, goal = grids["board"], grids.get("goal", [])
    if isinstance(aim := account.fields.get("goal"), tuple):  # all at one symbol
        del account.fields["goal"]
        goal = [(line, ["_" if cell == "_" else aim[0] for cell in row]) for line, row in board]
    digits = in_digits(board + goal, hints.lit, states, account.legend, account.notes)
    if goal:
        account.settle(goal[0][0], "goal", digits[len(board) :])
    if "pattern" in grids:
        pattern = "-".join(in_digits(grids["pattern"], None, None, {}, []))
        account.settle(grids["pattern"][0][0], "pattern", pattern)
    if wires:
        wire_up(wires, kind, digits[: len(board)], hints.count_from, account)
    return {**account.fields, "states": how_many(states), "board": digits[: len(board)]}


def built(fields: dict[str, Any]) -> Board:
    if fields.keys() == {"board", "states"}:  # spares a huge board a second reading
        return Board.from_lines(fields["board"], fields["states"])
    return read_fields(fields)


def sort_out(text: str, hints: Hints, account: Account) -> tuple[list[Line], list[Wire]]:
    """Takes out wiring and statements, and leaves lines that may be rows or headings."""
    known = _known(hints.lit, hints.states)
    lines, wires = [], []
    for line in lines_of(text):
        found = wires_in(line)
        if not found and not line.remark:
            line.text, found = tuples_in(line)
            lines += [line] if line.text or not found else []
        elif not found or found[0].plain:
            lines.append(line)
        wires += found
    keyed = [wire for wire in wires if wire.plain and wire.key]
    if keyed and _are_wires(keyed, lines, known):
        taken = {wire.line for wire in keyed}
        lines = [line for line in lines if line not in taken]
    else:
        wires = [wire for wire in wires if not (wire.plain and wire.key)]
    lines = list(unbracketed(lines, known))
    if len(lines) > 3 * LONGEST_SIDE:  # each row with a border and a comment
        raise too_many_rows()
    return [part for line in lines for part in _heard(line, known, account)], wires


def _are_wires(keyed: list[Wire], lines: list[Line], known: Set[str]) -> bool:
    """`1: 1 2` is wiring, not a row with a label, if the lights are on a line of their own."""
    taken = {wire.line for wire in keyed}
    texts = [x.text[:400].rpartition(":")[2] for x in lines if x not in taken and not x.remark]
    widths = {
        len(row)
        for text in texts
        if not is_prose(text, known) and re.search(r"[^\W_]|[.#*]", text)
        for row in rows_in(text, known)
    }
    lists = ["".join(wire.lights) for wire in keyed]
    repeats = any(len(set(wire.lights)) < len(wire.lights) for wire in keyed) or any(
        len(wire.lights) == 1 and len(set(x)) < len(x) > 2
        for wire, x in zip(keyed, lists, strict=True)
    )
    even = len(set(map(len, lists))) == 1 and (
        len(lists[0]) in widths or max(widths, default=0) < 3
    )
    return len(keyed) > 1 and bool(widths) and not repeats and not even


def _heard(line: Line, known: Set[str], account: Account) -> Iterator[Line]:
    """The line less what it states, and parted from any cells that follow its name."""
    long = len(line.text) > 100 and not re.search("[:=×]|[0-9]x", line.text[:100])
    if line.listed or (long and not is_prose(line.text, known)):
        yield line
        return
    head, tail = line.text[:_LONGEST_PROSE], line.text[_LONGEST_PROSE:]
    rest = hear(replace(line, text=head), account) if re.search(r"[^\s01,.]", head) else head
    sized = re.match(r"\s*+[0-9]++ ?[x×] ?[0-9]++[:\s]++(?=\S{2}|\S[ ,]\S[ ,])", head)
    named = sized or _NAMED.match(rest[:200])
    cells = (head if sized else rest)[named.end() :] + tail if named else ""
    label = re.match(
        r"(?i)[\s|]*+(?:(?:row|line|r|y)[ _]?\w{1,5}|\w) *+:|\s*+(?:row|r)_?\d++ *+=", rest
    )
    parted = cells.strip() and not (label or line.remark or is_prose(cells, known))
    words = rest if not parted else "" if sized else rest[: len(rest) + len(tail) - len(cells)]
    if tail and not parted:
        raise line.error(N_("Line {line} is too long to be read as words."))
    heading = _HEADING.search(words[-200:]) if rest == head or re.search("[:=]", words) else None
    if not heading and (
        parted or line.prose or line.remark or rest != head or is_prose(rest, known)
    ):
        refuse_if_about_the_board(line, words)
    if heading or parted or rest != head:
        words = re.sub(r"(?<!\S)(?:[^a-z\s,]{1,2}|[a-z])(?!\S)|[,;()](?=.)", " ", words)
        section = heading and heading.lastgroup
        yield replace(line, text=words, prose=True, spoke=True, heading=section or "")
    else:
        yield line
    if parted:
        yield Line(line.number, cells, named=not sized)


def _states(hints: Hints, account: Account) -> States | None:
    """A legend that explains 0, 1 and 2 gives the states too."""
    explained = sorted(s for s, (meaning, _line) in account.legend.items() if meaning != "_")
    counted = len(explained) > 2 and "".join(explained) in "0123456789" and explained[0] in "01"
    if counted:
        account.fields.setdefault("states", explained)
    return agreed_states(hints.states, checked_states(account.fields.get("states")))


def _known(lit: str | None, states: States | None) -> set[str]:
    return {symbol.lower() for symbol in (*state_symbols(states), *filter(None, [lit]))}


def _sections(lines: list[Line], wires: list[Wire], account: Account) -> dict[str, list[Line]]:
    """The lines under each heading, such as `Goal:` or `buttons =`."""
    sections: dict[str, list[Line]] = defaultdict(list)
    wired = max((wire.line.number for wire in wires), default=0)
    current, since = "board", 0
    for line in lines:
        if line.heading:
            current, since = line.heading, line.number
            account.used.add(line.number)
        elif current not in ("board", "goal") and since < wired < line.number:
            current = "board"
        sections[current].append(line)
        if line.named and line.number == since:
            current = "board"
    return sections


def _listed_wires(lines: list[Line], kind: str, typed: list[Wire]) -> list[Wire]:
    lists = [line for line in lines if line.listed or not (line.prose or line.remark)]
    if not lists and not typed:
        raise not_understood(lines[0])
    if lists and typed:
        raise not_understood(lists[0])
    if kind == "edges":
        pairs = [(x, pair) for x in lists for pair in re.findall(r"(\w++)\W++(\w++)", x.text)]
        if sum(len(re.findall(r"\w++", line.text)) for line in lists) != 2 * len(pairs):
            raise not_understood(lists[0])
        return [Wire(line, "", list(pair)) for line, pair in pairs]
    return [Wire(x, "", lights_in(part)) for x in lists for part in re.split("[;/|]", x.text)]


def _grids(
    sections: dict[str, list[Line]], text: str, hints: Hints, account: Account
) -> dict[str, Grid]:
    grids: dict[str, Grid] = {}
    for name in ("board", "pattern", "goal"):
        lines = sections.get(name, [])
        size = (len(grids["board"]), len(grids["board"][0][1])) if grids else hints.size
        own = replace(account, sizes=[]) if grids else account
        grid = _grid(lines, text, replace(hints, size=size), own)
        if name == "goal" and lines and not (grid and size) and "goal" not in account.fields:
            message = N_("Line {line}: a goal needs rows of its own, beside those of the board.")
            raise lines[0].error(message)
        if grid:
            grids[name if grids else "board"] = grid  # a lone pattern is the board
    if not grids:
        raise no_board()
    return grids


def no_board() -> BoardError:
    return BoardError(_("No board found. Write each row on a line, with 1 for lit and 0 for dark."))


def _grid(lines: list[Line], text: str, hints: Hints, account: Account) -> Grid:
    known = _known(hints.lit, hints.states)
    lines, headers = without_labels(lines, known, account)
    lines = without_bare_size(lines, known, hints.size, account)
    rows = rows_among(lines, known)
    filled = [line for line in rows if line.symbols]
    if not filled:
        return []
    for line in filled:
        if line.spoke:
            raise not_understood(line)
    if len(filled) == 1 and "-" in filled[0].text:
        filled[0].rows = rows_in(filled[0].text, known, alone=True)
    numbers = {line.number for line in rows}
    others = [line for line in lines if line.number not in numbers]
    rows = without_margins(rows, others, headers[0].width if headers else 0, account)
    check_one_board(rows, others, account)
    check_spaces(rows, text, account.fields)
    if len(rows) == 1 and re.search(r"matrix\( ?c\(", text) and not re.search("byrow[ =]*T", text):
        message = N_("Line {line}: R fills this matrix column by column. Paste it as R prints it.")
        raise rows[0].error(message)
    grid = shaped(rows, hints.size or ((1, rows[0].width) if hints.one_row else None), account)
    for header in headers:
        if header.width != len(grid[0][1]):
            message = N_("Line {line}: there are {count} column labels, but {columns} columns.")
            raise header.error(message, count=header.width, columns=len(grid[0][1]))
    places = [x for x in lines if x.prose and re.search(_PLACES, x.text)]
    if places and rows[0].listed and rows[0].width == 2:
        raise places[0].error(
            N_("Line {line}: these are places, not rows. Draw the board instead.")
        )
    account.used |= {n for x in rows for n in range(x.number, max(x.number, x.last) + 1)}
    return grid
