"""A board's answer in words, and as JSON."""

from collections.abc import Iterator
from itertools import groupby

from lightsout.puzzle.board import Board
from lightsout.puzzle.cells import Cells
from lightsout.report import words
from lightsout.solver.solution import Solution

_MOST_LISTED = 12


def certainty(solution: Solution) -> str:
    return "proven fewest" if solution.proven_fewest else "not proven shortest"


def verdict(solution: Solution) -> str:
    if solution.count is None:
        return "No solution exists."
    if not solution.count:
        return "Already solved: no presses are needed."
    return f"{words.presses(solution.count)}, {certainty(solution)}."


def how_many(solution: Solution) -> str:
    if not solution.nullity:
        return "Only 1 solution exists."
    return f"{words.power_of_two(solution.nullity)} solutions exist."


def why_impossible(board: Board, proof: Cells) -> str:
    odd = len(proof & board.wrong)
    fault = "wrong" if board.goal else "lit"
    return (
        f"Every press flips an even number of the {words.counted(len(proof), 'marked light')}, "
        f"and {odd:,} of them {'is' if odd == 1 else 'are'} {fault}: "
        "that number stays odd, so it never reaches zero."
    )


def slip_advice(slips: Cells) -> str:
    if not slips:
        return "No single flipped light would make it solvable."
    where = f"any one of the {len(slips):,} dashed lights"
    if len(slips) == 1:
        where = f"the dashed light at {words.place(next(iter(slips)))}"
    return f"Copied it wrong? Flipping {where} would make it solvable."


def press_list(presses: Cells) -> Iterator[str]:
    for row, cells in groupby(presses, lambda cell: cell[0]):
        numbers = [column + 1 for _, column in cells]
        yield f"Row {row + 1}: column{'s' * (len(numbers) > 1)} {words.listed(numbers)}"


def setting(board: Board) -> str:
    """The size, and whatever is not as in the classic game."""
    wiring = board.wiring
    notes = [
        (True, words.size(board.rows, board.columns)),
        (wiring.pattern != "cross", f"pattern {wiring.pattern}"),
        (wiring.wrap, "wrapped edges"),
        (wiring.custom, "custom wiring"),
        (board.goal, "goal all on" if board.goal == board.lights else "drawn goal"),
    ]
    return ", ".join(note for applies, note in notes if applies)


def drawn(cells: Cells, holes: Cells | None, symbol: str) -> Iterator[str]:
    """Spaced out while that fits a terminal."""
    table = str.maketrans("01", "." + symbol)
    for line in cells.lines(holes):
        yield " ".join(line.translate(table)) if cells.columns <= 40 else line.translate(table)


def answer_lines(board: Board, solution: Solution) -> Iterator[str]:
    yield f"Board ({setting(board)}; # is lit):"
    yield from drawn(board.lit, board.holes, "#")
    if board.goal and board.goal != board.lights:
        yield "\nGoal:"
        yield from drawn(board.goal, board.holes, "#")
    if solution.proof is not None:
        yield "\nProof (o is marked):"
        yield from drawn(solution.proof, board.holes, "o")
        yield f"\n{verdict(solution)} {why_impossible(board, solution.proof)}"
    elif solution.presses:
        yield "\nPress each X, in any order:"
        yield from drawn(solution.presses, board.holes, "X")
        if max(board.rows, board.columns) <= _MOST_LISTED:
            yield ""
            yield from press_list(solution.presses)
        yield f"\n{verdict(solution)} {how_many(solution)}"
    else:
        yield f"\n{verdict(solution)}"


def answer_fields(board: Board, solution: Solution) -> dict[str, object]:
    """Grids are iterators, so that a huge one can be written a row at a time."""

    def grid(cells: Cells | None) -> Iterator[str] | None:
        return None if cells is None else cells.lines(board.holes)

    return {
        "rows": board.rows,
        "columns": board.columns,
        "board": board.lines(),
        "solvable": solution.solvable,
        "nullity": solution.nullity,
        "presses": grid(solution.presses),
        "count": solution.count,
        "proven_fewest": solution.proven_fewest,
        "proof": grid(solution.proof),
    }
