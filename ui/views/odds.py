"""Odds in a sentence, with the chart a tap away."""

from collections.abc import Callable

from engine.checks.check import Check
from engine.checks.odds import chance, nearby, outcomes
from engine.dice.tree import Expression
from engine.odds.summary import summary
from engine.odds.work import OddsError
from engine.phrases import decimal, number, percent, sentence
from ui.controls import fold
from ui.markup import Markup, joined
from ui.screen import View
from ui.views.charts import chance_bars


def summarised(expression: Expression) -> str:
    """The range and the mean."""
    known, parts = summary(expression), []
    low, high = (None if end is None else number(end) for end in (known.lowest, known.highest))
    if low and high:
        parts.append(low if low == high else f"{low} to {high}")
    elif low or high:
        parts.append(f"{low} or more" if low else f"{high} or less")
    if known.mean is not None:
        parts.append(f"mean {'' if known.exact else '≈'}{decimal(known.mean, 2)}")
    if expression.comparison or not parts:
        from engine.odds.exact import distribution  # most rolls never need it loaded

        try:
            odds = distribution(expression)
        except OddsError as error:
            return " · ".join([*parts, str(error)])
        if expression.comparison:
            parts.append(f"chance {percent(odds.chance(expression.comparison))}")
    return sentence(" · ".join(parts))


def forecast(view: View, name: str, says: str, chart: Callable[[], object]) -> Markup:
    return fold(view, f"forecast.{name}", says, chart, "forecast")


def outcome_bars(check: Check) -> Markup:
    rows = [(result.outcome, share) for result, share in outcomes(check)]
    return chance_bars("Chance of each outcome", rows) if rows[0][0] else joined()


def across_dcs(view: View, check: Check) -> Markup:
    ladder = check.ladder()
    if not ladder:
        return joined()
    dcs = [one.difficulty for _, one in ladder]
    here = dcs.index(check.difficulty) if check.difficulty in dcs else None
    middle, reach = len(ladder) // 2 if here is None else here, 1 if check.named_dcs() else 2
    sides = [ladder[at] for at in (middle - reach, middle + reach) if 0 <= at < len(ladder)]
    says = " and ".join(f"{percent(chance(one))} at {label}" for label, one in sides)
    return forecast(
        view,
        "dcs",
        f"It would be {says}.",
        lambda: chance_bars("Chance of success", nearby(check), here),
    )
