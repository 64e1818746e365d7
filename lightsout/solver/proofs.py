"""More about an impossible board: its smallest proof, and the slips that may have caused it."""

from lightsout.algebra.bits import dot
from lightsout.algebra.coset import Coset
from lightsout.algebra.lightest import is_quick, lightest
from lightsout.puzzle.board import Board
from lightsout.puzzle.cells import Cells
from lightsout.solver.system import system_of

_COUNTABLE = 64 * 64


def smallest_proof(board: Board, proof: Cells) -> Cells:
    """The proof with the fewest lights to count, where that is quick to find."""
    system, cells = system_of(board), board.rows * board.columns
    if cells > _COUNTABLE or not is_quick(system.nullity, cells):
        return proof
    odd, wrong = proof.vector, board.wrong.vector
    parities = (parity.vector for parity in system.parities())
    even = [parity ^ odd if dot(parity, wrong) else parity for parity in parities]
    *_, found = lightest(Coset.of(odd, even))
    return Cells.from_vector(board.rows, board.columns, found.vector)


def slips(board: Board) -> Cells:
    """The lights of an impossible board that would each, flipped alone, make it solvable."""
    suspects, wrong = board.lights, board.wrong
    for parity in system_of(board).parities():
        suspects = suspects & parity if len(parity & wrong) % 2 else suspects - parity
    return suspects
