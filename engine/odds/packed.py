"""Lists of weights packed into one integer, `width` bytes to each.

Multiplying two such integers adds two independent rolls, in one call of compiled code.
The width must hold the largest weight of the result, so that none carries into the next.
"""

from collections.abc import Iterable


def width_for(largest: int) -> int:
    return largest.bit_length() // 8 + 1


def pack(weights: Iterable[int], width: int) -> int:
    return int.from_bytes(b"".join([w.to_bytes(width, "little") for w in weights]), "little")


def unpack(packed: int, width: int) -> list[int]:
    """The weights, up to the last that is not zero."""
    data, read = packed.to_bytes((packed.bit_length() + 7) // 8, "little"), int.from_bytes
    return [read(data[at : at + width], "little") for at in range(0, len(data), width)]
