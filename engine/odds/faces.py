"""What one die of a pool can score, once its rerolls are over."""

from math import gcd

from engine.dice.tree import Pool, any_match
from engine.values import Value


class Run(Value):
    """`length` scores from `score` upwards, each of this `weight`."""

    score: int
    length: int
    weight: int
    explodes: bool

    @property
    def scores(self) -> range:
        return range(self.score, self.score + self.length)


def runs_of(pool: Pool) -> list[Run]:
    """From the lowest face to the highest. A counted die scores 1 or 0, in any order."""
    stretches = [s for s in pool.stretches() if not any_match(pool.reroll_always, s[0])]
    once = [any_match(pool.reroll_once, stretch[0]) for stretch in stretches]
    standing = sum(map(len, stretches))
    rerolled = sum(len(stretch) for stretch, again in zip(stretches, once, strict=True) if again)
    runs: list[tuple[int, int, int, bool]] = []
    for stretch, again in zip(stretches, once, strict=True):
        # Of `standing ** 2` pairs of throws, a face comes second in `rerolled` of them.
        weight = rerolled if again else rerolled + standing
        score, length = pool.value_of(stretch[0]), len(stretch)
        if pool.successes or score == pool.value_of(stretch[-1]):
            weight, length = weight * length, 1
        if pool.successes:
            score = int(any_match(pool.successes, score))
        explodes = any_match(pool.explode, stretch[0])
        if runs and length == 1 and runs[-1][:2] == (score, 1) and runs[-1][3] == explodes:
            weight += runs.pop()[2]
        runs.append((score, length, weight, explodes))
    common = gcd(*[run[2] for run in runs])
    return [Run(score, length, weight // common, on) for score, length, weight, on in runs]


def total_weight(runs: list[Run]) -> int:
    return sum([run.length * run.weight for run in runs])


def score_range(runs: list[Run]) -> tuple[int, int]:
    return min([run.score for run in runs]), max([run.score + run.length for run in runs]) - 1


def weights_of(runs: list[Run]) -> list[int]:
    """The weight of each score, from the lowest to the highest."""
    low, high = score_range(runs)
    weights = [0] * (high - low + 1)
    for run in runs:
        place = slice(run.score - low, run.score - low + run.length)
        weights[place] = [weight + run.weight for weight in weights[place]]
    return weights


def is_even(runs: list[Run]) -> bool:
    """Whether the scores are consecutive and all of weight 1, like a plain die's."""
    low, high = score_range(runs)
    scores = sorted([(run.score, run.length) for run in runs])
    ends = [low] + [score + length for score, length in scores]
    return total_weight(runs) == high - low + 1 and ends[:-1] == [score for score, _ in scores]
