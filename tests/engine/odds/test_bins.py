from fractions import Fraction
from itertools import pairwise

import pytest

from engine import distribution
from engine.odds.bins import bins


@pytest.mark.parametrize("most", [5, 12, 40])
@pytest.mark.parametrize(
    "rolls", [["7"], ["2d6"], ["3d6*5"], ["100d6"], ["-1d100"], ["1d20", "2d10+40"], ["1d6*1d6"]]
)
def test_few_enough_bars_hold_every_total_once(rolls, most):
    odds = [distribution(roll) for roll in rolls]
    bars = bins(odds, most)
    assert len(bars) <= most
    assert all(one.high < following.low for one, following in pairwise(bars))
    assert all(sum(shares) == 1 for shares in zip(*(bar.chances for bar in bars), strict=True))


def test_totals_that_cannot_come_up_get_no_bar():
    bars = bins([distribution("1d2*5")], 40)
    assert [(bar.label, *bar.chances) for bar in bars] == [(n, Fraction(1, 2)) for n in ("5", "10")]
