"""Making one of a sheet's attacks."""

from itertools import islice

from engine.actions.action import Action, Done, Moment
from engine.actions.rolling import Roll
from engine.errors import GoneError
from engine.fight.contract import Aim, Need, combat_of
from engine.fight.order import MOST_COMBATANTS, Fight
from engine.table.character import Character, Named
from engine.table.plan import Plan
from engine.table.record import Id, Personal
from engine.table.state import Table

# Enough for two rounds of the largest fight, each with a new order.
_ROLLS_SEARCHED = 4 * MOST_COMBATANTS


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


def _on_record(table: Table, attacker: Character, aim: Aim) -> bool:
    """Whether the log openly shows this as their latest attack. If not, it may be a secret."""
    for entry in islice(reversed(table.log), _ROLLS_SEARCHED):
        rolled = entry.secret or entry
        if rolled.who == attacker.id and rolled.plan and rolled.plan.strikes:
            return entry.plan == plan_for(attacker, aim).fitted(table, attacker)
    return False


def had_extras(table: Table, attacker: Character) -> bool:
    """Whether their last attack had a bonus or choices, which a repeat leaves out."""
    aim = table.personal(LastAim, attacker.id).aim
    return bool(aim and (aim.bonus or aim.choices))


def repeatable(table: Table, attacker: Character) -> Aim | None:
    """Their last attack, while they still have it and its target is there and on their feet."""
    last, fight = table.personal(LastAim, attacker.id).aim, table.get(Fight)
    if not (last and attack_in(attacker, last) and (target := table.find(last.target))):
        return None
    if combat_of(target).down(target) or (fight.round and target.id not in fight.ids):
        return None
    aim = Aim(last.attack, last.target)
    if plan_for(attacker, aim).missing(table, attacker):
        return None
    return aim if _on_record(table, attacker, last) else None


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
