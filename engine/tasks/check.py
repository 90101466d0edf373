"""d20 and a net modifier against a DC."""

from functools import cached_property
from typing import Annotated

from engine.checks.check import NO_VERDICT, Check, Result, against_dc, d20_formula
from engine.checks.report import Line, Report, one_die
from engine.codec.limits import Difficulty, OneOf, Sentence
from engine.dice.source import D20, Source
from engine.phrases import added
from engine.tasks.modifiers import Modifiers, stacked

FAIL = "Fail, or pay a price"

# What a roll comes to: the least margin (total − DC) for each outcome, from best to worst.
STAKES: dict[str, tuple[tuple[int | None, str], ...]] = {
    "": ((0, "Success"), (None, FAIL)),
    "pick": ((0, "Success"), (-4, FAIL), (None, "The lock jams")),
    "parley": ((0, "The reaction improves"), (-4, FAIL), (None, "The reaction is a step worse")),
    "disarm": ((0, "Success"), (-4, FAIL), (None, "The trap is sprung")),
    "language": ((0, "Slow, simple sentences get through"), (None, FAIL)),
    "discern": (
        (6, "Presence, number and positions"),
        (3, "Presence and number"),
        (0, "Presence only"),
        (None, "Nothing discerned"),
    ),
    "fatigue": ((0, "No fatigue"), (-4, "1 fatigue"), (-9, "2 fatigue"), (None, "3 fatigue")),
    "stay-conscious": ((0, "Stays conscious"), (None, "Out for minutes")),
    "come-round": ((0, "Comes round"), (None, "Out for hours")),
    "wake": ((0, "Wakes unharmed"), (None, "Wakes the worse for it")),
    "injury": ((0, "Heals cleanly"), (-4, "A scar"), (None, "A scar and an infection")),
    "treat-injury": (
        (0, "Heals cleanly"),
        (-4, "Heals, with no scar"),
        (-9, "A scar"),
        (None, "A scar and an infection"),
    ),
    "illness": ((0, "Better"), (None, "Worse")),
    "treat-illness": ((0, "Better"), (-4, "No change"), (None, "Worse")),
}


class TaskResult(Result):
    face: int
    fails_by: int = 0
    step: int = 0  # how many outcomes lie above this one in its stakes


class TaskCheck(Check):
    kind = "tasks.check"
    title: Sentence = "Check"
    modifiers: Modifiers = ()
    dc: Difficulty | None = None
    stakes: Annotated[str, OneOf(*STAKES)] = ""
    reminders: Sentence = ""

    @property
    def heading(self) -> str:
        return self.title

    @property
    def difficulty(self) -> int | None:
        return self.dc

    @cached_property
    def _stacked(self) -> tuple[Line, ...]:
        return stacked(self.modifiers)

    @property
    def lines(self) -> tuple[Line, ...]:
        return self._stacked

    @cached_property
    def net(self) -> int:
        return sum(line.value for line in self.lines if not line.struck)

    @property
    def formula(self) -> str:
        return d20_formula(self.net, self.dc)

    @property
    def warning(self) -> str:
        return self.reminders

    def resolve(self, source: Source) -> TaskResult:
        face = source(D20)
        total = face + self.net
        if self.dc is None:
            return TaskResult(total, None, NO_VERDICT, face)
        margin = total - self.dc
        for step, (least, outcome) in enumerate(STAKES[self.stakes]):
            if least is None or margin >= least:
                return TaskResult(total, margin >= 0, outcome, face, max(-margin, 0), step)
        raise AssertionError("Every table of stakes ends in a catch-all")

    def report(self, source: Source) -> Report:
        result = self.resolve(source)
        arithmetic = added(result.face, self.net) + against_dc(self.dc)
        if result.fails_by:
            arithmetic += f": fails by {result.fails_by}"
        dice = (one_die(D20, result.face),)
        notes = (self.reminders,) if self.reminders else ()
        return Report(
            self.title,
            result.total,
            result.success,
            result.outcome,
            dice,
            arithmetic,
            self.lines,
            notes,
        )

    def against(self, dc: int) -> "TaskCheck":
        return self.but(dc=dc)
