"""Where faces come from.

A die is the range of its faces, and a source picks one of them. So `secrets.choice` is a
source, as is `random.Random(seed).choice`.
"""

from collections.abc import Callable, Iterable
from typing import TypeVar

from engine.errors import TablesideError

T = TypeVar("T")
Source = Callable[[range], int]

D10 = range(1, 11)
D20 = range(1, 21)
D100 = range(1, 101)
FATE = range(-1, 2)


class FacesError(TablesideError):
    """The given faces do not fit the roll."""


class FaceNeededError(FacesError):
    """The given faces ran out, and `die` is the next to be thrown."""

    def __init__(self, die: range, given: int) -> None:
        super().__init__(f"Too few faces: {given} given, and a {die_name(die)} is still to throw.")
        self.die = die


def die_name(die: range) -> str:
    return "dF" if die == FATE else f"d{len(die)}"


def percentile(tens: int, units: int) -> int:
    """Read two d10s as a d100, where 00 with 0 is 100."""
    return tens + units or 100


def tens_and_units(face: int) -> tuple[int, int]:
    return face % 100 // 10 * 10, face % 10


def parse_faces(text: str) -> tuple[int, ...]:
    """Read faces typed as `3, 5 1`. A percentile's `00` is 100."""
    faces = []
    for word in text.translate(str.maketrans(",;，、−–", "    --")).split():
        digits = word[1:] if word[0] in "+-" else word
        if not digits.isdecimal() or len(digits) > 7:
            raise FacesError(f"{word[:20]!r} is not a face. Give whole numbers, such as 3, 5, 1.")
        faces.append(100 if word in ("00", "000") else int(word))
    return tuple(faces)


def with_faces(throw: Callable[[Source], T], faces: Iterable[int]) -> T:
    """Run `throw` on exactly these faces, in order."""
    given = tuple(faces)
    used = 0

    def source(die: range) -> int:
        nonlocal used
        if used == len(given):
            raise FaceNeededError(die, used)
        face = given[used]
        if type(face) is not int or face not in die:
            raise FacesError(
                f"A {die_name(die)} cannot show {face!r}: its faces are {die[0]} to {die[-1]}."
            )
        used += 1
        return face

    result = throw(source)
    if used < len(given):
        raise FacesError(f"Too many faces: {len(given)} given, and the roll uses {used}.")
    return result


def recorded(throw: Callable[[Source], T], source: Source) -> tuple[T, tuple[int, ...]]:
    """Run `throw`, and also give the faces that it used."""
    faces: list[int] = []

    def recording(die: range) -> int:
        faces.append(source(die))
        return faces[-1]

    result = throw(recording)
    return result, tuple(faces)
