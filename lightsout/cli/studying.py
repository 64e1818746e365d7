"""`lightsout facts`, `singular` and `generate`."""

import json
import sys
from argparse import Namespace
from itertools import islice
from random import randrange

from lightsout.cli import rules
from lightsout.cli.output import progress_bar, write_json, write_lines
from lightsout.public.dealing import dealt
from lightsout.puzzle.board import Board
from lightsout.puzzle.files import write_fields
from lightsout.report.sizes import fact_fields, fact_lines
from lightsout.solver.solution import solve
from lightsout.theory.facts import facts, facts_like
from lightsout.theory.sizes import singular_sizes


def tell_facts(options: Namespace) -> int:
    if isinstance(options.size, tuple) and not rules.given(options):
        known = facts(*options.size)
    else:
        known = facts_like(board := rules.example(options))
        if board.rules.lit_only:
            print(
                "Note: These facts leave out lit-only, under which fewer boards may be solvable.",
                file=sys.stderr,
            )
    if options.json:
        write_json(fact_fields(known, options.matrix))
    else:
        write_lines(fact_lines(known, options.matrix))
    return 0


def list_singular(options: Namespace) -> int:
    with progress_bar("Working") as bar:
        sizes = singular_sizes(options.largest, progress=bar)
    write_lines([str(sizes)] if options.json else map(str, sizes))
    return 0


def generate(options: Namespace) -> int:
    like, seed = rules.example(options), options.seed
    if seed is None:
        seed = randrange(10**9)
        print(f"Note: --seed {seed} deals these again.", file=sys.stderr)
    # Rows alone would lose wiring that no flag can give back.
    spelt_out = options.json or not isinstance(options.size, tuple)
    for number, board in enumerate(islice(dealt(like, options.fewest, seed), options.count)):
        if spelt_out:
            fewest = options.fewest or _proven_fewest(board)
            print(json.dumps(write_fields(board) | {"fewest": fewest}), flush=True)
        else:
            print("\n" * bool(number) + _written(board, options.states), flush=True)
    return 0


def _proven_fewest(board: Board) -> int | None:
    solution = solve(board)
    return solution.count if solution.proven_fewest else None


def _written(board: Board, states: int | list[str] | None) -> str:
    """So that `solve` reads it with the same flags."""
    if not isinstance(states, list):
        return str(board)
    rows = (" ".join(states[value] for value in row) for row in board.values.tolist())
    return "\n".join([f"{board.rows}x{board.columns}", *rows])
