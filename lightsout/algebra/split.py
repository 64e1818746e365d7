"""The lightest vector in about the square root of the time, for cosets that split by quarters.

The four quarters make two colours. A colour splits if nearly all of some basis touches only one
of its two quarters: its weight is then f(a) + g(b) with a and b free, and its vectors can be
listed lightest first. Once both colours are listed up to weights that add to more than the best
total seen, nothing unseen can match that total.
"""

from collections.abc import Iterator
from itertools import accumulate

import numpy as np

from lightsout.algebra.bits import combine, span
from lightsout.algebra.coset import Coset, Found, Quarters
from lightsout.algebra.elimination import Elimination
from lightsout.algebra.transform import Array, weights

_MOST_TABLE_BITS = 23
_MOST_SHARED = 4
_PAIRS_AT_ONCE = 1 << 16


class _Linear:
    """A linear map from indices to integers, applied to arrays by two look-ups."""

    def __init__(self, images: list[int], dtype: type) -> None:
        self._bits = len(images) // 2
        self._low: Array = np.array(span(images[: self._bits]), dtype)
        self._high: Array = np.array(span(images[self._bits :]), dtype)

    def __call__(self, indices: Array) -> Array:
        image: Array = self._low.take(indices & len(self._low) - 1)
        image ^= self._high.take(indices >> self._bits)
        return image


class _Colour:
    """The basis rearranged for two quarters: a side for each, and a few vectors they share.

    Vectors here are combinations of the coset's basis.
    """

    def __init__(self, coset: Coset, masks: tuple[int, int]) -> None:
        self.coset, self.masks = coset, masks
        first, second = (
            Elimination([vector & mask for vector in coset.basis]).null_space
            for mask in masks[::-1]
        )
        offered = first + second + [1 << bit for bit in range(len(coset.basis))]
        kept = Elimination(offered).independent
        second = [offered[i] for i in kept if len(first) <= i < len(first) + len(second)]
        self.sides = first, second
        self.shared = [offered[i] for i in kept[len(first) + len(second) :]]
        self._coordinates = Elimination(first + second + self.shared)
        self.tables: list[Array] = []

    @property
    def splits(self) -> bool:
        shared = len(self.shared)
        return shared <= _MOST_SHARED and max(map(len, self.sides)) + shared <= _MOST_TABLE_BITS

    def tabulate(self, quarter: int) -> None:
        """Weigh a quarter: a row for each sum of shared vectors, a column for each of its side."""
        basis = [combine(self.coset.basis, v) for v in self.sides[quarter] + self.shared]
        table = weights(Coset(self.coset.origin, basis), self.masks[quarter])
        self.tables.append(table.reshape(1 << len(self.shared), -1))

    def places(self, vector: int) -> tuple[int, int]:
        """Where a vector stands in each flattened table."""
        coordinates = self._coordinates.express(vector) or 0
        a, b = map(len, self.sides)
        return coordinates & (1 << a) - 1 | coordinates >> a + b << a, coordinates >> a


class _Listing:
    """One colour's vectors in order of rising weight, priced in full by the other's tables."""

    def __init__(self, colour: _Colour, other: _Colour) -> None:
        self._colour, self._other = colour, other
        self._vectors = [_Linear(side, np.int64) for side in colour.sides]
        self._places = [
            [_Linear([other.places(v)[quarter] for v in side], np.int32) for quarter in (0, 1)]
            for side in colour.sides
        ]
        counts = np.zeros(sum(mask.bit_count() for mask in colour.masks) + 1)
        for first, second in zip(*colour.tables, strict=True):
            pairs = np.convolve(np.bincount(first).astype(float), np.bincount(second))
            counts[: len(pairs)] += pairs
        # below[t] vectors weigh less than t in this colour.
        self.below = [0.0, *accumulate(counts.tolist())]
        self.level = 0

    def advance(self, level: int, best: tuple[int, int]) -> Iterator[tuple[int, tuple[int, int]]]:
        """List up to the level. Yields each batch's size, and the best (weight, vector) yet."""
        start, self.level = self.level, level
        if self.below[start] == self.below[level]:
            return
        other = [table.ravel() for table in self._other.tables]
        for row, shared in enumerate(span(self._colour.shared)):
            f, g = (table[row] for table in self._colour.tables)
            a, a_weights, a_places = self._sorted(0, f, level - int(g.min()))
            b, b_weights, b_places = self._sorted(1, g, level - int(f.min()))
            for places, offset in zip(a_places, self._other.places(shared), strict=True):
                places ^= offset
            for weight, rows, columns in _batches(a_weights, b_weights, start, level):
                total = other[0].take(a_places[0][rows, None] ^ b_places[0][columns])
                total += other[1].take(a_places[1][rows, None] ^ b_places[1][columns])
                total += b_weights[columns]
                least = int(total.min())
                if least + weight <= best[0]:
                    i, j = np.nonzero(total == least)
                    ties = self._vectors[0](a[rows][i]) ^ self._vectors[1](b[columns][j]) ^ shared
                    best = min(best, (least + weight, int(ties.min())))
                yield total.size, best

    def _sorted(self, side: int, row: Array, limit: int) -> tuple[Array, Array, list[Array]]:
        indices = np.flatnonzero(row < limit).astype(np.int32)
        indices = indices.take(np.argsort(row.take(indices), kind="stable"))
        return indices, row.take(indices), [places(indices) for places in self._places[side]]


def _batches(a: Array, b: Array, start: int, stop: int) -> Iterator[tuple[int, slice, slice]]:
    """Blocks of two sorted arrays that cover the pairs with a sum in range, with a's value."""
    if not len(a):
        return
    values = np.arange(int(a[0]), int(a[-1]) + 2, dtype=a.dtype)
    tops = np.searchsorted(a, values).tolist()
    lefts, rights = (np.searchsorted(b, bound - values).tolist() for bound in (start, stop))
    for i, value in enumerate(values[:-1].tolist()):
        for left in range(lefts[i], rights[i], _PAIRS_AT_ONCE):
            right = min(rights[i], left + _PAIRS_AT_ONCE)
            height = _PAIRS_AT_ONCE // (right - left)
            for top in range(tops[i], tops[i + 1], height):
                yield value, slice(top, min(tops[i + 1], top + height)), slice(left, right)


def _plan(listings: list[_Listing], best: int, budget: float) -> tuple[list[int], float]:
    """The cheapest levels that prove `best`, or as far as the budget goes; and their cost."""
    levels, cost = [listing.level for listing in listings], 0.0
    black, white = (listing.below for listing in listings)
    while sum(levels) <= best and cost < budget:
        i, j = levels
        if i + 1 == len(black) or j + 1 == len(white):
            break
        steps = black[i + 1] - black[i], white[j + 1] - white[j]
        levels[steps[1] < steps[0]] += 1
        cost += min(steps)
    return levels, cost


def split_search(coset: Coset, quarters: Quarters) -> Iterator[Found]:
    """Ends with a proven vector, or yields nothing if the coset does not split."""
    if len(coset.basis) > 2 * _MOST_TABLE_BITS:
        return
    support = coset.origin
    for vector in coset.basis:
        support |= vector
    black, white = (_Colour(coset, (a & support, b & support)) for a, b in quarters)
    if not (black.splits and white.splits):
        return
    vector = coset.origin
    for colour in (black, white):
        for quarter in (0, 1):
            colour.tabulate(quarter)
            yield Found(vector, 0)
    listings = [_Listing(black, white), _Listing(white, black)]
    best, seen = (vector.bit_count(), 0), 0
    while remaining := _plan(listings, best[0], float("inf"))[1]:
        levels, _ = _plan(listings, best[0], max(1 << 14, 7 * seen))
        expected = seen + remaining
        for listing, level in zip(listings, levels, strict=True):
            for size, better in listing.advance(level, best):
                if better != best:
                    best, vector = better, coset.origin ^ combine(coset.basis, better[1])
                seen += size
                yield Found(vector, seen / expected)
    yield Found(vector, 1, proven=True)
