"""The true lowest and highest values of a roll, found without its distribution.

Each pool is thrown once and independently, so the extremes of a sum or a product are among
the combinations of its parts' extremes.
"""

from fractions import Fraction
from math import ceil, floor

from engine.dice.tree import Group, Node, Number, Pool, Selection, Sum
from engine.odds.faces import Run, runs_of
from engine.values import Value


class End(Value):
    """One end of a range. `endless` is 1 or −1 for an infinity, whose `value` is its sign.

    An end that is only approached, as 1/1d6! approaches 0, is not `reached`.
    """

    value: Fraction | int
    endless: int = 0
    reached: bool = True


_ABOVE, _BELOW = End(1, 1, False), End(-1, -1, False)


class Bounds(Value):
    """Not `tight` if a divisor can be either side of zero: the ends are then too wide."""

    low: End
    high: End
    tight: bool = True

    @property
    def spans_zero(self) -> bool:
        low, high = self.low, self.high
        return (low.value < 0 or (low.value == 0 and low.reached)) and (
            high.value > 0 or (high.value == 0 and high.reached)
        )

    def totals(self) -> tuple[int | None, int | None]:
        """The ends after rounding down, with None for no end."""
        low, high = self.low, self.high
        highest = floor(high.value) if high.reached else ceil(high.value) - 1
        return None if low.endless else floor(low.value), None if high.endless else highest


def bounds_of(node: Node) -> Bounds:
    if isinstance(node, Pool):
        return _pool_bounds(node)
    if isinstance(node, Number):
        end = End(Fraction(node.digits, 10**node.places) if node.places else node.digits)
        return Bounds(end, end)
    if isinstance(node, Group):
        return bounds_of(node.inner)
    start = End(0 if isinstance(node, Sum) else 1)
    whole = Bounds(start, start)
    for sign, part in node.parts:
        other = bounds_of(part)
        if sign == "-":
            other = _times(other, Bounds(End(-1), End(-1)))
        elif sign == "/":
            other = _reciprocal(other)
        whole = _plus(whole, other) if isinstance(node, Sum) else _times(whole, other)
    return whole


def _plus(a: Bounds, b: Bounds) -> Bounds:
    low, high = (
        x if x.endless else y if y.endless else End(x.value + y.value, 0, x.reached and y.reached)
        for x, y in ((a.low, b.low), (a.high, b.high))
    )
    return Bounds(low, high, a.tight and b.tight)


def _times(a: Bounds, b: Bounds) -> Bounds:
    corners = [_product(x, y) for x in (a.low, a.high) for y in (b.low, b.high)]
    low = min(corners, key=lambda end: (end.endless, end.value, not end.reached))
    high = max(corners, key=lambda end: (end.endless, end.value, end.reached))
    return Bounds(low, high, a.tight and b.tight)


def _product(x: End, y: End) -> End:
    value = x.value * y.value
    if not value:
        return End(0, 0, any(end.reached and not end.value for end in (x, y)))
    if x.endless or y.endless:
        return _ABOVE if value > 0 else _BELOW
    return End(value, 0, x.reached and y.reached)


def _reciprocal(divisor: Bounds) -> Bounds:
    if divisor.spans_zero:
        return Bounds(_BELOW, _ABOVE, tight=False)

    def inverse(end: End, of_zero: End) -> End:
        if end.endless:
            return End(0, 0, False)
        return End(1 / Fraction(end.value), 0, end.reached) if end.value else of_zero

    return Bounds(inverse(divisor.high, _BELOW), inverse(divisor.low, _ABOVE), divisor.tight)


def _pool_bounds(pool: Pool) -> Bounds:
    """An extreme needs only one ending face for all the dice, and one face for all explosions.

    Its total is then linear in the number of explosions, but for a bend or two from a keep or drop.
    """
    dice, selection = pool.count, pool.selection or Selection(False, False, 0)
    if not dice:
        return Bounds(End(0), End(0))
    runs = runs_of(pool)
    ending, exploding = (_extremes(runs, on, bool(pool.successes)) for on in (False, True))
    totals = [score * selection.kept_of(dice) for _, score in ending]
    for extra in {selection.count, max(selection.count - dice, 0)}:
        kept = selection.kept_of(dice + extra)
        for rank, score in ending:
            for other_rank, other in exploding:
                first = (rank > other_rank) == selection.keeps_highest
                own = min(dice, kept) if first else max(kept - extra, 0)
                totals.append(own * score + (kept - own) * other)
    growth = [] if selection.keep else [score for _, score in exploding]
    low = _BELOW if any(score < 0 for score in growth) else End(min(totals))
    high = _ABOVE if any(score > 0 for score in growth) else End(max(totals))
    return Bounds(low, high)


def _extremes(runs: list[Run], explodes: bool, counted: bool) -> list[tuple[int, int]]:
    """The rank and score of the lowest and highest faces; in a count, for hits and misses both."""
    ranked = [(rank, run) for rank, run in enumerate(runs) if run.explodes == explodes]
    kinds = [[r for r in ranked if r[1].score == hit] for hit in (0, 1)] if counted else [ranked]
    return [(kind[end][0], kind[end][1].scores[end]) for kind in kinds if kind for end in (0, -1)]
