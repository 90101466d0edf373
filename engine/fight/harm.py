"""Damage and healing: from a roll, or by hand, for one or for several."""

from itertools import islice
from typing import Annotated

from engine.actions import allowed
from engine.actions.action import Action, Done, Moment
from engine.codec.limits import AtMost, Between
from engine.errors import TablesideError
from engine.fight.checks import Blow
from engine.fight.contract import combat_of
from engine.fight.order import Fight
from engine.fight.timers import few
from engine.journal import by_hand
from engine.phrases import counted, sentence
from engine.table.character import MOST_POINTS, Character
from engine.table.entry import ANY_COUNTER, Entry
from engine.table.record import Id, Who
from engine.table.state import MOST_CHARACTERS, Table

Targets = Annotated[tuple[Id, ...], AtMost(MOST_CHARACTERS)]
# How far back a hit is looked for, beyond one roll each for a new order.
_ROLLS_BETWEEN = 10


def has_had(entry: Entry, character: Character) -> bool:
    """Whether the roll has gone to them already, this way or by way of a counter."""
    vital = (allowed.counter_key(character, one) for one in character.counters if one.role)
    return not {ANY_COUNTER, character.id, *vital}.isdisjoint(entry.applied)


def struck(table: Table, entry: Entry) -> Character | None:
    """The target of an attack that hit."""
    hit = entry.plan and entry.plan.strikes and entry.report.success
    return table.find(entry.plan.aimed_at) if entry.plan and hit else None


def _hurt_by_hand_since(table: Table, entry: Entry, character: Character) -> bool:
    moves = by_hand.moved_since(table, entry.id, character.id)
    return any(combat_of(character).is_wound(character, moved) for moved in moves)


def undealt(table: Table) -> tuple[Entry, Character] | None:
    """The fight's latest attack and its target, if its damage seems to be still owed."""
    ids, since = table.get(Fight).ids, []
    for entry in islice(reversed(table.log), len(ids) + _ROLLS_BETWEEN):
        since.append(entry)
        if entry.plan and entry.plan.strikes:
            break
    if not (since and (target := struck(table, hit := since[-1]))):
        return None
    if hit.applied or amount_in(hit) == 0 or not {hit.who, target.id}.issubset(ids):
        return None
    if any(has_had(one, target) for one in since) or _hurt_by_hand_since(table, hit, target):
        return None
    return hit, target


def amount_in(entry: Entry) -> int | None:
    """The damage or healing that a roll gives. None if it has none, or the referee gives it."""
    amount = entry.report.damage if entry.report.damage is not None else allowed.amount(entry)
    return None if amount is None else min(max(amount, 0), MOST_POINTS)


def still_to_add(entry: Entry) -> int:
    """What an attack adds to the damage that the referee gives for it."""
    return entry.check.extra if isinstance(entry.check, Blow) and not entry.check.damage else 0


def may_give(table: Table, entry: Entry) -> bool:
    """Whether a roll has anything to hurt or heal with."""
    return bool(struck(table, entry) or allowed.amounts(entry))


def harm_words(character: Character, amount: int) -> str:
    return counted(amount, *combat_of(character).harm)


def _told(table: Table, before: Character, after: Character) -> str:
    game = combat_of(after)
    parts = game.changes(before, after) or ["no change"]
    if game.down(after) != game.down(before):
        parts.append(game.down(after) or "up again")
    owed = game.owed(table, after)
    due = f". Due: {owed.label.lower()}" if owed and owed != game.owed(table, before) else ""
    return f"{after.name}: {', '.join(parts)}{due}"


class Hurt(Action):
    """Or heal. With an `entry`, it is that roll's doing, and goes to each target only once."""

    kind = "fight.hurt"
    targets: Targets
    amount: Annotated[int, Between(-MOST_POINTS, MOST_POINTS)]
    heal: bool = False
    entry: Who = ""

    def apply(self, table: Table, moment: Moment) -> Done:
        targets = [table.character(who) for who in dict.fromkeys(self.targets)]
        entry, amount = table.entry(self.entry) if self.entry else None, max(self.amount, 0)
        if not targets:
            raise TablesideError("Choose who it goes to.")
        if entry and not may_give(table, entry):
            raise TablesideError("This roll has no damage or total to apply.")
        told = []
        for one in targets:
            if entry and has_had(entry, one):
                raise TablesideError(f"This roll has already gone to {one.name}.")
            if entry and struck(table, entry) is one and _hurt_by_hand_since(table, entry, one):
                moment.refuse(by_hand.perhaps_dealt(one))
            game = combat_of(one)
            after = game.healed(one, amount) if self.heal else game.hurt(one, amount)
            table = table.put(after)
            told.append(_told(table, one, after))
        names = few([one.name for one in targets])
        what = f"{amount} healing" if self.heal else harm_words(targets[0], amount)
        if len(told) > 4:
            down = [one.name for one in targets if combat_of(one).down(table.character(one.id))]
            told = [f"{sentence(what)} to {names}", *([f"Down: {few(down)}"] if down else [])]
        label = f"{'healing' if self.heal else 'hurting'} {names}"
        if not entry:
            return Done(table, label, ". ".join(told) + ".")
        applied = (*entry.applied, *(one.id for one in targets))
        entry = entry.but(applied=applied, effects=(*entry.effects, *told)[-100:])
        return Done(table.put(entry), label, shows=entry.id)


def first_blood(table: Table, hurt: Hurt) -> Character | None:
    """A target whose health should be asked for: it is not set, and this is their first wound."""
    for one in map(table.character, () if hurt.heal or hurt.amount < 1 else hurt.targets):
        game = combat_of(one)
        if game.lacks(one, "health") and not game.gauge(one):
            return one
    return None
