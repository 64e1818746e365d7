"""Weigh a whole coset at once with the Walsh–Hadamard transform.

A position's label says which basis vectors contain it. Put +1 at its label where the origin is 0
and -1 where it is 1: entry i of the transform is then zeros minus ones in vector i of the coset.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np

from lightsout.algebra.bits import combine
from lightsout.algebra.coset import Coset, Found, lighter

Array = np.ndarray[Any, Any]

_BLOCK_BITS = 20
_LANE_BITS = 8


def _unpack(vector: int, length: int) -> Array:
    packed = np.frombuffer(vector.to_bytes((length + 7) // 8, "little"), np.uint8)
    return np.unpackbits(packed, count=length, bitorder="little")


def _signs(bits: Array, dtype: type) -> Array:
    signs: Array = 1 - 2 * (np.bitwise_count(bits) & 1).astype(dtype)
    return signs


def _labels(coset: Coset, mask: int) -> tuple[Array, Array]:
    """The distinct labels of the masked positions, and the sum of the signs at each."""
    length = mask.bit_length()
    positions = np.flatnonzero(_unpack(mask, length))
    labels = np.zeros(len(positions), np.int64)
    for bit, vector in enumerate(coset.basis):
        labels |= _unpack(vector & mask, length)[positions].astype(np.int64) << bit
    signs = _signs(_unpack(coset.origin & mask, length)[positions], np.int32)
    order = np.argsort(labels)
    starts = np.flatnonzero(np.diff(labels[order], prepend=-1))
    return labels[order[starts]], np.add.reduceat(signs[order], starts)


def _rounds(slots: Array) -> list[Array]:
    """The indices in groups that name no slot twice, since NumPy's += ignores repeats."""
    order = np.argsort(slots, kind="stable")
    repeat = np.arange(len(slots)) - np.searchsorted(slots[order], slots[order])
    by_repeat = order[np.argsort(repeat, kind="stable")]
    return np.split(by_repeat, np.cumsum(np.bincount(repeat))[:-1])


def balances(coset: Coset, mask: int) -> Iterator[Array]:
    """Zeros minus ones under the mask, for every vector in order. Blocks share one buffer."""
    labels, signs = _labels(coset, mask)
    dtype = np.int16 if mask.bit_count() < 1 << 15 else np.int32
    block_bits = min(len(coset.basis), max(_BLOCK_BITS, len(labels).bit_length()))
    # NumPy is slow at short strides, so the lowest bits are filled in directly, as lanes.
    lane_bits = max(0, min(_LANE_BITS, block_bits, 20 - len(labels).bit_length()))
    slots = (labels & (1 << block_bits) - 1) >> lane_bits
    lanes = _signs(labels[:, None] & np.arange(1 << lane_bits, dtype=np.int64), dtype)
    lanes *= signs.astype(dtype)[:, None]
    rounds = [(slots[at], lanes[at], labels[at] >> block_bits) for at in _rounds(slots)]
    table, spare = np.empty((2, 1 << block_bits), dtype)
    for block in range(1 << len(coset.basis) - block_bits):
        table.fill(0)
        for slot, lane, high in rounds:
            table.reshape(-1, 1 << lane_bits)[slot] += lane * _signs(high & block, dtype)[:, None]
        for bit in range(lane_bits, block_bits):
            old, new = table.reshape(-1, 2, 1 << bit), spare.reshape(-1, 2, 1 << bit)
            np.add(old[:, 0], old[:, 1], out=new[:, 0])
            np.subtract(old[:, 0], old[:, 1], out=new[:, 1])
            table, spare = spare, table
        yield table


def weights(coset: Coset, mask: int) -> Array:
    """The number of ones under the mask, for every vector in order."""
    size = mask.bit_count()
    table = np.zeros(1 << len(coset.basis), np.int16 if size < 1 << 12 else np.int32)
    if size:
        for index, block in enumerate(balances(coset, mask)):
            table.reshape(-1, len(block))[index] = (size - block.astype(np.int32)) >> 1
    return table


def transform_search(coset: Coset) -> Iterator[Found]:
    best, seen, total = coset.origin, 0, 1 << len(coset.basis)
    for block in balances(coset, (1 << coset.length) - 1):
        best = lighter(best, coset.origin ^ combine(coset.basis, seen + int(block.argmax())))
        seen += len(block)
        yield Found(best, seen / total, proven=seen == total)
