"""Generated rolls, against every way that the real roller can fall and against icepool."""

import operator
from collections import Counter, deque
from fractions import Fraction
from functools import reduce
from math import floor

import icepool
import pytest
from hypothesis import assume, given, reject, settings
from hypothesis import strategies as st

from engine.dice.errors import NotationError, RollError
from engine.dice.parser import parse
from engine.dice.roller import roll
from engine.dice.source import FaceNeededError, with_faces
from engine.dice.tree import Group, Number, Pool, Sum
from engine.odds.bounds import bounds_of
from engine.odds.exact import OddsError, distribution
from engine.odds.summary import summary

BILLIONTH = Fraction(1, 10**9)


def joined(*parts):
    return st.tuples(*parts).map("".join)


def choice(options):
    return st.sampled_from(options.split())


def maybe(*parts):
    return st.just("") | joined(*parts)


def pools(counts, dice, *modifiers):
    conditions = choice("1 2 3 <2 <=2 >2 >=4 =0")
    return joined(
        choice(counts),
        choice(dice),
        *(maybe(st.just(word), conditions) for word in modifiers),
        maybe(choice("min2 min3 max0 max2 min2max3")),
        maybe(choice("kh kl dh dl"), choice("1 2 3 0 5")),
        maybe(st.just("cs"), conditions, maybe(st.just("cs"), conditions)),
    )


def arithmetic(pool, most):
    return st.recursive(
        pool | pool | choice("2 3 0 1.5 0.1 100"),
        lambda part: joined(choice("( -("), part, choice("+ - * /"), part, st.just(")")),
        max_leaves=most,
    )


def parsed(text):
    try:
        return parse(text)
    except NotationError:
        reject()


def brute_force(expression, most_throws):
    """The chance of each total, and the chance of the throws that there was no time for."""
    chances, waiting = Counter(), deque([((), 1)])
    for _ in range(most_throws):
        if not waiting:
            break
        faces, ways = waiting.popleft()
        try:
            total = with_faces(lambda source: roll(expression, source), faces).total
            chances[total] += Fraction(1, ways)
        except FaceNeededError as needed:
            waiting.extend(((*faces, face), ways * len(needed.die)) for face in needed.die)
    return chances, 1 - sum(chances.values())


@settings(max_examples=250)
@given(arithmetic(pools("1 2 3 0", "d2 d3 d4 dF", "ro"), 3))
def test_against_every_throw(text):
    expression = parsed(text)
    try:
        chances, unexplored = brute_force(expression, 600)
    except RollError:
        with pytest.raises(OddsError, match="zero"):
            distribution(expression)
        return
    assume(not unexplored)
    assert distribution(expression) == chances


@settings(max_examples=80)
@given(pools("1 2", "d2 d3 dF", "rr", "ro", "!"))
def test_endless_rolls_against_the_shortest_throws(text):
    expression = parsed(text)
    odds, (chances, unexplored) = distribution(expression), brute_force(expression, 400)
    for total in {*odds, *chances}:
        assert -odds.missing <= odds.get(total, 0) - chances[total] <= unexplored


def matcher(conditions):
    tests = {"=": "eq", "<": "lt", ">": "gt", "<=": "le", ">=": "ge"}
    return lambda face: any(
        getattr(operator, tests[c.relation])(face, c.number) for c in conditions
    )


def peer_pool(pool):
    """icepool's odds for a pool, followed until a billionth is left."""
    die = icepool.Die([face for face in pool.die if not matcher(pool.reroll_always)(face)])
    die = die.reroll(list(filter(matcher(pool.reroll_once), die)), depth=1)
    exploding = list(filter(matcher(pool.explode), die))

    def score(face):
        face = face if pool.minimum is None else max(face, pool.minimum)
        face = face if pool.maximum is None else min(face, pool.maximum)
        return int(matcher(pool.successes)(face)) if pool.successes else face

    def total(faces):
        if selection := pool.selection:
            ranked = sorted(faces, reverse=selection.highest)
            faces = ranked[: selection.count] if selection.keep else ranked[selection.count :]
        return sum(map(score, faces))

    if not pool.count:
        return icepool.Die([0])
    if not exploding:
        if not pool.selection:
            return pool.count @ die.map(score)
        return die.pool(pool.count).expand().map(total, star=False)
    depth, chance = 1, sum(map(die.probability, exploding))
    while pool.count * chance**depth > BILLIONTH:
        depth += 1
    if pool.selection:
        dice = die.explode_to_pool(pool.count, exploding, depth=depth)
        return dice.expand().map(total, star=False)
    chain = die.map(score)
    for _ in range(depth):
        chain = die.map({face: score(face) + (chain if face in exploding else 0) for face in die})
    return pool.count @ chain


def peer(node):
    if isinstance(node, Pool):
        return peer_pool(node)
    if isinstance(node, Number):
        return icepool.Die([Fraction(node.figure())])
    if isinstance(node, Group):
        return peer(node.inner)
    signs = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": Fraction}
    return reduce(
        lambda whole, part: icepool.map(signs[part[0]], whole, peer(part[1])),
        node.parts,
        icepool.Die([0 if isinstance(node, Sum) else 1]),
    )


def check_against_icepool(expression):
    try:
        die = peer(expression.root).map(floor)
    except ZeroDivisionError:
        with pytest.raises(OddsError, match="zero"):
            distribution(expression)
        return
    odds, known = distribution(expression), summary(expression)
    gap = sum(abs(odds.get(total, 0) - die.probability(total)) for total in {*odds, *die})
    assert gap <= (0 if odds.exact else 5 * BILLIONTH)
    assert abs(known.mean - die.mean()) <= (0 if odds.exact else 1e-4)
    bounds = bounds_of(expression.root)
    if bounds.tight:
        for end, seen in zip(bounds.totals(), (odds.lowest, odds.highest), strict=True):
            assert end == seen or (end is None and not odds.exact)


@settings(max_examples=250)
@given(arithmetic(pools("1 2 3 5", "d1 d4 d6 d8 dF", "rr", "ro"), 4))
def test_arithmetic_against_icepool(text):
    check_against_icepool(parsed(text))


@settings(max_examples=120)
@given(joined(choice("1 2 3"), choice("d5 d6"), choice("! !1 !3")), pools("1", "d6", "rr", "ro"))
def test_explosions_against_icepool(exploding, other):
    check_against_icepool(parsed(f"{exploding} {other.removeprefix('1d6')}"))


@pytest.mark.parametrize(
    "text",
    [
        *("40d6ro1", "30d8min3", "3d50ro<9", "60d10cs>7", "10d6+10d8-5d20", "d30*3+d40*2"),
        *("8d6!", "3d6!>4", "2d6!1!6", "4dFe-1", "2d6!-1d8!", "1d6!*1d4", "10/1d6!"),
        *("2dF!0dl1", "2dFe-1kl2", "2dF!dh1", "1d6!1!6kh2", "1d6!>4dl2"),
    ],
)
def test_each_method_against_icepool(text):
    check_against_icepool(parse(text))


@pytest.mark.parametrize(("dice", "sides", "kept"), [(10, 10, 5), (20, 20, 10), (30, 6, 29)])
def test_large_keeps_against_icepool(dice, sides, kept):
    die = icepool.d(sides)
    for word, theirs in (("kh", die.highest(dice, kept)), ("kl", die.lowest(dice, kept))):
        odds = distribution(parse(f"{dice}d{sides}{word}{kept}"))
        assert odds == {total: theirs.probability(total) for total in theirs}
