"""The fewest for fully lit squares from 79×79 to 94×94, with checks that use none of the solver.

It takes about a minute, so it is not part of the usual run: python -m benchmarks.record
"""

import resource
import sys
from time import perf_counter, process_time

from benchmarks.figures import report
from lightsout import Board, solve

MOST_ENUMERATED = 20


def clears(size, presses):
    near = (0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)
    cells = ((row, column) for row in range(size) for column in range(size))
    return all(sum((r + i, c + j) in presses for i, j in near) % 2 for r, c in cells)


def enumerated(size):
    """The nullity, and the fewest if it is small, by plain elimination and trying all."""
    cells, pivots, quiet = size * size, {}, []

    def reduce(flips, presses):
        while flips.bit_length() in pivots:
            other_flips, other_presses = pivots[flips.bit_length()]
            flips, presses = flips ^ other_flips, presses ^ other_presses
        return flips, presses

    for at in range(cells):
        beside = [at + step for step in (-1, 1) if 0 <= at % size + step < size]
        reach = [light for light in (at - size, at, at + size, *beside) if 0 <= light < cells]
        flips, presses = reduce(sum(1 << light for light in reach), 1 << at)
        if flips:
            pivots[flips.bit_length()] = flips, presses
        else:
            quiet.append(presses)
    if len(quiet) > MOST_ENUMERATED:
        return len(quiet), None
    _, presses = reduce((1 << cells) - 1, 0)
    fewest = presses.bit_count()
    for step in range(1, 1 << len(quiet)):
        presses ^= quiet[(step & -step).bit_length() - 1]
        fewest = min(fewest, presses.bit_count())
    return len(quiet), fewest


def main(sizes):
    start, cpu = perf_counter(), process_time()
    answers = {size: solve(Board.all_on(size), time_limit=None) for size in sizes}
    detail = f"{process_time() - cpu:.0f} s of CPU"
    report("proving them all", perf_counter() - start, "s", at_most=240, detail=detail)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    report("  memory", peak / (1e6 if sys.platform == "darwin" else 1e3), "MB", at_most=1000)
    for size, answer in answers.items():
        nullity, fewest = enumerated(size)
        assert answer.proven_fewest and clears(size, set(answer.presses))
        assert nullity == answer.nullity and fewest in (None, answer.count)
        checks = "replayed" if fewest is None else "replayed, and every solution tried"
        print(f"{size}×{size}: nullity {nullity}, fewest {answer.count}; {checks}")


if __name__ == "__main__":
    main([*map(int, sys.argv[1:])] or range(79, 95))
