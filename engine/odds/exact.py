"""The exact distribution of an expression: planned and costed in full, then worked out."""

from engine.dice.tree import Expression, Group, Node, Number, Pool, Sum, pools
from engine.odds.bounds import bounds_of
from engine.odds.combine import (
    plan_addition,
    plan_constant,
    plan_multiplication,
    plan_reciprocal,
    rounded_down,
)
from engine.odds.distribution import Distribution
from engine.odds.pools import plan_pool
from engine.odds.tally import Plan
from engine.odds.work import Budget, OddsError, adding, dividing, multiplying

__all__ = ["OddsError", "distribution", "estimate"]

_MOST_MISSING = 1e-9
_FLOAT_BITS = 53


def distribution(expression: Expression) -> Distribution:
    """Raises `OddsError` past the work limit, or if the roll could divide by zero."""
    plan = _planned(expression.root, Budget())
    tally = rounded_down(plan.work())
    reach = bounds_of(expression.root).totals() if plan.cut else (None, None)
    return Distribution(tally.values, tally.weights, tally.denominator, reach)


def estimate(expression: Expression) -> float:
    """The work that `distribution` would take, in the units of `WORK_LIMIT`."""
    budget = Budget()
    _planned(expression.root, budget)
    return budget.spent


def _planned(root: Node, budget: Budget) -> Plan:
    exploding = sum([bool(pool.explode) for pool in pools(root)])
    plan = _plan(root, _MOST_MISSING / max(exploding, 1), budget)
    totals, grid, bits = plan.outcomes, plan.grid, plan.weight_bits
    total_bits = min(plan.value_bits, 2_000)  # no roll within the limits has a longer total
    if grid:
        totals = min(totals, (grid.high - grid.low) // grid.scale + 2)
        total_bits = (max(-grid.low, grid.high) // grid.scale).bit_length()
    why = "it has too many possible totals"
    if not grid or grid.scale > 1:
        scale_bits = plan.value_bits - total_bits if grid else plan.value_bits
        budget.spend(plan.outcomes * (0.6 + adding(bits) + dividing(total_bits, scale_bits)), why)
    # An answer includes its mean, its spread and the floats for its chart.
    reading = 0.8 + 6 * adding(bits) + 2 * multiplying(bits + total_bits, total_bits)
    if bits > _FLOAT_BITS:
        reading += 0.6  # the floats then come from long division
    budget.spend(totals * reading, why)
    return plan


def _plan(node: Node, tail: float, budget: Budget) -> Plan:
    if isinstance(node, Pool):
        return plan_pool(node, tail, budget)
    if isinstance(node, Number):
        return plan_constant(node.digits, 10**node.places)
    if isinstance(node, Group):
        return _plan(node.inner, tail, budget)
    join = plan_addition if isinstance(node, Sum) else plan_multiplication
    plans = [_signed(sign, part, tail, budget) for sign, part in node.parts]
    # The order is free, and small parts first keep the running result small.
    whole, *rest = sorted(plans, key=lambda plan: plan.outcomes)
    for plan in rest:
        whole = join(whole, plan, budget)
    return whole


def _signed(sign: str, part: Node, tail: float, budget: Budget) -> Plan:
    plan = _plan(part, tail, budget)
    if sign == "-":
        return plan_multiplication(plan_constant(-1), plan, budget)
    if sign != "/":
        return plan
    if plan.cut and bounds_of(part).spans_zero:
        # The zero could be among the outcomes that were cut.
        raise OddsError(
            "This roll divides by exploding dice that might come to zero, so it has no odds."
        )
    return plan_reciprocal(plan, budget)
