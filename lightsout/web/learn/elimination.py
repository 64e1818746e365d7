"""Part of the matrix chapter: elimination on 3×3, a step at a time."""

from lightsout.algebra.elimination import pivot_steps
from lightsout.puzzle.board import Board
from lightsout.puzzle.cells import Cells
from lightsout.report import words
from lightsout.theory.facts import facts
from lightsout.web import dom
from lightsout.web.learn.pictures import picture, spelled, tag

_BOARD = Board.from_lines(["100", "011", "001"])
_UNKNOWNS = 9


def start() -> None:
    lit = _BOARD.lit.vector
    equations = [row | (lit >> i & 1) << _UNKNOWNS for i, row in enumerate(facts(3).matrix.bits)]
    steps = [(0, [], equations), *pivot_steps(equations)]
    position = 0

    def go(by: int) -> None:
        nonlocal position
        position += by
        _draw(position, *steps[position])

    dom.on_actions("eliminate", {"back": lambda: go(-1), "next": lambda: go(1)})
    go(0)


def _draw(position: int, source: int, added: list[int], equations: list[int]) -> None:
    kinds = dict.fromkeys(added, "changed") | {position - 1: "pivot"}
    rows = (
        tag(
            "mtr",
            *(tag("mtd", tag("mn", bit), class_=f"is-{bit}") for bit in line),
            class_=kinds.get(i),
        )
        for i, line in enumerate(Cells(_UNKNOWNS + 1, tuple(equations)).lines())
    )
    dom.html("equations", tag("math", tag("mtable", *rows)))
    presses, label = None, f"The board. Lit: {spelled(_BOARD.lit)}."
    said = "Each row is one light’s equation. The last column is the board."
    if position:
        swap = f"Swap rows {position} and {source + 1}. " * (source != position - 1)
        targets = (
            f"row{'s' * (len(added) > 1)} {words.listed(i + 1 for i in added)}" if added else ""
        )
        add = (
            f"Add row {position} to {targets}, to clear the rest of its column."
            if added
            else "Its column is clear already."
        )
        said = f"Step {position} of {_UNKNOWNS}. {swap}{add}"
    if position == _UNKNOWNS:
        presses = Cells.from_vector(
            3, 3, sum((row >> _UNKNOWNS) << i for i, row in enumerate(equations))
        )
        said += " The last column is now the solution."
        label += f" Press {spelled(presses)}."
    dom.html("eliminate-picture", picture(_BOARD.lit, label, presses))
    dom.text("eliminate-said", said)
    dom.aria("eliminate-back", "disabled", position == 0)
    dom.aria("eliminate-next", "disabled", position == _UNKNOWNS)
