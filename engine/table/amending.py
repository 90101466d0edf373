"""Changes to rolls that are already in the log."""

from collections import defaultdict, deque
from typing import Annotated

from engine.checks.check import Check
from engine.checks.notation import DiceCheck
from engine.codec.limits import Between, Count, Difficulty, OneOf
from engine.dice.limits import MOST_DICE
from engine.dice.roller import Die, reroll_slot
from engine.dice.source import Source, die_name, recorded
from engine.errors import GoneError, TablesideError
from engine.phrases import listed, number
from engine.table.action import Action, Done, Moment
from engine.table.entry import Entry, Thrown
from engine.table.record import Id, Who
from engine.table.rolling import settled
from engine.table.state import Table


def amendable(table: Table, entry_id: str) -> Entry:
    entry = table.entry(entry_id)
    entry.read()
    if entry.applied:
        raise TablesideError("This roll has already gone to a counter. Undo that first.")
    if entry.plan and entry.plan.procedure:
        raise TablesideError("This roll has already changed the trackers. Undo it instead.")
    return entry


def amended(table: Table, entry: Entry, mark: str, gone: tuple[Die, ...] = ()) -> Done:
    replaced = tuple(Thrown(len(die.die), die.face) for die in gone if die.die.start == 1)
    entry = entry.but(marks=(*entry.marks, mark), replaced=entry.replaced + replaced)
    return Done(settled(table, entry)[0], f"“{mark}”", shows=entry.id)


def judged(entry: Entry, dc: int, source: Source) -> Entry:
    """The same dice against a DC. `source` gives any die that only this DC calls for."""
    thrown: defaultdict[range, deque[int]] = defaultdict(deque)
    for die in entry.read().dice:
        thrown[die.die].append(die.face)
    check: Check = entry.check.against(dc)
    _, faces = recorded(check.resolve, lambda d: thrown[d].popleft() if thrown[d] else source(d))
    return entry.but(check=check, faces=faces)


class Judge(Action):
    """Add the DC after the roll."""

    kind = "judge"
    entry: Id
    dc: Difficulty

    def apply(self, table: Table, moment: Moment) -> Done:
        chosen = table.entry(self.entry)
        for one in table.rolled_with(chosen):
            entry = judged(amendable(table, one.id), self.dc, moment.source)
            done = amended(table, entry, "DC set after the roll")
            table = done.table
        return done.but(shows=chosen.id)


class RerollDie(Action):
    kind = "reroll"
    entry: Id
    slot: Annotated[int, Between(0, MOST_DICE)]

    def apply(self, table: Table, moment: Moment) -> Done:
        entry = amendable(table, self.entry)
        if not isinstance(entry.check, DiceCheck):
            raise TablesideError("Only a die of a pool can be rerolled by itself.")
        rolled = reroll_slot(entry.check.expression, entry.faces, self.slot, moment.source)
        old, new = (
            tuple(die for die in dice if die.slot == self.slot)
            for dice in (entry.report.dice, rolled.dice)
        )
        mark = f"Rerolled a {die_name(old[0].die)}: {_faces(old)} became {_faces(new)}"
        return amended(table, entry.but(faces=rolled.faces), mark, old)


def _faces(dice: tuple[Die, ...]) -> str:
    return listed([number(die.face) for die in dice[:5]] + ["more"] * (len(dice) > 5))


class ToCounter(Action):
    """Take a roll's damage, or else its total, from a counter, or add it, or set it."""

    kind = "to-counter"
    entry: Id
    who: Who
    counter: Count
    way: Annotated[str, OneOf("take", "add", "set")] = "take"

    def apply(self, table: Table, moment: Moment) -> Done:
        entry, character = table.entry(self.entry), table.character(self.who)
        if self.counter >= len(character.counters):
            raise GoneError
        report, counters = entry.read(), list(character.counters)
        amount = report.total if report.damage is None else report.damage
        old = counters[self.counter]
        value = {"take": old.value - amount, "add": old.value + amount, "set": amount}[self.way]
        new = counters[self.counter] = old.with_field("value", value)
        says = f"{character.name}: {old.name} {number(old.value)} → {number(new.value)}"
        entry = entry.but(applied=True, effects=(*entry.effects, says))
        table = table.put(entry, character.but(counters=tuple(counters)))
        return Done(table, f"“{says}”", shows=entry.id)


class ClearLog(Action):
    kind = "clear-log"

    def apply(self, table: Table, moment: Moment) -> Done:
        cleared = table.without(entry.key for entry in table.log)
        return Done(cleared, "clearing the log", "Cleared the log.")
