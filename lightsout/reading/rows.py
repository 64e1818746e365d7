"""Which lines are the rows of the board.

The commonest width says what a row looks like, but no line is dropped for differing from it: any
that could be a row is kept, so that the later checks refuse it by name.
"""

import re
from collections import Counter
from collections.abc import Set
from itertools import groupby, pairwise

from lightsout.messages import N_
from lightsout.reading.account import Account
from lightsout.reading.lines import EMPTY, Line
from lightsout.reading.lists import ALONE, cut_short
from lightsout.reading.symbols import FAMILIAR
from lightsout.reading.tokens import rows_in

_ELLIPSIS = re.compile(r"[0-9e][.,\s]{0,3}[,\s](\.\.\.|⋮|⋯)[,\s]{1,9}[0-9TF]")


def rows_among(lines: list[Line], known: Set[str]) -> list[Line]:
    """Rows of empty cells are among them, for `blanks` to settle."""
    lines = [line for line in _uncommented(lines, known) if line.rows]
    for line in lines:
        if ("..." in line.text or not line.text.isascii()) and _ELLIPSIS.search(line.text):
            raise cut_short(line)
    twins = {line for pair in pairwise(lines) if _are_twins(*pair) for line in pair}
    likely = [x for x in lines if x.symbols and (not x.prose or x in twins)]
    if any(not (line.named or line.is_rule) for line in likely):
        likely = [x for x in likely if not x.named or sum(map(len, x.rows)) >= 9]
    likely = likely or [x for x in lines if isinstance(x.rows[0], str) and x.text.isupper()]
    empty_table = any(not line.symbols and "|" in line.text for line in lines)
    if all(empty_table and line.is_rule for line in likely):
        return []
    votes: Counter[int] = Counter()
    for line in likely:
        # Digits outvote a title that happens to be as long as a small board.
        weight = sum(map(len, line.rows)) * (3 if all(map(str.isdigit, line.symbols)) else 1)
        votes[line.width] += 1 if line.is_rule else 3 * weight
    width = max(reversed(votes), key=votes.__getitem__)
    typical = [line for line in likely if line.width == width]
    alphabet = {symbol for line in typical if not line.is_rule for symbol in line.symbols}
    if len(alphabet - {"_"}) + any(EMPTY in line.rows[0] for line in typical) < 2:
        plain = [line for line in typical if not alphabet or not line.is_frame]
        alphabet |= {symbol for line in plain for symbol in line.symbols}
    if alphabet <= {"0", "1"}:
        alphabet = {"0", "1"}
    sure = {x for x in typical if not x.is_rule} | {
        x for x in twins if not x.is_rule or x.symbols <= {"#", "*"}
    }
    doubtful = [line for line in lines if line not in sure and not line.is_rule]
    sure |= {line for line in doubtful if _could_be_row(line, alphabet | known, width)}
    near = {line.number + step for line in sure or typical for step in (-1, 1)}
    worded = {x.number + step for x in lines if x.prose and x not in sure for step in (-1, 1)}

    def rule_is_row(line: Line) -> bool:
        fits, touches = line.symbols <= alphabet and len(line.rows) == 1, line.number in near
        if line.is_frame or (fits and line.width == width):
            return fits and line.width == width
        if fits and abs(line.width - width) == 1:
            return touches
        familiar = line.width == width and line.symbols <= FAMILIAR
        return touches and line.number not in worded and (fits or familiar)

    rows = [x for x in lines if x in sure or (x.is_rule and rule_is_row(x))]
    _refuse_words_between([line for line in rows if line.symbols], lines)
    return rows


def _refuse_words_between(rows: list[Line], lines: list[Line]) -> None:
    kept, numbers = set(rows), {line.number for line in rows}
    for line in lines[lines.index(rows[0]) : lines.index(rows[-1])] if rows else ():
        code = rows[0].listed and (rows[0].nested or line.number in numbers)
        if code and not re.search(r"(?<!\d)[=:]", line.text[:200].replace(" ", "")):
            continue
        if line not in kept and line.symbols and not line.is_rule:
            message = N_("Line {line}: {text} stands between rows. Give one board at a time.")
            raise line.error(message)


def _are_twins(above: Line, below: Line) -> bool:
    """Lines of one width that share their symbols are rows, whatever those symbols are."""
    if above.width != below.width or above.width < 2 or above.named or below.named:
        return False
    shared, symbols = above.symbols & below.symbols, above.symbols | below.symbols
    packed = isinstance(above.rows[0], str) and isinstance(below.rows[0], str)
    if above.prose != below.prose:
        return False
    if above.prose or not packed:
        return 2 * len(shared) >= len(symbols) > 0 and 2 * len(symbols) <= max(8, above.width)
    return bool(symbols)


def _could_be_row(line: Line, alphabet: Set[str], width: int) -> bool:
    if not line.symbols or line.labelled or line.listed:
        return True
    alphabet = {symbol.lower() for symbol in alphabet}
    cells = [cell.lower() for row in line.rows[:100] for cell in row[:400] if cell != EMPTY]
    known = sum(cell in alphabet for cell in cells)
    if line.named:
        listing = len(cells) > 1 and re.fullmatch(r"\s*+\w(?:[, ]++\w\w?)++\W*+", line.text)
        return (
            bool(listing)
            or len(cells) >= 9
            or (2 * known > len(cells) and (line.width == width or len(cells) > 3))
        )
    if 2 * known > len(cells):
        return True
    if not line.prose:
        digits = all(map(str.isdigit, cells)) and "0" in alphabet
        spoiled = 2 * known == len(cells) and (
            EMPTY in line.rows[0] or not any(map(str.isalpha, cells))
        )
        return digits or spoiled or (len(cells) > 1 and set(cells) <= FAMILIAR | alphabet)
    lettered = any(len(s) == 1 and s.isalpha() and s not in "xo" for s in alphabet)
    packed = isinstance(line.rows[0], str) and (line.text.isupper() or line.text.islower())
    if (
        lettered
        and packed
        and line.width == width
        and not line.spoke
        and (known or len(alphabet) < 2)
    ):
        return True
    # A row with words beside it.
    marks = (c for word in cells for c in ([word] if word in alphabet else word))
    longest = max(
        (len(list(run)) for ours, run in groupby(marks, alphabet.__contains__) if ours), default=0
    )
    return not lettered and longest >= max(3, width - 1)


def _uncommented(lines: list[Line], known: Set[str]) -> list[Line]:
    """A mark that is no cell quotes the board if it starts every row, and otherwise drops a row."""
    cells = [line for line in lines if line.symbols and not line.prose and not line.is_rule]
    for mark in ("//", "#", "%", "*", "-"):
        marked = [x for x in cells if x.text.lstrip().startswith(mark)]
        rests = {x: x.text.lstrip()[len(mark) :] for x in marked}
        if not marked or any(mark in rests.get(x, x.text) for x in cells):
            continue
        cut = {x: Line(x.number, rests[x], rows=rows_in(rests[x], known)) for x in marked}
        widths = {line.width for line in cells if line not in cut}
        if not widths:
            symbols = {symbol for line in cut.values() for symbol in line.symbols}
            spaced = all(rest[:1] == " " for rest in rests.values())
            if mark == "//" or (spaced and len(symbols) > 1):
                return [cut.get(line, line) for line in lines]
            if spaced and mark == "#" and symbols == {"0"}:
                raise marked[0].error(N_("Line {line}: # could be a light or start a comment."))
        elif mark == "//" or (mark in "#%" and all({cut[x].width} == widths for x in marked)):
            for line in marked:
                line.remark = True
            return [line for line in lines if line not in cut]
    return lines


def check_one_board(rows: list[Line], others: list[Line], account: Account) -> None:
    first = rows[0]
    for above, below in pairwise(rows):
        one_list = above.listed == below.listed and above.listed > 0 and not above.nested
        several = not one_list and max(len(above.rows), len(below.rows)) > 1
        if above.listed != below.listed or several or below.named:
            raise (above if len(above.rows) > len(below.rows) else below).error(
                N_("Line {line}: {text} is not one row like the others. Give one board at a time.")
            )
        if above.labelled != below.labelled:
            raise below.error(N_("Line {line}: some rows have labels and others do not."))
    frames = {line.number for line in others if line.is_frame}
    account.used |= frames
    stated = any(size.fits(len(rows), first.width) for size in account.sizes)
    if first.listed in (0, ALONE) and len(rows) > 1 and not stated:
        _check_gaps(rows, frames, {line.number for line in others if line.remark})
        _check_underlines(rows, [line for line in others if line.number not in account.used])


def _check_gaps(rows: list[Line], frames: set[int], remarks: set[int]) -> None:
    """Blank lines may space out all rows alike; otherwise they may be parting two boards."""
    taken = {line.number for line in rows}
    gaps = []
    for above, below in pairwise(rows):
        between = set(range(above.number + 1, below.number)) - (remarks - taken)
        gaps.append(len(between) - bool(between & frames))
    breaks = (
        [i + 1 for i, gap in enumerate(gaps) if gap > min(gaps)] if min(gaps) < max(gaps) else []
    )
    heights = {b - a for a, b in pairwise([0, *breaks, len(rows)])}
    for end, at in ((rows[0], 1), (rows[-1], len(rows) - 1)):
        if at in breaks and end.is_rule:
            raise _row_or_rule(end)
    if breaks and (len(rows) != rows[0].width or (len(heights) == 1 and heights != {1})):
        raise rows[breaks[0]].error(
            N_(
                "Line {line}: a second board seems to start here, after a gap. "
                "Give one board at a time."
            )
        )


def _check_underlines(rows: list[Line], others: list[Line]) -> None:
    """Dashes under a title or above a signature may be a dark row."""
    first, last = rows[0], rows[-1]
    for line in (line for line in others if line.prose and not line.remark):
        marks = set("-=") if len(rows) == last.width else set("-=_*~")
        if line.number == last.number + 1 and last.symbols <= marks and last.is_rule:
            raise _row_or_rule(last)
        title = line.number == first.number - 1 and not line.text.rstrip().endswith(":")
        if title and first.symbols in ({"-"}, {"="}) and len(rows) != first.width:
            raise _row_or_rule(first)


def _row_or_rule(line: Line) -> Exception:
    return line.error(
        N_(
            "Line {line}: {text} could be a row or a dividing line. "
            "Take it out, or put the board's size above the rows."
        )
    )
