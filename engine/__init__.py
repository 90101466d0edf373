"""Dice and exact odds. What `__all__` lists is the public API: see docs/python.md."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from engine.dice import parser, roller
from engine.dice.errors import NotationError
from engine.dice.roller import Die, Rolled
from engine.dice.source import Source, with_faces
from engine.errors import TablesideError

if TYPE_CHECKING:
    from fractions import Fraction

__all__ = ["Die", "NotationError", "Rolled", "Source", "TablesideError", "distribution", "roll"]


def roll(
    notation: str, *, faces: Iterable[int] | None = None, source: Source | None = None
) -> Rolled:
    """Roll on given `faces`, or on a `source` of them such as `secrets.choice`."""
    expression = parser.parse(notation)
    if faces is not None and source is None:
        return with_faces(lambda given: roller.roll(expression, given), faces)
    if source is not None and faces is None:
        return roller.roll(expression, source)
    raise TypeError("roll() takes either faces or a source, such as source=secrets.choice")


def distribution(notation: str) -> "Mapping[int, Fraction]":
    """The exact chance of each total, in ascending order."""
    from engine.odds import exact  # kept off the start-up path

    return exact.distribution(parser.parse(notation))
