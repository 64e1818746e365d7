"""Whether empty cells and spaces are layout, or the dark lights of a board with one symbol."""

import re

from lightsout.puzzle.reading.line import Line
from lightsout.puzzle.reading.pieces import at_line
from lightsout.puzzle.reading.shape import header_in
from lightsout.puzzle.reading.symbols import DARK
from lightsout.puzzle.reading.tokens import Row, is_rule


def settle_empty_cells(lines: list[Line], typical: list[Line]) -> list[Line]:
    """The lines with only those empty cells left that stand for lights."""
    if _only_symbol(typical):
        blank = [line for line in lines if _is_blank_row(line, typical[0])]
        if heading := _blank_heading(lines, typical, blank):
            blank.remove(heading)
        if not _is_margin(lines, typical, blank):
            dark = set(map(id, blank))
            return [line for line in lines if line.sample or id(line) in dark]
    margin = min(_leading(row) for line in typical for row in line.rows)
    for line in lines:
        if not isinstance(line.rows[0], str):
            line.rows = [_trimmed(row, margin) for row in line.rows]
    return [line for line in lines if line.width]


def refuse_spaces_as_lights(rows: list[Line], text: str) -> None:
    """Spaces are skipped, so a drawing that uses them for dark lights would read as fully lit."""
    first = rows[0].piece
    if _only_symbol(rows) in (None, "1") or first.bracket is not None or first.labelled:
        return
    if not all(isinstance(row, str) for line in rows for row in line.rows):
        return
    layouts = {line.piece.text.rstrip() for line in rows if not line.piece.name}
    uneven = len(layouts) > 1 and len({layout.replace(" ", "") for layout in layouts}) == 1
    if uneven or re.search(rf"(?m)^ {{{len(first.text)}}}\r?$", text):
        raise at_line(first.line, "spaces seem to stand for dark lights. Write . for each instead.")


def _only_symbol(lines: list[Line]) -> str | None:
    symbols = {cell for line in lines for cell in line.sample}
    return symbols.pop() if len(symbols) == 1 and not symbols & DARK else None


def _is_blank_row(line: Line, model: Line) -> bool:
    """Written as the rows are, unlike a stray tab or the semicolon after a list."""
    ours, theirs = line.piece, model.piece
    if line.sample or line.width != model.width or ours.code or ours.name:
        return False
    marks = set(ours.text) - set(" \"'")
    return (ours.bracket is None) == (theirs.bracket is None) and all(
        mark in theirs.text for mark in marks
    )


def _blank_heading(lines: list[Line], typical: list[Line], blank: list[Line]) -> Line | None:
    """Markdown demands a heading row. An empty one is lights only if it completes a square."""
    rules = [i for i, line in enumerate(lines) if line.sample and is_rule(line.piece.text)]
    square = len(typical) + len(blank) == typical[0].width
    if blank and len(rules) == 1 and lines[rules[0] - 1] is blank[0] and not square:
        return blank[0]
    return None


def _is_margin(lines: list[Line], typical: list[Line], blank: list[Line]) -> bool:
    """Whether the empty cells merely surround a fully lit board."""
    rows, first, last = [row for line in typical for row in line.rows], typical[0], typical[-1]
    start, height, width = _leading(rows[0]), len(rows), sum(map(bool, rows[0]))
    solid = all(row == rows[0] for row in rows) and all(rows[0][start : start + width])
    if not solid or any(first.piece.line < line.piece.line < last.piece.line for line in blank):
        return False
    if width == first.width and not blank:
        return True
    sizes = [number for line in lines for number in _size_in(line, first)]
    labels = {line.piece.column_labels for line in lines}
    stated = sizes[0] * sizes[-1] if sizes else None
    if stated == height * width or (width in labels and not blank):
        return True
    if stated == (height + len(blank)) * first.width or first.width in labels or _is_fenced(first):
        return False
    if start == 0 and width + 1 == first.width and not blank:  # a separator ends each row
        if first.piece.bracket is not None or height in (1, width):
            return True
    elif min(height, width) <= (2 if height + len(blank) == first.width else 1):
        return False  # too thin to be a board of its own
    raise at_line(
        first.piece.line,
        "the empty cells could be dark lights or a margin. Put the board's size above it, "
        f"such as {height + len(blank)}x{first.width} or {height}x{width}.",
    )


def _size_in(line: Line, model: Line) -> tuple[int, ...]:
    header = header_in(line.piece) if set(line.sample) - set(model.sample) else None
    return header.numbers if header else ()


def _is_fenced(line: Line) -> bool:
    """Bars at both ends, or quotes around nothing, leave no doubt that a cell is meant."""
    text = line.piece.text.strip()
    return text[0] == text[-1] == "|" or '""' in text or "''" in text


def _leading(row: Row) -> int:
    return next((i for i, cell in enumerate(row) if cell), len(row))


def _trimmed(row: Row, margin: int) -> Row:
    cells = list(row if any(row[:margin]) else row[margin:])
    while cells and not cells[-1]:
        cells.pop()
    return cells
