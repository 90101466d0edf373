"""Making one of a sheet's attacks."""

from itertools import islice

from engine.actions.action import Action, Done, Moment
from engine.actions.rolling import Roll
from engine.errors import GoneError
from engine.fight.contract import Aim, Need, combat_of
from engine.fight.order import Fight
from engine.table.character import Character, Named, named
from engine.table.plan import Plan
from engine.table.record import Id, Personal
from engine.table.state import Table

# How far back a round may reach in the log, whose older entries are slow to read.
_ROLLS_EACH, _OTHER_ROLLS = 3, 20


class LastAim(Personal):
    """Only so that data which holds one still opens. A repeat is read from the log."""

    kind = "fight.last-aim"
    undoable = False
    aim: Aim | None = None


def attack_in(attacker: Character, aim: Aim) -> Named | None:
    return next(
        (one for one in combat_of(attacker).attacks(attacker) if one.id == aim.attack), None
    )


def plan_for(attacker: Character, aim: Aim) -> Plan:
    if not (attack := attack_in(attacker, aim)):
        raise GoneError
    return combat_of(attacker).plan(attacker, attack, aim)


def wanting(table: Table, attacker: Character, aim: Aim) -> tuple[Character, Need] | None:
    """Whose number must be asked for before this attack can be rolled."""
    target = table.character(aim.target)
    if need := combat_of(attacker).sizing(attacker):
        return attacker, need
    return (target, "defence") if combat_of(target).lacks(target, "defence") else None


def _last_attack(table: Table, attacker: Character) -> Plan | None:
    searched = _ROLLS_EACH * len(table.get(Fight).places) + _OTHER_ROLLS
    for entry in islice(reversed(table.log), searched):
        # Any hidden roll may be a later attack of theirs. To look would give that away.
        if entry.secret:
            return None
        if entry.who == attacker.id and entry.plan and entry.plan.strikes:
            return entry.plan
    return None


def repeatable(table: Table, attacker: Character) -> Aim | None:
    """Their last attack, while they still have it and its target is there and on their feet."""
    last, fight = _last_attack(table, attacker), table.get(Fight)
    attack = last and named(combat_of(attacker).attacks(attacker), last.made_with)
    if not (last and attack and (target := table.find(last.aimed_at))):
        return None
    if combat_of(target).down(target) or (fight.round and target.id not in fight.ids):
        return None
    aim = Aim(attack.id, target.id)
    return None if plan_for(attacker, aim).missing(table, attacker) else aim


def had_extras(table: Table, attacker: Character, repeat: Aim) -> bool:
    """Whether their last attack had a bonus or choices, which its repeat leaves out."""
    return _last_attack(table, attacker) != plan_for(attacker, repeat).fitted(table, attacker)


class Strike(Action):
    kind = "fight.strike"
    who: Id
    aim: Aim

    def apply(self, table: Table, moment: Moment) -> Done:
        attacker = table.character(self.who)
        if state := combat_of(attacker).down(attacker):
            moment.refuse(f"{attacker.name} is {state}.")
        return Roll(plan_for(attacker, self.aim), self.who).apply(table, moment)
