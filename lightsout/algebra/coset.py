"""A coset: one vector plus every sum of a basis. The searches that need no NumPy."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lightsout.algebra.bits import span
from lightsout.algebra.elimination import clear_pivots, row_reduce

# Four masks that partition the positions, in two pairs.
Quarters = tuple[tuple[int, int], tuple[int, int]]


class Found(NamedTuple):
    """The state of a search."""

    vector: int
    searched: float
    proven: bool = False


def lighter(a: int, b: int) -> int:
    """The one with fewer ones; of equals, the smaller number."""
    return a if (a.bit_count(), a) <= (b.bit_count(), b) else b


class Coset(NamedTuple):
    """In reduced form, so that a smaller combination of the basis is a smaller vector."""

    origin: int
    basis: list[int]

    @classmethod
    def of(cls, vector: int, basis: Iterable[int]) -> "Coset":
        rows = row_reduce(basis)
        return cls(clear_pivots(vector, rows), list(rows.values()))

    @property
    def length(self) -> int:
        return max(self.origin, *self.basis, 1).bit_length()

    def parts(self) -> list[tuple[int, "Coset"]]:
        """Cosets on disjoint masks, which can be searched one at a time. Smallest first."""
        groups: list[tuple[int, list[int]]] = []
        for vector in self.basis:
            mask, members, apart = vector, [vector], []
            for group in groups:
                if group[0] & vector:
                    mask |= group[0]
                    members += group[1]
                else:
                    apart.append(group)
            groups = [*apart, (mask, members)]
        groups.sort(key=lambda group: len(group[1]))
        return [(mask, Coset(self.origin & mask, sorted(members))) for mask, members in groups]


def try_all(coset: Coset) -> Iterator[Found]:
    """Weigh every vector, a block at a time."""
    low = min(10, max(0, 23 - coset.length.bit_length()))
    block, high = span(coset.basis[:low]), coset.basis[low:]
    best = corner = coset.origin
    blocks = 1 << len(high)
    for step in range(blocks):
        if step:
            yield Found(best, step / blocks)
            corner ^= high[(step & -step).bit_length() - 1]
        weights = list(map(int.bit_count, map(corner.__xor__, block)))
        best = lighter(best, corner ^ block[weights.index(min(weights))])
    yield Found(best, 1, proven=True)


def probe(coset: Coset, rounds: int = 200) -> Iterator[Found]:
    """Look for light vectors in a coset too large to go through.

    Each round takes fresh positions that determine a vector, and tries the vector that is zero
    on all of them. Any vector not tried has a one among each round's positions, so a vector
    lighter than the number of rounds is the lightest.
    """
    best, unused = coset.origin, -1
    for done in range(1, rounds + 1):
        rows = row_reduce(coset.basis, within=unused)
        best = lighter(best, _descend(clear_pivots(best, rows), list(rows.values())))
        if len(rows) < len(coset.basis):
            break
        if best.bit_count() < done:
            yield Found(best, 1, proven=True)
            return
        unused ^= sum(1 << pivot for pivot in rows)
        yield Found(best, 0)
    yield Found(best, 0)


def _descend(vector: int, steps: list[int]) -> int:
    while (better := min(map(vector.__xor__, steps), key=int.bit_count, default=vector)) != vector:
        if better.bit_count() >= vector.bit_count():
            break
        vector = better
    return vector
