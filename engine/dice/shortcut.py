"""A short cut past the grammar for the commonest rolls, such as `1d20+5` and `4d6kh3`.

The log is read again at every start, and odds as a player types. This is quicker, and spares
loading the grammar.
"""

from functools import lru_cache

from engine.dice.limits import MOST_DICE, MOST_SIDES
from engine.dice.node import Node
from engine.dice.pool import Pool
from engine.dice.scoring import ADDED_UP, Scoring, Selection
from engine.dice.tree import Expression, Number, Single, Sum

_LONGEST = 24


@lru_cache(maxsize=64)
def common_roll(text: str) -> Expression | None:
    """The tree that the grammar would give, in either dialect, or None to leave it to that."""
    count, _, rest = text.partition("d")
    if not (count.isdecimal() and text.isascii() and len(text) <= _LONGEST):
        return None
    rest, sign, bonus = rest.partition("-" if "-" in rest else "+")
    sides, keeps, kept = rest.partition("k")
    if not sides.isdecimal() or (sign and not bonus.isdecimal()):
        return None
    scoring, dice, faces = ADDED_UP, int(count), int(sides)
    if keeps:
        if kept[:1] not in ("h", "l") or not kept[1:].isdecimal():
            return None
        scoring = Scoring((Selection(True, kept[0] == "h", int(kept[1:])),))
    if dice > MOST_DICE or not 0 < faces <= MOST_SIDES:
        return None
    root: Node = Pool(dice, range(1, faces + 1), scoring=scoring)
    if sign:
        root = Sum((("+", root), ("-" if sign == "-" else "+", Number(int(bonus)))))
    return Expression((Single(root),))
