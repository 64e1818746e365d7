"""Wiring as people type it: `Button 1: 1, 2, 4`, `A -> ABC`, `(0,1) (0,1,2)`, or neighbours."""

import re
from dataclasses import replace
from typing import NamedTuple

from lightsout.messages import N_, _, commas
from lightsout.reading.account import Account
from lightsout.reading.errors import UnclearCounting
from lightsout.reading.lines import Line
from lightsout.reading.statements import not_understood

_MOST_SHOWN = 30
_THING = r"(?:light|lamp|cell|tile|cube|stone|clock|ring|node|bulb)"
_HEAD = re.compile(
    r"(?:^[\s*•-]*+|(?<=[,;.])\s*+|(?<=\s)(?=\w{1,3} ?(?:->|→)))"
    r"(?P<word>(?:(?:press|hit|click|push)(?:t?ing)? )?"
    r"(?:(?P<button>button|switch|lever|btn|move|[bs](?=\d))"
    rf"|{_THING})? ?#?)(?P<key>[0-9]{{1,4}}|(?<![a-z])[a-z])\b\s*+"
    r"(?:(?P<verb>(?:[-=]{1,2}>|[→⇒]|:? ?"
    r"(?:toggle|flip|turn|affect|change|move|rotate|advance|switche|control)s)\s*+:?)"
    r"|[:=]|- |(?(button)(?=[\d(\[])|(?!)))",
    re.IGNORECASE,
)
_FILLER = re.compile(rf"\b(?:{_THING}s?|and|only|none|nothing)\b|[][(){{}},;&+.\"']", re.IGNORECASE)
_TUPLES = re.compile(r"(?:\s*+\([0-9, ]++\)){2,}+(?=\s*+(?:$|\{))")


class Wire(NamedTuple):
    line: Line
    key: str  # what is pressed; empty if only its place in a list says
    lights: list[str]
    button: bool = False
    plain: bool = False  # `1: 2 3`, which a row with a label also looks like


def wires_in(line: Line) -> list[Wire]:
    if line.remark or len(line.text) > 5000:
        return []
    wires = _wires(line)
    if not wires and re.match(
        r"(?i)\W*+(?:button|switch|lever) #?(?:\d|[a-z]\b|\w++ ?:)", line.text
    ):
        raise not_understood(line)
    return wires


def _wires(line: Line) -> list[Wire]:
    text = line.text
    heads = list(_HEAD.finditer(text)) if _HEAD.match(text) else []
    wires = []
    for head, end in zip(heads, [*(h.start() for h in heads[1:]), len(text)], strict=False):
        body = re.sub(r"\bitself\b", head["key"], text[head.end() : end])
        lights, plain = lights_in(body), not (head["verb"] or head["word"].strip())
        words = any(len(light) > 1 and light.isalpha() and light.istitle() for light in lights)
        if words or not all(map(str.isalnum, lights)) or (plain and not lights):
            return []
        if any(light.lower() in ("on", "off", "lit", "dark") for light in lights):
            return []
        if (plain and not head[0].endswith(":")) or (end < len(text) and not body.strip()):
            return []
        wires.append(Wire(line, head["key"].upper(), lights, bool(head["button"]), plain))
    return wires


def tuples_in(line: Line) -> tuple[str, list[Wire]]:
    """What stands before a row of tuples that has no commas between them, and those as buttons."""
    found = "(" in line.text and len(line.text) < 5000 and _TUPLES.search(line.text)
    if not found or (found.start() and not line.text[: found.start()].endswith("]")):
        return line.text, []
    lists = [lights_in(part) for part in found[0].split(")")[:-1]]
    if all(set(lights) <= {"0", "1"} and len(lights) == len(lists[0]) for lights in lists):
        return line.text, []
    if len(set(map(len, lists))) == 1 and any(len(set(x)) < len(x) for x in lists):
        return line.text, []
    return line.text[: found.start()], [Wire(replace(line), "", x, True, True) for x in lists]


def lights_in(text: str) -> list[str]:
    def spelled(span: re.Match[str]) -> str:
        return " ".join(map(str, range(int(span[1]), int(span[2]) + 1))) or "?"

    text = re.sub(r"(?<![\d-])(\d\d?)(?:-| to |\.\.)(\d\d?)(?![\d-])", spelled, text)
    return _FILLER.sub(" ", text).split()


def wire_up(
    wires: list[Wire], kind: str, rows: list[str], count_from: int | None, account: Account
) -> None:
    """Adds "buttons", "wiring" or "edges" to the account. `kind` is which, if a heading said."""
    cells, first = len(rows) * len(rows[0]), wires[0]
    lists = [_names(wire, cells) for wire in wires]
    masks = cells > 2 and all(len(x) == cells and set(x) <= {"0", "1"} for x in lists)
    if masks:
        lists = [[str(i + 1) for i, bit in enumerate(x) if bit == "1"] for x in lists]
    keys, names = [wire.key for wire in wires], {name for x in lists for name in x}
    pairs = all(len(x) == 2 for x in lists)
    if len({name.isdigit() for name in names}) > 1 or len({key.isdigit() for key in keys}) > 1:
        raise not_understood(first.line)
    if not kind and not first.key and pairs:
        message = N_(
            "Line {line}: these pairs could be buttons or neighbours. Put {words} before them."
        )
        raise first.line.error(message, words="'Buttons:' / 'Edges:'")
    if first.key and all(len(x) == 1 for x in lists) and names == set(keys) and not first.button:
        raise not_understood(first.line)  # more likely how one state follows another
    if first.key:
        alike = all(name.isdigit() == first.key.isdigit() for name in names)
        own = alike and not masks and not first.button and kind != "buttons" and len(keys) <= cells
        kind = "edges" if kind == "edges" else "wiring" if own else "buttons"
    elif kind != "edges" and (kind != "wiring" or len(wires) != cells):
        kind = "buttons"
    counted = names | set(keys) if first.key and kind != "buttons" else names
    start = (
        1
        if masks
        else _start(counted, cells, account.count_from if count_from is None else count_from)
    )

    def light(name: str, line: Line) -> int:
        number = _value(name) - start if name.isdigit() else _value(name)
        if 0 <= number < cells and rows[number // len(rows[0])][number % len(rows[0])] != "_":
            return number
        message = N_("Line {line}: there is no light {name}, as the board has {cells} cells.")
        raise line.error(message, name=name, cells=cells)

    reach = [[light(name, w.line) for name in x] for w, x in zip(wires, lists, strict=True)]
    if len(set(keys)) < len(keys) and first.key and kind != "edges":
        twice = next(w for i, w in enumerate(wires) if w.key in keys[:i])
        raise twice.line.error(N_("Line {line}: {text} contradicts what was said before it."))
    if first.key and kind == "edges":
        reach = [[light(w.key, w.line), n] for w, x in zip(wires, reach, strict=True) for n in x]
    elif first.key and kind == "wiring":
        pressed = {light(wire.key, wire.line): x for wire, x in zip(wires, reach, strict=True)}
        if len(pressed) < cells - sum(row.count("_") for row in rows) and len(rows) > 1:
            message = N_("Line {line}: only some lights are wired. Give a line for each light.")
            raise first.line.error(message)
        reach = [pressed.get(number, []) for number in range(cells)]
    elif first.key:
        order = sorted(range(len(wires)), key=lambda i: _value(keys[i]))
        values = [_value(keys[i]) for i in order]
        if values[0] > 1 or values[-1] - values[0] >= len(values):
            message = N_("Line {line}: a button is missing from the list. Give a line for each.")
            raise first.line.error(message)
        reach = [reach[i] for i in order]
    account.settle(first.line, kind, reach)
    account.used |= {wire.line.number for wire in wires}
    account.notes += _described(kind, reach)
    if first.plain and (after := first.line.text.rpartition(")")[2].strip()).startswith("{"):
        ignored = replace(first.line, text=after)
        account.notes.append(ignored.says(N_("Line {line} was ignored: {text}.")))


def _names(wire: Wire, cells: int) -> list[str]:
    """`ABC` is three lights, and so is `124` where there is no light 124."""
    names: list[str] = []
    for word in wire.lights:
        if not re.fullmatch("[0-9]{1,5}|[01]+|[A-Za-z]+", word):
            raise not_understood(wire.line)
        packed = word.isalpha() or cells < 10 or (len(word) == cells and not word.strip("01"))
        names += word.upper() if packed or len(word) > 5 else [word]
    return names


def _value(name: str) -> int:
    return int(name) if name.isdigit() else ord(name[0]) - ord("A")


def _start(names: set[str], cells: int, count_from: int | None) -> int:
    numbers = {int(name) for name in names if name.isdigit()}
    if count_from is not None:
        return count_from
    if not numbers or 0 in numbers:
        return 0
    if max(numbers) < cells:
        raise UnclearCounting.of_lights()
    return 1


def _described(kind: str, reach: list[list[int]]) -> list[str]:
    message = {
        "buttons": N_("Button {number} changes these lights: {lights}."),
        "wiring": N_("Pressing light {number} changes these lights: {lights}."),
        "edges": N_("These lights are neighbours: {lights}."),
    }[kind]
    notes = [_("The wiring was read as follows, counting lights row by row from 1.")]
    for number, lights in enumerate(reach[:_MOST_SHOWN], 1):
        listed = commas(str(light + 1) for light in lights)
        notes.append(_(message, number=number, lights=listed or "–"))
    return notes
