"""Boards made by k random presses, and the answers that they get within the usual time limit."""

import random
from time import perf_counter

from lightsout import Board
from lightsout.puzzle.cells import Cells
from lightsout.solver.solution import TIME_LIMIT, search


def holed(size, share):
    rng = random.Random(size)
    return Board.from_lines(
        "".join("_" if rng.random() < share else "0" for _ in range(size)) for _ in range(size)
    )


def square(size, pattern="cross", wrap=False, states=2):
    return Board.dark(size, size, states).with_pattern(pattern, wrap=wrap)


# The rules in words, the dark board, and one press for how many cells. 0 is a single press.
BOARDS = [
    *(("classic", square(size), 0) for size in (639, 1279, 8447)),
    *(("classic", square(79), one_in) for one_in in (7, 5)),
    *(("classic", square(size), 5) for size in (123, 128, 319)),
    *(("classic", square(size), 100) for size in (319, 639, 1279, 8447)),
    ("classic", square(1279), 10),
    *(("wrapped", square(size, wrap=True), 5) for size in (62, 63, 96)),
    *(("row-column", square(size, "row-column"), 6) for size in (25, 79, 99)),
    ("a third are holes", holed(100, 1 / 3), 5),
    ("square", square(98, "square"), 5),
    ("diagonal", square(95, "diagonal"), 5),
    ("knight, wrapped", square(96, "knight", wrap=True), 10),
    ("hex, wrapped", square(93, "hex", wrap=True), 10),
    ("3 states", square(53, states=3), 5),
    ("3 states", square(485, states=3), 100),
    ("4 states, wrapped", square(48, wrap=True, states=4), 5),
    ("6 states, row-column", square(25, "row-column", states=6), 10),
]


def planted(blank, count, rng):
    """With more states the presses are made backwards, so that each takes one to undo."""
    pool = list(blank.lights) if blank.holes else range(blank.rows * blank.columns)
    places = [at if blank.holes else divmod(at, blank.columns) for at in rng.sample(pool, count)]
    if blank.states == 2:
        return replayed(blank, Cells.of(blank.rows, blank.columns, places))
    times = dict.fromkeys(places, blank.states - 1)
    return replayed(blank, Cells.counting(blank.rows, blank.columns, times))


def replayed(board, presses):
    if board.rules.classic:
        return board.press_all(presses)
    values = board.values.tolist()
    for place, times in presses.items():
        for row, column in board.rules.named(place):
            values[row][column] = (values[row][column] + times) % board.states
    return board.with_values(Cells.from_rows(map(bytes, values)))


def row(rules, blank, one_in):
    count = len(blank.lights) // one_in if one_in else 1
    board = planted(blank, count, random.Random(1))
    start = last = perf_counter()
    answer, found, longest = None, 0, 0
    for latest, _ in search(board):
        now = perf_counter()
        longest = max(longest, now - last)
        if latest is not answer and (not answer or latest.count < answer.count):
            found = now - start
        answer, last = latest, perf_counter()
        if answer and now - start >= TIME_LIMIT:
            break
    assert replayed(board, answer.presses).solved
    size, proven = f"{blank.rows:,}×{blank.columns:,}", "yes" if answer.proven_fewest else "no"
    times = f"{found:.2f} s | {now - start:.2f} s | {longest:.2f} s"
    missed = " MISSED" if answer.count > count else ""
    print(
        f"| {size} | {rules} | {count:,} | {answer.count:,}{missed} | {proven} | {times} |",
        flush=True,
    )


if __name__ == "__main__":
    print("| Size | Rules | k | Presses returned | Proven | Found at | Ended at | Longest step |")
    print("|---" * 8 + "|")
    for case in BOARDS:
        row(*case)
