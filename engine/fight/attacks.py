"""Making one of a sheet's attacks."""

from itertools import takewhile

from engine.actions.action import Action, Done, Moment
from engine.actions.rolling import Roll
from engine.errors import GoneError
from engine.fight.contract import Aim, Need, combat_of
from engine.fight.order import Fight
from engine.table.character import Character, Named
from engine.table.entry import Entry, Secret
from engine.table.plan import Plan
from engine.table.record import Id, Personal
from engine.table.state import Table


class LastAim(Personal):
    """Someone's last attack and its target."""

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


def _last_attack_is_hidden(table: Table, attacker: Character) -> bool:
    def theirs(entry: Entry | Secret) -> bool:
        return bool(entry.who == attacker.id and entry.plan and entry.plan.strikes)

    hidden = [one.id for one in table.hidden if one.secret and theirs(one.secret)]
    since = takewhile(lambda entry: entry.id > hidden[-1], reversed(table.log))
    return bool(hidden) and not any(map(theirs, since))


def had_extras(table: Table, attacker: Character) -> bool:
    """Whether their last attack had a bonus or choices, which a repeat leaves out."""
    aim = table.personal(LastAim, attacker.id).aim
    return bool(aim and (aim.bonus or aim.choices))


def repeatable(table: Table, attacker: Character) -> Aim | None:
    """Their last attack, while they still have it and its target is there and on their feet."""
    last, fight = table.personal(LastAim, attacker.id).aim, table.get(Fight)
    if not last or _last_attack_is_hidden(table, attacker):
        return None
    aim = Aim(last.attack, last.target)
    if not (attack_in(attacker, aim) and (target := table.find(aim.target))):
        return None
    if combat_of(target).down(target) or (fight.round and target.id not in fight.ids):
        return None
    return None if plan_for(attacker, aim).missing(table, attacker) else aim


class Strike(Action):
    kind = "fight.strike"
    who: Id
    aim: Aim

    def apply(self, table: Table, moment: Moment) -> Done:
        attacker = table.character(self.who)
        if state := combat_of(attacker).down(attacker):
            moment.refuse(f"{attacker.name} is {state}.")
        done = Roll(plan_for(attacker, self.aim), self.who).apply(table, moment)
        return done.but(table=done.table.put(LastAim(self.who, self.aim)))
