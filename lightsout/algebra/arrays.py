"""Vectors as NumPy arrays, and back."""

from random import Random
from typing import Any

import numpy as np

Array = np.ndarray[Any, Any]


def unpack(vector: int, length: int) -> Array:
    packed = np.frombuffer(vector.to_bytes((length + 7) // 8, "little"), np.uint8)
    return np.unpackbits(packed, count=length, bitorder="little")


def pack(bits: Array) -> int:
    return int.from_bytes(np.packbits(bits, bitorder="little").tobytes(), "little")


def words(vectors: list[int], length: int) -> Array:
    """A row of 64-bit words for each vector."""
    packed = b"".join(vector.to_bytes(8 * (length // 64 + 1), "little") for vector in vectors)
    return np.frombuffer(packed, np.uint64).reshape(len(vectors), -1)


def noise(random: Random, count: int) -> Array:
    """Uniform between 0 and 1. Importing numpy.random would cost more than most searches."""
    return np.frombuffer(random.randbytes(2 * count), np.uint16) / np.float32(1 << 16)
