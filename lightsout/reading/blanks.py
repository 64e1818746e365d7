"""Whether empty cells and spaces are layout, or the dark lights of a board with one symbol."""

import re
from dataclasses import replace

from lightsout.messages import N_, _
from lightsout.reading.account import Account
from lightsout.reading.lines import EMPTY, Line, Row
from lightsout.reading.symbols import DARK


def without_margins(
    rows: list[Line], above: list[Line], labels: int, account: Account
) -> list[Line]:
    """The rows with only those empty cells left that stand for lights.

    `above` holds the other lines before them, and `labels` counts the column labels.
    """
    filled = [line for line in rows if line.symbols]
    if not any(EMPTY in row for line in rows for row in line.rows):
        return filled
    model, cells = filled[0], [row for line in filled for row in line.rows]
    left, right = min(map(_leading, cells)), max(len(_trimmed(row)) for row in cells)
    if not _only_symbol(filled):
        return [replace(x, rows=[_trimmed(row)[left:] for row in x.rows]) for x in filled]
    table = [line for line in rows if line.symbols or _is_blank_row(line, model)]
    if _has_empty_heading(table, above):
        table = table[1:]
    inner = table[table.index(model) : table.index(filled[-1]) + 1]
    height, width = sum(len(line.rows) for line in table), model.width
    tall = sum(len(line.rows) for line in inner)
    if len(set(map(len, cells))) > 1:
        return table
    account.notes.append(_("The empty cells of the table were taken as dark."))

    def cut(lines: list[Line], start: int, end: int) -> list[Line]:
        return [replace(line, rows=[row[start:end] for row in line.rows]) for line in lines]

    for lines, down in ((table, height), (inner, tall)):
        for start, end in ((0, width), (0, right), (left, width), (left, right)):
            sizes = [size.fits(down, end - start) for size in account.sizes]
            if (sizes and all(sizes)) or (labels == end - start and not sizes and lines == inner):
                return cut(lines, start, end)
    solid = len(filled) == len(inner) and all(EMPTY not in row[left:right] for row in cells)
    titled = table[0] is not model and _title_of(table, above)
    if model.listed or model.labelled or _is_fenced(model) or labels == width:
        return table
    ended = solid and (left, right, tall) == (0, width - 1, height)  # by a separator, perhaps
    if ended and height in (1, right):
        return cut(table, 0, right)
    block = ended or (solid and min(tall, right - left) > (2 if height == width else 1))
    # Without the empty rows or columns it would be square, as most boards are.
    square = tall <= width < height or right - left <= height < width
    square = square and min(height, width) > 1
    if (tall, right - left) != (height, width) and (titled or block or square):
        side = min(height, width)
        other = (side, side) if square and not block else (tall, right - left if block else width)
        raise model.error(
            N_(
                "Line {line}: the empty cells could be dark lights or a margin. "
                "Put the board's size above it, such as {one} or {other}."
            ),
            one=f"{height}x{width}",
            other="{}x{}".format(*other),
        )
    return table


def check_spaces(rows: list[Line], text: str, fields: dict[str, object]) -> None:
    """Spaces are skipped, so those that mean something must be refused."""
    first = rows[0]
    if first.listed or first.labelled or first.width > 200 or fields.get("pattern") == "hex":
        return
    if _only_symbol(rows) not in (None, "1") and isinstance(first.rows[0], str):
        layouts = {line.text.rstrip() for line in rows if not line.named}
        uneven = len(layouts) > 1 and len({layout.replace(" ", "") for layout in layouts}) == 1
        if uneven or re.search(rf"(?m)^ {{{len(first.text)}}}$", text):
            raise first.error(
                N_("Line {line}: spaces seem to stand for dark lights. Write . for each instead.")
            )
    gaps, *others = {tuple(map(len, re.findall(" +", line.text.strip()))) for line in rows}
    alike = len(rows) > 1 and not others and len(gaps) == first.width - 1 > 1
    if alike and max(gaps) >= min(gaps) + 2:
        raise first.error(
            N_(
                "Line {line}: the wide gap could part two boards, or stand for dark lights. "
                "Space the cells evenly."
            )
        )


def _only_symbol(lines: list[Line]) -> str | None:
    symbols = {symbol.lower() for line in lines for symbol in line.symbols}
    return symbols.pop() if len(symbols) == 1 and not symbols & DARK else None


def _is_blank_row(line: Line, model: Line) -> bool:
    """Written as the rows are, unlike a stray tab."""
    marks = set(line.text) - set(" \"'")
    alike = line.width == model.width and line.listed == model.listed
    return alike and all(mark in model.text for mark in marks)


def _has_empty_heading(table: list[Line], above: list[Line]) -> bool:
    """Markdown demands a heading row. An empty one is lights only if it completes a square."""
    first = table[0]
    rules = [line for line in above if re.fullmatch(r"[-:| ]++", line.text)]
    ruled = len(rules) == 1 and rules[0].number == first.number + 1
    return ruled and not first.symbols and len(table) != first.width


def _title_of(table: list[Line], above: list[Line]) -> bool:
    """Whether a title stands in the same sheet, so that an empty row may only set it off."""
    titles = [line for line in above if line.prose and line.number < table[0].number]
    square = len(table) == table[0].width
    return bool(titles) and (not square or titles[-1].text.endswith(("\t", ",", ";")))


def _is_fenced(line: Line) -> bool:
    """Bars at both ends, or quotes around nothing, leave no doubt that a cell is meant."""
    text = line.text.strip(" ")
    return text[0] == text[-1] == "|" or '""' in text or "''" in text


def _leading(row: Row) -> int:
    return next((i for i, cell in enumerate(row) if cell != EMPTY), len(row))


def _trimmed(row: Row) -> Row:
    return row.rstrip(EMPTY) if isinstance(row, str) else row[: len(row) - _leading(row[::-1])]
