"""The vector with the least sum of entries, in a coset modulo more than two."""

from collections.abc import Iterator, Sequence
from random import Random

from lightsout.algebra.coset import Found
from lightsout.algebra.modular import independent, reduced, span, weight

MOST_WEIGHED = 1 << 32
_WORTH_DESCENDING = 1 << 22
_FRUITLESS_RESTARTS = 200


def is_quick(size: int, length: int) -> bool:
    """Whether plain Python goes through the whole coset in some milliseconds."""
    return size * max(length, 64) <= 1 << 19


def lightest(
    origin: int, generators: Sequence[int], size: int, length: int, modulus: int
) -> Iterator[Found]:
    """Ever lighter vectors, of the `size` in the coset. A proven one comes last."""
    if size > _WORTH_DESCENDING:
        for found in _descend(origin, generators, modulus):
            origin = found.vector
            yield found
        if size > MOST_WEIGHED:
            return
    basis = independent(generators, modulus)
    if is_quick(size, length) or size <= 64:
        yield Found(min(span(origin, basis, modulus), key=lambda v: (weight(v), v)), 1, True)
    else:
        from lightsout.algebra.fourier import fourier_search

        yield from fourier_search(origin, basis, length, modulus)


def _descend(best: int, generators: Sequence[int], modulus: int) -> Iterator[Found]:
    """Add a generator's best multiple while that helps; then shake the best so far, and again."""
    random, vector, least, fruitless = Random(0), best, weight(best), 0
    while least and fruitless < _FRUITLESS_RESTARTS:
        here, before = weight(vector), None
        while here != before:
            before = here
            for generator in generators:
                multiples = (reduced(vector + t * generator, modulus) for t in range(modulus))
                here, vector = min((weight(other), other) for other in multiples)
                if here < least:
                    best, least, fruitless = vector, here, 0
                yield Found(best, 0)
        vector, fruitless = best, fruitless + 1
        for generator in random.choices(generators, k=3):
            vector = reduced(vector + random.randrange(1, modulus) * generator, modulus)
