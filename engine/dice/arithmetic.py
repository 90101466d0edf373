"""Exact arithmetic on a roll's tree.

A value is a numerator and a denominator, because importing `fractions` slows the start.
Floor division gives the total whatever their signs.
"""

from collections.abc import Callable

from engine.dice.errors import RollError
from engine.dice.tree import Group, Node, Number, Pool, Sum, pools

Ratio = tuple[int, int]


def evaluate(node: Node, total_of: Callable[[Pool], int]) -> Ratio:
    """Work `node` out, asking for each pool's total from left to right."""
    if isinstance(node, Pool):
        return total_of(node), 1
    if isinstance(node, Number):
        return node.digits, 10**node.places
    if isinstance(node, Group):
        return evaluate(node.inner, total_of)
    top, bottom = (0, 1) if isinstance(node, Sum) else (1, 1)
    for sign, part in node.parts:
        over, under = evaluate(part, total_of)
        if sign == "+":
            top, bottom = top * under + over * bottom, bottom * under
        elif sign == "-":
            top, bottom = top * under - over * bottom, bottom * under
        elif sign == "*":
            top, bottom = top * over, bottom * under
        elif over:
            top, bottom = top * under, bottom * over
        else:
            raise RollError("The dice came up so that this roll divides by zero.")
    return top, bottom


def constant(node: Node) -> Ratio | None:
    """The value of `node`, unless it has dice in it."""
    return None if pools(node) else evaluate(node, lambda _: 0)
