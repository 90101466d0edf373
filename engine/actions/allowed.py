"""What may still be done with a roll in the log. Actions enforce these, and views ask."""

from collections.abc import Iterator, Sequence

from engine.actions.rolling import Roll, RollTogether
from engine.checks.notation import DiceCheck
from engine.table.character import Character, Counter
from engine.table.entry import ANY_COUNTER, Entry
from engine.table.plan import Plan
from engine.table.state import Table


def why_fixed(entry: Entry) -> str:
    """Why a roll can no longer be amended, or ''."""
    if entry.damaged:
        return entry.report.arithmetic
    if entry.secret:
        return "This roll is hidden. Reveal it first."
    if entry.sealed:
        return "A sealed roll stands as it fell."
    if entry.applied:
        return "This roll has already been dealt or applied. Undo that first."
    if entry.plan and entry.plan.procedure:
        return "This roll has already changed the trackers. Undo it instead."
    return ""


def may_judge(entry: Entry) -> bool:
    return not why_fixed(entry) and entry.check.takes_dc


def may_reroll(entry: Entry) -> bool:
    """Whether one die of it can be thrown again by itself."""
    return not why_fixed(entry) and isinstance(entry.check, DiceCheck)


def reusable_plan(entry: Entry) -> Plan | None:
    """Its plan, if that can be saved, sent or rolled again."""
    return entry.plan if entry.plan and entry.plan.reusable and not entry.plan.procedure else None


def again(table: Table, entries: Sequence[Entry]) -> Roll | RollTogether | None:
    """The same rolls once more. Only a saved roll keeps its one-off modifiers."""
    rolls = []
    for entry in entries:
        plan = reusable_plan(entry)
        # Someone who has no sheet here, such as a foe, cannot be rolled for again.
        if not plan or (entry.name and not table.find(entry.who)):
            return None
        rolls.append(Roll(plan if entry.title else plan.spent(), entry.who, entry.title))
    return rolls[0] if len(rolls) == 1 else RollTogether(tuple(rolls))


def amount(entry: Entry) -> int | None:
    """What a roll has to give to a counter: its damage, or the total of plain dice."""
    if entry.damaged:
        return None
    if isinstance(entry.check, DiceCheck):
        # The sum of a roll to hit and its damage means nothing.
        return None if len(entry.report.rolls) > 1 else entry.report.total
    return entry.report.damage or None


def amounts(entry: Entry) -> list[tuple[str, int]]:
    """Each that it could give, by name. Of several rolls, the player says which is meant."""
    if (only := amount(entry)) is not None:
        return [("", only)]
    if entry.damaged or not isinstance(entry.check, DiceCheck):
        return []
    rolls = entry.report.rolls
    each = [(one.name or one.notation, one.total) for one in rolls]
    alike = len({name for name, _ in each}) == 1
    return [*each, ("All together", entry.report.total)] if alike else each


def counter_key(character: Character, counter: Counter) -> str:
    return f"{character.id}.{counter.id}"


def may_apply(entry: Entry, character: Character, counter: Counter) -> bool:
    """A roll may go to several counters, and to each of them once."""
    # Health and its shields are one thing to hit.
    alike = (one for one in character.counters if one is counter or (one.role and counter.role))
    keys = {ANY_COUNTER, *(counter_key(character, one) for one in alike)}
    taken = (keys | {character.id} if counter.role else keys) & set(entry.applied)
    # An attack's damage is for health, and not for whatever else its target counts.
    fits = counter.role or not (entry.plan and entry.plan.strikes)
    return bool(fits and amounts(entry)) and not taken


def _able(table: Table, entry: Entry) -> Iterator[Character]:
    for one in table.characters if amounts(entry) else ():
        if any(may_apply(entry, one, counter) for counter in one.counters):
            yield one


def has_taker(table: Table, entry: Entry) -> bool:
    return any(_able(table, entry))


def takers(table: Table, entry: Entry) -> list[Character]:
    """Those with a counter that the roll may go to. Its target, or else its roller, is first."""
    likeliest = (entry.plan and entry.plan.aimed_at) or entry.who
    return sorted(_able(table, entry), key=lambda one: one.id != likeliest)
