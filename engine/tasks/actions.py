"""Passing time, resting, and the rolls that they bring due."""

from collections import Counter
from fractions import Fraction
from math import ceil
from typing import Annotated

from engine.codec.limits import Between, Count, OneOf
from engine.errors import TablesideError
from engine.phrases import counted, duration, listed, sentence
from engine.table.action import Action, Done, Moment
from engine.table.character import Character, Offer
from engine.table.record import Id
from engine.table.rolling import throw
from engine.table.state import Table
from engine.tasks.changes import changes
from engine.tasks.clock import RESTING, Call, Clock, Lack, with_dues, without_due
from engine.tasks.endurance import recover_fatigue
from engine.tasks.pace import CAUSES, LACKS
from engine.tasks.procedures import own_sheet
from engine.tasks.sheet import Due


def travellers(table: Table) -> list[Character]:
    behind = table.get(Clock).behind
    party = table.party("tasks")
    return [one for one in party if one.id not in behind and own_sheet(one).state != "dead"]


def _called(table: Table, clock: Clock, calls: list[Call], minutes: Fraction) -> Table:
    called = Counter(call.due for call in calls)
    for one in travellers(table):
        sheet = with_dues(own_sheet(one), called)
        sheet = sheet.but(minutes_out=max(ceil(sheet.minutes_out - minutes), 0))
        table = table.put(one.but(sheet=sheet))
    return table.put(clock)


def _due(calls: list[Call]) -> str:
    return f"{counted(len(calls), 'roll')} due." if calls else "No roll is due."


class PassTime(Action):
    """With no `minutes`, up to the next roll."""

    kind = "tasks.pass-time"
    minutes: Annotated[int, Between(1, 96 * 60)] | None = None

    def apply(self, table: Table, moment: Moment) -> Done:
        clock = table.get(Clock)
        if not (self.minutes or clock.causes):
            raise TablesideError("No roll will fall due while the party rests and lacks nothing.")
        minutes = Fraction(self.minutes or min(map(clock.until, clock.causes)))
        after, calls = clock.run(minutes)
        time = f"{duration(minutes)} of {clock.activity}"
        return Done(_called(table, after, calls, minutes), time, f"{time}. {_due(calls)}")


class PassRound(Action):
    kind = "tasks.pass-round"

    def apply(self, table: Table, moment: Moment) -> Done:
        clock = table.get(Clock)
        if "air" not in clock.lacking:
            raise TablesideError("Rounds are counted only while the party lacks air.")
        after, calls = clock.advance("air", Fraction(1))
        return Done(_called(table, after, calls, Fraction(0)), "a round", f"A round. {_due(calls)}")


def rests(table: Table) -> dict[str, Due]:
    """For each traveller who could rest in place of a roll, that roll."""
    return {
        one.id: due
        for one in travellers(table)
        for due in reversed(own_sheet(one).dues)
        if due.cause not in LACKS
    }


def rest_length(table: Table) -> Fraction:
    return max((Fraction(due.rest) for due in rests(table).values()), default=Fraction(0))


class Rest(Action):
    """The party halts, and each skips one exhaustion roll. Hunger and thirst go on."""

    kind = "tasks.rest"

    def apply(self, table: Table, moment: Moment) -> Done:
        skipped, minutes, clock = rests(table), rest_length(table), table.get(Clock)
        if not skipped:
            raise TablesideError("Nobody has an exhaustion roll to skip.")
        for who, due in skipped.items():
            one = table.character(who)
            table = table.put(one.but(sheet=without_due(own_sheet(one), due.cause)))
        after, calls = clock.but(activity=RESTING).run(minutes)
        table = _called(table, after.but(activity=clock.activity), calls, minutes)
        says = f"Rested for {duration(minutes)}, in place of a roll. {_due(calls) if calls else ''}"
        return Done(table, "the rest", says.strip())


def due_next(table: Table) -> list[tuple[Character, Offer]]:
    """Each traveller's next roll. Those who are out for a while yet come after all the others."""
    due = [(one, offer) for one in travellers(table) if (offer := one.sheet.due(table))]
    waits = [own_sheet(one).minutes_out for one, _ in due]
    return [pair for pair, wait in zip(due, waits, strict=True) if wait == min(waits)]


class RollDue(Action):
    kind = "tasks.roll-due"

    def apply(self, table: Table, moment: Moment) -> Done:
        due = due_next(table)
        if not due:
            raise TablesideError("No roll is due.")
        batch = moment.fresh_id(table) if len(due) > 1 else ""
        for one, offer in due:
            table, entry = throw(table, moment, offer.plan, one, batch=batch)
        return Done(table, "the rolls that were due", shows=entry.id)


class SetSince(Action):
    """Set by hand how long it has been since the last roll for one cause."""

    kind = "tasks.set-since"
    cause: Annotated[str, OneOf(*CAUSES)]
    minutes: Annotated[int, Between(0, 96 * 60)]

    def apply(self, table: Table, moment: Moment) -> Done:
        clock = table.get(Clock)
        interval = clock.interval(self.cause)
        if self.minutes >= interval:
            raise TablesideError(f"A roll falls due after {duration(interval)}. Pass time instead.")
        after = clock.with_part(self.cause, self.minutes / interval)
        return Done(table.put(after), "the change to the clock")


class ResetClock(Action):
    kind = "tasks.reset-clock"

    def apply(self, table: Table, moment: Moment) -> Done:
        clock = table.get(Clock)
        fresh = {name: Lack(clock.lack(name).degree) for name in LACKS}
        table = table.put(clock.but(passed="0", minutes="0", **fresh))
        return Done(table, "resetting the clock", "The clock is back at zero.")


class RecoverFatigue(Action):
    kind = "tasks.recover-fatigue"
    who: Id
    levels: Count

    def apply(self, table: Table, moment: Moment) -> Done:
        character, clock = table.character(self.who), table.get(Clock)
        before = own_sheet(character)
        if before.state == "dead":
            moment.refuse(f"{character.name} is dead.")
        if lacks := listed(clock.lacked_by(self.who)):
            moment.refuse(f"{character.name} is short of {lacks}, which rules out recovery.")
        after = recover_fatigue(before, self.levels)
        says = ". ".join(changes(before, after)) or "nothing changes"
        table = table.put(character.but(sheet=after))
        return Done(table, "recovering fatigue", f"{character.name}: {sentence(says)}.")
