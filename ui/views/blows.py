"""From an attack to its damage: the messages, the odds in words, and the offers under a hit."""

from engine.errors import TablesideError
from engine.fight import harm
from engine.fight.attacks import Strike
from engine.fight.contract import Aim, combat_of
from engine.fight.forecasts import Forecast, forecast
from engine.fight.harm import Hurt
from engine.phrases import percent
from engine.table.character import Character
from engine.table.entry import Entry
from engine.table.state import Table
from ui.controls import button, icon, numbered
from ui.markup import Markup, html, joined
from ui.views.combatants import owed_button
from ui.wiring import Message, dialogs, do, handlers, opens


def strike(attacker: Character, aim: Aim) -> Message:
    """It first asks for any number that the attack needs."""
    return do(handlers.fight.strike, Strike(attacker.id, aim))


def foreseen(table: Table, attacker: Character, aim: Aim) -> Forecast | None:
    try:
        return forecast(table, attacker, aim)
    except TablesideError:
        return None


def chances(odds: Forecast | None) -> list[str]:
    found = {"hits": odds.hit, "downs": odds.downs} if odds else {}
    return [f"{does} {percent(chance)}" for does, chance in found.items() if chance is not None]


def dealing(table: Table, entry: Entry) -> Message | None:
    """What gives a hit's damage to its target, if that is still to be done."""
    target, amount = harm.struck(table, entry), harm.amount_in(entry)
    if not target or harm.has_had(entry, target):
        return None
    if amount is None:
        return opens(dialogs.harm.affect, target.id, entry.id)
    return do(handlers.fight.hurt, Hurt((target.id,), amount, entry=entry.id))


def offers(table: Table, entry: Entry) -> Markup:
    """Once the damage is dealt its button stays, so that a second tap does nothing."""
    target, amount = harm.struck(table, entry), harm.amount_in(entry)
    if not target:
        return joined()
    other = opens(dialogs.harm.affect, target.id, entry.id)
    if not (message := dealing(table, entry)):
        dealt = html('<span class="btn deal dealt">{}Dealt</span>', icon("yes"))
        return joined(
            dealt, owed_button(table, target, named=True) or button("More targets", other)
        )
    if amount is None:
        noun = combat_of(target).harm[1]
        words = html("<span>Give {} {}</span>", numbered(target.name), noun)
        return button(words, message, "primary deal")
    words = html("<span>Deal {} to {}</span>", amount, numbered(target.name))
    return joined(
        button(words, message, "primary deal"), button("Other", other, aria_label="Other amount")
    )
