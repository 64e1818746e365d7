"""Step 5: decide which pieces are the board's rows, and check that they make one rectangle."""

import re
from collections import Counter
from itertools import groupby, islice, pairwise

from lightsout.puzzle.errors import BoardError, quoted
from lightsout.puzzle.reading.blanks import refuse_spaces_as_lights, settle_empty_cells
from lightsout.puzzle.reading.line import SAMPLE, Line
from lightsout.puzzle.reading.pieces import Piece, at_line
from lightsout.puzzle.reading.shape import Header, header_in, shaped, split_header
from lightsout.puzzle.reading.symbols import DARK, FAMILIAR, NumberedRow
from lightsout.puzzle.reading.tokens import is_rule, rows_in

_NO_BOARD = "No board found. Write each row on a line, with 1 for lit and 0 for dark."
_ONE_AT_A_TIME = "Give one board at a time."


def find_grid(pieces: list[Piece], text: str) -> list[NumberedRow]:
    pieces = [part for piece in pieces for part in split_header(piece)]
    alone = sum(bool(re.fullmatch("[01_-]{3,}", p.text[:SAMPLE].strip())) for p in pieces) <= 1
    lines = [Line(piece, rows_in(piece.text, alone)) for piece in pieces]
    lines = [line for line in lines if line.rows and line.width]
    _refuse_ellipsis(lines)
    typical = _typical(lines)
    lines = settle_empty_cells(lines, typical)
    alphabet = _alphabet(typical)
    rows, headers, others = _sort_out(lines, alphabet, typical[-1])
    if not rows:
        raise BoardError(_NO_BOARD)
    _check_one_board(rows, others, headers)
    refuse_spaces_as_lights(rows, text)
    numbered = [(line.piece.line, row) for line in rows for row in line.rows]
    return shaped(numbered, headers, [line.piece for line in rows], [o.piece for o in others])


def _refuse_ellipsis(lines: list[Line]) -> None:
    for line in lines:
        text = line.piece.text
        dots = ("..." in text or "⋮" in text or "⋯" in text) and re.search(
            r"[01e][.,\s]*[,\s](\.\.\.|⋮|⋯)[,\s]+[01TF]", text
        )
        if dots or (line.piece.code and line.piece.parent and text.strip(" ,") == "..."):
            raise at_line(line.piece.line, "the array is cut short with '...'. Print it in full.")


def _typical(lines: list[Line]) -> list[Line]:
    """The lines most like rows: mostly two symbols, and of the width that holds the most cells."""

    def two_symbols(line: Line) -> bool:
        counts = Counter(cell for cell in line.sample if cell != "_")
        return (
            bool(line.sample) and 3 * sum(n for _, n in counts.most_common(2)) >= 2 * counts.total()
        )

    likely = [line for line in lines if not line.piece.column_labels and two_symbols(line)]
    # The borders of an empty table are not a board of plus and minus.
    empty_table = any("|" in line.piece.text and not line.sample for line in lines)
    if all(empty_table and is_rule(line.piece.text) for line in likely):
        raise BoardError(_NO_BOARD)
    for unlikely in (
        lambda line: line.piece.code,
        lambda line: is_rule(line.piece.text),
        lambda line: bool(set(line.piece.text[:40]) - set("01,; \t")) and header_in(line.piece),
    ):
        likely = [line for line in likely if not unlikely(line)] or likely
    cells: Counter[int] = Counter()
    for line in likely:
        # Digits outvote a title that happens to be as long as a small board.
        cells[line.width] += sum(map(len, line.rows)) * (3 if set(line.sample) <= {"0", "1"} else 1)
    width = max(reversed(cells), key=cells.__getitem__)
    return [line for line in likely if line.width == width]


def _alphabet(typical: list[Line]) -> set[str]:
    counts = Counter(cell for line in typical[:SAMPLE] for cell in line.sample)
    holes = {"_"} if counts.pop("_", 0) else set()
    # On a tiny board, a symbol may be as rare as a word of the title.
    symbols = set(sorted(counts, key=lambda s: (-counts[s], s not in FAMILIAR, len(s)))[:2])
    if symbols <= {"0", "1"} and "-" not in counts:
        return {"0", "1", "_"}
    return symbols | holes


def _sort_out(
    lines: list[Line], alphabet: set[str], model: Line
) -> tuple[list[Line], list[Header], list[Line]]:
    """Rows, size headers, and the rest: titles, rules, labels and code."""
    rows: list[Line] = []
    headers, others, width = [], [], model.width
    for line in lines:
        fits = line.width == width and set(line.sample) <= alphabet
        header = None if fits and not line.piece.name else header_in(line.piece)
        argument = line.piece.bracket is not None and line.piece.parent is None
        short_row = (
            bool(rows)
            and set(line.sample) <= alphabet
            and not (argument and "," in line.piece.text)
        )
        if header and not short_row and not _is_typo(line, header, alphabet, width):
            headers.append(header)
        elif _listed_with(line, model) or _could_be_row(line, alphabet, width):
            rows.append(line)
        else:
            others.append(line)
    return rows, headers, others


def _listed_with(line: Line, model: Line) -> bool:
    """Whatever stands in one list with a row is a row too, however odd."""
    ours, theirs = line.piece, model.piece
    if ours.bracket is None or not line.sample:
        return False
    siblings = ours.parent is not None and ours.parent == theirs.parent and len(model.rows) == 1
    return siblings or ours.bracket == theirs.bracket


def _is_typo(line: Line, header: Header, alphabet: set[str], width: int) -> bool:
    """Whether "1 2 1" or "121" is a row with a stray digit rather than a size."""
    return header.bare and line.width == width > 2 and bool(alphabet & set(line.sample))


def _could_be_row(line: Line, alphabet: set[str], width: int) -> bool:
    """Generous: a doubtful line is kept, so that the checks name it rather than lose it."""
    piece, sample = line.piece, line.sample
    known, same_width = sum(cell in alphabet for cell in sample), line.width == width
    if piece.column_labels:
        return False
    if not sample:  # any row of empty cells that is left stands for dark lights
        return True
    if piece.labelled:
        return True
    if piece.code:
        return known == len(sample)
    if is_rule(piece.text) and known < len(sample):
        return same_width and set(piece.text.strip()) <= {"-", " "}
    if is_rule(piece.text) and not same_width:
        return not set(piece.text) & set("|+")
    if piece.name:
        return 2 * known > len(sample) and (same_width or len(sample) >= 4)
    if 2 * known > len(sample) or (same_width and len(set(sample)) <= 2 and width > 2):
        return True
    if same_width and set(sample) <= FAMILIAR:
        return True
    if known and not all(line.rows[0]):  # mostly empty cells
        return True
    if set(sample) <= DARK and len(sample) > 1:
        return "-" not in sample
    # A row with words beside it.
    cells = (c for row in line.rows for word in row for c in ([word] if word in alphabet else word))
    runs = groupby(islice(cells, 100 * SAMPLE), alphabet.__contains__)
    return any(inside and len(list(run)) >= max(3, width - 1) for inside, run in runs)


def _check_one_board(rows: list[Line], others: list[Line], headers: list[Header]) -> None:
    first, last = rows[0].piece, rows[-1].piece
    borders = set()
    for line in others:
        piece = line.piece
        if is_rule(piece.text) and set(piece.text) - set("-= "):
            borders.add(piece.line)
        elif piece.code and piece.parent is not None:
            continue
        elif first.line < piece.line < last.line and line.sample and not is_rule(piece.text):
            raise at_line(
                piece.line, f"{quoted(piece.text.strip())} stands between rows. {_ONE_AT_A_TIME}"
            )
    for above, below in pairwise(rows):
        a, b = above.piece, below.piece
        one_list = a.bracket is not None and a.bracket == b.bracket
        several = not one_list and (len(above.rows) > 1 or len(below.rows) > 1)
        same_line = a.line == b.line and a.parent is None and a.bracket is None
        if a.parent != b.parent or several or b.name or same_line:
            odd = a if len(above.rows) > 1 and len(below.rows) == 1 else b
            raise at_line(
                odd.line,
                f"{quoted(odd.text.strip())} is not one row like the others. {_ONE_AT_A_TIME}",
            )
    if first.bracket is None or first.parent is None:
        _check_gaps(rows, borders, headers)


def _check_gaps(rows: list[Line], borders: set[int], headers: list[Header]) -> None:
    """Blank lines may space out all rows alike; otherwise they may be parting two boards."""
    gaps = [
        sum(line not in borders for line in range(a.piece.last_line + 1, b.piece.line))
        for a, b in pairwise(rows)
    ]
    usual = min(gaps, default=0)
    breaks = [i + 1 for i, gap in enumerate(gaps) if gap > usual]
    if not breaks or any(len(rows) in header.numbers for header in headers):
        return
    heights = {b - a for a, b in pairwise([0, *breaks, len(rows)])}
    if len(rows) != rows[0].width or (len(heights) == 1 and heights != {1}):
        raise at_line(
            rows[breaks[0]].piece.line,
            f"a second board seems to start here, after a gap. {_ONE_AT_A_TIME}",
        )
