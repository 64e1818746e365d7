"""Holds the rows against each other, and against any size that the text states."""

import re
from collections import Counter
from collections.abc import Set
from math import isqrt

from lightsout.messages import N_, _
from lightsout.puzzle.errors import quoted
from lightsout.puzzle.rules import check_size
from lightsout.reading.account import Account, Size
from lightsout.reading.lines import Line, Row
from lightsout.reading.tokens import rows_in

Grid = list[tuple[Line, Row]]

_NUMBERS = re.compile(r"[\s,;\"]*+([1-9][0-9]{0,8})(?:[\s,;\"]++([1-9][0-9]{0,8}))?[\s,;\"]*+")
_LEADING = [re.compile(rf"\s*+((?:[1-9][0-9]{{0,4}}[:,;\s]++){{{n}}})") for n in (2, 1)]


def without_bare_size(
    lines: list[Line], known: Set[str], shape: tuple[int, int] | None, account: Account
) -> list[Line]:
    """Takes off numbers that lead the rows and give their size: `3 4`, `5`, or `3` and `4`."""
    cells = [
        x for x in lines if x.symbols and not (x.prose or x.remark or (x.named and not x.listed))
    ]
    cells = [line for line in cells if not line.is_rule or line.width == cells[-1].width]
    if shape and len(cells) == shape[0] > 1:
        return lines
    if len(cells) == 1:
        return [part for x in lines for part in (_split(x, known, account) if x in cells else [x])]
    numbers = [_numbers(line) for line in cells[:2]]
    count = 2 if len(cells) > 2 and [*map(len, numbers)] == [1, 1] else 1
    for heads in (cells[:count], cells[:1]):
        size = tuple(number for found in numbers[: len(heads)] for number in found)
        rest = [row for line in cells[len(heads) :] for row in line.rows]
        if not size or not rest:
            continue
        head, width = heads[0], Counter(map(len, rest)).most_common(1)[0][0]
        used = {symbol for line in cells[len(heads) : 100] for symbol in line.symbols}
        binary = all(line.symbols <= {"0", "1"} for line in heads)
        height = sum(len(row) == width for row in rest)
        total = sum(map(len, rest))
        fits = Size(head, size).fits(height, width) or (
            len(rest) == 1 and total == size[0] * size[-1]
        )
        if head.width == width:
            if not fits or binary or account.sizes or len(rest) == 1:
                continue
            if head.symbols <= used | known and size[0] != height:
                continue
            if head.symbols <= used | known:
                raise head.error(
                    N_(
                        "Line {line}: {text} could be the size or a row. "
                        "Put the size above the rows, written like 3x4."
                    )
                )
        elif not fits and (
            binary or (len(size) == 1 < head.width and head.symbols <= used | known)
        ):
            continue
        account.sizes.append(Size(head, size))
        account.used |= {line.number for line in heads}
        return [line for line in lines if line not in heads]
    return lines


def _numbers(line: Line) -> tuple[int, ...]:
    match = None if line.listed or line.labelled else _NUMBERS.fullmatch(line.text)
    return tuple(int(number) for number in match.groups() if number) if match else ()


def _split(line: Line, known: Set[str], account: Account) -> list[Line]:
    """A size and a whole board on one line."""
    regular = isinstance(line.rows[0], str) and len(set(map(len, line.rows))) == 1
    for pattern in _LEADING:
        match = None if line.listed else pattern.match(line.text)
        size = tuple(map(int, re.findall("[0-9]+", match[1]))) if match else ()
        if not match or (regular and (known or len(line.rows) > 1 or min(size) < 3)):
            continue
        rest = Line(line.number, line.text[match.end() :])
        rest.rows = rows_in(rest.text, known, alone=True)
        if sum(map(len, rest.rows)) == size[0] * size[-1] and not (
            regular and rest.symbols - set("01")
        ):
            account.sizes.append(Size(line, size))
            return [rest]
    return [line]


def shaped(rows: list[Line], flat: tuple[int, int] | None, account: Account) -> Grid:
    """The rows as a rectangle. `flat` is the shape that one line is known to have, if any."""
    grid = [(line, row) for line in rows for row in line.rows]
    sizes = _paired(account.sizes)
    if len(grid) == 1 or _was_wrapped(grid, sizes):
        cells = grid[0][1] if len(grid) == 1 else [cell for _line, row in grid for cell in row]
        width = _width_of_flat(rows[0], len(cells), sizes, flat, account)
        check_size(len(cells) // width, width)
        grid = [(rows[0], cells[start : start + width]) for start in range(0, len(cells), width)]
    width = Counter(len(row) for _line, row in grid).most_common(1)[0][0]
    for number, (line, row) in enumerate(grid, 1):
        if len(row) != width:
            raise line.error(
                N_("Line {line}: row {row}, {text}, has {count} cells where {width} are expected."),
                row=number,
                text=quoted(row if isinstance(row, str) else " ".join(row[:20])),
                count=len(row),
                width=width,
            )
    check_size(len(grid), width)
    check_sizes(len(grid), width, account)
    return grid


def check_sizes(rows: int, columns: int, account: Account) -> None:
    for size in _paired(account.sizes):
        # A passing mention that gets one side right is more likely this board, short of a row.
        contrast = re.search(
            r"(?i)\b(but|not|unlike|than|after|already|solved|last)\b|n't", size.line.text
        )
        elsewhere = size.passing and (contrast or not {rows, columns} & set(size.numbers))
        if size.fits(rows, columns):
            account.used.add(size.line.number)
        elif not elsewhere:
            raise size.line.error(
                N_(
                    "Line {line}: this gives the size as {size}, "
                    "but the rows make {rows}×{columns}."
                ),
                size="×".join(map(str, size.numbers)),
                rows=str(rows),
                columns=str(columns),
            )
    if len(_paired(account.sizes)) < len(account.sizes):
        account.used |= {size.line.number for size in account.sizes}


def _paired(sizes: list[Size]) -> list[Size]:
    """`n = 3` and `m = 4` are one size."""
    if len(sizes) == 2 and all(len(size.numbers) == 1 and not size.side for size in sizes):
        return [sizes[0]._replace(numbers=sizes[0].numbers + sizes[1].numbers)]
    return sizes


def _was_wrapped(grid: Grid, sizes: list[Size]) -> bool:
    """Whether the lines are one list, broken wherever the screen ended."""
    first, (*full, last) = grid[0][0], [len(row) for _line, row in grid]
    if first.listed <= 0 or first.nested or any(len(line.rows) > 1 for line, _row in grid):
        return False
    if not re.search("[, ]", first.text) or ('"' in first.text[:1] and first.text.count('"') == 2):
        return False
    total, sides = sum(full) + last, [number for size in sizes for number in size.numbers]
    if sides and total == sides[0] * sides[-1]:
        return last < full[0] or not all(size.fits(len(grid), last) for size in sizes)
    return last < full[0] and isqrt(total) ** 2 == total and full[0] > isqrt(total) + 1


def _width_of_flat(
    line: Line, count: int, sizes: list[Size], flat: tuple[int, int] | None, account: Account
) -> int:
    side = isqrt(count)
    for size in sizes:
        first, last = size.numbers[0], size.numbers[-1]
        if size.side and count % first == 0:
            return first if size.side == "columns" else count // first
        if first * last == count:
            return last
        if size.numbers == (count,) and count == side * side > 4:
            raise line.error(
                N_("Line {line}: this is one row or a square. Put {one} or {other} above."),
                one=f"1x{count}",
                other=f"{side}x{side}",
            )
    if flat and flat[0] * flat[1] == count:
        return flat[1]
    if line.nested or any(size.fits(1, count) for size in sizes):
        return count
    if count == side * side and side >= 3:
        check_size(side, side)
        account.notes.append(
            _("One line of {count} cells was read as a square, row by row.", count=count)
        )
        return side
    if count > 10 and any(isqrt(n) ** 2 == n for n in (count - 1, count + 1)):
        raise line.error(
            N_(
                "Line {line}: {count} cells are one away from a square board. "
                "If they are meant as one row, put {size} above them."
            ),
            count=count,
            size=f"1x{count}",
        )
    return count
