"""A roll's range and mean, which rarely need its whole distribution."""

from fractions import Fraction
from math import lcm
from typing import TYPE_CHECKING

from engine.dice.arithmetic import constant
from engine.dice.tree import Expression, Group, Node, Number, Pool, Sum
from engine.odds.bounds import bounds_of
from engine.odds.faces import runs_of, total_weight
from engine.odds.work import OddsError
from engine.values import Value

if TYPE_CHECKING:
    from engine.odds.distribution import Distribution


class Summary(Value):
    """An end is None if there is none, or none known. `exact` says whether the mean is exact."""

    lowest: int | None
    highest: int | None
    mean: Fraction | None
    exact: bool


def summary(expression: Expression, known: "Distribution | None" = None) -> Summary:
    """Never raises: what cannot be known within the work limit is None.

    A caller that has the distribution passes it as `known`, to spare the work.
    """
    bounds = bounds_of(expression.root)
    lowest, highest = bounds.totals()
    mean, scale = _unrounded(expression.root) or (None, 1)
    if mean is not None and scale == 1:
        return Summary(lowest, highest, mean, True)

    from engine.odds.exact import distribution  # most rolls never need it loaded

    try:
        odds = known or distribution(expression)
    except OddsError:
        if not bounds.tight:
            return Summary(None, None, None, False)
        # A roll this large is taken to land evenly on the fractions that rounding removes.
        mean = None if mean is None else mean - Fraction(scale - 1, 2 * scale)
        return Summary(lowest, highest, mean, False)
    if odds.exact:
        return Summary(odds.lowest, odds.highest, odds.mean, True)
    return Summary(lowest, highest, odds.mean, False)


def _unrounded(node: Node) -> tuple[Fraction, int] | None:
    """The mean before rounding, and a denominator for every outcome.

    There is no such short cut past a keep, a drop or a division by dice.
    """
    if isinstance(node, Pool):
        return None if node.selection else (_pool_mean(node), 1)
    if isinstance(node, Number):
        value = Fraction(node.digits, 10**node.places)
        return value, value.denominator
    if isinstance(node, Group):
        return _unrounded(node.inner)
    mean, scale = Fraction(0 if isinstance(node, Sum) else 1), 1
    for sign, part in node.parts:
        if sign == "/":
            divisor = constant(part)
            if divisor is None:
                return None
            factor = Fraction(divisor[1], divisor[0])
            mean, scale = mean * factor, scale * factor.denominator
        elif (other := _unrounded(part)) is None:
            return None
        elif sign == "*":
            mean, scale = mean * other[0], scale * other[1]
        else:
            mean, scale = mean + (other[0] if sign == "+" else -other[0]), lcm(scale, other[1])
    return mean, scale


def _pool_mean(pool: Pool) -> Fraction:
    """A written die is thrown until a face ends it, so only those faces' weight divides."""
    runs = runs_of(pool)
    doubled = sum(run.weight * run.length * (2 * run.score + run.length - 1) for run in runs)
    return Fraction(pool.count * doubled, 2 * total_weight([r for r in runs if not r.explodes]))
