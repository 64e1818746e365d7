"""From the text of one line to its cells, in one row or several."""

import re
from collections.abc import Iterator, Set

from lightsout.messages import _
from lightsout.puzzle.errors import TooLarge
from lightsout.puzzle.rules import LONGEST_SIDE
from lightsout.reading.lines import EMPTY, MOST_LINES, Row, too_many_rows
from lightsout.reading.symbols import WORDS

_DELIMITERS = "\t|,;&"
_SEPARATORS = " \"'`" + _DELIMITERS
_ROW_BREAKS = ("\\\\", "\\n", ";", "/", "|")
_NUMBER = re.compile(r"\+?([0-9])(?:\.0*+f?|(?:\.0*+)?[eE][+-]?0++|L)|-(0)\.0*+")
_ODD_CELL = re.compile(r"-?[0-9]++\.0*+[2-9][0-9]*+|-1|:\w++:|nan|null|none", re.IGNORECASE)
_DASHED = re.compile(r"[0-9a-f_]++(?:-[0-9a-f_]++)++")
_WORD = re.compile(r":\w++:|\\n|[\w.+-]++")


def is_prose(text: str, known: Set[str]) -> bool:
    """Packed cells repeat their symbols; the words of a language seldom do."""
    words = set(_WORD.findall(text[:400]))
    uneven = len(set(map(len, words))) > 1
    for word in (word for word in words if not _single_cell(word, known)):
        letters = set(filter(str.isalpha, word.lower()))
        capital = word[:2].isalpha() and (word[:2].istitle() or word[0] > "\u2e80")
        if len(letters) > (1 if uneven or capital else 2) and not letters <= known:
            return True
    return False


def rows_in(text: str, known: Set[str] = frozenset(), alone: bool = False) -> list[Row]:
    """`known` holds symbols that the user named. A dash among digits parts rows, but beside a
    single digit it may be a dark light, unless the line stands `alone`."""
    if "-" in text and _DASHED.fullmatch(bare := text.strip(_SEPARATORS + ".")):
        runs = _parts(bare, "-")
        digits = sum(digit in bare for digit in "0123456789")
        if digits > 1 or (digits and alone and len(set(map(len, runs))) == 1):
            return list(runs)
    if text.count('"') > 2 or text.count("'") > 2:
        strings = re.finditer(r"([\"'])([^\"']*+)\1", text)
        if all(" " in string[2].strip() or "," in string[2] for string in strings):
            strings = re.finditer(r"([\"'])([^\"']*+)\1", text)
            return [row for string in strings for row in _cells(string[2], known)]
    for mark in _ROW_BREAKS:
        if mark in text and _parts_rows(mark, text, known):
            return [row for part in _parts(text, mark) for row in _cells(part, known)]
    return _cells(text, known)


def _parts(text: str, mark: str) -> list[str]:
    if text.count(mark) > MOST_LINES:
        raise too_many_rows()
    return [part for part in text.split(mark) if part.strip(" \t\"',")]


def _parts_rows(mark: str, text: str, known: Set[str]) -> bool:
    """Whether a mark that has other uses separates rows here."""
    parts = [part for part in text[: 12 * LONGEST_SIDE].split(mark) if part.strip(" \t\"',")]
    widths = [len(row) for part in parts[:2] for row in _cells(part, known)]
    if mark == "/":
        return len(set(widths)) == 1 or (len(parts) > 2 and min(widths, default=0) > 1)
    return len(mark) == 2 or (min(widths, default=0) > 1 and (mark == ";" or len(parts) > 1))


def _cells(text: str, known: Set[str]) -> list[Row]:
    if len(text) > LONGEST_SIDE**2 and not any(mark in text for mark in _SEPARATORS):
        raise _too_many_cells()
    if evenly_spaced := _evenly_spaced(text):
        return [evenly_spaced]
    meanings: dict[str, str | None] = {"": EMPTY}
    cells: list[str] = []
    for words in _words(text):
        meanings |= {word: _single_cell(word, known) for word in set(words) - meanings.keys()}
        cells += map({word: meanings[word] or word for word in set(words)}.__getitem__, words)
        if len(cells) > LONGEST_SIDE**2:
            raise _too_many_cells()
    packed = [word for word, meaning in meanings.items() if meaning is None]
    varied = sum(
        word.isalpha() and not set(word.lower()) <= known and len(set(word)) > 2 for word in packed
    )
    if (
        packed
        and len(packed) == len(meanings) - 1
        and (2 * varied < len(packed) or len(cells) == 1)
    ):
        if len(cells) > MOST_LINES:
            raise too_many_rows()
        return [run for run in cells if run != EMPTY]
    single = all(meaning and len(meaning) == 1 for meaning in meanings.values())
    return ["".join(cells) if single else cells] if cells else []


def _too_many_cells() -> TooLarge:
    return TooLarge(_("This text is past the limit of {most} cells.", most=LONGEST_SIDE**2))


def _evenly_spaced(text: str) -> str:
    """The usual row, and the only kind that is ever huge, is cut out without a list of cells."""
    between = ", " if text[1:3] == ", " else text[1:2]
    if between not in (" ", ",", ", ", "\t"):
        return ""
    cells, gaps = text[:: len(between) + 1], text.count(between)
    if len(text) != len(cells) + gaps * len(between) or any(mark in cells for mark in _SEPARATORS):
        return ""
    return cells + EMPTY * (gaps == len(cells) and between != " ")


def _words(text: str) -> Iterator[list[str]]:
    """The words between separators, unquoted, in batches. An empty cell is an empty word."""
    text = text.strip(" ")
    inner = text.strip(" " + _DELIMITERS)
    if " " in inner and not any(mark in inner for mark in _DELIMITERS):
        text = inner  # spaces part the cells, so a tab or bar at either end is only layout
    del inner
    if len(text) > 1 and text[0] == text[-1] == "|":
        text = text[1:-1] if "|" in text[1:-1] else text[1:-1].strip()
    delimiter, start = next((mark for mark in _DELIMITERS if mark in text), " "), 0
    while start <= len(text):
        end = text.find(delimiter, start + 2**16)
        end = len(text) if end < 0 else end
        batch, start = text[start:end].replace('"', "").replace("'", "").replace("`", ""), end + 1
        if delimiter == " ":
            yield batch.split()
            continue
        batch = (
            batch.strip(" ").replace(f"{delimiter} ", delimiter).replace(f" {delimiter}", delimiter)
        )
        if any(mark in batch for mark in " \t,;" if mark != delimiter):
            fields = (field.strip(" \t,;") for field in batch.split(delimiter))
            yield [word for field in fields for word in re.split("[ \t,;]+", field)]
        else:
            yield batch.split(delimiter)


def _single_cell(word: str, known: Set[str]) -> str | None:
    """The symbol of a word that is surely one cell."""
    if len(word) == 1 or len(word) > 40:
        return word if len(word) == 1 else None
    if word.lower() in known or word.lower() in WORDS or _ODD_CELL.fullmatch(word):
        return word.lower()
    number = None if "e" in known else _NUMBER.fullmatch(word)  # with 15 states 3e0 is a row
    return number and (number[1] or number[2])
