"""Step 4: from one piece of text to its cells, in one row or several."""

import re
from collections.abc import Sequence

from lightsout.puzzle.reading.symbols import WORDS

# One character to a cell wherever possible, which keeps huge boards small.
Row = Sequence[str]

_RULE = re.compile(r"[-=+:|~`\s\u2500-\u257f]+")
_BORDER = re.compile(r"\s*(?:\+(?:-+\+)+|--+(?:\+--+)+)\s*")
_ROW_BREAKS = ("\\\\", "\\n", ";", "/", "|")
_DELIMITERS = "\t|,;&"
_NUMBER = re.compile(r"[+]?([01])(?:\.0*f?|(?:\.0*)?[eE][+-]?0+|L)|-(0)\.0*")
_WORD = re.compile(r"-?[0-9]+\.[0-9]*[2-9][0-9]*|-1|:\w+:")
_LINKED = re.compile(r"[01_]+(?:-[01_]+)+")


def is_rule(text: str) -> bool:
    """Whether this could be a border or an underline. Dashes could also be a dark row."""
    if "+" in text and not text.strip("+- \t") and not _BORDER.fullmatch(text):
        return False
    return bool(_RULE.fullmatch(text)) and bool(text.strip(" \t|"))


def tokens(text: str) -> list[str]:
    """The words between separators, unquoted. An empty cell of a table is an empty word."""
    text = text.strip(" ")
    inner = text.strip(" " + _DELIMITERS)
    if " " in inner and not any(mark in inner for mark in _DELIMITERS):
        text = inner  # spaces part the cells, so a tab or bar at either end is only layout
    if len(text) > 1 and text[0] == text[-1] == "|":
        text = text[1:-1] if "|" in text[1:-1] else text[1:-1].strip()
    delimiter = next((mark for mark in _DELIMITERS if mark in text), None)
    if '"' in text or "'" in text or "`" in text:
        text = re.sub("[\"'`]", "", text)
    if delimiter is None:
        return text.split()
    if " " in text:
        text = text.replace(f" {delimiter}", delimiter).replace(f"{delimiter} ", delimiter)
    fields = text.split(delimiter)
    if any(mark in text for mark in " \t,;" if mark != delimiter):
        return [word for field in fields for word in re.split("[ \t,;]+", field.strip(" \t,;"))]
    return fields


def rows_in(text: str, alone: bool) -> list[Row]:
    """A dash separates rows only in a piece that stands `alone`; elsewhere it is a dark light."""
    if text.count("0") + text.count("1") == len(text):
        return [text]
    bare = text.strip(" \t\"'`,;.")
    if alone and "-" in bare and _LINKED.fullmatch(bare):
        runs = bare.split("-")
        if len(set(map(len, runs))) == 1 or ("0" in bare and "1" in bare):
            return list(runs)
    if text.count('"') > 2 or text.count("'") > 2:
        strings = [a or b for a, b in re.findall(r"\"([^\"]*)\"|'([^']*)'", text)]
        if strings and all(" " in string.strip() or "," in string for string in strings):
            return [row for string in strings for row in _cells(string)]
    for mark in _ROW_BREAKS:
        if mark in text:
            parts = [part for part in text.split(mark) if part.strip(" \t\"',")]
            if _parts_rows(mark, parts):
                return [row for part in parts for row in _cells(part)]
    return _cells(text)


def _parts_rows(mark: str, parts: list[str]) -> bool:
    """Whether a mark that has other uses separates rows here."""
    widths = [len(row) for part in parts[:2] for row in _cells(part)]
    if mark == "/":  # not as in n/a
        return len(set(widths)) == 1 or (len(parts) > 2 and min(widths) > 1)
    return len(mark) == 2 or (min(widths, default=0) > 1 and (mark == ";" or len(parts) > 1))


def _cells(text: str) -> list[Row]:
    words = tokens(text)
    distinct = set(words)
    if all(len(word) == 1 for word in distinct):
        return ["".join(words)]
    meanings = {word: _single_cell(word) for word in distinct}
    filled = [word for word in words if word]
    if all(meanings[word] is None for word in distinct if word) and _are_runs(filled):
        return list(filled) or [words]
    cells = [meanings[word] or word for word in words]
    return ["".join(cells) if all(len(cell) == 1 for cell in set(cells)) else cells]


def _single_cell(word: str) -> str | None:
    """The symbol of a word that is surely one cell."""
    if len(word) == 1:
        return word
    if number := _NUMBER.fullmatch(word):
        return number[1] or number[2]
    return word.lower() if word.lower() in WORDS or _WORD.fullmatch(word) else None


def _are_runs(words: list[str]) -> bool:
    """Packed cells repeat their symbols; the words of a language seldom do."""
    varied = sum(word.isalpha() and len(set(word)) > 2 for word in words)
    return len(words) == 1 or 2 * varied < len(words) or not words
