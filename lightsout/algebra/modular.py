"""Linear algebra modulo any number up to 16, where not every number has an inverse.

A vector is an integer with a byte, its lane, for each entry; entry i is lane i. One vector plus
a multiple of another is at most 15 + 15 × 15 in a lane, so nothing carries before it is reduced.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from math import gcd, prod
from operator import mul

from lightsout.algebra.steps import Steps, finish


def pack(entries: bytes) -> int:
    return int.from_bytes(entries, "little")


def unpack(vector: int, length: int = 0) -> bytes:
    return vector.to_bytes(length or (vector.bit_length() + 7) >> 3, "little")


def weight(vector: int) -> int:
    return sum(unpack(vector))


@cache
def _remainders(modulus: int) -> bytes:
    return bytes(number % modulus for number in range(256))


def reduced(vector: int, modulus: int) -> int:
    return int.from_bytes(unpack(vector).translate(_remainders(modulus)), "little")


def dot(a: int, b: int, modulus: int) -> int:
    total: int = sum(map(mul, unpack(a), unpack(b)))
    return total % modulus


def order(vector: int, modulus: int) -> int:
    """How many different multiples it has."""
    entries = unpack(vector)
    return modulus // gcd(modulus, *(entry for entry in range(modulus) if entry in entries))


def span(origin: int, basis: Iterable[int], modulus: int) -> Iterator[int]:
    """The origin plus every sum of multiples of a basis that is `independent`, lazily."""
    steps = [(vector, order(vector, modulus)) for vector in basis]
    counters = [0] * len(steps)
    while True:
        yield origin
        for position, (vector, multiples) in enumerate(steps):
            origin = reduced(origin + vector, modulus)
            counters[position] = (counters[position] + 1) % multiples
            if counters[position]:
                break
        else:
            return


def independent(vectors: Iterable[int], modulus: int) -> list[int]:
    return finish(making_independent(vectors, modulus))


def making_independent(vectors: Iterable[int], modulus: int) -> Steps[list[int]]:
    """A basis of the same span, in which every member is a sum of multiples in just one way.

    For each prime power in the modulus: take an entry of the greatest order left, of which all
    the others in its lane are then multiples, and clear that lane.
    """
    vectors, basis = list(vectors), []
    for prime in (p for p in (2, 3, 5, 7, 11, 13) if modulus % p == 0):
        others = modulus // gcd(modulus, prime**4)
        rows = [reduced(vector * others, modulus) for vector in vectors]
        while rows := [row for row in rows if row]:
            orders = [order(row, modulus) for row in rows]
            basis.append(pivot := rows.pop(orders.index(most := max(orders))))
            lane, lead = next(
                (i, a) for i, a in enumerate(unpack(pivot)) if modulus // gcd(modulus, a) == most
            )
            clearing = {-times * lead % modulus: times for times in range(most)}
            rows = [reduced(row + clearing[row >> 8 * lane & 255] * pivot, modulus) for row in rows]
            yield
    return basis


class Howell:
    """Some vectors, reduced once so that any target can be written as a sum of their multiples.

    Echelon form is not enough here: twice (2, 1) is (0, 2) modulo 4. So each row's multiple that
    loses its lead is reduced too, and leads are brought down to their gcd by Euclid's algorithm.
    A combination is a vector whose entry i says how many of vector i to take.
    """

    def __init__(self, vectors: Iterable[int], count: int, modulus: int) -> None:
        # Each row carries its own combination in its low lanes, so one addition updates both.
        self._count, self._modulus = count, modulus
        self._rows: dict[int, tuple[int, int]] = {}  # by lead lane: the lead, and the row
        finish(self._take(vectors))

    @classmethod
    def of(cls, vectors: Iterable[int], count: int, modulus: int) -> Steps["Howell"]:
        """The same, in steps."""
        howell = cls([], count, modulus)
        yield from howell._take(vectors)
        return howell

    def _take(self, vectors: Iterable[int]) -> Steps[None]:
        count, modulus = self._count, self._modulus
        for index, vector in enumerate(vectors):
            pending = [vector << 8 * count | 1 << 8 * index]
            while pending:
                pending += self._insert(pending.pop())
                yield
        null = [pivot for lane, pivot in sorted(self._rows.items()) if lane < count]
        self.null_space = [row for _, row in null]
        self.null_size = prod(modulus // lead for lead, _ in null)

    def _reduce(self, row: int, lowest: int = 0) -> int:
        modulus, pivots = self._modulus, self._rows
        while (lane := (row.bit_length() - 1) >> 3) >= lowest and lane in pivots:
            lead, pivot = pivots[lane]
            times, rest = divmod(modulus - (row >> 8 * lane), lead)
            if rest:
                break
            row = reduced(row + times * pivot, modulus)
        return row

    def _insert(self, row: int) -> list[int]:
        """Returns what is left to insert."""
        modulus = self._modulus
        if not (row := self._reduce(row)):
            return []
        lane = (row.bit_length() - 1) >> 3
        entry, (old_lead, old) = row >> 8 * lane, self._rows.get(lane, (modulus, 0))
        lead = gcd(entry, old_lead)
        times = next(t for t in range(1, modulus) if (t * entry - lead) % old_lead == 0)
        more = (lead - times * entry) // old_lead % (modulus // old_lead)
        pivot = reduced(reduced(times * row, modulus) + more * old, modulus)
        self._rows[lane] = lead, pivot
        if lead == 1 and not old:
            return []
        return [row, old, reduced(modulus // lead * pivot, modulus)]

    def express(self, target: int) -> int | None:
        """A combination that sums to the target, if there is one."""
        row = self._reduce(target << 8 * self._count, self._count)
        if row >> 8 * self._count:
            return None
        return reduced(row * (self._modulus - 1), self._modulus)

    def cancel(self, vector: int) -> int:
        """A combination that, added to the vector, makes its highest entries as small as can be."""
        row = vector << 8 * self._count
        for lane, (lead, pivot) in sorted(self._rows.items(), reverse=True):
            if lane >= self._count and (times := (row >> 8 * lane & 255) // lead):
                row = reduced(row + (self._modulus - times) * pivot, self._modulus)
        return row & (1 << 8 * self._count) - 1

    def combinations(self) -> list[int]:
        """Those that make the rows of the echelon form, lowest lead first."""
        return [row & (1 << 8 * self._count) - 1 for _, (_, row) in sorted(self._rows.items())]

    def refute(self, target: int) -> int:
        """For a target out of reach: a vector orthogonal to all of ours, but not to it."""
        stuck = self._reduce(target << 8 * self._count, self._count)
        return self._orthogonal((stuck.bit_length() - 1) >> 3)

    def orthogonal_space(self, positions: Iterable[int]) -> Iterator[int]:
        """Vectors that span all those, on these positions, that are orthogonal to ours."""
        lanes = (position + self._count for position in positions)
        return (self._orthogonal(lane) for lane in lanes if self._lead(lane) > 1)

    def _lead(self, lane: int) -> int:
        return self._rows.get(lane, (self._modulus, 0))[0]

    def _orthogonal(self, free: int) -> int:
        modulus = self._modulus
        vector = modulus // self._lead(free)  # counted from the free lane
        for lane, (lead, row) in sorted(self._rows.items()):
            if lane > free:
                owed = -dot(vector, row >> 8 * free, modulus) % modulus
                vector |= owed // lead << 8 * (lane - free)
        return vector << 8 * (free - self._count)
