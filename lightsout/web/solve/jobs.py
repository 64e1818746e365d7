"""What Solve asks of the worker."""

from collections.abc import Iterator

from lightsout.puzzle.links import read_query
from lightsout.solver.proofs import slips
from lightsout.solver.solution import search
from lightsout.web.jobs import Message


def solve(query: str) -> Iterator[Message]:
    board = read_query(query)
    for solution, searched in search(board):
        yield {
            "searched": searched,
            "nullity": solution.nullity,
            "proven": solution.proven_fewest,
            "presses": None if solution.presses is None else solution.presses.bits,
            "proof": None if solution.proof is None else solution.proof.bits,
            "slips": None if solution.solvable else slips(board).bits,
        }
