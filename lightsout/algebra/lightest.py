"""The lightest vector of a coset: which search to use, and when to give up."""

from collections.abc import Iterator

from lightsout.algebra.coset import Coset, Found, Quarters, lighter, probe, try_all

_LONGEST_FOR_NUMPY = 1 << 21
_WORTH_SPLITTING = 21
_WORTH_PROBING = 29
_HOPELESS = 41


def is_quick(dimension: int, length: int) -> bool:
    """Whether plain Python goes through the whole coset in a few milliseconds."""
    return dimension <= 16 and max(length, 400) << dimension <= 400 << 16


def can_hold(dimension: int, length: int) -> bool:
    """Whether the basis fits in 64 MB and can be reduced in about a second."""
    return dimension * length <= 1 << 29 and dimension**2 * length <= 1 << 35


def lightest(coset: Coset, quarters: Quarters | None = None) -> Iterator[Found]:
    """Ever lighter vectors. A proven one comes last, and is the smallest of the lightest."""
    vector, proven = coset.origin, True
    parts = coset.parts()
    for done, (mask, part) in enumerate(parts):
        rest, best = vector & ~mask, part.origin
        for found in _search(part, quarters):
            best = lighter(best, found.vector)
            vector = rest | best
            if found.proven:
                break
            yield Found(vector, (done + found.searched) / len(parts))
        else:
            proven = False
    yield Found(vector, 1, proven)


def _search(coset: Coset, quarters: Quarters | None) -> Iterator[Found]:
    dimension = len(coset.basis)
    if dimension <= 6 or not coset.origin or is_quick(dimension, coset.length):
        yield from try_all(coset if coset.origin else Coset(0, []))
        return
    fits_numpy = coset.length <= _LONGEST_FOR_NUMPY
    if fits_numpy and quarters and dimension >= _WORTH_SPLITTING:
        from lightsout.algebra.split import split_search

        yield from split_search(coset, quarters)
    if dimension >= _WORTH_PROBING or not fits_numpy:
        yield from probe(coset)
    if dimension < _HOPELESS and fits_numpy:
        from lightsout.algebra.transform import transform_search

        yield from transform_search(coset)
    elif dimension < _WORTH_SPLITTING:
        yield from try_all(coset)
