"""The facts of a size in words, and as JSON."""

from collections.abc import Iterator

from lightsout.report import words
from lightsout.report.answers import drawn, why_impossible
from lightsout.solver.solution import solve
from lightsout.theory.facts import Facts

_LONGEST_DRAWN = 64
_MOST_TABLE_ROWS = 15
_LONGEST_POLYNOMIAL = 24
_LARGEST_JSON_NULLITY = 1_000


def verdict(facts: Facts) -> str:
    size = words.size(facts.rows, facts.columns)
    if not facts.nullity:
        return f"Every {size} board can be solved, in exactly one way: the nullity is 0."
    each = words.power_of_two(facts.nullity)
    return (
        f"{size} has impossible boards: the nullity is {facts.nullity:,}, so 1 board in {each} "
        f"can be solved, and each of those has {each} solutions."
    )


def reason(facts: Facts) -> str:
    if facts.comes_from is None:
        return "The size's two polynomials have no common factor, so no set of presses is quiet."
    rows, columns = facts.comes_from
    if (rows, columns) == (facts.rows, facts.columns):
        return (
            "It comes from no smaller size: its two polynomials share a new factor, "
            f"of degree {facts.nullity:,}."
        )
    down, across = (facts.rows + 1) // (rows + 1), (facts.columns + 1) // (columns + 1)
    return (
        f"It comes from {words.size(rows, columns)}, which has a quiet pattern: presses that "
        f"together change nothing. Mirrored copies of it, {across:,} across and {down:,} down "
        "with an empty line between them, fill this size and are quiet too."
    )


def polynomial(coefficients: list[int]) -> str:
    terms = []
    for exponent, coefficient in reversed(list(enumerate(coefficients))):
        if coefficient:
            name = words.power("B", exponent) if exponent > 1 else "IB"[exponent]
            factor = str(abs(coefficient)) if abs(coefficient) > 1 else ""
            terms.append(f"{'−' if coefficient < 0 else '+'} {factor}{name}")
    return " ".join(terms).removeprefix("+ ")


def fact_lines(facts: Facts, matrices: bool) -> Iterator[str]:
    inverse, matrix = (facts.inverse, facts.matrix) if matrices else (None, None)
    yield verdict(facts)
    yield reason(facts)
    if facts.nullity and max(facts.rows, facts.columns) <= _LONGEST_DRAWN:
        yield from _impossible(facts)
    if facts.within("chase_table") and 0 < len(facts.chase_table) <= _MOST_TABLE_ROWS:
        yield "\nChase table (lit in the bottom row -> press in the top row):"
        for pair in facts.chase_table.items():
            yield " -> ".join(" ".join(str(column + 1) for column in side) for side in pair)
    if facts.rows <= _LONGEST_POLYNOMIAL and facts.within("determinant"):
        yield f"\ndet A = det({polynomial(facts.block_polynomial)}) = {facts.determinant}"
    for title, cells in (("The matrix A", matrix), ("Its inverse mod 2", inverse)):
        if cells is not None:
            yield f"\n{title}:"
            yield from cells.lines()


def _impossible(facts: Facts) -> Iterator[str]:
    board = facts.impossible_board
    if board and (proof := (solution := solve(board)).proof):
        yield "\nAn impossible board (# is lit):"
        yield from drawn(board.lit, board, "#")
        yield "\nA quiet pattern, and the proof (o is marked):"
        yield from drawn(proof, board, "o")
        yield f"\n{why_impossible(solution)}"


def fact_fields(facts: Facts, matrices: bool) -> dict[str, object]:
    """A fact past its limit is null."""
    small = max(facts.rows, facts.columns) <= _LONGEST_DRAWN
    board = facts.impossible_board if small else None
    fields: dict[str, object] = {
        "rows": facts.rows,
        "columns": facts.columns,
        "nullity": facts.nullity,
        "solutions_each": facts.solutions_each if facts.nullity <= _LARGEST_JSON_NULLITY else None,
        "comes_from": facts.comes_from,
        "quiet_patterns": [list(q.lines()) for q in facts.quiet_patterns] if small else None,
        "impossible_board": board and board.lines(),
        "chase_table": _table(facts) if facts.within("chase_table") else None,
        "block_polynomial": facts.block_polynomial if facts.within("block_polynomial") else None,
        "determinant": facts.determinant if facts.within("determinant") else None,
    }
    if matrices:
        inverse = facts.inverse
        fields |= {"matrix": facts.matrix.lines(), "inverse": inverse and inverse.lines()}
    return fields


def _table(facts: Facts) -> list[dict[str, str]]:
    def row(columns: tuple[int, ...]) -> str:
        return "".join("01"[column in columns] for column in range(facts.columns))

    return [{"bottom": row(bottom), "top": row(top)} for bottom, top in facts.chase_table.items()]
