"""The travel clock. It keeps the fraction of each interval that has passed."""

from fractions import Fraction
from typing import Annotated

from engine.codec.data import Data
from engine.codec.limits import AtMost, Between, OneOf
from engine.table.record import Id, Record
from engine.tasks import pace
from engine.tasks.pace import ACTIVITIES, FEW_MINUTES, LACKS, WEATHER, Ratio
from engine.tasks.sheet import MOST_DUE, Due, TaskSheet
from engine.values import Value

RESTING = "resting"
BY_THE_CLOCK = ("water", "food", "rest")


class Lack(Data):
    degree: Annotated[str, OneOf("none", "partial", "full")] = "none"
    passed: Ratio = "0"


class Call(Value):
    """A roll that falls due, so many minutes (or rounds) after the clock was started."""

    after: Fraction
    due: Due


class Clock(Record):
    kind = "tasks.clock"
    activity: Annotated[str, OneOf(RESTING, *ACTIVITIES)] = "marching"
    few_minutes: Annotated[int, Between(1, 30)] = FEW_MINUTES
    weather: Annotated[str, OneOf(*WEATHER)] = "mild"
    clothed: bool = False
    water: Lack = Lack()
    food: Lack = Lack()
    rest: Lack = Lack()
    air: Lack = Lack()
    passed: Ratio = "0"  # of the exhaustion interval
    minutes: Ratio = "0"
    hours_planned: Annotated[int, Between(1, 96)] = 8
    behind: Annotated[tuple[Id, ...], AtMost(1000)] = ()  # those who are not on the journey

    def lack(self, name: str) -> Lack:
        found: Lack = getattr(self, name)
        return found

    @property
    def lacking(self) -> list[str]:
        return [name for name in LACKS if self.lack(name).degree != "none"]

    def lacked_by(self, who: str) -> list[str]:
        return [] if who in self.behind else self.lacking

    def interval(self, cause: str) -> Fraction:
        if cause in LACKS:
            return pace.deprivation_interval(cause, self.lack(cause).degree == "partial")
        return pace.exhaustion_interval(cause, self.weather, self.clothed, self.few_minutes)

    @property
    def causes(self) -> list[str]:
        """All that will call for a roll as time passes."""
        exertion = [self.activity] if self.activity != RESTING else []
        return exertion + [name for name in self.lacking if name in BY_THE_CLOCK]

    def part(self, cause: str) -> Fraction:
        return Fraction(self.lack(cause).passed if cause in LACKS else self.passed) % 1

    def with_part(self, cause: str, part: Fraction) -> "Clock":
        if cause in LACKS:
            return self.but(**{cause: self.lack(cause).but(passed=str(part))})
        return self.but(passed=str(part))

    def until(self, cause: str) -> Fraction:
        return (1 - self.part(cause)) * self.interval(cause)

    def rolls_within(self, cause: str, time: Fraction | int) -> int:
        return (self.part(cause) + time / self.interval(cause)) // 1

    def run(self, minutes: Fraction) -> "tuple[Clock, list[Call]]":
        # Having enough of something for a while ends the lack of it.
        met = {name: Lack() for name in LACKS if name not in self.lacking}
        clock, calls = self.but(minutes=str(Fraction(self.minutes) + minutes), **met), []
        for cause in self.causes:
            clock, more = clock.advance(cause, minutes)
            calls += more
        return clock, sorted(calls, key=lambda call: call.after)

    def advance(self, cause: str, time: Fraction) -> "tuple[Clock, list[Call]]":
        interval, first = self.interval(cause), self.until(cause)
        count, left = self.rolls_within(cause, time), (self.part(cause) + time / interval) % 1
        due = Due(cause) if cause in LACKS else Due(cause, 1, str(pace.rest_to_skip(interval)))
        calls = [Call(first + index * interval, due) for index in range(count)]
        return self.with_part(cause, left), calls


def with_dues(sheet: TaskSheet, called: dict[Due, int]) -> TaskSheet:
    counts = {due.but(count=1): due.count for due in sheet.dues}
    for due, count in called.items():
        if due.cause in LACKS or not sheet.unable:
            counts[due] = counts.get(due, 0) + count
    return sheet.changed(dues=tuple(due.but(count=min(n, MOST_DUE)) for due, n in counts.items()))


def without_due(sheet: TaskSheet, cause: str) -> TaskSheet:
    dues = list(sheet.dues)
    for index, due in enumerate(dues):
        if due.cause == cause:
            dues[index : index + 1] = [due.but(count=due.count - 1)] if due.count > 1 else []
            break
    return sheet.but(dues=tuple(dues))
