"""Random boards of an exact difficulty."""

from random import Random

from lightsout.algebra.bits import span
from lightsout.puzzle.board import Board
from lightsout.puzzle.cells import Cells
from lightsout.solver.system import rectangle

# The least and the most that a deal's fewest may be.
RANGES = {
    3: {"easy": (1, 2), "normal": (3, 5), "hard": (6, 9)},
    4: {"easy": (2, 3), "normal": (4, 6), "hard": (7, 7)},
    5: {"easy": (3, 5), "normal": (6, 10), "hard": (11, 15)},
    6: {"easy": (4, 7), "normal": (8, 12), "hard": (13, 20)},
}
DIFFICULTIES = ("easy", "normal", "hard")


def deal(size: int, difficulty: str, random: Random, unlike: Board | None = None) -> Board:
    dark = Board.dark(size, size)
    quiet = span(pattern.vector for pattern in rectangle(size, size).quiet_patterns())
    while True:
        # Fewest is drawn first, so that the rare long boards come up as often as the rest.
        fewest, presses = random.randint(*RANGES[size][difficulty]), 0
        while min((presses ^ other).bit_count() for other in quiet) < fewest:
            presses = sum(1 << light for light in random.sample(range(size * size), fewest))
        board = dark.press_all(Cells.from_vector(size, size, presses))
        if board != unlike:
            return board
