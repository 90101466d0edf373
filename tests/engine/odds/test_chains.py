from fractions import Fraction

import pytest

from engine.odds.chains import in_the_end

HALF = Fraction(1, 2)


@pytest.mark.parametrize("start", range(6))
def test_a_fair_walk_between_two_ends(start):
    ends, steps = in_the_end(start, lambda at: {at - 1: HALF, at + 1: HALF} if 0 < at < 5 else {})
    assert (ends.get(5, 0), steps) == (Fraction(start, 5), start * (5 - start))


def test_a_procedure_that_may_never_end_has_no_answer():
    exits = {"start": {"end": HALF, "ping": HALF}, "ping": {"pong": 1}, "pong": {"ping": 1}}
    assert in_the_end("start", lambda at: exits.get(at, {})) is None
